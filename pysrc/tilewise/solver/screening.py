"""Keep very large lists quick: a sample of the candidates picks the guesses that get an exact score."""

import numpy as np

from tilewise.rules.arrays import Floats, Indices
from tilewise.rules.words import WordList
from tilewise.solver.groups import entropy, score_guesses
from tilewise.solver.slices import Sliced


def sample(candidates: Indices, chances: Floats, size: int) -> tuple[Indices, Floats]:
    """Pick at most `size` candidates, spread evenly over the chances, each with the share that it stands for."""
    if len(candidates) <= size:
        return candidates, chances / chances.sum()
    # Multiples of the golden ratio cover the range evenly without falling in step with the alphabet.
    marks = (np.arange(size) + 0.5) * 0.6180339887498949 % 1 * chances.sum()
    hits = np.bincount(np.searchsorted(np.cumsum(chances), marks), minlength=len(candidates))
    return candidates[hits > 0], hits[hits > 0] / size


def by_promise(words: WordList, guesses: Indices, candidates: Indices, size: int) -> Sliced[Indices]:
    """Order ascending `guesses` by falling entropy over a sample of `size` candidates."""
    chosen, shares = sample(candidates, words.prior[candidates], size)
    bits = yield from score_guesses(words, guesses, chosen, shares, entropy)
    return guesses[np.argsort(-np.round(bits, 9), kind="stable")]


def screen(
    words: WordList, guesses: Indices, candidates: Indices, *, keep: int, size: int
) -> Sliced[Indices]:
    """Return the `keep` most promising guesses, ascending."""
    if len(guesses) <= keep:
        return guesses
    return np.sort((yield from by_promise(words, guesses, candidates, size))[:keep])
