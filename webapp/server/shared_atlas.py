"""The atlas that all of a server's requests share, and the freeing of counts that nobody wants any more."""

from collections.abc import Iterator
from contextlib import contextmanager

import gevent

from webapp.server.pool import new_lock
from webapp.server.settings import Settings
from webapp.tour.frontier.room import IDLE_SECONDS, Room
from webapp.tour.skipping.atlas import Atlas

_LOOK_SECONDS = 0.5


class SharedAtlas(Atlas):
    def __init__(self, settings: Settings) -> None:
        super().__init__(Room(settings.count_megabytes, new_lock))
        self._wait_seconds = settings.wait_seconds
        self._polls = 0
        gevent.spawn(self._free_idle_counts)

    @contextmanager
    def polled(self) -> Iterator[None]:
        """Marks a request that may be waiting for its turn to carry on a count."""
        self._polls += 1
        try:
            yield
        finally:
            self._polls -= 1

    def _free_idle_counts(self) -> None:
        while True:
            gevent.sleep(_LOOK_SECONDS)
            self.room.drop_idle(self._wait_seconds if self._polls else IDLE_SECONDS)
