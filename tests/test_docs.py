"""The manual's examples run, and its links lead somewhere.

In a `console` block, a line that starts with `$ ` is a pipeline of `echo` and `knights-tour`, and the
lines below it are what it prints. `…` stands for any text, and on a line of its own for any lines.
"""

import io
import re
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from webapp.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_COMMAND_AND_OUTPUT = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_LINK = re.compile(r'\]\(([^)\s]+)|(?:src|srcset|href)="([^"]+)"')


def examples():
    for page in PAGES:
        text = page.read_text("utf-8")
        for block in _FENCED.finditer(text):
            if block[1] == "console":
                line = text.count("\n", 0, block.start()) + 1
                yield pytest.param(block[2], id=f"{page.name}:{line}")


def shown_by(pipeline, monkeypatch):
    """What a terminal would show."""
    terminal, piped = io.StringIO(), ""
    words = shlex.split(pipeline, comments=True)
    stages = [list(stage) for is_pipe, stage in groupby(words, "|".__eq__) if not is_pipe]
    for place, (program, *arguments) in enumerate(stages, start=1):
        output = terminal if place == len(stages) else io.StringIO()
        if program == "echo":
            print(*arguments, file=output)
        else:
            ends_by_itself = arguments and arguments[0] not in ("serve", "--host", "--port", "--no-browser")
            assert (program, bool(ends_by_itself)) == ("knights-tour", True), "put this in an `sh` block"
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
            with redirect_stdout(output), redirect_stderr(terminal), suppress(SystemExit):
                main(arguments)
        piped = output.getvalue()
    return terminal.getvalue()


def pattern_of(expected):
    lines = expected.splitlines(keepends=True)
    return "".join(r"(?:.*\n)*" if line == "…\n" else re.escape(line).replace("…", ".*") for line in lines)


@pytest.mark.parametrize("block", list(examples()))
def test_an_example_prints_what_it_shows(block, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert block.startswith("$ ")
    for pipeline, expected in _COMMAND_AND_OUTPUT.findall(block):
        shown = shown_by(pipeline, monkeypatch)
        assert re.fullmatch(pattern_of(expected), shown), f"$ {pipeline}\n{shown}"


def prose_of(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    broken = []
    for link in map("".join, _LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page)))):
        address = urlsplit(link)
        target = page.parent / unquote(address.path) if address.path else page
        wants_heading = address.fragment and target.suffix == ".md"
        if not address.scheme and (
            not target.exists() or (wants_heading and address.fragment not in anchors_of(target))
        ):
            broken.append(link)
    assert broken == []
