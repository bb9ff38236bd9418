"""Check: reads a tour as a program or a person wrote it, and says whether it is one.

`forms` finds which form the text has, and hands it to `grid/` or `sequence/`. Both give a `Reading`,
which `verdict` judges and `saving` writes back out.
"""

from webapp.tour.checking.forms import MAX_BYTES, read_tour
from webapp.tour.checking.saving import export_verdict
from webapp.tour.checking.verdict import MAX_PROBLEMS, Verdict, judge
from webapp.tour.puzzle.board import Board

__all__ = ["MAX_BYTES", "MAX_PROBLEMS", "Verdict", "check_tour", "export_verdict"]


def check_tour(text: str, size: Board | None = None) -> Verdict:
    """Raises InputError if the text cannot be read. Its field is "size" if the right size would help."""
    return judge(read_tour(text, size))
