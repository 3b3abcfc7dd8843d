"""The search against trying every guess in every position, on small random games."""

import random
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.solver.best.brute_force import LARGE, games, in_order, plain_costs, small_words
from tilewise.feedback.wordle import pattern_of
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.best import advise_best, mean
from tilewise.solver.best.forecast import forecast
from tilewise.solver.best.guarded import advise_guarded
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.safest import lost_words, open_safe_root
from tilewise.solver.best.scope import Scope
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import survey_of
from tilewise.solver.best.tree import plan_tree
from tilewise.solver.pools import POOLS, Pool
from tilewise.solver.slices import complete
from tilewise.words.word_list import WordList


def best(game, **options):
    return complete(advise_best(game, Options(**options)))


def assert_ranks_as_brute_force(game, limit, pool="all", **allowed):
    penalty = penalty_for(game)
    costs = plain_costs(game, left=game.guesses_left, penalty=penalty, **allowed)
    advice, expected = best(game, limit=limit, pool=pool), in_order(game, costs)[:limit]
    listed = advice.suggestions[: len(expected)]
    assert advice.proven
    assert [(each.word, each.estimate) for each in listed] == [(word, False) for word in expected]
    assert [each.score for each in listed] == pytest.approx([costs[word][1] for word in expected])
    cost, guesses = costs[expected[0]]
    assert advice.win_chance == pytest.approx(1 - (cost - guesses) / penalty if game.guesses_left else 0)


@settings(max_examples=250)
@given(games(), st.sampled_from([1, 4]), st.sampled_from(["all", "all", "candidates"]))
def test_the_ranking_is_that_of_brute_force(game, limit, pool):
    assert_ranks_as_brute_force(game, limit, pool, allowed=lambda guess, left: pool == "all" or guess in left)


@settings(max_examples=100)
@given(games(), st.sampled_from([1, 4]), st.sampled_from([1, 300, 10_000]))
def test_the_branches_for_large_positions_give_the_same_ranking(game, limit, words):
    with patch.multiple(tuning, **LARGE), small_words(words):
        assert_ranks_as_brute_force(game, limit)


def test_a_proof_that_takes_a_small_heavy_group_first_gives_the_same_ranking():
    in_order_of_weight, reordered = Search._in_order, []

    def watched(search, children):
        ordered = list(in_order_of_weight(search, children))
        sizes = [len(child.subset) for _, child in ordered]
        reordered.append(sizes != sorted(sizes, reverse=True))
        return ordered

    for seed in range(8):
        draw = random.Random(seed).sample
        rare = {letter + "ad": 0.01 for letter in draw("efghijk", 5)}
        likely = {letter + "bc": weight for weight, letter in enumerate(draw("efghijk", 4), 1)}
        probes = ["".join(draw("abefghijk", 3)) for _ in range(6)]
        game = Game(WordList.from_words("test", probes, rare | likely))
        with patch.object(Search, "_in_order", watched), patch.object(tuning, "PASSES", LARGE["PASSES"]):
            assert_ranks_as_brute_force(game.under(guesses=3 + seed % 2, hard=seed % 4 == 3), 10)
    assert any(reordered)


@given(games(weights=st.just(st.just(1.0))))
def test_a_table_without_probes_still_gives_its_leader_the_best_plan(game):
    costs = plain_costs(game, left=game.guesses_left, penalty=penalty_for(game))

    def scopes(survey):
        return [Scope(len(survey.candidates), len(survey.probes) * (survey.game != game))]

    with patch.object(mean, "scopes_for", scopes):
        first = best(game, limit=2).suggestions[0]
    assert first.score == pytest.approx(costs[first.word][1])


@given(games())
def test_a_table_that_leaves_words_out_proves_nothing_and_marks_its_scores(game):
    with patch.multiple(tuning, MAX_CANDIDATES=len(game.fitting) - 1):
        advice = best(game, limit=2)
    assert not advice.proven
    assert all(each.estimate and each.worst is None for each in advice.suggestions)


@settings(max_examples=80)
@given(games(), st.sampled_from([1, 4]))
def test_a_pool_binds_every_guess_of_a_plan(game, limit):
    def allowed(guess, candidates):
        chances = [game.chance(word) for word in candidates]
        least = min(0.31 * sum(chances), max(chances))
        return guess < "d" or (guess in candidates and game.chance(guess) >= least)

    with patch.dict(POOLS, all=Pool(lambda words: np.array(words.words) < "d", 0.31)):
        assert_ranks_as_brute_force(game, limit, allowed=allowed)


@settings(max_examples=80)
@given(games(), st.sampled_from([1, 2]))
def test_protecting_a_streak_finds_the_best_sure_plan_or_else_the_best_chance(game, limit):
    advice = best(game, limit=limit, objective="worst")
    first, shortest = advice.suggestions[0], game.words.is_even or not game.guesses_left
    for depth in range(1 if shortest else game.guesses_left, (game.guesses_left or 20) + 1):
        costs = plain_costs(game, left=depth, penalty=1e15)
        if sure := {word: cost for word, cost in costs.items() if cost[0] < 100}:
            assert (first.word, advice.proven) == (in_order(game, sure)[0], True)
            assert first.worst == depth if shortest else first.worst <= depth
            assert (first.score, advice.win_chance) == (
                pytest.approx(sure[first.word][1]),
                bool(game.guesses_left),
            )
            return
    assert advice.win_chance == pytest.approx(1 - min(costs.values())[0] / 1e15, abs=1e-5)
    assert advice.win_chance >= best(game, limit=2).win_chance


@given(games(most_wasted=1, weights=st.just(st.just(1.0))))
def test_the_search_for_the_fewest_lost_words_finds_them(game):
    left = game.guesses_left
    root = complete(open_safe_root(complete(survey_of(game, Options(), Meter()))))
    complete(root.lose_fewest(left, tuning.SAFE_PASSES))
    fewest = round(min(plain_costs(game, left=left, penalty=1e9).values())[0] / 1e9 * len(game.fitting))
    assert root.best.lost == len(lost_words(game.words, game.likeliest, root.best, left)) == fewest


@given(
    games(most_wasted=3, weights=st.just(st.sampled_from([0.001, 0.05, 1.0, 40.0]))),
    st.sampled_from([0, 0.2]),
)
def test_the_guarded_search_finds_the_quickest_plan_that_loses_the_fewest_words(game, least_share):
    left = game.guesses_left
    assume(left and left > 1 and not game.words.is_even)
    with patch.multiple(tuning, GUARDED_PASSES=(tuning.Pass(30, 30),), GUARDED_LEAST_SHARE=least_share):
        survey = complete(survey_of(game, Options(objective="worst"), Meter()))
        advice = complete(advise_guarded(survey, tuning.PROTECT_BUDGET))
    evened = replace(game, words=replace(game.words, prior=(game.words.prior > 0) / len(game.fitting)))
    fewest = round(min(plain_costs(evened, left=left, penalty=1e9).values())[0] / 1e9 * len(game.fitting))
    assert len(lost_words(game.words, game.likeliest, advice.plan, left)) == fewest
    if not fewest and not least_share:
        costs = plain_costs(game, left=left, penalty=1e15)
        for each in advice.suggestions[: advice.searched]:
            assert each.score == pytest.approx(costs[each.word][1])
        assert advice.suggestions[0].score == pytest.approx(min(costs.values())[1])


@given(games(most_wasted=0))
def test_counting_candidates_alike_keeps_the_chance_to_win(game):
    weighed = best(game, limit=2, objective="worst")
    with patch.multiple(tuning, WEIGHED_UP_TO=1, SLIGHT_RISK=0):
        assert best(game, limit=2, objective="worst").win_chance == pytest.approx(weighed.win_chance)


@settings(max_examples=40)
@given(games())
def test_any_guess_gets_its_expected_guesses(game):
    costs = plain_costs(game, left=game.guesses_left, penalty=penalty_for(game))
    guess = in_order(game, costs)[-1]
    assert complete(forecast(game, guess)).guesses == pytest.approx(costs[guess][1])


@given(games(), st.sampled_from(["mean", "worst"]))
def test_a_tree_is_the_plan_that_was_scored(game, objective):
    options, lengths = Options(limit=2, objective=objective), {}
    with patch.object(tuning, "WEIGHED_UP_TO", 6):
        tree, advice = complete(plan_tree(game, options)), complete(advise_best(game, options))
    first = advice.suggestions[0]
    for answer in game.candidates:
        position, node = game, tree
        while node.guess != answer:
            position, node = position.play(node.guess, answer), node.children[pattern_of(node.guess, answer)]
            assert position.violation(node.guess) is None
        lengths[answer] = len(position.rows) - len(game.rows) + 1
    assert (tree.guess, max(lengths.values())) == (first.word, first.worst)
    assert sum(game.chance(word) * count for word, count in lengths.items()) == pytest.approx(first.score)
