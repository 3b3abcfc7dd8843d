"""Strategies that look one guess ahead: each is a function that scores guesses on one board."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice, Advising, guess_pool, ranked
from tilewise.solver.groups import entropy, largest, score_guesses
from tilewise.solver.screening import most_informative, screen
from tilewise.solver.slices import Sliced

Scorer: TypeAlias = Callable[[Game, Indices, Options], Sliced[Floats]]
Shortlist: TypeAlias = Callable[[Game, Indices, Options], Sliced[Indices]]

EXACT_PAIRS = 300_000_000
_SCREENED = 500
_SAMPLE = 400
_FEW = 20
_TOP_ZIPF = 8


def by_score(
    scorer: Scorer,
    *,
    shortlist: Shortlist | None = None,
    lowest_wins: bool = False,
    averaged: bool = False,
    candidates_only: bool = False,
) -> Callable[[Game, Options], Advising]:
    """Make a strategy that ranks guesses by their score, summed or `averaged` over the open boards."""

    def advise(game: Game, options: Options) -> Advising:
        guesses = guess_pool(game, candidates_only=candidates_only or options.pool == "candidates")
        if shortlist:
            guesses = yield from shortlist(game, guesses, options)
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


def affordable(game: Game, guesses: Indices, options: Options) -> Sliced[Indices]:
    """Shortlist the most promising guesses, if there are too many pairs of words to score them all."""
    if len(guesses) * len(game.fitting) <= EXACT_PAIRS:
        return guesses
    keep = max(_SCREENED, options.limit)
    kept = yield from screen(game.words, guesses, game.fitting, keep=keep, size=_SAMPLE)
    return np.array(sorted({*kept.tolist(), *(sure for sure in _sure_answers(game) if sure in guesses)}))


def contenders(game: Game, guesses: Indices, options: Options) -> Sliced[Indices]:
    """Shortlist for a score of groups: no guess beats a candidate that tells all the others apart."""
    if options.limit == 1 and game.boards == 1 and len(game.fitting) <= _FEW:
        candidates = guess_pool(game, candidates_only=True)
        codes = np.sort(game.words.patterns.matrix(game.fitting, candidates), axis=0)
        if (codes[1:] != codes[:-1]).all(axis=0).any():
            return candidates
    return (yield from affordable(game, guesses, options))


def informative(game: Game, guesses: Indices, options: Options) -> Sliced[Indices]:
    """Shortlist for entropy, of which most guesses can be shown to have too little."""
    guesses = yield from contenders(game, guesses, options)
    if game.boards > 1 or not options.limit:
        return guesses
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
