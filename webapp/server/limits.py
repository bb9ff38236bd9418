"""Refusals, and the rate limits that lead to some of them."""

import time
from collections.abc import Callable
from functools import lru_cache

from webapp.wording import Message

_BURST_SECONDS = 5
_REMEMBERED_ADDRESSES = 10_000


class Refusal(Exception):
    """A sound request that cannot be served just now. Trying again later may work."""

    def __init__(self, reason: str, http_status: int = 503) -> None:
        self.message = Message(f"refusal.{reason}")
        self.http_status = http_status
        super().__init__(reason)


class Allowance:
    """A token bucket: `rate` a second, of which a few seconds' worth can be saved up."""

    def __init__(self, rate: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._tokens, self._checked = rate * _BURST_SECONDS, clock()

    def take(self) -> bool:
        now = self._clock()
        self._tokens = min(self._rate * _BURST_SECONDS, self._tokens + (now - self._checked) * self._rate)
        self._checked = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def spend(self) -> None:
        if not self.take():
            raise Refusal("too_fast", 429)


def allowances_by_address(rate: float) -> Callable[[str | None], Allowance]:
    return lru_cache(_REMEMBERED_ADDRESSES)(lambda _address: Allowance(rate))
