"""Where heavy work runs: off the event loop, a few jobs at a time, each in short turns."""

import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from gevent.monkey import get_original
from gevent.threadpool import ThreadPool

from webapp.server.limits import Refusal
from webapp.tour.budget import Runner

_Result = TypeVar("_Result")

_TURN_SECONDS = 0.01
_new_lock = get_original("_thread", "allocate_lock")  # gunicorn patches the usual one for greenlets


@dataclass(eq=False)
class Job:
    cancelled: bool = False


class _Turns:
    """A semaphore that serves threads strictly in the order they came."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._guard = _new_lock()
        self._queue: deque[Any] = deque()

    def wait(self) -> None:
        with self._guard:
            if self._free:
                self._free -= 1
                return
            gate = _new_lock()
            gate.acquire()
            self._queue.append(gate)
        gate.acquire()

    def pass_on(self) -> None:
        with self._guard:
            if self._queue:
                self._queue.popleft().release()
            else:
                self._free += 1


class Pool:
    """Each job has a thread, but only `workers` of them run. The rest wait their turn, round robin."""

    def __init__(self, workers: int, max_jobs: int) -> None:
        self.jobs = 0
        self.ready = False
        self._max_jobs = max_jobs
        self._threads = ThreadPool(max_jobs)
        self._turns = _Turns(workers)
        # The event loop gives up the GIL at every read and write, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.0002)

    def prepare(self, warm_up: Callable[[], None]) -> None:
        self._threads.apply(warm_up)
        self.ready = True

    def require_ready(self) -> None:
        if not self.ready:
            raise Refusal("starting")

    def run(self, work: Callable[[Runner], _Result], job: Job | None = None) -> _Result:
        """Blocks only the calling greenlet. `work` must put its slices through the runner it is given."""
        self.require_ready()
        if self.jobs >= self._max_jobs:
            raise Refusal("busy")
        self.jobs += 1
        try:
            outcome: _Result | Exception = self._threads.apply(self._in_thread, (work, job or Job()))
        finally:
            self.jobs -= 1
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _in_thread(self, work: Callable[[Runner], _Result], job: Job) -> _Result | Exception:
        def run_slice(piece: Callable[[], Any]) -> Any:
            nonlocal turn_began
            if time.perf_counter() - turn_began > _TURN_SECONDS:
                self._turns.pass_on()
                self._turns.wait()
                turn_began = time.perf_counter()
            if job.cancelled:
                raise Refusal("cancelled")
            return piece()

        self._turns.wait()
        turn_began = time.perf_counter()
        try:
            return work(run_slice)
        except Exception as error:  # handed back, since gevent would print it
            return error
        finally:
            self._turns.pass_on()
