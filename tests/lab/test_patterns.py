"""`pattern_matrix`, against the plain scorer."""

import numpy as np
import pytest

from tilewise import TilewiseError, new_game, pattern_matrix
from tilewise.lab import patterns

GAME = new_game("original")


def plain(game, guesses, answers):
    return [
        [int(game.rules.feedback.pattern_of(guess, answer), 3) for answer in answers] for guess in guesses
    ]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"hard": True, "rows": "about:00001"},
        {"length": 8},
        {"language": "es"},
        {"game": "word500"},
        {"game": "peaks"},
        {"game": "fibble"},
        {"feedback": lambda guess, answer: "22222" if guess == answer else "01000"},
    ],
    ids="-".join,
)
def test_by_default_it_is_every_legal_guess_against_every_candidate(settings, monkeypatch):
    monkeypatch.setattr(patterns, "_BLOCK_PAIRS", 500)
    game = new_game("all", top_n=90, **settings)
    guesses, answers = game.words.spell(game.legal), game.words.spell(game.fitting)
    assert pattern_matrix(game).tolist() == plain(game, guesses, answers) != []


def test_words_keep_their_order_and_need_not_be_on_the_list():
    guesses, answers = ["speed", "zzzze", "crane", "speed"], ["erase", "abide", "eeeez"]
    assert pattern_matrix(GAME, "SPEED zzzze, crane speed", answers).tolist() == plain(GAME, guesses, answers)
    assert pattern_matrix(GAME, [7, 2], np.array(answers[:2])).tolist() == plain(
        GAME, GAME.words.spell(np.array([7, 2])), answers[:2]
    )


def test_no_words_give_an_empty_array():
    assert pattern_matrix(GAME, [], "crane").shape == (0, 1)
    assert pattern_matrix(GAME.add("crane", "22221"), "crane").shape == (1, 0)


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        ([-1], "from 0 to"),
        ([10**30], "from 0 to"),
        (["cran"], "4 letters"),
        ([1.5], "words"),
        (np.zeros(300_000, int), "at most"),
    ],
    ids=["negative", "huge", "short", "float", "many"],
)
def test_bad_guesses_are_refused(guesses, cause):
    with pytest.raises(TilewiseError, match=cause):
        pattern_matrix(GAME, guesses)
