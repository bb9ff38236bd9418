"""A path as a file: plain text, CSV or JSON. Check reads each of them back."""

import json
from collections.abc import Sequence

from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.notation import square_names

FORMATS = ("csv", "json", "txt")
JSON_VERSION = 1

# CSV marks unvisited squares too: a spreadsheet would drop empty last rows, and the size with them.
_UNVISITED = "."
_BLOCKED = "#"


def export_path(board: Board, path: Sequence[int], format: str) -> str:
    """The whole file, with its last newline, in one of FORMATS."""
    if format == "json":
        return json.dumps(_document(board, path)) + "\n"
    if format == "csv":
        return "".join(",".join(row) + "\n" for row in _grid(board, path))
    width = len(str(len(path)))
    return "".join(" ".join(cell.rjust(width) for cell in row) + "\n" for row in _grid(board, path))


def _document(board: Board, path: Sequence[int]) -> dict[str, object]:
    return {
        "version": JSON_VERSION,
        "size": f"{board.rows}x{board.cols}",
        "blocked": square_names(board, sorted(board.blocked)),
        "path": square_names(board, path),
    }


def _grid(board: Board, path: Sequence[int]) -> list[list[str]]:
    cells = [_BLOCKED if square in board.blocked else _UNVISITED for square in range(board.rows * board.cols)]
    for number, square in enumerate(path, start=1):
        cells[square] = str(number)
    return [cells[first : first + board.cols] for first in range(0, len(cells), board.cols)]
