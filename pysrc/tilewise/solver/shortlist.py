"""The one way to pick the guesses that deserve a closer look: by a ceiling on their entropy, and by a sample."""

from collections import Counter

import numpy as np

from tilewise.arrays import ROUNDING, Floats, Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.groups import entropy, group_cells, group_weights, score_guesses
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList

_GOLDEN_RATIO = 0.6180339887498949


def shortlist(
    game: Game, pool: Indices, quota: tuning.Quota, order: "Indices | None" = None
) -> Sliced[Indices]:
    """Return the most promising and the likeliest of the ascending `pool`, ascending.

    A caller that already has some guesses `by_promise` passes that `order`.
    """
    if order is None:
        if len(pool) <= quota.promising:
            return pool
        order = yield from by_promise(game, pool, quota.sample)
    allowed, chosen = np.zeros((2, len(game.words)), np.bool_)
    allowed[pool] = True
    for guesses, count in ((order, quota.promising), (game.likeliest, quota.likely)):
        chosen[guesses[allowed[guesses]][:count]] = True
    return np.flatnonzero(chosen)


def by_promise(game: Game, guesses: Indices, size: int, care: float = 1) -> Sliced[Indices]:
    """Order ascending `guesses` by falling entropy over a sample of `size` candidates of each open board.

    Where they are many, only those with the highest ceilings are scored, and the others follow by their ceilings.
    With less `care`, fewer are scored.
    """
    words, boards = game.words, Counter(game.open_boards)
    samples = [sample(each.likeliest, words.prior[each.likeliest], size * boards[each]) for each in boards]
    scored, rest = sampled_guesses(len(guesses), sum(len(chosen) for chosen, _ in samples), care), guesses[:0]
    if scored < len(guesses) and words.feedback.additive:
        ceilings = [
            copies * entropy_ceilings(words, guesses, each.fitting) for each, copies in boards.items()
        ]
        ordered = _highest_first(guesses, np.sum(ceilings, axis=0) / boards.total())
        guesses, rest = np.sort(ordered[:scored]), ordered[scored:]
    bits = np.zeros(len(guesses))
    for copies, (chosen, shares) in zip(boards.values(), samples, strict=True):
        bits += copies * (yield from score_guesses(words, guesses, chosen, shares, entropy))
    return np.concatenate([_highest_first(guesses, bits / boards.total()), rest])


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
    ceilings: Floats = bits[words.letter_sums.parts[1][:, guesses]].sum(axis=0)
    return ceilings


def most_informative(words: WordList, guesses: Indices, candidates: Indices, count: int) -> Sliced[Indices]:
    """Drop the ascending `guesses` whose ceiling shows that `count` others have more entropy."""
    scored = count + tuning.CEILING_MARGIN
    few = len(guesses) * len(candidates) <= tuning.SAMPLED_PAIRS or len(guesses) <= 2 * scored
    if few or not words.feedback.additive:
        return guesses
    ceilings, prior = entropy_ceilings(words, guesses, candidates), words.prior[candidates]
    highest = np.sort(guesses[np.argpartition(-ceilings, scored)[:scored]])
    bits = yield from score_guesses(words, highest, candidates, prior / prior.sum(), entropy)
    kept: Indices = guesses[ceilings >= np.sort(bits)[-count] - ROUNDING]
    return kept


def sample(candidates: Indices, chances: Floats, size: int) -> tuple[Indices, Floats]:
    """Pick at most `size` candidates, spread evenly over the chances, each with the share that it stands for."""
    if len(candidates) <= size:
        return candidates, chances / chances.sum()
    # Multiples of the golden ratio cover the range evenly without falling in step with the alphabet.
    marks = (np.arange(size) + 0.5) * _GOLDEN_RATIO % 1 * chances.sum()
    hits = np.bincount(np.searchsorted(np.cumsum(chances), marks), minlength=len(candidates))
    return candidates[hits > 0], hits[hits > 0] / size


def sampled_guesses(guesses: int, sampled: int, care: float = 1) -> int:
    """Say how many guesses `by_promise` scores against a sample of that many candidates."""
    return min(
        int(care * max(tuning.SAMPLED_PAIRS // sampled, tuning.SAMPLED_GUESSES, guesses // 10)), guesses
    )


def _highest_first(guesses: Indices, bits: Floats) -> Indices:
    # Whole numbers this short are sorted by radix, which is several times quicker, and alike on every platform.
    return guesses[np.argsort((bits * -1000).round().astype(np.int16), kind="stable")]
