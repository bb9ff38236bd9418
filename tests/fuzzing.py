"""Random cases, and how many a test tries. `KNIGHTS_TOUR_FUZZ=20` tries twenty times as many."""

import os

from hypothesis import settings
from hypothesis import strategies as st

_MULTIPLIER = int(os.environ.get("KNIGHTS_TOUR_FUZZ", "1"))


def seeds(count):
    return range(count * _MULTIPLIER)


def examples(count):
    """A decorator for a Hypothesis test."""
    return settings(max_examples=count * _MULTIPLIER)


@st.composite
def damaged(draw, texts, pieces, longest_cut):
    """One of the texts, with a few stretches each replaced by one of the pieces."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(pieces)) + text[at + draw(st.integers(0, longest_cut)) :]
    return text
