import math
from collections import Counter

import numpy as np
import pytest

from tilewise.feedback.wordle import pattern_of
from tilewise.solver.groups import entropy, groups_of, score_guesses
from tilewise.solver.shortlist import entropy_ceilings, most_informative, sample
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list


@pytest.mark.parametrize(("length", "count"), [(5, 1), (5, 30), (5, 400), (8, 200)])
def test_entropy_is_that_of_the_plain_groups(length, count):
    words = load_list("open", length)
    guesses, candidates = words.answers[::499], words.answers[::13][:count]
    shares = words.prior[candidates] / words.prior[candidates].sum()
    expected = []
    for guess in words.spell(guesses):
        groups = Counter()
        for answer, share in zip(words.spell(candidates), shares, strict=True):
            groups[pattern_of(guess, answer)] += share
        assert groups_of(words, guess, candidates).keys() == groups.keys()
        expected.append(-sum(share * math.log2(share) for share in groups.values()))
    assert complete(score_guesses(words, guesses, candidates, shares, entropy)) == pytest.approx(expected)


def test_a_sample_keeps_a_likely_word_at_about_its_share():
    chances = np.ones(1000)
    chances[700] = 999
    chosen, shares = sample(np.arange(1000), chances, 100)
    assert shares.sum() == pytest.approx(1)
    assert shares[chosen == 700] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(("name", "length", "step"), [("all", 5, 499), ("open", 5, 29), ("open", 8, 41)])
def test_ceilings_hold_and_drop_none_of_the_best_guesses(name, length, step):
    words = load_list(name, length)
    guesses, candidates = words.answers, words.answers[::step]
    shares = words.prior[candidates] / words.prior[candidates].sum()
    bits = complete(score_guesses(words, guesses, candidates, shares, entropy))
    assert (entropy_ceilings(words, guesses, candidates) >= bits - 1e-9).all()
    kept = complete(most_informative(words, guesses, candidates, 10))
    assert set(guesses[bits >= np.sort(bits)[-10]].tolist()) <= set(kept.tolist()) < set(guesses.tolist())
