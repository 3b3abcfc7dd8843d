"""Small random games, and their costs by trying every guess in every position."""

import math
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from hypothesis import strategies as st

from tilewise.feedback.wordle import pattern_of
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.game.rules import Rules
from tilewise.solver import tuning
from tilewise.solver.best import bitsets, table
from tilewise.words.word_list import WordList

# Few letters in the later slots make families, where the limit and hard mode bite.
WORDS = st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("aabc"), st.sampled_from("ddbe")).map("".join)
WEIGHTS = st.sampled_from([st.just(1.0), st.sampled_from([0.001, 0.05, 0.9, 1.0, 3.0, 40.0])])
DIFFICULTIES = st.sampled_from([{}, {}, {"hard": True}, {"ultra": True}])
# With these, a dozen words take the branches that are meant for thousands.
LARGE = {
    "SEARCH_QUOTA": tuning.Quota(3, 1, 3),
    "SAMPLED_PAIRS": 10,
    "SAMPLED_GUESSES": 3,
    "CORE_ABOVE": 3,
    "CORE_CANDIDATES": 3,
    "CORE_PROBES": 1,
    "CORE_HARD_PROBES": 1,
    "CORE_SHARE": 0.8,
    "DOMINANCE_UP_TO": 6,
    "OWN_BOUND_CELLS": 0,
    "BLOCK_CELLS": 1,
    "CACHED_CODES": 10,
    "EXACT_WEIGHTS": 1,
    "FEW_PROBES": 1,
    "PASSES": (tuning.Pass(1, 2),),
    "SPREAD_FROM": 4,
    "SIEVE_FROM": 3,
    "SIEVE_MOVES": 1,
    "SIEVE_GROUPS": 1,
    "HARD_SIEVE_GROUPS": 1,
    "SIEVE_SMALLEST": 2,
    "USUAL_GROUPS": (0, 1),
    "SIEVE_TIDYING": 1,
    "CLASSES_FROM": 1,
    "BEAM_SLACK": 0.2,
    "ZOOM_FROM": 4,
    "ZOOM_MOVES": 1,
    "PROOF_BEAM": 1,
    "PROOF_FAVOURITES": 0,
    "PROOF_PATIENCE": 2,
    "PROOF_BATCH": 3,
    "PROOF_MEMORY": 20_000,
    "WIDEN_FACTOR": 1,
}


@contextmanager
def small_words(most):
    """Give a machine word two bits, so that a few patterns need layers, and a table at `most` so many words."""
    with (
        patch.object(bitsets, "WORD_BITS", 2),
        patch.object(table, "LONGEST_RUN", 4),
        patch.multiple(tuning, TABLE_WORDS=most, PROOF_WORDS=most),
    ):
        yield


@st.composite
def games(draw, most_wasted=7, weights=WEIGHTS):
    answers = draw(st.lists(WORDS, min_size=2, max_size=13, unique=True))
    probes = draw(st.lists(st.text("abcdefgh", min_size=3, max_size=3), max_size=7))
    weight = draw(weights)
    words = WordList.from_words("test", probes, {answer: draw(weight) for answer in answers})
    rows = (Row("zzz", "000"),) * draw(st.integers(0, most_wasted))
    return Game(
        words,
        rows,
        rules=Rules().changed(guesses=draw(st.sampled_from([None, None, 2, 3, 4])), **draw(DIFFICULTIES)),
    )


def plain_costs(game, *, left, penalty, allowed=lambda guess, candidates: True):
    """Map each first guess to its least (cost, guesses), by the definition."""
    weight = {word: game.chance(word) for word in game.candidates}

    def playing(guess, candidates, left, legal):
        groups = {}
        for answer in candidates:
            groups.setdefault(pattern_of(guess, answer), []).append(answer)
        if guess not in candidates and len(groups) == 1:
            return math.inf, math.inf
        cost = guesses = sum(weight[answer] for answer in candidates)
        for pattern, group in groups.items():
            if group != [guess]:
                asked = game.rules.constraints(Row(guess, pattern))
                after = tuple(word for word in legal if not asked.violation(word, game.words.spelling))
                more_cost, more_guesses = best(tuple(group), max(left - 1, 0), after)
                cost += more_cost + (penalty * sum(weight[answer] for answer in group) if left == 1 else 0)
                guesses += more_guesses
        return cost, guesses

    def options(candidates, left, legal):
        return {
            guess: playing(guess, candidates, left, legal) for guess in legal if allowed(guess, candidates)
        }

    @cache
    def best(candidates, left, legal):
        return min(options(candidates, left, legal).values())

    return options(tuple(game.candidates), left, game.words.words)


def in_order(game, costs):
    useful = [word for word in costs if costs[word][0] < math.inf]
    return sorted(useful, key=lambda word: (round(costs[word][0], 7), -game.chance(word), word))
