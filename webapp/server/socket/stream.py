"""The requests that play a search: `open`, `events` and `frames`. docs/protocol.md has the format."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np

from webapp.server.socket.request import Reply, Request, Task, Weight
from webapp.tour.budget import Runner
from webapp.tour.dfs.moment import encode_moment
from webapp.tour.dfs.seeking import open_moment
from webapp.tour.dfs.walk import Walk
from webapp.tour.errors import InputError
from webapp.tour.puzzle.notation import MAX_STEP, parse_count
from webapp.tour.puzzle.query import format_options, format_query, parse_forgivingly, read_query
from webapp.tour.puzzle.search import Search, Status

MAX_EVENT_STEPS = 1024
MAX_FRAMES = 64
MAX_LINK_EVENT = 16  # how far into its step a link may point

_BATCH_SECONDS = 0.08
_INSTANT_SQUARES = 4096
_LIGHT_PLAIN_STEPS, _LIGHT_GUIDED_STEPS = 2**18, 2**15  # about 2 ms of each


def open_search(request: Request, frame_at_start: Callable[[Search], Reply] | None = None) -> Task:
    """Reads a link as forgivingly as it can, and gives the board at its `at`, or at step 0."""
    options = read_query(request.text("query"))
    search, errors = parse_forgivingly(options)

    def count(field: str, least: int = 0, most: int = MAX_STEP) -> int | None:
        """None if it is left out or at fault."""
        try:
            return parse_count(field, options[field], least, most) if field in options else None
        except InputError as error:
            errors.append(error)
            return None

    def work(_: Runner) -> Reply:
        step, wanted_tour = count("step"), count("tour", least=1) or 1
        if frame_at_start:
            frame = frame_at_start(search)
        else:
            try:
                walk = open_moment(search, options.get("at"), wanted_tour)
            except InputError:
                errors.append(InputError("at", "error.at.recomputing" if step else "error.at"))
                walk = Walk(search)
            frame = describe_frame(walk, [], whole=True)
        step = frame["step"] if step is None else step
        playback = {
            "event": count("event", most=MAX_LINK_EVENT),
            "to": count("to", least=step + 1),
            "speed": count("speed", least=1),
        }
        return {
            "search": _describe(search),
            "problems": [error.to_json(request.language) for error in errors],
            "frame": frame,
            "step": step,
            "tour": wanted_tour,
            **playback,
        }

    return Task(work, _light_weight(search))


def events(request: Request) -> Task:
    """Every event of `count` steps from a moment."""
    count = request.integer("count", 1, most=MAX_EVENT_STEPS)

    def work(_: Runner) -> Reply:
        walk = request.walk()
        first_step, at = walk.step, encode_moment(walk.search, walk.moment())
        encoded = walk.record(count)
        return {"from": first_step, "at": at, "to": walk.step, "events": encoded, "status": walk.status.value}

    return Task(work, _light_weight(request.search))


def frames(request: Request) -> Task:
    """One moment at each multiple of `stride` on the way to step `until`, for as long as a batch may take."""
    until = request.integer("until", MAX_STEP)
    stride = request.integer("stride", MAX_STEP, least=1)
    count = request.integer("count", MAX_FRAMES, least=1, most=MAX_FRAMES)
    whole, to_dead_end = request.flag("whole"), request.flag("toDeadEnd")
    branch_depth = request.integer("leaveDepth", 0, most=request.search.board.square_count)

    def work(run: Runner) -> Reply:
        deadline = time.monotonic() + _BATCH_SECONDS
        walk = request.walk()
        walk.take_heat()  # the way from `at` to `step` is not part of any frame
        backwards = until < walk.step
        if backwards and branch_depth:
            raise InputError("leaveDepth", "error.leave_depth")
        gap = min(stride, walk.slice_steps(backwards=backwards))
        batch = [describe_frame(walk, [], whole=True)] if whole else []
        done = walk.step == until
        for _ in range(count):
            if done:
                break
            began = walk.step
            target = (
                max((began - 1) // gap * gap, until) if backwards else min((began // gap + 1) * gap, until)
            )
            spans, arrived = run(
                partial(walk.travel, target, to_dead_end=to_dead_end, branch_depth=branch_depth)
            )
            done = (
                arrived or walk.step in (until, began) or (not backwards and walk.status is not Status.LIMIT)
            )
            if walk.step != began:
                batch.append(describe_frame(walk, spans))
            if time.monotonic() > deadline:
                break
        return {"frames": batch, "done": done}

    search = request.search
    reach = min(stride * count, abs(until - request.step))
    if to_dead_end and until > request.step:  # each step on the way numbers one more square
        reach = min(reach, search.board.square_count)
    is_plain = search.is_plain and until > request.step
    is_light = reach <= (_LIGHT_PLAIN_STEPS if is_plain else _LIGHT_GUIDED_STEPS)
    return Task(work, _light_weight(search) if is_light else Weight.HEAVY)


def _light_weight(search: Search) -> Weight:
    return Weight.INSTANT if search.board.rows * search.board.cols <= _INSTANT_SQUARES else Weight.LIGHT


def _describe(search: Search) -> Reply:
    return {
        "query": format_query(search),
        "options": format_options(search),
        "rows": search.board.rows,
        "cols": search.board.cols,
        "blocked": sorted(search.board.blocked),
        "root": search.root,
        "order": search.order,
        "strategy": search.strategy.value,
        "prune": search.prune,
        "closed": search.closed,
        "end": search.end,
    }


def describe_frame(walk: Walk, spans: list[int], *, whole: bool = False) -> Reply:
    moment, change = walk.snapshot(whole=whole)
    heat = walk.take_heat()
    warmed = np.flatnonzero(heat)
    return {
        "step": moment.step,
        "estimate": walk.estimate,
        "deadEnds": moment.dead_ends,
        "tours": moment.tours,
        "at": encode_moment(walk.search, moment),
        "status": walk.status.value,
        "keep": change.keep,
        "path": change.squares,
        "waiting": change.waiting,
        "heat": np.column_stack((warmed, heat[warmed])).ravel().tolist(),
        "spans": spans,
    }
