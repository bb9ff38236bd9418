"""Work that is too long for the event loop runs here: in threads, a few jobs at a time, in short turns."""

import contextvars
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

import gevent
from gevent.monkey import get_original
from gevent.threadpool import ThreadPool

from webapp.server.limits import Refusal
from webapp.server.settings import Settings
from webapp.tour.budget import OutOfTime, Runner

_Result = TypeVar("_Result")

SHORT_TEXT = 1024  # characters that the event loop can parse in about a millisecond

_TURN_SECONDS = 0.01
_GIVE_WAY_SECONDS = 0.05
_LIGHT_WORKERS = 4
_READING_WORKERS = 2
_SPARE_PLACES = 7
new_lock = get_original("_thread", "allocate_lock")  # gunicorn patches the usual one for greenlets


class Overdue(OutOfTime):
    """The job has had too few turns to finish in the time that a request may wait."""


class Job:
    """The work of one request. Once cancelled, it stops before its next slice."""

    def __init__(self, kind: str = "") -> None:
        self.kind = kind
        self.cancelled = False
        self.queues: list[_Turns] = []

    def cancel(self) -> None:
        self.cancelled = True
        for turns in self.queues:
            turns.withdraw(self)


class _Turns:
    """A fair queue. Each kind of job gets a turn in rotation, and its jobs share those turns in rotation.

    So a hint or a picture waits no longer behind a hundred endless searches than behind one.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._guard = new_lock()
        self._running: set[Job] = set()
        self._gates: dict[str, dict[Job, Any]] = {}

    def __len__(self) -> int:
        """How many jobs are waiting."""
        with self._guard:
            return sum(map(len, self._gates.values()))

    def wait(self, job: Job) -> None:
        """Ends the job's turn, if it has one. Returns at its next, or when the job is cancelled."""
        gate = new_lock()
        gate.acquire()
        with self._guard:
            if job.cancelled:
                return
            self._running.discard(job)
            self._gates.setdefault(job.kind, {})[job] = gate
            self._admit()
        gate.acquire()

    def leave(self, job: Job) -> None:
        with self._guard:
            self._running.discard(job)
            self._admit()

    def withdraw(self, job: Job) -> None:
        with self._guard:
            if gate := self._gates.get(job.kind, {}).pop(job, None):
                gate.release()

    def _admit(self) -> None:
        while self._gates and len(self._running) < self._count:
            kind = next(iter(self._gates))
            if gates := self._gates.pop(kind):
                self._gates[kind] = gates
                job = next(iter(gates))
                self._running.add(job)
                gates.pop(job).release()


class Pool:
    """Each job has a thread, but only `workers` of them run. The rest wait their turn."""

    def __init__(self, workers: int, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self.jobs = 0
        self._settings, self._clock = settings, clock
        self._threads = ThreadPool(settings.max_jobs)
        self._turns = _Turns(workers)
        # A job holds 10 MB or more from its first turn to its last, so only a few of each kind may begin.
        self._places: dict[str, _Turns] = defaultdict(lambda: _Turns(workers + _SPARE_PLACES))
        self._loop = gevent.get_hub().loop

    @property
    def waiting(self) -> int:
        """How many jobs are waiting for a turn, or for a place to begin in."""
        return len(self._turns) + sum(map(len, self._places.values()))

    def run(self, work: Callable[[Runner], _Result], job: Job | None = None) -> _Result:
        """Blocks only the calling greenlet. `work` must put its slices through the runner it is given."""
        if self.jobs >= self._settings.max_jobs:
            raise Refusal("busy")
        job = job or Job()
        job.queues = [self._places[job.kind], self._turns]
        self.jobs += 1
        try:
            outcome: _Result | Exception = self._threads.apply(
                contextvars.copy_context().run, (self._in_thread, work, job)
            )
        finally:
            self.jobs -= 1
        if not isinstance(outcome, Exception):
            return outcome
        try:
            raise outcome
        finally:
            del outcome  # or it and this frame would keep each other, and the job's arrays, alive

    def _in_thread(self, work: Callable[[Runner], _Result], job: Job) -> _Result | Exception:
        deadline = self._clock() + self._settings.wait_seconds
        turn_ends = 0.0

        def keep_turn() -> None:
            nonlocal turn_ends
            if self._clock() > turn_ends:
                if turn_ends:
                    self._give_way()
                self._turns.wait(job)
                turn_ends = self._clock() + _TURN_SECONDS
            if job.cancelled:
                raise Refusal("cancelled")

        def run_slice(piece: Callable[[], Any]) -> Any:
            if self._clock() > deadline:
                raise Overdue
            keep_turn()
            return piece()

        try:
            self._places[job.kind].wait(job)
            if self._clock() > deadline:
                raise Overdue
            keep_turn()
            return work(run_slice)
        except Exception as error:  # returned, because gevent prints any exception raised in its threads
            return error
        finally:
            self._turns.leave(job)
            self._places[job.kind].leave(job)

    def _give_way(self) -> None:
        """Lets the event loop catch up, since it shares the GIL and the cores with this thread."""

        def open_when_idle() -> None:
            gevent.idle()
            gate.release()

        gate = new_lock()
        gate.acquire()
        self._loop.run_callback_threadsafe(gevent.spawn_raw, open_when_idle)
        gate.acquire(timeout=_GIVE_WAY_SECONDS)


class Pools:
    """One pool for each kind of work, so that no kind waits behind a slower one."""

    def __init__(self, settings: Settings) -> None:
        self.light = Pool(_LIGHT_WORKERS, settings)  # a few steps on a large board
        self.reading = Pool(_READING_WORKERS, settings)  # long text, which cannot be cut into slices
        self.heavy = Pool(settings.workers, settings)
        # The event loop gives up the GIL at every read and write, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.0002)
        gevent.config.track_greenlet_tree = False  # a debugging aid that every request would pay for

    @property
    def jobs(self) -> int:
        return self.light.jobs + self.reading.jobs + self.heavy.jobs

    def read(self, length: int, work: Callable[[], _Result], job: Job | None = None) -> _Result:
        """Runs work whose time grows with the `length` of some text."""
        return work() if length <= SHORT_TEXT else self.reading.run(lambda _: work(), job)
