"""Sentences for people. Each lives in static/locales/, which the page and Python share."""

import json
from functools import cache

from webapp.assets import STATIC

ENGLISH = "en"

_LOCALES = STATIC / "locales"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language has a folder, with one file of sentences for each topic."""
    sentences: dict[str, str] = {}
    for file in sorted((_LOCALES / language).glob("*.json")):
        sentences |= json.loads(file.read_bytes())
    return sentences


class Message:
    """A sentence not yet put into a language. With `count=1` it prefers the key `<key>.one`."""

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values

    def text(self, language: str = ENGLISH) -> str:
        sentences = catalogue(language)
        sentence = sentences[self.key]
        if self.values.get("count") == 1:
            sentence = sentences.get(f"{self.key}.one", sentence)
        return sentence.format_map({name: _spell(value, language) for name, value in self.values.items()})

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"


Value = str | int | Message | tuple[Message, ...]  # a tuple is any number of clauses, one after another


def _spell(value: Value, language: str) -> str:
    if isinstance(value, tuple):
        return "".join(clause.text(language) for clause in value)
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, int):
        return f"{value:,}".replace(",", catalogue(language)["locale.thousands"])
    return value
