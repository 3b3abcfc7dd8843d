"""Strategies that look one guess ahead: each is a function that scores guesses on one board."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, ranked
from tilewise.solver.groups import entropy, largest, score_guesses
from tilewise.solver.pools import guess_pool
from tilewise.solver.shortlist import most_informative, shortlist
from tilewise.solver.slices import Sliced

Scorer: TypeAlias = Callable[[Game, Indices, Options], Sliced[Floats]]
Pruner: TypeAlias = Callable[[Game, Indices, Options], Sliced[Indices]]
"""Drops guesses that are sure to miss the list. Unlike a shortlist, it never changes the result."""

_TOP_ZIPF = 8


def by_score(
    scorer: Scorer,
    *,
    by_groups: bool = False,
    prune: Pruner | None = None,
    lowest_wins: bool = False,
    averaged: bool = False,
    candidates_only: bool = False,
) -> Callable[[Game, Options], Advising]:
    """Make a strategy that ranks guesses by their score, summed or `averaged` over the open boards.

    A score `by_groups` needs the pattern of every pair of words, so on a huge list only a shortlist gets one.
    """

    def advise(game: Game, options: Options) -> Advising:
        guesses = guess_pool(game, options.pool)
        if candidates_only:
            guesses = guesses[game.chance_of[guesses] > 0]
        if by_groups and len(guesses) * len(game.fitting) > tuning.EXACT_PAIRS:
            promising, _, sample = tuning.SCORER_QUOTA
            quota = tuning.Quota(max(promising, options.limit), len(_sure_answers(game)), sample)
            guesses = yield from shortlist(game, guesses, quota)
        if prune and game.boards == 1 and options.limit:
            guesses = yield from prune(game, guesses, options)
        scores = np.zeros(len(guesses))
        for board in game.open_boards:
            scores += yield from scorer(board, guesses, options)
        scores /= len(game.open_boards) if averaged else 1
        costs = _sure_answers_first(game, guesses, scores if lowest_wins else -scores)
        return Advice(ranked(game, guesses, scores, options.limit, costs=costs))

    return advise


def _sure_answers(game: Game) -> list[int]:
    return [int(board.fitting[0]) for board in game.open_boards if len(board.fitting) == 1]


def _sure_answers_first(game: Game, guesses: Indices, costs: Floats) -> Floats:
    """A board's last word has to be played some time, and only now can it still help the other boards."""
    if len(game.open_boards) > 1:
        lead = np.ptp(costs) + 1
        for answer in _sure_answers(game):
            costs = costs - lead * (guesses == answer)
    return costs


def drop_beaten(game: Game, guesses: Indices, options: Options) -> Sliced[Indices]:
    """Prune for a score of groups: no guess beats a candidate that tells all the others apart."""
    if options.limit > 1 or len(game.fitting) > tuning.PERFECT_UP_TO:
        return guesses
    candidates = guesses[game.chance_of[guesses] > 0]
    sizes = yield from score_guesses(game.words, candidates, game.fitting, None, largest)
    return candidates if (sizes == 1).any() else guesses


def drop_uninformative(game: Game, guesses: Indices, options: Options) -> Sliced[Indices]:
    """Prune for entropy, of which most guesses can be shown to have too little."""
    guesses = yield from drop_beaten(game, guesses, options)
    return (yield from most_informative(game.words, guesses, game.fitting, options.limit))


def expected_bits(board: Game, guesses: Indices, _options: Options) -> Sliced[Floats]:
    """Score guesses by entropy, weighted by the prior."""
    return score_guesses(board.words, guesses, board.fitting, board.chance_of[board.fitting], entropy)


def share_ruled_out(board: Game, guesses: Indices, _options: Options) -> Sliced[Floats]:
    """Score guesses by the share of the candidates, weighted by the prior, that they should rule out."""
    return score_guesses(board.words, guesses, board.fitting, board.chance_of[board.fitting], _ruled_out)


def _ruled_out(shares: Floats) -> Floats:
    ruled_out: Floats = np.maximum(1 - (shares * shares).sum(axis=1), 0)
    return ruled_out


def largest_group(board: Game, guesses: Indices, _options: Options) -> Sliced[Floats]:
    """Score guesses by the most words that they can leave."""
    return score_guesses(board.words, guesses, board.fitting, None, largest)


def bits_and_frequency(board: Game, guesses: Indices, options: Options) -> Sliced[Floats]:
    """Blend entropy with frequency, which stands for the chance of a hit: only candidates have it."""
    bits = yield from expected_bits(board, guesses, options)
    # Rounding keeps noise around 0 from being scaled up.
    information = bits / (round(float(bits.max()), 12) or 1)
    frequency = np.minimum(board.words.frequency[guesses] / _TOP_ZIPF, 1) * (board.chance_of[guesses] > 0)
    scores: Floats = (1 - options.frequency_weight) * information + options.frequency_weight * frequency
    return scores
