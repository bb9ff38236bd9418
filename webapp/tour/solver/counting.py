"""Counts tours with the exhaustive search. Mirror images and reverses are counted but not searched."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from webapp.tour.budget import Budget, OutOfTime
from webapp.tour.dfs.kernels.state import Integers
from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.search import Search
from webapp.tour.solver.kernels import forcing
from webapp.tour.solver.kernels.graph import SLICE_EFFORT, WORKING, new_record
from webapp.tour.solver.rules import graph_of, rule_out


@dataclass(frozen=True)
class Count:
    tours: int
    complete: bool  # if not, there are at least this many


@dataclass(frozen=True)
class _Part:
    """The tours of `search` that end on one of `ends`, each of which stands for `weight` tours."""

    search: Search
    ends: Integers | None  # None for wherever the search allows
    weight: int
    share: float  # of the whole count, for showing progress


def count_tours(
    search: Search,
    budget: Budget,
    *,
    every_start: bool,
    on_progress: Callable[[int, float], None] | None = None,
) -> Count:
    """Directed tours, open or closed; or, if the search is closed, undirected cycles.

    An opening fixes the start, and a cycle passes through every start, so both override `every_start`.
    """
    tours, done = 0, 0.0
    report = on_progress or (lambda tours, done: None)
    try:
        for part in _parts(search, every_start, budget):
            earlier = tours
            for found, fraction in _count_part(part, budget):
                tours = earlier + part.weight * found
                report(tours, min(done + part.share * fraction, 1.0))
            done += part.share
    except OutOfTime:
        return Count(tours, complete=False)
    report(tours, 1.0)
    return Count(tours, complete=True)


def _count_part(part: _Part, budget: Budget) -> Iterator[tuple[int, float]]:
    """After each slice, the tours found so far and the fraction done."""
    if budget.run(rule_out, part.search):
        yield 0, 1.0
        return
    graph, state = budget.run(graph_of, part.search, part.ends), new_record(forcing.FORCING)
    budget.run(forcing.clear, graph, state)
    while budget.run(forcing.explore, graph, state, SLICE_EFFORT, False) == WORKING:
        yield int(state["tours"]), min(float(state["done"]), 1.0)
    yield int(state["tours"]), 1.0


def _parts(search: Search, every_start: bool, budget: Budget) -> Iterator[_Part]:
    # With one square or two there is no real cycle, so its two directions cannot be told apart.
    if search.closed and not search.opening and search.board.square_count > 2:
        return _cycle_parts(search)
    if every_start and not search.closed and not search.opening:
        return _every_start_parts(search, budget)
    return iter([_Part(search, None, 1, 1.0)])


def _cycle_parts(search: Search) -> Iterator[_Part]:
    """Counts each cycle once, in the direction that leaves the start by the earlier of its two moves."""
    neighbours = search.board.neighbours(search.start)
    pairs = math.comb(len(neighbours), 2)
    for place, first in enumerate(neighbours[:-1]):
        later = neighbours[place + 1 :]
        yield _Part(replace(search, opening=(first,)), np.array(later), 1, len(later) / pairs)


def _every_start_parts(search: Search, budget: Budget) -> Iterator[_Part]:
    """Squares that the board's symmetries swap form a set, and only one start in each set is searched.

    A tour that ends in a later set counts twice, since its reverse is the tour from that set to this one.
    """
    squares, leaders = budget.run(_like_squares, search.board)
    for start in squares[squares == leaders]:
        alike, later = squares[leaders == start], squares[leaders > start]
        for ends, weight in (alike, len(alike)), (later, 2 * len(alike)):
            share = weight * len(ends) / len(squares) ** 2
            yield _Part(replace(search, start=int(start)), ends, weight, share)


def _like_squares(board: Board) -> tuple[Integers, Integers]:
    """The squares, and for each the first that a symmetry of the board maps it to."""
    grid = np.arange(board.rows * board.cols).reshape(board.rows, board.cols)
    free = ~np.isin(grid, list(board.blocked))
    images = [grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]]
    if board.rows == board.cols:
        images += [image.T for image in images]
    symmetries = [image for image in images if (free.take(image) == free).all()]
    return grid[free], np.min(symmetries, axis=0)[free]
