import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.errors import TilewiseError
from tilewise.feedback.wordle import pattern_of
from tilewise.game.clues import parse_clues
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.rules import PRESETS, Rules
from tilewise.words.manifest import load_list

WORDS = load_list("original")
FEW = WORDS.top(1500)


@given(st.lists(st.sampled_from(WORDS.words), min_size=3, max_size=3))
def test_an_ultra_hard_guess_could_have_given_every_row(words):
    game = Game(FEW).under(ultra=True).play(words[0], words[2]).play(words[1], words[2])
    could = [
        word for word in FEW.words if all(pattern_of(row.guess, word) == row.pattern for row in game.rows)
    ]
    assert FEW.spell(game.legal) == could == [word for word in FEW.words if not game.violation(word)]


@pytest.mark.parametrize(
    ("rows", "guess", "message"),
    [
        ("tarse:02001", "taken", "Guess cannot contain T"),
        ("salet:00100", "hilly", "3rd letter cannot be L"),
        ("geese:02000", "melee", "Guess cannot contain E twice"),
    ],
)
def test_ultra_refuses_what_hard_mode_allows(rows, guess, message):
    game = Game(WORDS, parse_rows([rows])).under(ultra=True)
    assert (game.violation(guess), game.under(ultra=False).violation(guess)) == (message, None)


def test_ultra_respects_all_the_clues():
    game = Game(WORDS, clues=parse_clues(5, gray="s", yellow="a1")).under(ultra=True)
    assert [bool(game.violation(word)) for word in ("salet", "adieu", "crane")] == [True, True, False]


@pytest.mark.parametrize(
    ("settings", "limit", "book", "title"),
    [
        ({}, 6, True, "Wordle"),
        ({"hard": True, "guesses": 6}, 6, True, "Wordle"),
        ({"ultra": True}, 6, False, "Wordle"),
        ({"guesses": 5}, 5, False, "Wordle"),
        ({"boards": 4}, 9, False, "Quordle"),
        ({"boards": 3, "guesses": 12}, 12, False, None),
        ({"absurdle": True, "guesses": 4}, None, True, "Absurdle"),
    ],
)
def test_what_the_rules_answer(settings, limit, book, title):
    rules = Rules().changed(**settings)
    assert (rules.guess_limit, rules.has_book, rules.title) == (limit, book, title)


def test_the_guess_limit_ends_the_game():
    game = Game(WORDS).under(guesses=2).play("soare", "light")
    assert [game.play(word, "light").outcome for word in ("clint", "light")] == ["lost", "won"]


def test_a_game_is_a_value_that_keeps_its_rules():
    game = Game(WORDS).under(ultra=True, guesses=4).add("soare", "00000")
    assert game.undo() == Game(WORDS, rules=Rules(difficulty="ultra", guesses=4))
    assert pickle.loads(pickle.dumps(game)).rules == game.rules
    assert game.under(hard=True).rules.ultra
    assert game.under(hard=False).rules == Rules(guesses=4)
    assert Game(WORDS).under(boards=4).rules == PRESETS["quordle"]


@pytest.mark.parametrize("make", [lambda: Rules(difficulty="easy"), lambda: Game(WORDS).under(harder=True)])
def test_an_unknown_rule_is_refused(make):
    with pytest.raises(TilewiseError):
        make()


@pytest.mark.parametrize("colours", [[0, 1, 1, 0, 2], tuple("byybg"), list("⬛🟨🟨⬛🟩"), ["01102"]])
def test_colours_may_be_a_list(colours):
    assert str(Game(WORDS).add("clint", colours).rows[0]) == "clint:01102"


def test_a_list_of_lists_is_one_a_board():
    assert str(Game(WORDS).under(boards=2).add("clint", [[2] * 5, "00000"]).rows[0]) == "clint:22222/00000"
    with pytest.raises(TilewiseError, match="not a pattern"):
        Game(WORDS).add("clint", 1102)


def test_no_cached_array_can_be_changed():
    game = Game(WORDS).add("soare", "00000")
    arrays = game.fitting, game.chance_of, game.likeliest, game.legal, WORDS.prior, WORDS.answers, WORDS.rare
    assert not any(array.flags.writeable for array in arrays)
