"""Compiles or loads every kernel, so that no request has to."""

import math
import os
import sys
import threading
from pathlib import Path

from gevent.subprocess import DEVNULL, PIPE, Popen

from webapp.tour.budget import Budget
from webapp.tour.dfs.walk import Walk
from webapp.tour.jit import CACHE_ROOT, cache_folder
from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.search import Search
from webapp.tour.skipping.survey import Survey
from webapp.tour.solver import auto

_COMPILED = cache_folder(Path(__file__)) / "compiled"


def fill_cache() -> None:
    """Compiles in a process of its own, because the compiler never gives back the 140 MB that it takes."""
    if _COMPILED.exists() or not os.access(CACHE_ROOT, os.W_OK):
        return
    with Popen([sys.executable, "-P", "-m", __name__], stdin=PIPE, stderr=DEVNULL) as compiler:
        compiler.wait()  # if it fails, warm_up compiles what is missing, and reports any fault


def warm_up() -> None:
    walk = Walk(Search(Board(5, 5)))
    walk.record(1)
    walk.travel(2)
    walk.move(1)
    walk.move(-1)
    walk = Walk(walk.search, walk.moment())
    walk.follow([*walk.path(), *walk.children()[:1]])
    walk.stand_on(walk.path())
    walk.probe(1, 1)
    walk.proof()
    _ = walk.status
    auto.warm_up()
    Survey(Search(Board(5, 5)), Budget()).count((0,), math.inf)


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)  # the server writes nothing, so this returns only when it has gone
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    warm_up()
    _COMPILED.parent.mkdir(exist_ok=True)
    _COMPILED.touch()
