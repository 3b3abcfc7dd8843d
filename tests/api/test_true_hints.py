"""Hints from the day's word, in the library."""

from datetime import date

import pytest

import tilewise
from tilewise.api import json_value
from tilewise.formats import sealed_words as sealed

UNPUBLISHED = date(2090, 1, 1)


def test_an_archive_puzzle_is_hinted_at_from_the_history():
    game = tilewise.new_game(date="2021-06-19")
    ladder = tilewise.hints(game, 4, today=True, meaning=True)
    assert ladder == tilewise.hints(game, 4, answer="cigar", meaning=True)
    assert "tobacco" in ladder.hints[-1].text
    with pytest.raises(tilewise.TilewiseError, match="another puzzle"):
        tilewise.hints(game.add("crane", "00000"), today=True)


def test_the_sealed_word_reaches_hints_and_neither_advice_nor_skill(monkeypatch, tmp_path):
    monkeypatch.setattr(sealed, "data_path", lambda _name: tmp_path / "sealed.json")
    seen = []
    for word in ("light", "limit"):
        (tmp_path / "sealed.json").write_text(sealed.format_sealed({UNPUBLISHED: word}))
        game = tilewise.new_game(rows=["soare:00000", "clint:01102"], date=str(UNPUBLISHED))
        assert tilewise.hints(game, 3, today=True) == tilewise.hints(game, 3, answer=word)
        seen.append((game.candidates, tilewise.suggest(game), json_value(tilewise.review(game))))
    assert seen[0] == seen[1]
    with pytest.raises(tilewise.TilewiseError, match="does not have the word of 2090-01-02"):
        tilewise.hints(tilewise.new_game(date="2090-01-02"), today=True)


def test_a_link_holds_a_clue_and_warns_of_a_spoiler():
    game = tilewise.new_game()
    assert tilewise.open_link(tilewise.make_link(game, answer="light", clue="Not Heavy")).clue == "Not Heavy"
    with pytest.warns(UserWarning, match="give the word away"):
        tilewise.make_link(game, answer="light", clue="Lighter")
