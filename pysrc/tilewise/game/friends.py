"""What friends' share grids say about the answer: some accepted guess must give each of their patterns."""

from functools import lru_cache

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.feedback.patterns import GREEN, encode
from tilewise.words.manifest import entry_of, load_list
from tilewise.words.word_list import WordList

_BLOCK = 2_000_000


@lru_cache(128)
def _findings(words: WordList, _pattern: str) -> tuple[Flags, Flags]:
    """Remember which answers have been checked for a pattern, and which of them can give it."""
    return np.zeros(len(words), np.bool_), np.zeros(len(words), np.bool_)


def can_give(words: WordList, answers: Indices, pattern: str) -> Indices:
    """Return those of `answers` against which some accepted guess gets `pattern`."""
    if pattern == GREEN * words.length:
        return answers
    accepted = _accepted(words)
    if accepted is words:
        return answers[_possible(words, answers, pattern)]
    places = np.array([accepted.index[word] for word in words.spell(answers)], np.intp)
    return answers[_possible(accepted, places, pattern)]


@lru_cache(4)
def _accepted(words: WordList) -> WordList:
    """Return the words that friends could play. Keeping only the most frequent ones does not bind them."""
    if not entry_of(words):
        return words
    whole = load_list(words.name, words.length, words.history)
    return whole if len(whole) > len(words) and all(map(whole.__contains__, words.words)) else words


def _possible(words: WordList, answers: Indices, pattern: str) -> Flags:
    checked, possible = _findings(words, pattern)
    pending, start = answers[~checked[answers]], 0
    while len(pending) and start < len(words):
        stop = start + max(_BLOCK // len(pending), 1)
        found = (words.patterns.matrix(pending, slice(start, stop)) == encode(pattern)).any(axis=1)
        possible[pending[found]] = True
        pending, start = pending[~found], stop
    checked[answers] = True
    return possible[answers]
