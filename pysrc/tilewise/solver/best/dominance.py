"""Find guesses that need no search because another one splits the candidates at least as finely.

A pattern is the sum of what the guess's letters add, so a guess's groups are what its letters' splits have in
common. A guess whose splits are all among another's can therefore be no better, unless it might be the answer.
In hard mode a guess also decides what may follow it, so there only twins are merged: guesses that
differ only in letters that no candidate has. Such letters are always grey, and never demanded.
"""

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.game.rules import Rules
from tilewise.solver.groups import group_cells
from tilewise.words.word_list import WordList


def can_compare(rules: Rules) -> bool:
    """Say whether dominance holds. In ultra-hard mode even a grey letter limits the later guesses, so it does not."""
    return rules.feedback.additive and not rules.ultra


def dominators(words: WordList, guesses: Indices, candidates: Indices, *, hard: bool = False) -> Indices:
    """Return, for every word, one of `guesses` that is at least as good. A candidate is its own."""
    part_marks = _letter_marks(words, candidates) if hard else _split_marks(words, candidates)
    splits = part_marks[words.letter_sums.parts[1][:, guesses]]
    marks, own = splits.sum(axis=0), np.arange(len(guesses))
    # A table with one place a hash loses some entries. That only leaves a few more guesses to search.
    mask = (8 << len(guesses).bit_length()) - 1
    holder, places = np.zeros(mask + 1, np.intp), _places(marks, mask)
    holder[places] = own
    chosen = holder[places]
    chosen = np.where(marks[chosen] == marks, chosen, own)
    distinct = np.flatnonzero(chosen == own)
    whole = marks[distinct]
    for split in () if hard else splits:
        without = whole - split[distinct]
        coarser = holder[_places(without, mask)]
        found = np.flatnonzero((marks[coarser] == without) & (without != whole))
        chosen[coarser[found]] = distinct[found]
    dominator = np.arange(len(words))
    dominator[guesses] = guesses[chosen]
    dominator[candidates] = candidates
    for _ in range(words.length.bit_length()):
        dominator = dominator[dominator]
    return dominator


def _letter_marks(words: WordList, candidates: Indices) -> Codes:
    """Give each part of a guess a 64-bit mark of its own, or 0 if no candidate has its letter."""
    live = words.letter_sums.of_parts(candidates).max(axis=0) > 0
    return _scatter(np.arange(len(live), dtype=np.uint64) * live)


def _split_marks(words: WordList, candidates: Indices) -> Codes:
    """Give each part of a guess a 64-bit mark that is equal for equal splits, and 0 if it splits nothing."""
    numbers = {bytes(2 * len(candidates)): 0}
    split_of: list[int] = []
    for cells, groups in group_cells(words.letter_sums.of_parts(candidates), words.patterns.bins):
        first = np.empty(cells.shape[1] * groups, np.uint16)
        first[cells[::-1].ravel()] = np.arange(len(candidates))[::-1].repeat(cells.shape[1])
        split_of += [numbers.setdefault(labels.tobytes(), len(numbers)) for labels in first[cells].T]
    return _scatter(np.array(split_of, np.uint64))


def _scatter(numbers: Codes) -> Codes:
    """Spread small numbers over 64 bits, keeping 0, so that different sets of them have different sums."""
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        numbers = numbers * np.uint64(multiplier)
        numbers ^= numbers >> 31
    return numbers


def _places(marks: Codes, mask: int) -> Indices:
    return (marks & mask).astype(np.intp)
