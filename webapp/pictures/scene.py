"""What a picture shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.tour.dfs.walk import Walk
from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.search import Status


@dataclass(frozen=True)
class Scene:
    board: Board
    path: tuple[int, ...]
    waiting: frozenset[int] = frozenset()  # squares that have an entry in the work list, below the top one
    dead_end: bool = False
    closed: bool = False

    @classmethod
    def of_walk(cls, walk: Walk) -> "Scene":
        board = walk.search.board
        _, change = walk.snapshot(whole=True)
        path, waiting = change.squares, set()
        jumps = [down * board.cols + right for down, right in walk.search.order]
        for parent, siblings in zip(path, change.waiting[1:], strict=False):
            while siblings > 1:  # octal digits after a leading 1
                siblings, move = divmod(siblings, 8)
                waiting.add(parent + jumps[move])
        dead_end = walk.status is not Status.TOUR and not walk.children()
        return cls(board, tuple(path), frozenset(waiting), dead_end, _closes(board, path))

    @classmethod
    def of_path(cls, board: Board, path: Sequence[int]) -> "Scene":
        stuck = 0 < len(path) < board.square_count and set(path).issuperset(board.neighbours(path[-1]))
        return cls(board, tuple(path), dead_end=stuck, closed=_closes(board, path))


def _closes(board: Board, path: Sequence[int]) -> bool:
    return len(path) == board.square_count and board.is_closed(path)
