"""`solve`: runs a search to its end, or to a limit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from webapp.tour.budget import Budget, OutOfTime
from webapp.tour.dfs.walk import Walk
from webapp.tour.puzzle.notation import MAX_STEP, parse_count, square_names
from webapp.tour.puzzle.options import Part, names_in
from webapp.tour.puzzle.query import Options, parse_search
from webapp.tour.puzzle.search import Search, Status, Strategy
from webapp.tour.solver.auto import find_tour
from webapp.wording import Message

_ONLY_FOR_STEPS = {*names_in(Part.METHOD), "max_steps"} - {"strategy"}


@dataclass(frozen=True)
class Solution:
    search: Search
    status: Status
    steps: int
    path: tuple[int, ...]  # at a limit, the path at that step
    reason: Message

    def to_json(self, language: str) -> dict[str, Any]:
        board = self.search.board
        return {
            "status": self.status.value,
            "steps": self.steps,
            "path": square_names(board, self.path) or None,
            "reason": self.reason.text(language),
            "size": f"{board.rows}x{board.cols}",
            "blocked": square_names(board, sorted(board.blocked)),
        }


def solve(options: Options, budget: Budget, on_progress: Callable[[int], object] | None = None) -> Solution:
    """The default strategy is `auto`, or `dfs` beside an option that would mean nothing to `auto`."""
    counts_steps = any(field in options for field in _ONLY_FOR_STEPS)
    search = parse_search(options, Strategy.DFS if counts_steps else Strategy.AUTO)
    max_steps = parse_count("max_steps", options.get("max_steps", str(MAX_STEP)))
    if search.strategy is Strategy.AUTO:
        answer = find_tour(search, budget)
        reason = answer.proof.reason if answer.proof else _ending(search, answer.status, answer.path)
        return Solution(search, answer.status, answer.steps, answer.path, reason)

    walk = Walk(search)
    with suppress(OutOfTime):
        while walk.status is Status.LIMIT and walk.step < max_steps:
            budget.run(walk.move, min(walk.slice_steps(), max_steps - walk.step))
            if on_progress:
                on_progress(walk.step)
    path = () if walk.status is Status.NO_TOUR else tuple(walk.path())
    reason = Message("solve.after", ending=_ending(search, walk.status, path), count=walk.step)
    return Solution(search, walk.status, walk.step, path, reason)


def _ending(search: Search, status: Status, path: tuple[int, ...]) -> Message:
    if status is Status.TOUR:
        return Message("solve.closed" if search.board.is_closed(path) else "solve.open")
    return Message(f"solve.{status}")
