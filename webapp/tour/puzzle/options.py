"""The one parser of options, for links, the API, the socket and the command line."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from webapp.tour.errors import InputError, excerpt
from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.notation import parse_size, parse_square, parse_squares, square_name, square_names
from webapp.tour.puzzle.orders import WORKLIST, format_order, parse_order
from webapp.tour.puzzle.search import Search, Strategy

Options = Mapping[str, str]

DEFAULT_SIZE = "8"

_YES = {"1", "true", "yes", "on"}
_NO = {"0", "false", "no", "off"}


def read_query(query: str) -> dict[str, str]:
    """A link's options. Names may be in any case, and blank values count as left out."""
    pairs = ((name.strip().lower().replace("-", "_"), value.strip()) for name, value in parse_qsl(query))
    return {name: value for name, value in pairs if value}


def parse_search(options: Options, default_strategy: Strategy = Strategy.DFS) -> Search:
    """Options that are not about the search, such as tracking parameters, are ignored."""
    board = parse_size(options.get("size", DEFAULT_SIZE))
    board = replace(board, blocked=frozenset(parse_squares("blocked", options.get("blocked", ""), board)))
    start = _parse_start(options, board)
    return Search(
        board=board,
        start=start,
        order=parse_order(options.get("order", "worklist")),
        strategy=_parse_strategy(options.get("strategy", default_strategy)),
        prune=parse_flag(options, "prune"),
        closed=parse_flag(options, "closed"),
        opening=_parse_opening(options.get("opening", ""), board, start),
    )


def parse_watchable(options: Options) -> Search:
    """A search that has steps to show, which `auto` has not."""
    search = parse_search(options)
    if search.strategy is Strategy.AUTO:
        raise InputError("strategy", "error.strategy.auto")
    return search


def parse_forgivingly(options: Options) -> tuple[Search, list[InputError]]:
    """Leaves out each option at fault, so that the page always has a board to show."""
    remaining, errors = dict(options), list[InputError]()
    while True:
        try:
            return parse_watchable(remaining), errors
        except InputError as error:
            errors.append(error)
            del remaining[error.field]


def parse_flag(options: Options, field: str) -> bool:
    text = options.get(field, "0").strip().lower()
    if text not in _YES | _NO:
        raise InputError(field, "error.flag", field=field, text=excerpt(text))
    return text in _YES


def format_options(search: Search) -> dict[str, str]:
    """The shortest options that give `search` back: defaults are left out."""
    board = search.board
    size = str(board.rows) if board.rows == board.cols else f"{board.rows}x{board.cols}"
    options = {
        "size": size if size != DEFAULT_SIZE else "",
        "start": square_name(board, search.start) if search.start else "",
        "order": format_order(search.order) if search.order != WORKLIST else "",
        "strategy": search.strategy.value if search.strategy is not Strategy.DFS else "",
        "prune": "1" if search.prune else "",
        "closed": "1" if search.closed else "",
        "blocked": ",".join(square_names(board, sorted(board.blocked))),
        "opening": ",".join(square_names(board, search.opening)),
    }
    return {name: value for name, value in options.items() if value}


def format_query(search: Search) -> str:
    return urlencode(format_options(search), safe=",")


def _parse_start(options: Options, board: Board) -> int:
    if not board.square_count:
        raise InputError("blocked", "error.blocked.everything")
    if "start" not in options:
        return next(square for square in range(board.rows * board.cols) if square not in board.blocked)
    start = parse_square("start", options["start"], board)
    if start in board.blocked:
        raise InputError("start", "error.start.blocked", square=square_name(board, start))
    return start


def _parse_strategy(text: str) -> Strategy:
    try:
        return Strategy(text.strip().lower())
    except ValueError:
        raise InputError("strategy", "error.strategy", text=excerpt(text)) from None


def _parse_opening(text: str, board: Board, start: int) -> tuple[int, ...]:
    opening = parse_squares("opening", text, board)
    if opening[:1] == [start]:  # people often write the whole path, start and all
        del opening[0]
    visited, previous = {start}, start
    for square in opening:
        if fault := _opening_fault(board, visited, previous, square):
            raise InputError(
                "opening", fault, square=square_name(board, square), previous=square_name(board, previous)
            )
        visited.add(square)
        previous = square
    return tuple(opening)


def _opening_fault(board: Board, visited: set[int], previous: int, square: int) -> str | None:
    if square in board.blocked:
        return "error.opening.blocked"
    if square in visited:
        return "error.opening.repeated"
    return None if board.is_move(previous, square) else "error.opening.not_a_move"
