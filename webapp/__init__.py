"""Knight's Tour. The public names are `webapp.create_app` and `webapp.cli.main`; the rest is private."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """The WSGI application, with its settings taken from the environment."""
    # Imported late, so that the command line does not load a web server to solve a puzzle.
    from webapp.server.app import build_app
    from webapp.server.settings import Settings

    return build_app(Settings.from_environment())
