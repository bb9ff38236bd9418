"""Compares what the page built from events and frames with the oracle's moments."""

from collections import Counter
from pathlib import Path

WATCHER = (Path(__file__).parent / "watcher.js").read_text(encoding="utf-8")
SLOW_LINE = (Path(__file__).parent / "slow-line.js").read_text(encoding="utf-8")


def assert_true_to(moments, belief):
    moment = moments[belief["step"]]
    work_list = [
        (square, number)
        for number, siblings in enumerate(moment.waiting, start=1)
        for square in reversed(siblings)
    ] + [(moment.path[-1], len(moment.path))]
    first, last = sorted((belief["heatFrom"], belief["step"]))
    assert tuple(belief["path"]) == moment.path
    assert (belief["deadEnds"], belief["tours"]) == (moment.dead_ends, moment.tours)
    assert list(zip(belief["entries"]["squares"], belief["entries"]["numbers"], strict=True)) == work_list
    assert {square: abs(count) for square, count in enumerate(belief["heat"]) if count} == Counter(
        passed.path[-1] for passed in moments[first + 1 : last + 1]
    )
