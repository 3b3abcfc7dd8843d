"""The pool of everyday words, and what keeping to it or to one's own opener costs."""

from dataclasses import replace

import numpy as np
import pytest

from tilewise.coach.advice.word_costs import best_opener_against, better_obscure_word
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.settings import Options
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import complete
from tilewise.solver.strategies import STRATEGIES, advise
from tilewise.words.manifest import LENGTHS, load_list
from tilewise.words.word_list import WordList

EVERYDAY = Options(pool="everyday")
FAMILY = ("batch", "hatch", "latch", "match")


def everyday(words):
    return set(words.spell(np.flatnonzero(words.everyday)))


def family_game(guesses, weights=(1, 1, 1, 1)):
    """Only the obscure BLUMP tells the family apart, since the other words miss two of its first letters."""
    frequency = dict.fromkeys((*FAMILY, "about"), 4)
    words = WordList.from_words("own", ["blump", "about"], dict(zip(FAMILY, weights, strict=True)), frequency)
    return Game(words).under(guesses=guesses)


def advice_for(game, options=EVERYDAY):
    return complete(advise(game, options))


def test_everyday_words_are_known_and_never_crude():
    chosen = everyday(load_list("open"))
    assert {"slate", "crane", "doing", "roses", "chimp"} <= chosen
    assert (
        not {"tarse", "lownd", "viold", "salet", "bates", "bitch", "dykes", "bimbo", "farts", "whore"}
        & chosen
    )


@pytest.mark.parametrize("length", LENGTHS)
def test_every_length_and_a_shortened_list_have_everyday_words(length):
    words = load_list("open", length)
    assert 0.15 < words.everyday.mean() < 0.7
    assert everyday(words.top(500)) == everyday(words) & set(words.top(500).words)


def test_a_list_without_frequencies_has_only_everyday_words():
    game = Game(WordList.from_words("own", ["blump"], dict.fromkeys(FAMILY, 1)))
    assert len(guess_pool(game, "everyday")) == 5


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_keeps_to_the_pool(strategy):
    game = Game(load_list("open"), parse_rows(["slate:00202"]))
    advice = advice_for(game, replace(EVERYDAY, strategy=strategy, effort=0.1))
    assert {each.word for each in advice.suggestions} <= everyday(game.words) | {"drake"}  # As likely as any.


def test_a_rare_word_is_played_when_it_is_the_likely_answer():
    game = Game(load_list("open"), parse_rows(["fugie:22202"]))
    assert "fugue" not in everyday(game.words)
    assert advice_for(game).suggestions[0].word == "fugue"


@pytest.mark.parametrize("weights", [(1, 1, 1, 1), (4, 3, 2, 1)])
def test_a_rare_word_is_played_only_when_it_avoids_a_loss(weights):
    roomy, tight = advice_for(family_game(6, weights)), advice_for(family_game(2, weights))
    assert "blump" not in [each.word for each in roomy.suggestions]
    assert (roomy.rescue, roomy.proven, roomy.win_chance) == (False, True, 1)
    assert (tight.suggestions[0].word, tight.rescue, tight.win_chance) == ("blump", True, 1)
    assert [each.rank for each in tight.suggestions][:2] == [1, 2]


def test_an_obscure_word_is_offered_with_its_margin_only_if_that_is_large():
    game = family_game(6)
    score = advice_for(game).suggestions[0].score
    better = complete(better_obscure_word(game, EVERYDAY, score))
    assert (better.word, better.margin) == ("blump", pytest.approx(score - 2))
    assert complete(better_obscure_word(game, EVERYDAY, 2.019)) is None
    assert complete(better_obscure_word(game, Options(), score)) is None


def test_an_opener_costs_what_best_play_after_it_loses():
    game = family_game(6)
    better = complete(best_opener_against(game, Options(), "about"))
    assert (better.word, better.margin) == ("blump", pytest.approx((2 + 2 + 3 + 4) / 4 - 2))
    assert complete(best_opener_against(game, Options(), "blump")).margin == 0
