"""The error that bad input raises, wherever it comes from."""

from webapp.wording import Message


class InputError(ValueError):
    """`field` names the option at fault, and `message` says what it accepts."""

    def __init__(self, field: str, key: str, /, **values: str | int | Message) -> None:
        self.field = field
        self.message = Message(key, **values)
        super().__init__(self.message.text())


class LimitError(InputError):
    """What was asked for is sound, but was not reached in the time allowed."""


class NoTourError(InputError):
    """A tour was asked for, and the puzzle has none."""


def excerpt(text: str) -> str:
    """Enough of the user's text to recognise it, and safe to print on a terminal."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40]).strip()
    return shown + "…" if len(text) > 40 else shown
