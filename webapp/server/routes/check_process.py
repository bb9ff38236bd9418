"""Checks a long paste in a process of its own: standard input in, JSON out.

Reading one takes seconds of pure Python, and in a thread that would slow every viewer's replies.
"""

import json
import sys
from typing import Any

from webapp.tour.checking import check_tour
from webapp.tour.errors import InputError
from webapp.tour.puzzle.notation import parse_size


def verdict_on(text: str, size: str, language: str) -> dict[str, Any]:
    """The reply of /api/check, which may be an error."""
    try:
        return check_tour(text, parse_size(size) if size else None).to_json(language)
    except InputError as error:
        return {"error": {"field": error.field, "message": error.message.text(language)}}


if __name__ == "__main__":
    print(json.dumps(verdict_on(*json.load(sys.stdin))))
