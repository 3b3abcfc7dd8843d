"""Repair needs only a game's feedback rule."""

import random
from dataclasses import replace

import pytest

import tilewise
from tilewise import TilewiseError
from tilewise.game.played import wrong_row
from tilewise.game.rows import Row


def slipped(row, chooser, *, counted):
    """Turn one tile, or count one yellow too many."""
    col = row.pattern.find("0") if counted else chooser.randrange(len(row.pattern))
    return Row(row.guess, row.pattern[:col] + str((int(row.pattern[col]) + 1) % 3) + row.pattern[col + 1 :])


@pytest.mark.parametrize("name", ["nerdle", "fibble", "peaks", "word500-standard"])
def test_a_wrong_tap_is_among_the_repairs_and_every_repair_fits(name):
    start, chooser = tilewise.new_game(game=name, top_n=0 if name == "nerdle" else 1500), random.Random(1)
    found = []
    while len(found) < 6:
        game, answer = start, chooser.choice(start.candidates)
        while len(game.rows) < 3 or (len(game.fitting) > 1 and len(game.rows) < game.guess_limit):
            game = game.play(chooser.choice([w for w in start.candidates[:300] if w != answer]), answer)
        wrong = slipped(game.rows[1], chooser, counted=game.rules.feedback.counted)
        typed = replace(game, rows=(game.rows[0], wrong, *game.rows[2:]))
        if not len(typed.fitting):
            repairs = tilewise.repair(typed).repairs
            assert all(len(each.game.fitting) for each in repairs)
            assert not wrong_row(tilewise.repair(typed, answer=answer).repairs[0].game, [answer])
            found.append(any(each.game.rows == game.rows for each in repairs))
    assert sum(found) >= 4


def test_word500s_rows_disagree_with_a_win_and_are_mended_by_their_counts():
    game = tilewise.new_game(game="word500", rows="stare:22221 ghost:22222")
    diagnosis = tilewise.repair(game)
    assert diagnosis.message == "No word on this list fits what STARE shows."
    assert "In STARE, make it 0 green and 2 yellow." in [each.message for each in diagnosis.repairs]
    with pytest.raises(TilewiseError, match="STARE"):
        tilewise.suggest(game)


def test_two_rows_that_disagree_are_named_and_peaks_has_no_yellow():
    diagnosis = tilewise.repair(tilewise.new_game(game="peaks", rows="light:01011 money:10100"))
    assert diagnosis.message == "The rows disagree: no word fits both LIGHT and MONEY."
    assert not any("yellow" in each.message or "grey" in each.message for each in diagnosis.repairs)


def test_an_answer_of_a_harder_level_changes_the_level():
    game = tilewise.new_game("original", game="word500-standard")
    for guess in ("crane", "sheep", "cheap", "sheer"):
        game = game.play(guess, "cheer")
    first = tilewise.repair(game).repairs[0]
    assert (first.kind, first.level, first.list, first.candidates) == ("level", "word500", None, ("cheer",))
