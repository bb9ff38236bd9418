"""A moment: the whole state of a search, small enough for a link.

A search mostly takes a square's first child. So only the path's *turns* are stored: the places where it
took a later one.
"""

import base64
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from webapp.tour.errors import InputError
from webapp.tour.puzzle.notation import MAX_STEP
from webapp.tour.puzzle.query import format_query
from webapp.tour.puzzle.search import Search

_VERSION = "1"
_CHECK_BYTES = 4


@dataclass(frozen=True)
class Moment:
    depth: int
    step: int = 0
    dead_ends: int = 0
    tours: int = 0  # tours that the search has gone past
    turns: tuple[tuple[int, int], ...] = ()  # (move number, how many siblings were tried before it)


def damaged_moment() -> InputError:
    return InputError("at", "error.at")


def encode_moment(search: Search, moment: Moment) -> str:
    """The `at` of a link. docs/algorithm.md gives the format, which released links rely on."""
    numbers = [moment.step, moment.dead_ends, moment.tours, moment.depth]
    previous = 0
    for number, tried in moment.turns:
        numbers.append((number - previous) * 8 + tried)
        previous = number
    body = bytes(byte for number in numbers for byte in _to_varint(number))
    return _VERSION + base64.urlsafe_b64encode(body + _check(search, body)).decode().rstrip("=")


def decode_moment(search: Search, token: str) -> Moment:
    """Checks that the token is well formed. A Walk then checks that its path exists, by following it."""
    try:
        raw = base64.b64decode(token[1:] + "=" * (-len(token[1:]) % 4), b"-_", validate=True)
        body, check = raw[:-_CHECK_BYTES], raw[-_CHECK_BYTES:]
        step, dead_ends, tours, depth, *packed_turns = _from_varints(body)
    except ValueError:
        raise damaged_moment() from None
    turns, number = [], 0
    for packed in packed_turns:
        number += packed // 8
        turns.append((number, packed % 8))
    root_depth = len(search.root)
    if not (
        token[0] == _VERSION
        and check == _check(search, body)
        and root_depth <= depth <= search.board.square_count
        and max(depth - root_depth, dead_ends + tours) <= step <= MAX_STEP
        and all(root_depth < number <= depth for number, _ in turns)
    ):
        raise damaged_moment()
    return Moment(depth, step, dead_ends, tours, tuple(turns))


@lru_cache(maxsize=64)
def _fingerprint(search: Search) -> int:
    return zlib.crc32(format_query(search).encode())


def _check(search: Search, body: bytes) -> bytes:
    """Ties a moment to its search, so that an edited link is noticed."""
    return zlib.crc32(body, _fingerprint(search)).to_bytes(_CHECK_BYTES)


def _to_varint(number: int) -> Iterator[int]:
    while number >= 0x80:
        yield number & 0x7F | 0x80
        number >>= 7
    yield number


def _from_varints(body: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in body:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield number
            number = shift = 0
        elif shift > 56:
            raise ValueError("number too long")
