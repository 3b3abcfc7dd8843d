"""Hints in the library: by name, and from the day's word."""

from datetime import date

import pytest

import tilewise
from tilewise.api import json_value
from tilewise.formats import sealed_words as sealed
from tilewise.words.clues import clue_for

UNPUBLISHED = date(2090, 1, 1)


def test_an_archive_puzzle_is_hinted_at_from_the_history():
    game = tilewise.new_game(date="2021-06-19")
    ladder = tilewise.hints(game, 4, today=True, meaning=True)
    assert ladder.hints == tilewise.hints(game, 4, answer="cigar", meaning=True).hints
    assert (ladder.puzzle, ladder.hints[-1].text) == (0, clue_for("cigar"))
    with pytest.raises(tilewise.TilewiseError, match="another puzzle"):
        tilewise.hints(game.add("crane", "00000"), today=True)


def test_the_sealed_word_reaches_hints_and_neither_advice_nor_skill(monkeypatch, tmp_path):
    monkeypatch.setattr(sealed, "data_path", lambda _name: tmp_path / "sealed.json")
    seen = []
    for word in ("light", "limit"):
        (tmp_path / "sealed.json").write_text(sealed.format_sealed({UNPUBLISHED: word}))
        game = tilewise.new_game(rows=["soare:00000", "clint:01102"], date=str(UNPUBLISHED))
        assert tilewise.hints(game, 3, today=True).hints == tilewise.hints(game, 3, answer=word).hints
        seen.append((game.candidates, tilewise.suggest(game), json_value(tilewise.review(game))))
    assert seen[0] == seen[1]
    with pytest.raises(tilewise.TilewiseError, match="does not have the word of 2090-01-02"):
        tilewise.hints(tilewise.new_game(date="2090-01-02"), today=True)


def test_a_link_holds_a_clue_and_warns_of_a_spoiler():
    game = tilewise.new_game()
    assert tilewise.open_link(tilewise.make_link(game, answer="light", clue="Not Heavy")).clue == "Not Heavy"
    with pytest.warns(UserWarning, match="give the word away"):
        tilewise.make_link(game, answer="light", clue="Lighter")


def test_a_card_follows_a_known_puzzle_with_nothing_to_turn_on():
    game = tilewise.new_game(date="2021-06-19")
    ladder = tilewise.hints(game, ask=["last", "Vowels", "last"])
    assert (ladder.puzzle, [(hint.kind, hint.value) for hint in ladder.hints]) == (
        0,
        [("last", "r"), ("vowels", 2)],
    )
    for other_site in ({"game": game, "today": False}, {"game": game.add("crane", "00000")}):
        with pytest.raises(tilewise.TilewiseError, match="does not know this game's answer"):
            tilewise.hints(**other_site, ask="first")


def test_the_ladder_alone_never_turns_into_the_days_answer():
    assert (
        tilewise.hints(tilewise.new_game(date="2021-06-19"), 6, strategy="positions").hints[-1].kind
        == "likely"
    )


def test_later_hints_build_on_earlier_ones():
    game = tilewise.new_game("original", rows="crane:00000")
    [first] = tilewise.hints(game, ask="nudge", answer="puppy").hints
    both = tilewise.hints(game, ask="nudge nudge", answer="puppy").hints
    assert both == (first, *tilewise.hints(game, ask="nudge", answer="puppy", after=[first]).hints)
    assert both[0] != both[1]
