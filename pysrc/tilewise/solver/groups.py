"""Groups: the candidates that give one guess the same pattern. Most scores are a small function of their weights."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.feedback.patterns import decode
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList

Metric: TypeAlias = Callable[[Floats], Floats]
"""Turns group weights [guesses, groups], in which empty groups weigh 0, into one score a guess."""

_SLICE_PAIRS = 2_000_000
_SLICE_GUESSES = 16_384
_BLOCK_CELLS = 60_000
_LABEL_CELLS = 250_000
_SPARSE = 6


def entropy(shares: Floats) -> Floats:
    """Return the expected bits of each guess, given group weights that sum to 1."""
    filled = np.flatnonzero(shares > 0)
    values = shares.ravel()[filled]
    return np.bincount(filled // shares.shape[1], values * -np.log2(values), len(shares)).astype(np.float64)


def largest(weights: Floats) -> Floats:
    """Return the weight of each guess's largest group."""
    heaviest: Floats = weights.max(axis=1)
    return heaviest


def groups_of(words: WordList, guess: str, candidates: Indices) -> dict[str, Indices]:
    """Split the candidates by the pattern that they give a guess, in the order of the patterns."""
    codes = words.patterns.of_guess(guess, candidates)
    return {decode(code, words.length): candidates[members] for code, members in partition(codes)}


def partition(codes: Codes) -> list[tuple[int, Indices]]:
    """Return each code that occurs, with the positions at which it does."""
    order = codes.argsort(kind="stable")
    ordered = codes[order]
    edges = [0, *((ordered[1:] != ordered[:-1]).nonzero()[0] + 1).tolist(), len(codes)] if len(codes) else [0]
    firsts = ordered[edges[:-1]].tolist()
    return [(code, order[edges[number] : edges[number + 1]]) for number, code in enumerate(firsts)]


def score_guesses(
    words: WordList, guesses: Indices, candidates: Indices, weights: "Floats | None", metric: Metric
) -> Sliced[Floats]:
    """Score ascending `guesses` by the groups that they make of `candidates`, which weigh 1 each by default."""
    scores = [np.zeros(0)]
    for codes in pattern_blocks(words, guesses, candidates):
        scores.append(score_codes(codes, words.patterns.bins, weights, metric))
        yield
    return np.concatenate(scores)


def pattern_blocks(words: WordList, guesses: Indices, candidates: Indices) -> Iterator[Codes]:
    """Yield the codes [candidates, some of the ascending guesses], a slice's worth at a time."""
    step = min(max(_SLICE_PAIRS // len(candidates), 8), _SLICE_GUESSES)
    for start in range(0, len(guesses), step):
        some = guesses[start : start + step]
        consecutive = some[-1] - some[0] == len(some) - 1
        yield words.patterns.matrix(candidates, slice(some[0], some[-1] + 1) if consecutive else some)


def score_codes(codes: Codes, bins: int, weights: "Floats | None", metric: Metric) -> Floats:
    """Score each guess of `codes` [candidates, guesses] by the weights of its groups."""
    scores, repeated = [np.zeros(0)], None
    for cells, groups in group_cells(codes, bins):
        if weights is not None and (repeated is None or len(repeated) != cells.size):
            repeated = weights.repeat(cells.shape[1])
        scores.append(metric(group_weights(cells, groups, repeated)))
    return np.concatenate(scores)


def group_cells(codes: Codes, bins: int, few: int = 0) -> Iterator[tuple[Indices, int]]:
    """Yield the groups of `codes` [candidates, guesses] in blocks that fit the processor's cache.

    A block is [candidates, some guesses] of flat positions in an array [those guesses, groups]; `groups` comes
    with it. Where most patterns are empty, or candidates are at most `few`, a group is numbered by its last member.
    """
    count = len(codes)
    relabel = count * _SPARSE < bins or count <= few
    groups = count if relabel else bins
    step = max(min(_BLOCK_CELLS // max(count, groups), _LABEL_CELLS // bins, codes.shape[1]), 1)
    # Arrays of one shape are added and assigned much faster than broadcast ones.
    offsets = np.tile(np.arange(step) * bins, (count, 1))
    labels = np.arange(count * relabel)[:, None] + np.arange(step) * groups
    label_of = np.empty(step * bins * relabel, np.intp)
    for start in range(0, codes.shape[1], step):
        cells = codes[:, start : start + step].astype(np.intp, order="C")
        cells += offsets[:, : cells.shape[1]]
        if relabel:
            label_of[cells] = labels[:, : cells.shape[1]]
            cells = label_of[cells]
        yield cells, groups


def group_weights(cells: Indices, groups: int, weights: "Floats | None") -> Floats:
    """Add up one block of `group_cells` to [guesses, groups], given each cell's weight in a flat array."""
    totals = np.bincount(cells.ravel(), weights, cells.shape[1] * groups)
    return totals.reshape(cells.shape[1], groups).astype(np.float64, copy=False)
