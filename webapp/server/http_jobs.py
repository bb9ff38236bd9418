"""Admits the HTTP requests that compute: within each address's rate, and only so many at a time."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import gevent
from flask import g, request
from gevent.lock import BoundedSemaphore
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.server.limits import Refusal, allowances_by_address
from webapp.server.pool import SHORT_TEXT, Job, Overdue, Pools
from webapp.server.settings import Settings
from webapp.tour.budget import Budget, OutOfTime
from webapp.tour.checking import MAX_BYTES
from webapp.tour.errors import InputError
from webapp.tour.options import Options, read_query

_Result = TypeVar("_Result")

BYTES_A_REQUEST = 65_536  # longer input counts as several requests against the rate
SOCKET_KEY = "knights_tour.socket"  # in the WSGI environment


def link_options() -> Options:
    """The options in the request's address."""
    options: Options = g.get("options", {})
    return options


class HttpJobs:
    def __init__(self, pools: Pools, settings: Settings) -> None:
        self._pools, self._settings = pools, settings
        self._allowance_of = allowances_by_address(settings.address_rate)
        # Pictures take memory for as long as they are under way, so the rest wait before they begin.
        self._places = BoundedSemaphore(settings.max_http_jobs)
        self._waiting = 0

    def read_address(self) -> None:
        """Runs before every request, for `link_options`."""
        query = request.query_string.decode(errors="replace")
        g.options = self.read(len(query), lambda: read_query(query))

    def body(self) -> bytes:
        self._spend(request.content_length or 0)
        body = request.get_data()
        if len(body) > MAX_BYTES:  # a chunked body has no length to be refused by
            raise RequestEntityTooLarge
        return body

    def read(self, length: int, work: Callable[[], _Result]) -> _Result:
        """Runs work whose time grows with the `length` of some text."""
        if length > SHORT_TEXT:
            self._spend(length)
        return self._pools.read(length, work)

    def run_light(self, work: Callable[[], _Result]) -> _Result:
        self._spend()
        return self._pools.light.run(lambda _: work())

    def compute(self, work: Callable[[Budget], _Result], seconds: float | None = None) -> _Result:
        most = self._settings.compute_seconds
        self._spend()
        self._pools.require_ready()
        try:
            with self._place(), _job_until_hang_up() as job:
                return self._pools.heavy.run(lambda run: work(Budget(min(seconds or most, most), run)), job)
        except Overdue:
            raise Refusal("busy") from None
        except OutOfTime:
            raise InputError("frames", "error.too_slow", seconds=most) from None

    def _spend(self, length: int = 0) -> None:
        self._allowance_of(request.remote_addr).spend(max(1, min(length, MAX_BYTES) / BYTES_A_REQUEST))

    @contextmanager
    def _place(self) -> Iterator[None]:
        if self._waiting >= self._settings.max_jobs:
            raise Refusal("busy")
        self._waiting += 1
        try:
            if not self._places.acquire(timeout=self._settings.wait_seconds):
                raise Refusal("busy")
        finally:
            self._waiting -= 1
        try:
            yield
        finally:
            self._places.release()


@contextmanager
def _job_until_hang_up() -> Iterator[Job]:
    job = Job(request.path)
    line = request.environ.get(SOCKET_KEY) or request.environ.get("gunicorn.socket")
    watchers = [gevent.spawn(_cancel_on_hang_up, line, job)] if line else []
    try:
        yield job
    finally:
        gevent.killall(watchers)


def _cancel_on_hang_up(line: socket.socket, job: Job) -> None:
    with suppress(TimeoutError):
        with suppress(ConnectionError):
            if line.recv(1, socket.MSG_PEEK):
                return  # the next request on the same connection
        job.cancel()
