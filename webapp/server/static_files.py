"""Serves static/ under a name that changes with its contents, so browsers may keep it for good."""

import hashlib

from flask import Flask, Response, send_from_directory, url_for

from webapp.assets import STATIC

_YEAR_SECONDS = 365 * 24 * 3600
# Windows lets other programs change its table of types, and browsers refuse a module of the wrong type.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def add_static_files(app: Flask) -> None:
    files = sorted(file for file in STATIC.rglob("*") if file.is_file())
    current = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]

    @app.get("/static/<version>/<path:name>")
    def static_file(version: str, name: str) -> Response:
        response = send_from_directory(
            STATIC,
            name,
            mimetype=_TYPES.get(name.rpartition(".")[2]),
            max_age=_YEAR_SECONDS if version == current else 0,
        )
        response.cache_control.immutable = version == current
        return response

    app.jinja_env.globals.update(
        static_url=lambda name: url_for("static_file", version=current, name=name),
        modules=[file.relative_to(STATIC).as_posix() for file in files if file.suffix == ".js"],
    )
