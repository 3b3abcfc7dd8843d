"""Score the `nyt` prior on known answers that its models did not see: `python -m tools.wordlists.validate`.

The baseline gives 65% to unused original answers and 10% to past ones, both evenly, and 25% to other words
by a logistic model of frequency, SCOWL level and the endings -s and -ed.
"""

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.lists.history import History
from tilewise.lists.prior import COUNTED, Mix, recent_mix, todays_prior
from tools.wordlists import models, scores, sources, traits
from tools.wordlists.logistic import chance, design, fit

BASELINE_MIX = Mix(0.65, 0.10, 0.25)
_FOLDS = 10


def original_losses() -> tuple[Floats, Floats]:
    """Return the baseline's and our bits for each used original answer, were it among the next picks."""
    used = scores.flags("past-answers")[scores.flags("original-answers")]
    answers = models.taste_design(sources.game_lists()["original-answers"])
    folds = np.random.default_rng(0).permutation(len(used)) % _FOLDS
    picks = np.empty(len(used))
    for fold in range(_FOLDS):
        held_out = folds == fold
        picks[held_out] = models.next_pick(answers[held_out] @ fit(answers[~held_out], used[~held_out]))
    in_pool = np.where(used, models.HORIZON, 1).astype(np.float64)
    return _bits(np.ones(len(used)), in_pool, used), _bits(picks, in_pool, used)


def new_word_losses() -> tuple[Floats, Floats]:
    """Return the baseline's and our bits for each known answer outside the original list."""
    original = scores.flags("original-answers")
    simple = design((traits.table(scores.guesses().words, _baseline_traits), 10))
    baseline, ours = chance(simple @ fit(simple, original)), _prior_before_any_new_word()
    answers = scores.flags("past-answers") & ~original
    in_pool = (~original).astype(np.float64)
    return _bits(baseline, in_pool, answers), _bits(ours, in_pool, answers)


def main() -> None:
    """Print the log-loss of each part."""
    print(f"{'bits an answer':<28}{'answers':>8}{'baseline':>10}{'ours':>8}   gain (standard error)")
    _report("which original answer", *original_losses())
    _report("which new word", *new_word_losses())
    mix = recent_mix(History(), frozenset(), frozenset())
    kinds = np.repeat(range(3), np.sum(COUNTED[-2:], axis=0))
    _report("which kind (not held out)", -np.log2(BASELINE_MIX)[kinds], -np.log2(mix)[kinds])
    print(f"shares: {mix.unused:.1%} unused, {mix.repeats:.1%} repeats, {mix.new:.1%} new")


def _prior_before_any_new_word() -> Floats:
    original = scores.flags("original-answers")
    rested = (scores.flags("past-answers") & original).astype(np.float64)
    appeal = np.array(scores.five_letter_columns()["appeal"], np.float64)
    return todays_prior(recent_mix(History(), frozenset(), frozenset()), appeal, original, rested)


def _baseline_traits(word: str) -> traits.Traits:
    return {
        "frequency": sources.frequencies().get(word, 0.0),
        "level": sources.scowl_levels("english", "american").get(word, 80) / 10,
        "plural": word.endswith("s") and not word.endswith("ss"),
        "past tense": word.endswith("ed"),
    }


def _bits(weights: Floats, in_pool: Floats, answers: Flags) -> Floats:
    bits: Floats = -np.log2(weights[answers] / (weights @ in_pool))
    return bits


def _report(part: str, baseline: Floats, ours: Floats) -> None:
    gain = baseline - ours
    error = gain.std(ddof=1) / np.sqrt(len(gain))
    means = f"{baseline.mean():>10.2f}{ours.mean():>8.2f}"
    print(f"{part:<28}{len(gain):>8}{means}   {gain.mean():.2f} ({error:.2f})")


if __name__ == "__main__":
    main()
