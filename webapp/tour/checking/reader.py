"""Finds which form a text has, and hands it to the reader of that form.

Every pattern in this package is bounded or cannot backtrack far, so that time is linear in the text.
"""

import re

from webapp.tour.board import Board
from webapp.tour.checking.columns import listing_in_rows, listing_under_heading
from webapp.tour.checking.documents import open_document
from webapp.tour.checking.grids import read_grid
from webapp.tour.checking.listings import find_names, find_pairs, listing_of, stated_size
from webapp.tour.checking.lists import read_names, read_pairs
from webapp.tour.checking.reading import Reading, no_tour_found
from webapp.tour.checking.tables import count_cells, read_rows
from webapp.tour.errors import InputError

MAX_BYTES = 2 * 1024 * 1024

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_NUMPY_SCALAR = re.compile(r"np\.\w{1,9}\(([-0-9.]{1,20})\)")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]")
_DASH = re.compile("[\u2010-\u2015−]")
_LINE_OF_CELLS = re.compile(r"^[-\d._#x,;|\[\] \t]+$", re.MULTILINE)
_SPACES = re.compile(r"[^\S\t\n]{2,}|[^\S\t\n ]")


def read_tour(text: str, size: Board | None) -> Reading:
    if "\0" in text:
        raise InputError("tour", "error.tour.not_text")
    text, size = open_document(text, size)
    text = _tidy(text)
    if not text.strip():
        raise InputError("tour", "error.tour.empty")
    if not re.search(r"\d", text):
        raise no_tour_found()
    # A title may name a square or two, so a list must outweigh whatever looks like a grid.
    few = max(count_cells(text) // 4, len(_LINE_OF_CELLS.findall(text)))
    if listing := listing_under_heading(text):
        return read_pairs(listing, size, stated_size(text))
    names, pairs = find_names(text), find_pairs(text)
    if names.count > few:
        return read_names(listing_of(names), size, stated_size(text))
    if pairs.count > few:
        return read_pairs(listing_of(pairs), size, stated_size(text))
    if rows := read_rows(text):
        if listing := listing_in_rows(rows, size):
            return read_pairs(listing, size, stated_size(text))
        return read_grid(rows, size)
    if names.count:
        return read_names(listing_of(names), size, stated_size(text))
    if pairs.count:
        return read_pairs(listing_of(pairs), size, stated_size(text))
    raise no_tour_found()


def _tidy(text: str) -> str:
    """Lower case, with one kind of line end, space and dash, and nothing that a screen does not show."""
    text = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text))
    text = _NUMPY_SCALAR.sub(r"\1", "\n".join(text.lower().splitlines()))
    return _SPACES.sub(" ", _DASH.sub("-", text))
