"""How long `auto` takes at worst, over whole families of puzzles."""

import argparse
import random
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from webapp.tour.auto import find_tour, warm_up
from webapp.tour.board import MAX_SIDE, Board
from webapp.tour.budget import Budget
from webapp.tour.notation import size_name, square_name
from webapp.tour.search import Search, Status

SECONDS_ALLOWED = 1.0
SAMPLED_STARTS = 3


@dataclass(frozen=True)
class Sweep:
    group: str
    puzzles: int
    limits: int
    worst_board: str
    worst_start: str
    worst_seconds: float  # of CPU time


def sweep(every_start: bool) -> list[Sweep]:
    """Without `every_start`, each board gets a few seeded starts. The large boards always do."""
    warm_up()
    squares = (Board(side, side) for side in range(31, MAX_SIDE + 1))
    return [
        _measure("open, sides up to 30", _puzzles(_boards(30), every_start, closed=False)),
        _measure("closed, sides up to 20", _puzzles(_boards(20), every_start, closed=True)),
        _measure(f"open, square boards up to {MAX_SIDE}", _puzzles(squares, False, closed=False)),
    ]


def _boards(longest_side: int) -> list[Board]:
    return [Board(rows, cols) for rows, cols in product(range(1, longest_side + 1), repeat=2)]


def _puzzles(boards: Iterable[Board], every_start: bool, *, closed: bool) -> Iterator[Search]:
    chance = random.Random(1)
    for board in boards:
        starts = board.squares()
        if not every_start:
            starts = chance.sample(starts, min(SAMPLED_STARTS, len(starts)))
        for start in starts:
            yield Search(board, start, closed=closed)


def _measure(group: str, puzzles: Iterable[Search]) -> Sweep:
    count = limits = 0
    worst_seconds, board, start = -1.0, "", ""
    for search in puzzles:
        began = time.process_time()
        answer = find_tour(search, Budget(SECONDS_ALLOWED))
        seconds = time.process_time() - began
        count += 1
        limits += answer.status is Status.LIMIT
        if seconds > worst_seconds:
            worst_seconds = seconds
            board, start = size_name(search.board), square_name(search.board, search.start)
    return Sweep(group, count, limits, board, start, worst_seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-start", action="store_true", help="instead of a sample; takes minutes")
    for result in sweep(parser.parse_args().every_start):
        print(
            f"{result.group}: {result.puzzles:,} puzzles, {result.limits:,} at the limit; "
            f"worst {result.worst_seconds:.4f} s, on {result.worst_board} from {result.worst_start}"
        )


if __name__ == "__main__":
    main()
