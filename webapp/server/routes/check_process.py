"""Checks a long paste in a process of its own: standard input in, JSON out.

Reading one takes seconds of pure Python, and in a thread that would slow every viewer's replies.
"""

import json
import sys
from typing import Any

from webapp.tour.checking import check_tour, export_verdict
from webapp.tour.errors import InputError
from webapp.tour.puzzle.notation import parse_size


def read_paste(text: str, size: str, language: str, format: str | None) -> dict[str, Any]:
    """The verdict or, given a format, {"file": what was read}. Either may be {"error": …} instead."""
    try:
        verdict = check_tour(text, parse_size(size) if size else None)
    except InputError as error:
        return {"error": error.to_json(language)}
    return {"file": export_verdict(verdict, format)} if format else verdict.to_json(language)


if __name__ == "__main__":
    print(json.dumps(read_paste(*json.load(sys.stdin))))
