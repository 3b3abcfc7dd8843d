"""The sieves and the smaller tables against brute force, on games that are large enough to reach them."""

import math
import random
from collections import Counter
from functools import cache
from unittest.mock import patch

import numpy as np
import pytest

import tilewise
from tests.solver.best.brute_force import LARGE, in_order, plain_costs
from tilewise.feedback.wordle import pattern_of
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.proof.hard_mode import HardModeSearch
from tilewise.solver.best.proof.letter_classes import ClassSieve, batches
from tilewise.solver.best.proof.prover import Depth, Prover
from tilewise.solver.best.root import Root
from tilewise.solver.best.scope import Scope, open_search
from tilewise.solver.best.sieve import Sieve
from tilewise.solver.best.survey import survey_of
from tilewise.solver.slices import complete
from tilewise.words.word_list import WordList

RULES = [{}, {"hard": True}, {"guesses": 3}, {"hard": True, "guesses": 4}, {"ultra": True}]


def families(seed, size, **rules):
    draw = random.Random(seed)
    answers = ["".join(map(draw.choice, ["abcdefghij", "aabck", "ddbe"])) for _ in range(size)]
    probes = ["".join(draw.choices("abcdefghij", k=3)) for _ in range(size // 2)]
    words = WordList.from_words("test", probes, dict.fromkeys(answers, 1))
    return Game(words).under(**rules)


def prover_of(game):
    return Prover(game, "all", complete(survey_of(game, Options(), Meter())).probes, Meter())


def plain_two_step_bounds(game):
    """Let each group play its best guess, and then count one guess for a word that is alone and two for the rest."""
    colours, price = cache(pattern_of), 1 + penalty_for(game) * (game.guesses_left == 3)

    @cache
    def legal(asked):
        return [guess for guess in game.words.words if not asked.violation(guess, game.words.spelling)]

    def bound(opener, pattern, group):
        return min(
            2 * len(group)
            - (guess in group)
            + price * (len(group) - len({colours(guess, each) for each in group}))
            for guess in legal(game.rules.constraints(Row(opener, pattern)))
        )

    bounds = Counter()
    for opener in game.words.words:
        groups = {}
        for answer in game.candidates:
            groups.setdefault(colours(opener, answer), []).append(answer)
        for pattern, group in groups.items():
            bounds[opener] += len(group) + (group != [opener] and bound(opener, pattern, group))
    return bounds


@pytest.mark.parametrize("rules", RULES)
def test_a_sieve_never_passes_the_two_step_bound_and_often_reaches_it(rules):
    game, reached, kinds = families(1, 45, **rules), 0, set()
    # Where collisions are lost games, a sieve leaves out the few guesses that probes cost.
    shortfall = 20 * (game.guesses_left == 3)
    plain, prover = plain_two_step_bounds(game), prover_of(game)
    with patch.multiple(tuning, **LARGE | {"PROOF_BATCH": 12, "CLASSES_FROM": 5, "SIEVE_GROUPS": 3}):
        found = list(batches(game, list(range(len(game.words)))))
        for batch in [*found, sorted(guess for each in found for guess in each)]:
            above, at = complete(prover.sieve(batch)), complete(prover.sieve(batch))
            kinds.add(type(at.__self__))
            # A sieve takes the cutoffs to fall, as they do in a search.
            for guess in sorted(batch, key=lambda guess: -plain[game.words.words[guess]]):
                assert not above(guess, plain[game.words.words[guess]] + 0.5)
                reached += at(guess, plain[game.words.words[guess]] - shortfall)
    assert batch == list(range(len(game.words)))
    assert kinds == ({Sieve} if game.rules.ultra else {Sieve, ClassSieve})
    assert reached > (0 if game.hard else len(game.words) / 4)


@pytest.mark.parametrize("rules", [each for each in RULES if "hard" in each or "ultra" in each])
def test_the_tables_of_hard_mode_give_every_opener_its_true_cost(rules):
    game = families(2, 12, **rules)
    costs, prover = plain_costs(game, left=game.guesses_left, penalty=penalty_for(game)), prover_of(game)
    with patch.multiple(tuning, **LARGE):
        for word in in_order(game, costs):
            guess, cost = game.words.index[word], costs[word][0] * len(game.fitting)
            complete(prover.examine(Depth.BEAM, guess, math.inf))
            assert complete(prover.examine(Depth.EXACT, guess, cost - 0.5)).plan is None
            assert complete(prover.examine(Depth.EXACT, guess, cost + 0.5)).plan.cost == pytest.approx(cost)
    assert isinstance(prover._search, HardModeSearch)
    assert len(prover._letter_tables) >= 3


@pytest.mark.parametrize("hard", [False, True])
def test_savings_that_a_beam_passes_over_are_still_found_by_the_proof(hard):
    game = tilewise.new_game("open", rows="crane:00100", hard=hard)
    survey = complete(survey_of(game, Options(), Meter()))
    guesses = survey.shortlist[:4].tolist()

    def costs(slack, widths):
        with patch.object(tuning, "BEAM_SLACK", slack):
            root = Root(survey, complete(open_search(survey, Scope(160, 40), penalty_for(game))), 5)
        for width in widths:
            complete(root.try_some(guesses, width, len(guesses)))
        return np.array([root.plans[guess].cost for guess in guesses])

    exact = costs(0, [math.inf])
    assert costs(0, [999]) == pytest.approx(exact)
    assert (costs(0.1, [999]) > exact + 1e-6).any()
    assert costs(0.1, [999, math.inf]) == pytest.approx(exact)


def test_a_proof_in_batches_agrees_with_the_search_of_one_position():
    game = tilewise.new_game("original", top_n=400)
    with patch.multiple(tuning, PROOF_BATCH=60, CLASSES_FROM=10):
        proof = tilewise.prove_openers(game, 2)
    expected = tilewise.suggest(game, limit=2).suggestions
    assert [each.word for each in proof.suggestions] == [each.word for each in expected]
    assert [each.score for each in proof.suggestions] == pytest.approx([each.score for each in expected])
