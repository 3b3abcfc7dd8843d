"""Settle a small position without a search, where the guess with the lowest one-step bound also reaches it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tilewise.arrays import ROUNDING, Codes, Floats, Indices, machine_words
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Suggestion, ranked
from tilewise.solver.best.node import PAIR
from tilewise.solver.best.worst import seeks_shortest
from tilewise.solver.groups import partition
from tilewise.solver.pools import POOLS, guess_pool

_MISS_THEN_HIT = 2
"""The guesses that even a perfect probe takes."""


def shortcut(game: Game, options: Options) -> Advice | None:
    """Return the one best guess, if every word takes only the guesses that the bound counts: at most three."""
    if len(game.fitting) > tuning.SHORTCUT_UP_TO:
        return None
    shortest = options.objective == "worst" and seeks_shortest(game)
    first = _lowest_bound(game, _allowed_candidates(game, options.pool))
    if first.score > _MISS_THEN_HIT + ROUNDING:
        if shortest:
            return None
        first = _lowest_bound(game, guess_pool(game, options.pool))
    codes = game.words.patterns.of_guess(first.word, game.likeliest)
    groups = [game.likeliest[places] for _, places in partition(codes) if len(places) > 1]
    worst, left = min(len(game.fitting), 2) + bool(groups), game.guesses_left
    # A plan of three guesses may not have the smallest worst case.
    too_long = worst > (left or worst) or (shortest and bool(groups))
    if too_long or not all(_has_perfect_leader(game, group) for group in groups):
        return None
    return Advice((replace(first, worst=worst),), True, None if left is None else min(left, 1.0), searched=1)


def _allowed_candidates(game: Game, name: str) -> Indices:
    """Usually every candidate is allowed, which saves a look at the whole list."""
    if not game.struck and not POOLS[name].least_chance:
        return game.fitting
    pool = guess_pool(game, name)
    allowed: Indices = pool[game.chance_of[pool] > 0]
    return allowed


def _lowest_bound(game: Game, guesses: Indices) -> Suggestion:
    """Return the guess with the lowest one-step bound, which is its score."""
    candidates = game.likeliest
    every = len(guesses) == len(game.words)
    codes = game.words.patterns.matrix(candidates, slice(None) if every else guesses)
    bounds: Floats = 2 - game.chance_of[guesses]
    counts, chances = np.zeros(len(guesses), codes.dtype), game.chance_of[candidates].tolist()
    for row, collided in enumerate(_repeats(codes), 1):
        counts += collided
        # Whole counts are much quicker than floats, so equally likely candidates are added up first.
        if row + 1 == len(candidates) or chances[row + 1] != chances[row]:
            bounds += counts * chances[row]
            counts.fill(0)
    lowest = np.flatnonzero(bounds <= bounds.min() + ROUNDING)
    return ranked(game, guesses[lowest], bounds[lowest], 1, costs=bounds[lowest])[0]


def _repeats(codes: Codes) -> Iterator[Codes]:
    """For each row after the first, yield 1 in the columns where an earlier row has the same code, and else 0.

    The codes are compared a machine word at a time, because WebAssembly numpy has no SIMD.
    """
    rows, width = codes.shape
    top_bit = 8 * codes.itemsize - 1
    ones = np.ones(8, codes.dtype).view(np.uint64)[0]
    packed, low_bits = machine_words(codes), (ones << top_bit) - ones
    for row in range(1, rows):
        difference = packed[:row] ^ packed[row]
        # The sum carries into a code's top bit if any lower bit differs.
        differs = np.bitwise_and.reduce((difference & low_bits) + low_bits | difference)
        yield (~differs >> top_bit & ones).view(codes.dtype)[:width]


def _has_perfect_leader(game: Game, group: Indices) -> bool:
    """Say whether a likeliest candidate of a group tells all the others apart."""
    if len(group) == PAIR:
        return True
    leaders = game.words.spell(group[game.chance_of[group] == game.chance_of[group[0]]])
    return any(len(set(game.words.patterns.of_guess(word, group).tolist())) == len(group) for word in leaders)
