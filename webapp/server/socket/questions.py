"""The requests that ask about a search: why it is stuck, how long it takes, what a tour looks like."""

import time
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import asdict

from webapp.server.socket.request import Reply, Request, Task, Weight
from webapp.tour.answers.branches import Branch, finished_branches
from webapp.tour.answers.explaining import forecast_sentence, steps_per_second
from webapp.tour.answers.fatal import diagnose
from webapp.tour.answers.forecast import Certainty, Forecast, forecast
from webapp.tour.budget import Budget, OutOfTime, Runner
from webapp.tour.dfs.walk import Walk
from webapp.tour.errors import InputError, excerpt
from webapp.tour.puzzle.notation import MAX_STEP, parse_count
from webapp.tour.puzzle.orders import format_order, parse_order
from webapp.tour.puzzle.search import Search, Status
from webapp.tour.solver.auto import find_tour, rule_out

MAX_TREE_LEVELS = 128

_ANSWER_SECONDS = 0.7
_THINK_SECONDS = 2.0
_MAP_CELL_SECONDS = 0.4
_MAP_BATCH_SECONDS = 0.15
_MAP_COUNT_SLICES = 64
_SHAREABLE_SQUARES = 400


def diagnosis(request: Request) -> Task:
    """Whether a tour can still follow the first `depth` squares of the path and, if not, the fatal move."""
    depth = request.integer("depth", MAX_STEP, least=1)

    def work(run: Runner) -> Reply:
        found = diagnose(request.search, request.walk().path()[:depth], Budget(_ANSWER_SECONDS, run))
        return {
            "status": found.status.value,
            "reason": found.reason.text(request.language),
            "number": found.number,
            "exact": found.exact,
            "squares": found.squares,
            "neighbours": found.neighbours,
            "shownAt": found.shown_at,
            "nextSquare": found.next_square,
        }

    return Task(work)


def outlook(request: Request) -> Task:
    def work(run: Runner) -> Reply:
        found = forecast(request.search, Budget(_THINK_SECONDS, run))
        seconds = found.steps / steps_per_second(request.search)
        sentence = forecast_sentence(found, seconds).text(request.language)
        return {**_summary(found), "seconds": seconds, "sentence": sentence, "tour": found.tour}

    return Task(work, question=_shareable(request, request.language))


def any_tour(request: Request) -> Task:
    def work(run: Runner) -> Reply:
        answer = find_tour(request.search, Budget(_THINK_SECONDS, run))
        reason = answer.proof.reason.text(request.language) if answer.proof else None
        return {"status": answer.status.value, "path": answer.path, "reason": reason}

    return Task(work)


def branches(request: Request) -> Task:
    """The finished branches beside the path, for the move numbers from `first`."""
    first = request.integer("first", 1)
    numbers = range(first, first + request.integer("count", MAX_TREE_LEVELS, most=MAX_TREE_LEVELS))

    def work(run: Runner) -> Reply:
        walk, found = request.walk(), []
        with suppress(OutOfTime):
            found = finished_branches(walk.search, walk.path(), numbers, Budget(_ANSWER_SECONDS, run))
            if numbers.start <= len(walk.search.root) + 1 and walk.depth < numbers.stop:
                _share_out(found, walk.step - (walk.depth - len(walk.search.root)))
        return {"branches": [asdict(branch) for branch in found]}

    return Task(work)


def _share_out(found: list[Branch], steps: int) -> None:
    """The branches' sizes must add up to `steps`, so the estimated ones are scaled to make that so."""
    estimated = [branch for branch in found if not branch.exact]
    left = steps - sum(branch.steps for branch in found if branch.exact)
    guessed = sum(branch.steps for branch in estimated)
    for branch in estimated:
        branch.steps, branch.exact = round(branch.steps / guessed * left), len(estimated) == 1


def start_map(request: Request) -> Task:
    """Forecasts for the start squares from `first` on, as many as a short batch allows.

    With `count`, it runs the search from `first` instead, if that is affordable.
    The opening belongs to the search's own start, so the other squares have none.
    """
    board = request.search.board
    first = request.integer("first", 0, most=board.rows * board.cols - 1)
    counting = request.flag("count")

    def work(run: Runner) -> Reply:
        cells: list[Reply | None] = []
        deadline = time.monotonic() + _MAP_BATCH_SECONDS
        for square in range(first, board.rows * board.cols):
            search = request.search if square == request.search.start else request.search.rooted_at([square])
            cells.append(None if square in board.blocked else _summary(_map_cell(search, counting, run)))
            if counting or time.monotonic() > deadline:
                break
        return {"cells": cells, "affordable": _affordable_steps(request.search)}

    return Task(work, question=_shareable(request, first, counting))


def _shareable(request: Request, *details: Hashable) -> Hashable:
    """A key under which viewers can share a reply, or None if the reply may be too large to keep."""
    board = request.search.board
    return (request.search, *details) if board.rows * board.cols <= _SHAREABLE_SQUARES else None


def _map_cell(search: Search, counting: bool, run: Runner) -> Forecast:
    if run(lambda: rule_out(search)):
        return Forecast(Status.NO_TOUR)
    if counting:
        return forecast(search, Budget(_THINK_SECONDS, run), _affordable_steps(search))
    return forecast(search, Budget(_MAP_CELL_SECONDS, run))


def _affordable_steps(search: Search) -> int:
    return Walk(search).slice_steps() * _MAP_COUNT_SLICES


def _summary(found: Forecast) -> Reply:
    steps = int(found.steps) if found.certainty is Certainty.EXACT else found.steps
    return {"status": found.status.value, "certainty": found.certainty.value, "steps": steps}


def pasted_order(request: Request) -> Task:
    def work(_: Runner) -> Reply:
        order = parse_order(request.text("text"), x_is_column=request.flag("xIsColumn"))
        return {"order": format_order(order[::-1] if request.flag("lastFirst") else order)}

    return Task(work, Weight.INSTANT)


def typed_number(request: Request) -> Task:
    """Reads a count that a visitor typed, so that the page needs no parser of its own."""
    text = request.text("text")

    def work(_: Runner) -> Reply:
        try:
            return {"value": parse_count("text", text)}
        except InputError:
            raise InputError("text", "error.number", text=excerpt(text), most=MAX_STEP) from None

    return Task(work, Weight.INSTANT)
