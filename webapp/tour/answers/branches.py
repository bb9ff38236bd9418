"""How many steps a search spends in a branch: counted where that is cheap, estimated where it is not."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.tour.budget import Budget
from webapp.tour.dfs.walk import Walk
from webapp.tour.puzzle.notation import MAX_STEP
from webapp.tour.puzzle.search import Search, Status

_SEED = 1975
_FIRST_COUNT = 4096
_FIRST_PROBE_SQUARES = 64 * 100  # probes × squares, so a larger board gets fewer probes
_LATER_PROBE_SQUARES = 64 * 2000
_WORTH_REFINING = 0.02  # of the total


@dataclass
class Branch:
    """The position reached by the first `number - 1` squares of a path and then `square`."""

    number: int
    square: int
    steps: float = 0  # the step into it included
    exact: bool = False


def finished_branches(search: Search, path: Sequence[int], numbers: range, budget: Budget) -> list[Branch]:
    """The siblings tried before the path's squares, for those move numbers, with their sizes."""
    walk = Walk(search, wanted_tour=MAX_STEP)
    walk.follow(path)
    branches = []
    for number, tried in walk.snapshot(whole=True)[0].turns:
        if number in numbers:
            budget.run(walk.stand_on, path[: number - 1])
            branches += [Branch(number, square) for square in walk.children()[:tried]]
    measure(walk, path, branches, budget)
    return branches


def measure(walk: Walk, path: Sequence[int], branches: list[Branch], budget: Budget) -> None:
    """Measures every branch roughly, then measures again, with more effort, those that are large."""
    for branch in branches:
        budget.run(_measure_one, walk, path, branch, _FIRST_COUNT, _FIRST_PROBE_SQUARES)
    total = sum(branch.steps for branch in branches)
    for branch in branches:
        if not branch.exact and branch.steps >= _WORTH_REFINING * total:
            affordable = walk.slice_steps() // 4
            count = affordable if branch.steps < affordable else 0
            budget.run(_measure_one, walk, path, branch, count, _LATER_PROBE_SQUARES)


def _measure_one(walk: Walk, path: Sequence[int], branch: Branch, count: int, probe_squares: int) -> None:
    root = [*path[: branch.number - 1], branch.square]
    walk.stand_on(root)
    walk.move(count)
    counted, branch.exact = walk.step, walk.status is Status.NO_TOUR
    if branch.exact:
        branch.steps = 1 + counted
    else:
        walk.stand_on(root)
        probes = max(4, probe_squares // walk.search.board.square_count)
        branch.steps = 1 + max(counted, walk.probe(probes, _SEED + branch.number * 65537 + branch.square))
