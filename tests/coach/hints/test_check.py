"""Check my word."""

import random

import pytest

from tilewise import new_game
from tilewise.coach.hints.check import check_word
from tilewise.game.clues import parse_clues
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.rules import Rules
from tilewise.words.manifest import load_list


def verdict(rows, word, name="original", **settings):
    position = {field: settings.pop(field) for field in ("clues", "friends") if field in settings}
    game = Game(load_list(name), parse_rows([rows]), rules=Rules().changed(**settings), **position)
    [only] = check_word(game, word)
    return only


@pytest.mark.parametrize(
    ("rows", "word", "reason"),
    [
        ("might:02222", "limit", "The 3rd letter must be G (from MIGHT)."),
        ("soare:00000", "slimy", "The answer has no S (from SOARE)."),
        ("clint:01000", "dummy", "The answer has the letter L (from CLINT)."),
        ("clint:01000", "bluff", "The 2nd letter cannot be L (from CLINT)."),
        ("alley:01100", "lumps", "The answer has L at least 2 times (from ALLEY)."),
        ("geese:00022", "tense", "The answer has only one E (from GEESE)."),
        ("title:01112", "elite", "If it were the answer, TITLE would have other colours."),
    ],
)
def test_the_broken_clue_is_named(rows, word, reason):
    found = verdict(rows, word)
    assert not found.fits
    assert reason in found.reasons


def test_a_clue_is_named_once_with_the_row_that_first_gave_it():
    assert verdict("soare:00000 stuck:00000", "slimy").reasons == ("The answer has no S (from SOARE).",)


def test_clues_without_rows_count():
    clues = parse_clues(5, gray="s")
    assert verdict("", "slimy", clues=clues).reasons == ("The answer has no S (from your clues).",)


@pytest.mark.parametrize(
    ("rows", "word", "settings", "text"),
    [
        ("might:02222", " Light ", {}, "LIGHT fits."),
        ("might:02222", "zight", {}, "ZIGHT fits the colours, but it is not on the list."),
        ("might:02222", "bight", {}, "BIGHT fits the colours, but on this list it is never the answer."),
        ("crane:00100", "aalii", {"name": "open"}, "AALII fits, though it is an unlikely answer."),
        ("might:02222", "crane", {"hard": True}, "CRANE does not fit, and hard mode refuses it."),
        ("", "jazzy", {"friends": ("21222",)}, "JAZZY fits your colours, but not your friends' grids."),
    ],
)
def test_the_verdict(rows, word, settings, text):
    assert verdict(rows, word, **settings).text == text


def test_each_open_board_gets_a_verdict():
    game = Game(load_list("original")).under(boards=3).play("crane", "jolly", "crane", "crank")
    assert [(each.board, each.fits) for each in check_word(game, "crank")] == [(0, False), (2, True)]


def test_a_word_fits_exactly_when_it_is_a_candidate_and_otherwise_a_real_clue_is_named():
    words, rng = load_list("all"), random.Random(3)
    for _ in range(200):
        answer, game = rng.choice(words.words), Game(words)
        for _ in range(2):
            earlier, game = game, game.play(rng.choice(words.words), answer)
        word = rng.choice(rng.choice([earlier, game]).candidates)
        [found] = check_word(game, word)
        assert found.fits == (word in game.candidates) == (not found.reasons)
        assert not any("other colours" in reason for reason in found.reasons)


def test_a_recent_answer_is_called_that():
    assert (
        check_word(new_game(date="2026-08-22"), "speed")[0].text
        == "SPEED fits, though it was the answer lately."
    )


@pytest.mark.parametrize("name", ["fibble", "peaks", "word500"])
def test_other_colours_name_the_row_and_no_letter(name):
    game = new_game(game=name, top_n=600).play("later", "light")
    assert check_word(game, "light")[0].fits
    assert check_word(game, "water")[0].reasons == ("If it were the answer, LATER would have other colours.",)
