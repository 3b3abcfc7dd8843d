"""The translations fit the catalogue, and the page gets only what is finished."""

import json

import pytest
from babel.messages.catalog import Catalog

from tilewise.words.languages import LANGUAGES
from tools import translations
from tools.catalogue import TEMPLATE
from tools.paths import LOCALE, WEB
from tools.translations import (
    add_translations,
    missing_in,
    mistakes_in_translation,
    read_translation,
    update_translations,
    write_translation,
)

WORD, EQUATION = "word=word; words=words", "word=equation; words=equations"
ROWS = ("One row of {word}", "{count} rows of {word}")


def french(messages):
    translation = Catalog()
    for english, text in messages.items():
        translation.add(english, text)
    return translation


@pytest.mark.parametrize(
    ("english", "text", "mistakes"),
    [
        ("Row {row}", "Ligne {row}", []),
        ("Row {row}", "Ligne", ["{row} is missing"]),
        ("Row", "Ligne {ligne}", ["{ligne} has no value"]),
        ("{mean:.2f}", "{mean}", ["{mean:.2f} is missing", "{mean} has no value"]),
        ("Row", "Ligne {", ["A brace has no partner"]),
        ("The {term.word}", "{term.The_word}", []),
        ("The {term.word}", "{term.this_word}", ["{term.this_word} is no form of a term"]),
        (ROWS, ("{count} ligne de {word}", "{count} lignes de {word}"), []),
        (ROWS, ("Une ligne de {word}", "Des lignes de {word}"), ["{count} is missing"]),
    ],
)
def test_each_wrong_placeholder_is_named(english, text, mistakes):
    terms = {WORD: "the_word=le mot; this_word=ce mot", EQUATION: "the_word=l’équation"}
    found = mistakes_in_translation(french({**terms, english: text}))
    assert [mistake.partition(" in the translation")[0] for mistake in found] == mistakes


def test_a_new_sentence_is_listed_and_stays_english_until_it_is_translated(monkeypatch, tmp_path, capsys):
    (locale := tmp_path / "source").mkdir()
    monkeypatch.setattr(translations, "LOCALE", locale)
    write_translation(locale / "fr.po", french({"Row": "Ligne", "Gone": "Parti", ROWS: ("Une", "Des")}))
    write_translation(template := tmp_path / "en.pot", french({"Row": "", "5% of rows": "", ROWS: ("", "")}))

    update_translations(template)
    add_translations(tmp_path)

    assert "fr.po lacks: 5% of rows\n" in capsys.readouterr().out
    assert missing_in(read_translation(locale / "fr.po")) == ["5% of rows"]
    for_the_page = json.loads((tmp_path / "locale" / "fr.json").read_text("utf-8"))
    assert for_the_page == {"Row": "Ligne", ROWS[0]: ["Une", "Des"]}


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_a_translation_that_fits_the_catalogue(code):
    translation = read_translation(LOCALE / f"{code}.po")
    assert mistakes_in_translation(translation) == []
    assert [each.id for each in translation] == [each.id for each in read_translation(TEMPLATE)], (
        "Run: python build.py messages"
    )
    assert f"  {code}: " in (WEB / "js" / "locale.js").read_text("utf-8")
