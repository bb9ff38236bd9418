"""Puts a listing's squares on a board. Its size comes from the user, a title, or the squares themselves."""

from collections.abc import Sequence

from webapp.tour.checking.reading import Reading, Visit, no_tour_found
from webapp.tour.checking.sequence.listing import Listing, Place
from webapp.tour.errors import InputError
from webapp.tour.puzzle.board import MAX_SIDE, Board
from webapp.tour.puzzle.notation import file_name, size_name
from webapp.wording import Message

_LARGEST = Board(MAX_SIDE, MAX_SIDE)


def read_names(listing: Listing, size: Board | None, stated: Board | None) -> Reading:
    places = [(rank - 1, file - 1) for rank, file in listing.places]
    if outside := _first_outside(size or _LARGEST, places):
        raise _off_the_board(f"{file_name(outside[1])}{outside[0] + 1}", size)
    board, notes = _choose_board(places, size, stated)
    path = [board.square(board.rows - 1 - rank, file) for rank, file in places]
    form = Message("check.read.names", count=len(path), size=size_name(board))
    return _reading(board, path, listing.numbers, [form, *notes])


def read_pairs(listing: Listing, size: Board | None, stated: Board | None) -> Reading:
    places, notes = listing.places, []
    origin = 0 if any(0 in place for place in places) else 1
    places = [(row - origin, col - origin) for row, col in places]
    if outside := _first_outside(size or _LARGEST, places):
        places = [(col, row) for row, col in places]
        if _first_outside(size or _LARGEST, places):
            raise _off_the_board(f"({outside[0] + origin}, {outside[1] + origin})", size)
        notes.append(Message("check.read.column_first"))
    board, board_notes = _choose_board(places, size, stated)
    from_zero = [(row + 1, col + 1) for row, col in places]
    if origin and not _first_outside(board, from_zero):  # they would fit counted from 0 or from 1
        places, origin = from_zero, 0
        notes.append(Message("check.read.origin_unsure"))
    path = [board.square(*place) for place in places]
    form = Message("check.read.pairs", count=len(path), size=size_name(board), origin=origin)
    return _reading(board, path, listing.numbers, [form, *notes, *board_notes])


def _first_outside(board: Board, places: list[Place]) -> Place | None:
    return next((place for place in places if not board.contains(*place)), None)


def _off_the_board(square: str, size: Board | None) -> InputError:
    if size:
        return InputError("tour", "error.tour.off_board", square=square, size=size_name(size))
    return InputError("tour", "error.tour.off_every_board", square=square, most=MAX_SIDE)


def _choose_board(
    places: list[Place], size: Board | None, stated: Board | None
) -> tuple[Board, list[Message]]:
    if size:
        return size, []
    if stated and max(stated.rows, stated.cols) <= MAX_SIDE and not _first_outside(stated, places):
        return stated, [Message("check.read.size_from_title")]
    least = Board(max(row for row, _ in places) + 1, max(col for _, col in places) + 1)
    if len(places) < least.square_count:
        raise InputError("size", "error.tour.size_of_list", count=len(places), least=size_name(least))
    return least, []


def _reading(board: Board, path: list[int], numbers: Sequence[int], notes: list[Message]) -> Reading:
    # As in a grid, several zeros mark unvisited squares.
    first_number = 0 if numbers.count(0) == 1 else 1
    visits = sorted(Visit(*visit) for visit in zip(numbers, path, strict=True) if visit[0] >= first_number)
    if not visits:
        raise no_tour_found()
    returns = len(visits) == board.square_count + 1 and visits[-1].square == visits[0].square
    if returns and board.is_move(visits[-2].square, visits[-1].square):
        visits, notes = visits[:-1], [*notes, Message("check.read.returns")]
    return Reading(board, visits, first_number, notes)
