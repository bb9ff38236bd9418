"""A class asks the same question all at once, so a reply is worked out once and kept for a short while."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from gevent.event import Event

from webapp.server.socket.request import Reply

_KEPT_SECONDS = 60  # not longer, since a reply made in a busy moment may be rougher than it need be
_MOST_KEPT = 1000


@dataclass
class _Entry:
    expires: float
    reply: Reply | None = None
    ended: Event = field(default_factory=Event)


class SharedReplies:
    def __init__(self) -> None:
        self._entries: dict[Hashable, _Entry] = {}

    def get(self, question: Hashable, work_out: Callable[[], Reply]) -> Reply:
        """If the request that is working it out fails or is cancelled, one of those waiting takes over."""
        while (entry := self._entries.get(question)) and time.monotonic() < entry.expires:
            entry.ended.wait()
            if entry.reply is not None:
                return entry.reply
        self._entries.pop(question, None)
        if len(self._entries) >= _MOST_KEPT:
            del self._entries[next(iter(self._entries))]
        self._entries[question] = entry = _Entry(time.monotonic() + _KEPT_SECONDS)
        try:
            entry.reply = work_out()
            return entry.reply
        finally:
            if entry.reply is None:
                entry.expires = 0
            entry.ended.set()
