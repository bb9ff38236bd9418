"""How many random cases a test tries. `KNIGHTS_TOUR_FUZZ=20` tries twenty times as many."""

import os

from hypothesis import settings

_MULTIPLIER = int(os.environ.get("KNIGHTS_TOUR_FUZZ", "1"))


def seeds(count):
    return range(count * _MULTIPLIER)


def examples(count):
    """A decorator for a Hypothesis test."""
    return settings(max_examples=count * _MULTIPLIER)
