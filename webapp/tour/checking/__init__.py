"""Check: reads a tour as a program or a person wrote it, and says whether it is one.

`reader` finds the form of the text. Numbered grids go through `tables`, `layout` and `grids`, and squares
in order through `listings` or `columns`, then `lists`, or through `indices`. All end in a `Reading`,
which `verdict` judges.
"""

from webapp.tour.board import Board
from webapp.tour.checking.reader import MAX_BYTES, read_tour
from webapp.tour.checking.verdict import MAX_PROBLEMS, Verdict, judge

__all__ = ["MAX_BYTES", "MAX_PROBLEMS", "Verdict", "check_tour"]


def check_tour(text: str, size: Board | None = None) -> Verdict:
    """Raises InputError if the text cannot be read. Its field is "size" if the right size would help."""
    return judge(read_tour(text, size))
