"""Expected guesses without search: first advice, the order of the search, and the cost of what it leaves out."""

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.lists.words import WordList
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import entropy, group_cells, group_weights, pattern_blocks
from tilewise.solver.slices import Sliced

# A rough fit to searched positions of 3 to 2,315 candidates.
GUESSES_PER_BIT = 0.16


def heaviest_first(words: WordList, candidates: Indices) -> Indices:
    """Order candidates by falling prior."""
    return candidates[np.argsort(-words.prior[candidates], kind="stable")]


def expected_misses(words: WordList, guesses: Indices, candidates: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate how many wrong guesses will follow each of the ascending `guesses`.

    Only one word of a group can be guessed next, so all the others cost a miss: that much is certain. Each bit of
    doubt beyond what that miss settles adds a fraction of a guess. For groups of one or two equal words this is exact.
    """
    lightest_first = heaviest_first(words, candidates)[::-1]
    shares = words.prior[lightest_first] / words.prior[lightest_first].sum()
    doubt = entropy(shares[None])[0]
    misses = [np.zeros(0)]
    for codes in pattern_blocks(words, guesses, lightest_first):
        for cells, groups in group_cells(codes, words.patterns.bins):
            leaders, repeated = np.zeros(cells.shape[1] * groups), shares.repeat(cells.shape[1])
            leaders[cells.ravel()] = repeated
            crowded = 1 - leaders.reshape(-1, groups).sum(axis=1)
            bits_left = doubt - entropy(group_weights(cells, groups, repeated))
            misses.append(crowded + GUESSES_PER_BIT * (bits_left - 2 * crowded))
            if meter.charge(100 + 0.03 * cells.size + 0.012 * leaders.size):
                yield
    return np.concatenate(misses)


def light_word_guesses(group_size: Floats) -> Floats:
    """Estimate the guesses to find an unlikely word in a group, where the likelier ones come first."""
    guesses: Floats = 1 + np.minimum(group_size - 1, 1) + 0.3 * np.log2(np.maximum(group_size, 2) / 2)
    return guesses


def light_word_risk(group_size: Floats, left: int, *, hard: bool) -> Floats:
    """Estimate the chance of not finding that word in `left` guesses.

    The log odds are a rough fit to searched groups of 4 to 500 words on `nyt`, with two to four guesses left.
    """
    if left <= 1:
        return (group_size > left).astype(np.float64)
    log_odds = 2.5 * np.log2(group_size) / left - (6 + 0.45 * left if hard else 3.2 + 2 * left)
    risk: Floats = (group_size > left) / (1 + np.exp(-log_odds))
    return risk
