"""How likely each word is to be today's answer.

The editor picks one of three kinds of word: an original answer that is still unused, a repeat, or a new word.
Weights are whole numbers, and floats meet only in the four exactly rounded operations, so that every platform
gets the same prior to the last bit.
"""

import math
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import repeat
from typing import NamedTuple

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.lists.history import UNDATED_UNTIL, History


class Mix(NamedTuple):
    """An amount for each kind of answer."""

    unused: float
    repeats: float
    new: float


# Puzzles of each kind in 2023 and 2024, 2025, 2 February to July 2026, and August to October 2026.
COUNTED = (Mix(721, 0, 10), Mix(346, 0, 19), Mix(147, 19, 14), Mix(54, 10, 28))
COUNTED_UNTIL = date(2026, 10, 31)

_DAILY_FADE = 0.994  # The editor's habits change, so a puzzle counts half after 115 days.
_LEAST_SHARE = 0.01
_FLOOR_SHARE = 0.003
_MOST_FOR_AN_UNUSED_WORD = 0.004  # When few are left, they are the ones that the editor does not want.
_YOUNGEST_REPEAT, _RESTED = 15, 730  # In days: a repeat grows likelier between these ages.


def recent_mix(history: History, originals: frozenset[str], undated: frozenset[str]) -> Mix:
    """Estimate today's shares of the three kinds, as a fading average of the known puzzles."""
    unused = repeats = new = 0.0
    for day in _daily_mixes(history, originals, undated):
        unused = unused * _DAILY_FADE + day.unused
        repeats = repeats * _DAILY_FADE + day.repeats
        new = new * _DAILY_FADE + day.new
    return _shares(Mix(*(max(share, _LEAST_SHARE) for share in _shares(Mix(unused, repeats, new)))))


def repeat_weights(history: History, undated: frozenset[str]) -> Mapping[str, int]:
    """Weigh each past answer by how long it has rested. One with no date counts as fully rested."""
    ages = range(len(history.answers), 0, -1)
    rest = (min(max(age, _YOUNGEST_REPEAT), _RESTED) for age in ages)
    return dict.fromkeys(undated, _RESTED) | dict(zip(history.answers, rest, strict=True))


def todays_prior(mix: Mix, appeal: Floats, original: Flags, rested: Floats) -> Floats:
    """Share out each kind's part: by `rested` among past answers (it is 0 for others), else by `appeal`."""
    unused, new = original & (rested == 0), ~original & (rested == 0)
    excess = max(0.0, mix.unused - int(unused.sum()) * _MOST_FOR_AN_UNUSED_WORD)
    shares = Mix(mix.unused - excess, mix.repeats, mix.new + excess)
    prior = np.zeros(len(appeal))
    for share, weights in zip(shares, (appeal * unused, rested, appeal * new), strict=True):
        prior += weights * (share / max(weights.sum(), 1))
    return with_floor(prior)


def with_floor(prior: Floats) -> Floats:
    """Spread a little of a prior evenly, so that the search has a reason to protect even the rarest word."""
    return prior * (1 - _FLOOR_SHARE) + _FLOOR_SHARE / len(prior)


def _daily_mixes(history: History, originals: frozenset[str], undated: frozenset[str]) -> Iterator[Mix]:
    for counts in COUNTED:
        yield from repeat(_shares(counts), round(sum(counts)))
    counted = (COUNTED_UNTIL - UNDATED_UNTIL).days
    used = set(undated).union(history.answers[:counted])
    for word in history.answers[counted:]:
        yield Mix(0, 1, 0) if word in used else Mix(1, 0, 0) if word in originals else Mix(0, 0, 1)
        used.add(word)


def _shares(amounts: Mix) -> Mix:
    total = math.fsum(amounts)
    return Mix(*(amount / total for amount in amounts))
