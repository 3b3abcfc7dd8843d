"""Proofs of any size, against trying every guess in every position."""

import math
from functools import partial
from itertools import islice
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tilewise
from tests.solver.best.brute_force import LARGE, games, in_order, plain_costs, small_words
from tilewise.game.settings import Options
from tilewise.lab.proof.progress_file import format_proof, restore_proof
from tilewise.lab.proof.proving import finish_proof, start_proof
from tilewise.solver import tuning
from tilewise.solver.best import advise_best
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.proof.prover import Depth, Prover
from tilewise.solver.best.proof.running import examine_here, proof_of, run
from tilewise.solver.best.survey import survey_of
from tilewise.solver.slices import complete


def true_costs(game):
    return plain_costs(game, left=game.guesses_left, penalty=penalty_for(game))


def assert_is_the_ranking(proof, game, costs, limit):
    expected = in_order(game, costs)[:limit]
    assert (proof.proven, proof.open, proof.reason) == (True, 0, None)
    assert [each.word for each in proof.suggestions] == expected
    assert [each.score for each in proof.suggestions] == pytest.approx([costs[word][1] for word in expected])
    assert proof.lower_bound == pytest.approx(costs[expected[0]][0])


@settings(max_examples=100)
@given(games(most_wasted=2), st.sampled_from([1, 5]), st.sampled_from([1, 300, 10_000]))
def test_the_proven_openers_are_those_of_brute_force(game, limit, words):
    with patch.multiple(tuning, **LARGE), small_words(words):
        proof = tilewise.prove_openers(game, limit)
    assert_is_the_ranking(proof, game, true_costs(game), limit)


@given(games(most_wasted=0), st.integers(0, 25))
def test_a_proof_that_stops_anywhere_has_true_bounds_and_goes_on_from_its_file(game, steps):
    costs, ledger = true_costs(game), start_proof(game, Options(limit=2))
    prover = Prover(game, "all", complete(survey_of(game, Options(), Meter())).probes, Meter())
    with patch.multiple(tuning, **LARGE):
        list(islice(run(ledger, partial(examine_here, prover)), steps))
    bounds = ledger.lower_bound * game.chance_of.max()
    assert all(bounds[game.words.index[word]] <= cost * (1 + 1e-9) for word, (cost, _) in costs.items())
    assert proof_of(ledger).lower_bound <= min(costs.values())[0] * (1 + 1e-9)
    later = start_proof(game, Options(limit=3))
    restore_proof(format_proof(ledger), later)
    assert_is_the_ranking(finish_proof(later), game, costs, 3)


@given(games())
def test_advice_that_has_the_time_proves_a_position_too_large_for_its_usual_table(game):
    costs = true_costs(game)
    with patch.multiple(tuning, MAX_CANDIDATES=len(game.fitting) - 1):
        advice = tilewise.suggest(game, limit=2, effort=math.inf)
    first = advice.suggestions[0]
    assert (first.word, first.estimate, advice.proven) == (in_order(game, costs)[0], False, True)
    assert first.score == pytest.approx(costs[first.word][1])


@settings(max_examples=30)
@given(games())
def test_advice_that_runs_out_of_time_anywhere_has_a_true_bound_and_the_reason(game):
    least = min(true_costs(game).values())[0]
    with patch.multiple(tuning, MAX_CANDIDATES=len(game.fitting) - 1):
        early = list(filter(None, advise_best(game, Options(limit=2, effort=math.inf))))
    assert not early[0].proven
    for advice in early:
        assert advice.proven or (advice.reason == "time" and 1 <= advice.lower_bound <= least * (1 + 1e-9))


@settings(max_examples=30)
@given(games(), st.sampled_from([0, 10_000]))
def test_a_list_too_large_for_any_table_gets_a_true_bound(game, pairs):
    with patch.multiple(tuning, PROOF_CELLS=1, EXACT_PAIRS=pairs):
        proof = tilewise.prove_openers(game)
    assert (proof.proven, proof.reason, len(proof.suggestions)) == (False, "too_large", 1)
    assert 1 <= proof.lower_bound <= min(true_costs(game).values())[0] * (1 + 1e-9)


def test_a_prover_of_the_whole_original_list_finds_the_published_total_of_salet():
    game = tilewise.new_game("original")
    prover = Prover(game, "all", complete(survey_of(game, Options(limit=1), Meter())).probes, Meter())
    assert complete(prover.examine(Depth.EXACT, game.words.index["salet"], 7940)).plan.cost == 7920


def test_several_jobs_and_a_resumed_proof_agree_with_the_ordinary_search():
    game = tilewise.new_game("all", top_n=150, hard=True)
    stopped = tilewise.prove_openers(game, 3, seconds=0)
    assert (stopped.proven, stopped.reason) == (False, "time")
    proof = tilewise.prove_openers(game, 3, jobs=2, resume=stopped)
    expected = tilewise.suggest(game, limit=3).suggestions
    assert [(each.word, each.total) for each in proof.suggestions] == [
        (each.word, round(150 * each.score)) for each in expected
    ]
    with pytest.raises(tilewise.TilewiseError, match="another game"):
        tilewise.prove_openers(game.under(hard=False), resume=stopped)
