"""Compiles or loads every kernel, so that no request has to."""

from webapp.tour import auto
from webapp.tour.board import Board
from webapp.tour.search import Search
from webapp.tour.walk import Walk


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
