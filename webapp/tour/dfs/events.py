"""The search as lines of text, one for each event."""

from collections.abc import Iterator

from webapp.tour.dfs.kernels.recording import ASSIGN, POP, PUSH
from webapp.tour.dfs.walk import Walk
from webapp.tour.puzzle.notation import square_names
from webapp.tour.puzzle.search import Status

_BATCH_STEPS = 4096


def trace(walk: Walk, max_steps: int) -> Iterator[str]:
    """Every event of a walk that stands at step 0."""
    board, root = walk.search.board, walk.search.root
    names = square_names(board, range(board.rows * board.cols))
    for number, square in enumerate(root, start=1):
        yield f"assign {names[square]} {number}"
    yield f"push {names[root[-1]]}"
    while True:
        yield from _lines(walk.record(min(_BATCH_STEPS, max_steps - walk.step)), names)
        if walk.status is not Status.LIMIT or walk.step == max_steps:
            return


def _lines(encoded: list[int], names: list[str]) -> Iterator[str]:
    index = 0
    while index < len(encoded):
        kind, subject, number = encoded[index : index + 3]
        if kind == PUSH:
            line, length = f"push {names[subject]}", 3
        elif kind == POP:
            line, length = f"pop {names[subject]}", 4
        elif kind == ASSIGN:
            line, length = f"assign {names[subject]} {number}", 3
        else:
            line, length = f"backtrack {subject}", 6 + encoded[index + 5]
        yield line
        index += length
