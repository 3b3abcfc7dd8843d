"""The search against trying every guess in every position, on small random games."""

import math
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tilewise.rules.hard import demands_of

from tilewise.feedback.wordle import pattern_of
from tilewise.lists.words import WordList
from tilewise.rules.game import Game
from tilewise.rules.rows import Row
from tilewise.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.forecast import forecast
from tilewise.solver.best.mean import penalty_for
from tilewise.solver.slices import complete

# Few letters in the later slots make families, where the limit and hard mode bite.
WORDS = st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("aabc"), st.sampled_from("ddbe")).map("".join)


@st.composite
def games(draw):
    answers = draw(st.lists(WORDS, min_size=2, max_size=13, unique=True))
    probes = draw(st.lists(st.text("abcdefgh", min_size=3, max_size=3), max_size=7))
    weight = draw(st.sampled_from([st.just(1.0), st.sampled_from([0.001, 0.05, 0.9, 1.0, 3.0, 40.0])]))
    words = WordList.from_words("test", probes, {answer: draw(weight) for answer in answers})
    wasted = (Row("zzz", "000"),) * draw(st.integers(0, 7))
    return Game(words, wasted, hard=draw(st.booleans()))


def plain_costs(game, *, left, penalty, candidates_only=False):
    """Map each first guess to its least (cost, guesses), by the definition."""
    weight = {word: game.chance(word) for word in game.candidates}

    def playing(guess, candidates, left, demands):
        groups = {}
        for answer in candidates:
            groups.setdefault(pattern_of(guess, answer), []).append(answer)
        if guess not in candidates and len(groups) == 1:
            return math.inf, math.inf
        cost = guesses = sum(weight[answer] for answer in candidates)
        for pattern, group in groups.items():
            if group != [guess]:
                after = demands | demands_of([Row(guess, pattern)]) if game.hard else demands
                more_cost, more_guesses = best(tuple(group), max(left - 1, 0), after)
                cost += more_cost + (penalty * sum(weight[answer] for answer in group) if left == 1 else 0)
                guesses += more_guesses
        return cost, guesses

    @cache
    def best(candidates, left, demands):
        pool = (
            candidates
            if candidates_only
            else [word for word in game.words.words if not demands.violation(word)]
        )
        return min(playing(guess, candidates, left, demands) for guess in pool)

    pool = game.candidates if candidates_only else game.words.words
    return {guess: playing(guess, tuple(game.candidates), left, game.demands) for guess in pool}


def in_order(game, costs):
    useful = [word for word in costs if costs[word][0] < math.inf]
    return sorted(useful, key=lambda word: (round(costs[word][0], 7), -game.chance(word), word))


@settings(max_examples=250, deadline=None)
@given(games(), st.sampled_from([1, 4]), st.sampled_from(["all", "all", "candidates"]))
def test_the_ranking_is_that_of_brute_force(game, limit, pool):
    penalty = penalty_for(game)
    costs = plain_costs(game, left=game.guesses_left, penalty=penalty, candidates_only=pool == "candidates")
    advice = complete(advise_best(game, Options(limit=limit, pool=pool)))
    expected = in_order(game, costs)[:limit]
    assert advice.proven
    assert [each.word for each in advice.suggestions[: len(expected)]] == expected
    assert [each.score for each in advice.suggestions[: len(expected)]] == pytest.approx(
        [costs[w][1] for w in expected]
    )
    cost, guesses = costs[expected[0]]
    assert advice.win_chance == pytest.approx(1 - (cost - guesses) / penalty if game.guesses_left else 0)


@settings(max_examples=100, deadline=None)
@given(games())
def test_protecting_a_streak_finds_the_smallest_worst_case(game):
    game = game.under(absurdle=True)
    for depth in range(1, 20):
        costs = {
            word: cost for word, cost in plain_costs(game, left=depth, penalty=1e15).items() if cost[0] < 100
        }
        if costs:
            break
    advice = complete(advise_best(game, Options(limit=2)))
    first = advice.suggestions[0]
    assert (first.word, first.worst, advice.proven) == (in_order(game, costs)[0], depth, True)
    assert first.score == pytest.approx(costs[first.word][1])


@settings(max_examples=40, deadline=None)
@given(games())
def test_any_guess_gets_its_expected_guesses(game):
    costs = plain_costs(game, left=game.guesses_left, penalty=penalty_for(game))
    guess = in_order(game, costs)[-1]
    assert complete(forecast(game, guess)).guesses == pytest.approx(costs[guess][1])
