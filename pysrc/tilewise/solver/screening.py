"""Pick the guesses that deserve an exact score, by a ceiling on their entropy and by a sample of the candidates."""

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.lists.words import WordList
from tilewise.solver.groups import entropy, group_cells, group_weights, score_guesses
from tilewise.solver.slices import Sliced

_SAMPLED_PAIRS, _SAMPLED_GUESSES = 150_000, 1_500
_PACEMAKERS = 100
_ROUNDING = 1e-9


def entropy_ceilings(words: WordList, guesses: Indices, candidates: Indices) -> Floats:
    """Bound each guess's entropy from above by the sum of what its letters would reveal alone.

    A pattern is the sum of its letters' parts, and the entropy of a whole is at most the sum of its parts' entropies.
    """
    prior = words.prior[candidates]
    codes, shares = words.letter_sums.part_splits(candidates, prior / prior.sum())
    bits, start = np.empty(codes.shape[1]), 0
    for cells, groups in group_cells(codes, words.patterns.bins):
        some = slice(start, start := start + cells.shape[1])
        bits[some] = entropy(group_weights(cells, groups, shares[:, some].ravel()))
    ceilings: Floats = bits.take(words.letter_sums.parts[1].take(guesses, axis=1)).sum(axis=0)
    return ceilings


def most_informative(words: WordList, guesses: Indices, candidates: Indices, count: int) -> Sliced[Indices]:
    """Drop the ascending `guesses` whose ceiling shows that `count` others have more entropy."""
    pacemakers = count + _PACEMAKERS
    if len(guesses) * len(candidates) <= _SAMPLED_PAIRS or len(guesses) <= 2 * pacemakers:
        return guesses
    ceilings, prior = entropy_ceilings(words, guesses, candidates), words.prior[candidates]
    highest = np.sort(guesses[np.argpartition(-ceilings, pacemakers)[:pacemakers]])
    bits = yield from score_guesses(words, highest, candidates, prior / prior.sum(), entropy)
    kept: Indices = guesses[ceilings >= np.sort(bits)[-count] - _ROUNDING]
    return kept


def sample(candidates: Indices, chances: Floats, size: int) -> tuple[Indices, Floats]:
    """Pick at most `size` candidates, spread evenly over the chances, each with the share that it stands for."""
    if len(candidates) <= size:
        return candidates, chances / chances.sum()
    # Multiples of the golden ratio cover the range evenly without falling in step with the alphabet.
    marks = (np.arange(size) + 0.5) * 0.6180339887498949 % 1 * chances.sum()
    hits = np.bincount(np.searchsorted(np.cumsum(chances), marks), minlength=len(candidates))
    return candidates[hits > 0], hits[hits > 0] / size


def by_promise(words: WordList, guesses: Indices, candidates: Indices, size: int) -> Sliced[Indices]:
    """Order ascending `guesses` by falling entropy over a sample of `size` candidates.

    Where they are many, only those with the highest ceilings are scored, and the others follow by their ceilings.
    """
    chosen, shares = sample(candidates, words.prior[candidates], size)
    scored, rest = sampled_guesses(len(guesses), len(chosen)), guesses[:0]
    if scored < len(guesses):
        ordered = _highest_first(guesses, entropy_ceilings(words, guesses, candidates))
        guesses, rest = np.sort(ordered[:scored]), ordered[scored:]
    bits = yield from score_guesses(words, guesses, chosen, shares, entropy)
    return np.concatenate([_highest_first(guesses, bits), rest])


def sampled_guesses(guesses: int, sampled: int) -> int:
    """Say how many guesses `by_promise` scores against a sample of that many candidates."""
    return min(max(_SAMPLED_PAIRS // sampled, _SAMPLED_GUESSES, guesses // 10), guesses)


def _highest_first(guesses: Indices, bits: Floats) -> Indices:
    # Whole numbers this short are sorted by radix, which is several times quicker, and alike on every platform.
    return guesses[np.argsort((bits * -1000).round().astype(np.int16), kind="stable")]


def screen(
    words: WordList, guesses: Indices, candidates: Indices, *, keep: int, size: int
) -> Sliced[Indices]:
    """Return the `keep` most promising guesses, ascending."""
    if len(guesses) <= keep:
        return guesses
    return np.sort((yield from by_promise(words, guesses, candidates, size))[:keep])
