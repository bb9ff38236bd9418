"""Computing time, spent in short slices so that long work can be shared, shown and stopped."""

import math
import time
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

Runner = Callable[[Callable[[], Any]], Any]


class OutOfTime(Exception):
    """The budget was spent before the work was done."""


class Budget:
    """`runner` decides where a slice runs. Time spent waiting for it is not charged."""

    def __init__(self, seconds: float = math.inf, runner: Runner = lambda work: work()) -> None:
        self.seconds_left = seconds
        self._runner = runner

    def run(
        self, work: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> _Result:
        """Runs one slice, which should take 20 ms or less."""
        if self.seconds_left <= 0:
            raise OutOfTime

        def timed() -> _Result:
            began = time.perf_counter()
            result = work(*args, **kwargs)
            self.seconds_left -= time.perf_counter() - began
            return result

        result: _Result = self._runner(timed)
        return result

    def portion(self, share: float) -> "Budget":
        """A budget for one part of the work, whose spending is charged to this one too."""
        return Budget(self.seconds_left * share, self.run)
