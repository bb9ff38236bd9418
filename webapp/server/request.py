"""A socket request, read one checked field at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from webapp.tour.budget import Budget, Runner
from webapp.tour.errors import InputError, excerpt
from webapp.tour.notation import MAX_STEP
from webapp.tour.options import parse_watchable, read_query
from webapp.tour.position import open_moment
from webapp.tour.search import Search
from webapp.tour.walk import Walk

Reply = dict[str, Any]
Work = Callable[[Runner], Reply]

MAX_STEPS_FROM_AT = 4096


@dataclass(frozen=True)
class Task:
    work: Work
    light: bool = False  # so quick that it runs on the event loop, ahead of all heavy work


class Request:
    def __init__(self, message: object, language: str) -> None:
        if not isinstance(message, dict):
            raise InputError("message", "error.message")
        self._fields: dict[Any, object] = message
        self.language = language

    def text(self, field: str) -> str:
        value = self._fields.get(field, "")
        if not isinstance(value, str):
            raise InputError(field, "error.text", field=field)
        return value

    def integer(self, field: str, default: int, least: int = 0, most: int = MAX_STEP) -> int:
        value = self._fields.get(field, default)
        if type(value) is not int or not least <= value <= most:
            raise InputError(
                field, "error.count", field=field, text=excerpt(str(value)), least=least, most=most
            )
        return value

    def flag(self, field: str) -> bool:
        value = self._fields.get(field, False)
        if not isinstance(value, bool):
            raise InputError(field, "error.boolean", field=field)
        return value

    @cached_property
    def search(self) -> Search:
        return parse_watchable(read_query(self.text("query")))

    def walk(self) -> Walk:
        """The position named by `step`, and by an `at` that is close to it."""
        walk = open_moment(self.search, self.text("at"), self.integer("tour", 1, least=1))
        step = self.integer("step", walk.step)
        if abs(step - walk.step) > MAX_STEPS_FROM_AT:
            raise InputError("step", "error.step.far_from_at", most=MAX_STEPS_FROM_AT)
        walk.go_to(step, Budget())
        return walk
