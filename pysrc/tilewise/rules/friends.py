"""What friends' share grids say about the answer: some accepted guess must give each of their patterns."""

from functools import lru_cache

import numpy as np

from tilewise.rules.arrays import Flags, Indices
from tilewise.rules.patterns import encode
from tilewise.rules.words import WordList

_BLOCK = 2_000_000


@lru_cache(128)
def _findings(words: WordList, _pattern: str) -> tuple[Flags, Flags]:
    """Remember which answers have been checked for a pattern, and which of them can give it."""
    return np.zeros(len(words), np.bool_), np.zeros(len(words), np.bool_)


def can_give(words: WordList, answers: Indices, pattern: str) -> Indices:
    """Return those of `answers` against which some word of the list gets `pattern`."""
    checked, possible = _findings(words, pattern)
    pending, start = answers[~checked[answers]], 0
    while len(pending) and start < len(words):
        stop = start + max(_BLOCK // len(pending), 1)
        found = (words.patterns.matrix(pending, slice(start, stop)) == encode(pattern)).any(axis=1)
        possible[pending[found]] = True
        pending, start = pending[~found], stop
    checked[answers] = True
    return answers[possible[answers]]
