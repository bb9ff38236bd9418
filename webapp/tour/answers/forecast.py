"""How a search will end, and after how many steps, without running it that far."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.tour.answers.branches import Branch, finished_branches, measure
from webapp.tour.answers.fatal import diagnose
from webapp.tour.budget import Budget, OutOfTime
from webapp.tour.dfs.kernels.probes import TOO_MANY
from webapp.tour.dfs.walk import Walk
from webapp.tour.puzzle.search import Search, Status
from webapp.tour.solver.auto import find_tour

_TRIAL_STEPS = 2**15
_MOST_ESTIMATED = TOO_MANY / 10_000  # a mean above this may include a probe that stopped at TOO_MANY


class Certainty(StrEnum):
    EXACT = "exact"
    ESTIMATE = "estimate"
    AT_LEAST = "at_least"  # only part of the search was estimated
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Forecast:
    status: Status  # how the search ends; LIMIT if that is not known
    certainty: Certainty = Certainty.UNKNOWN
    steps: float = 0  # to the first tour, or to the end of a search that has none
    tour: tuple[int, ...] = ()  # the first tour, if it is known


def forecast(search: Search, budget: Budget, trial_steps: int = _TRIAL_STEPS) -> Forecast:
    """First runs the search for `trial_steps`, in case that settles it."""
    known = Forecast(Status.LIMIT)
    with suppress(OutOfTime):
        walk = Walk(search)
        walk.go_to(trial_steps + search.board.square_count, budget)
        if walk.status is not Status.LIMIT:
            tour = tuple(walk.path()) if walk.status is Status.TOUR else ()
            return Forecast(walk.status, Certainty.EXACT, walk.step, tour)

        answer = find_tour(search, budget.portion(0.3))
        known = Forecast(answer.status)
        if answer.status is Status.NO_TOUR:
            whole = _measured(search, search.root, budget)
            return replace(known, certainty=_certainty([whole]), steps=max(whole.steps - 1, walk.step))

        if answer.path and (tour := first_tour(search, answer.path, budget.portion(0.6))):
            known = replace(known, tour=tour)
            branches = finished_branches(search, tour, range(len(tour) + 1), budget)
            steps = len(tour) - len(search.root) + sum(branch.steps for branch in branches)
            return replace(known, certainty=_certainty(branches), steps=steps)

        path = walk.path()
        if fatal := diagnose(search, path, budget.portion(0.5)).number:
            lost = _measured(search, path[: max(fatal, len(search.root))], budget)
            return replace(known, certainty=Certainty.AT_LEAST, steps=max(lost.steps, walk.step))
    return known


def first_tour(search: Search, any_tour: tuple[int, ...], budget: Budget) -> tuple[int, ...]:
    """The tour that the search will end on, or () if it cannot be had in time.

    Pruning never changes that tour, and mostly finds it at once. Where it too gets lost, the tour
    is built a move at a time, taking the first child from which `auto` can finish.
    """
    walk = Walk(replace(search, prune=True))
    with suppress(OutOfTime):
        walk.go_to(walk.slice_steps(), budget)
        if walk.status is Status.TOUR:
            return tuple(walk.path())
        tour = any_tour
        for depth in range(len(search.root), len(tour)):
            budget.run(walk.stand_on, tour[:depth])
            children = walk.children()
            for square in children[: children.index(tour[depth])]:
                answer = find_tour(search.rooted_at([*tour[:depth], square]), budget)
                if answer.status is Status.LIMIT:
                    return ()
                if answer.status is Status.TOUR:
                    tour = answer.path
                    break
        return tour
    return ()


def _certainty(branches: list[Branch]) -> Certainty:
    if any(branch.steps > _MOST_ESTIMATED for branch in branches):
        return Certainty.AT_LEAST
    return Certainty.EXACT if all(branch.exact for branch in branches) else Certainty.ESTIMATE


def _measured(search: Search, path: Sequence[int], budget: Budget) -> Branch:
    branch = Branch(len(path), path[-1])
    measure(Walk(search), path, [branch], budget)
    return branch
