"""How likely each word is to be the answer, learned from the answers before it.

The editor picks one of three kinds of word: an original answer that is still unused, a repeat, or a new word.
Floats meet only in the four operations and the square root, which are exactly rounded, in a fixed order. So every
platform gets the same prior to the last bit.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.words.history import UNKNOWN, History

_FLOOR_SHARE = 0.003
_MOST_FOR_AN_UNUSED_WORD = 0.004  # When few are left, they are the ones that the editor does not want.
_YOUNGEST_REPEAT, _RESTED = 15, 730  # In days: a repeat grows likelier between these ages.
_REPEATS_KEPT = 50  # About a year's.
# Unknown days count in whole months, so that one opening book serves a month, and no trend is followed for long.
_GAP_STEP, _LONGEST_GAP = 30, 360


@dataclass(frozen=True)
class Form:
    """The shape of the prior. `python -m tools.wordlists.validate` compares it with its neighbours.

    Each later puzzle multiplies a puzzle's weight in the shares by `fade`, and no kind gets under `least_share`.
    A repeat's first use is within about `reach` puzzles of an earlier repeat's, or anywhere with the weight of
    `anywhere` repeats.

    Unknown days use up unused words, and the editor's habits drift meanwhile. Like a random walk, the doubt grows with
    the square root of their number: the unused words' share falls as if `doubt` times that many days had used them.
    """

    fade: float = 0.98
    least_share: float = 0.03
    reach: float = 25
    anywhere: float = 2
    doubt: float = 8


class Mix(NamedTuple):
    """An amount for each kind of answer."""

    unused: float
    repeats: float
    new: float


@dataclass(frozen=True)
class Vocabulary:
    """The words of a list by position. `appeal` is a whole number: a word's weight among the others of its kind."""

    index: Mapping[str, int]
    original: Flags
    appeal: Floats


def learned_prior(history: History, words: Vocabulary, form: Form = Form()) -> Floats:
    """Return each word's chance of being the answer that follows a history."""
    known = [words.index[answer] for answer in history.answers if answer != UNKNOWN]
    gap = min((len(history.answers) - len(known)) // _GAP_STEP * _GAP_STEP, _LONGEST_GAP)
    repeats = _repeat_weights(known, len(words.appeal), gap, form)
    unused, new = words.original & (repeats == 0), ~words.original & (repeats == 0)
    mix = _after_gap(_recent_mix(known, words.original, form), int(unused.sum()), math.sqrt(gap) * form.doubt)
    prior = np.zeros(len(repeats))
    for share, weights in zip(mix, (words.appeal * unused, repeats, words.appeal * new), strict=True):
        prior += weights * (share / (_total(weights) or 1))
    return with_floor(prior / _total(prior))


def with_floor(prior: Floats) -> Floats:
    """Spread a little of a prior evenly, so that the search has a reason to protect even the rarest word."""
    return prior * (1 - _FLOOR_SHARE) + _FLOOR_SHARE / len(prior)


def _recent_mix(known: list[int], original: Flags, form: Form) -> Mix:
    """Estimate the shares of the three kinds, as a fading average. The game began with unused words."""
    unused, repeats, new = 1.0, 0.0, 0.0
    used: set[int] = set()
    for word, is_original in zip(known, original[known].tolist(), strict=True):
        first = word not in used
        unused = unused * form.fade + (first and is_original)
        repeats = repeats * form.fade + (not first)
        new = new * form.fade + (first and not is_original)
        used.add(word)
    # In the game's first days, a few past answers would otherwise have the repeats' whole share.
    least = Mix(form.least_share, form.least_share * min(len(known) / _RESTED, 1), form.least_share)
    return _shares(*map(max, _shares(unused, repeats, new), least))


def _after_gap(mix: Mix, unused_words: int, days: float) -> Mix:
    """Move to the other kinds what the unused words lose by running out, over some unknown days or altogether."""
    still_unused = unused_words / (unused_words + days * mix.unused) if unused_words else 0.0
    kept = min(mix.unused * still_unused, unused_words * _MOST_FOR_AN_UNUSED_WORD)
    growth = (1 - kept) / (mix.repeats + mix.new)
    return Mix(kept, mix.repeats * growth, mix.new * growth)


def _repeat_weights(known: list[int], size: int, gap: int, form: Form) -> Floats:
    """Weigh each past answer by how near its first use is to those of earlier repeats, and by its rest since."""
    last = {word: place for place, word in enumerate(known)}
    first = {word: place for place, word in reversed(list(enumerate(known)))}
    firsts = np.array([first[word] for word in last], np.float64)
    nearness = np.full(len(last), form.anywhere / max(len(last), 1))
    for origin in [first[word] for place, word in enumerate(known) if first[word] < place][-_REPEATS_KEPT:]:
        distance = (firsts - origin) / form.reach
        bump = 1 / (1 + distance * distance)
        nearness += bump / _total(bump)
    rest = len(known) + gap - np.array(list(last.values()), np.float64)
    weights = np.zeros(size)
    weights[list(last)] = nearness * rest.clip(_YOUNGEST_REPEAT, _RESTED)
    return weights


def _total(weights: Floats) -> float:
    """Add up in order: `sum` groups its terms differently on different processors."""
    return float(weights.cumsum()[-1])


def _shares(*amounts: float) -> Mix:
    total = math.fsum(amounts)
    return Mix(*(amount / total for amount in amounts))
