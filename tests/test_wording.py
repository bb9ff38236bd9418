"""The sentences that Python and the page share."""

import json
import re
from pathlib import Path

import pytest

from webapp.wording import ENGLISH, Message, catalogue, languages

ROOT = Path(__file__).parents[1]


def blanks(sentence):
    return set(re.findall(r"{(\w+)}", sentence))


@pytest.mark.parametrize("language", sorted(set(languages()) - {ENGLISH}))
def test_a_translation_has_every_sentence_with_the_same_blanks(language):
    def outline(sentences):
        return {key: blanks(sentence) - {"count"} for key, sentence in sentences.items()}

    assert outline(catalogue(language)) == outline(catalogue(ENGLISH))


def test_every_key_in_the_source_has_a_sentence():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "webapp").rglob("*.py"))
    keys = set(
        re.findall(
            r'"((?:check|count|debug|duration|error|forecast|order|rule|solve|why)\.[a-z_.]+)"', source
        )
    )
    assert len(keys) > 50
    assert keys <= set(catalogue(ENGLISH))


def test_every_key_in_the_page_has_a_sentence():
    files = [*(ROOT / "static" / "js").rglob("*.js"), *(ROOT / "templates").rglob("*.html")]
    source = "".join(file.read_text("utf-8") for file in files)
    groups = "|".join({key.partition(".")[0] for key in catalogue(ENGLISH)})
    keys = set(re.findall(rf"""["']((?:{groups})\.[\w.]*\w)["']""", source))
    assert len(keys) > 100
    assert keys - set(catalogue(ENGLISH)) == set()


def test_numbers_are_grouped_the_languages_way_and_one_is_singular():
    assert Message("count.total", count=1234567).text() == "1,234,567 tours"
    assert "1.234.567" in Message("count.total", count=1234567).text("id")
    assert Message("count.total", count=1).text() == "1 tour"


def test_braces_in_the_users_text_are_not_blanks():
    assert "“{most}”" in Message("error.size", text="{most}", most=256).text()


@pytest.mark.parametrize("language", languages())
def test_the_servers_errors_are_whole_sentences_with_no_field_name_in_front(language):
    for topic in "errors", "checking", "debugging", "orders":
        sentences = json.loads((ROOT / "static" / "locales" / language / f"{topic}.json").read_bytes())
        for key, sentence in sentences.items():
            if key.startswith(("error.", "refusal.")) and not key.startswith("error.subject."):
                assert re.fullmatch(r"(?:[A-Z“]|{subject}).*(?:\.|{reason})", sentence), key
                assert "{field}" not in sentence, key
