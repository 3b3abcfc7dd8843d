"""Letter counts of the candidates, and the strategies that score words by them."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Flags, Floats, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList


@dataclass(frozen=True)
class LetterCount:
    """How many candidates hold a letter, and how many have it in each slot."""

    letter: str
    words: float
    slots: tuple[float, ...]


def letter_counts(board: Game, *, by_chance: bool = False) -> list[LetterCount]:
    """Count the letters that occur in the candidates, commonest first. `by_chance` adds up their chances."""
    words, candidates = board.words, board.fitting
    weights = board.chance_of[candidates] if by_chance else np.ones(len(candidates), np.int64)
    firsts = _first_copies(words, candidates) * weights[:, None]
    holding = np.bincount(words.letters[candidates].ravel(), firsts.ravel(), len(words.alphabet))
    tables = holding.astype(weights.dtype), _in_slot(board, weights).T.astype(weights.dtype)
    columns = zip(words.alphabet, *(table.tolist() for table in tables), strict=True)
    counts = (LetterCount(letter, held, tuple(slots)) for letter, held, slots in columns if held)
    return sorted(counts, key=lambda count: -count.words)


def _in_slot(board: Game, weights: "Floats | Indices | None" = None) -> Floats:
    """Count each letter in each slot of the candidates: [slots, alphabet]."""
    columns, size = board.words.letters[board.fitting].T, len(board.words.alphabet)
    return np.array([np.bincount(column, weights, size) for column in columns], np.float64)


def letter_blend(board: Game, guesses: Indices, options: Options) -> Sliced[Floats]:
    """Blend the elimination score with the slot score, each scaled to sum to 100 over the candidates."""
    words, in_slot = board.words, _in_slot(board)
    yield

    def percent(of_guesses: Floats, of_candidates: Floats) -> Floats:
        return 100 * of_guesses / float(of_candidates.sum())

    elimination = percent(_elimination(words, guesses, in_slot), _elimination(words, board.fitting, in_slot))
    slots = percent(_slot_counts(words, guesses, in_slot).sum(axis=1), in_slot * in_slot)
    return options.elim_weight * elimination + (1 - options.elim_weight) * slots


def best_slots(board: Game, guesses: Indices, _options: Options) -> Sliced[Floats]:
    """Score the slot counts of a word's letters, a repeated letter only in its best slot."""
    words, letters = board.words, board.words.letters[guesses]
    counts = _slot_counts(words, guesses, _in_slot(board))
    best = counts
    for slot in range(words.length):
        best = np.maximum(best, (letters == letters[:, slot, None]) * counts[:, slot, None])
        yield
    scores: Floats = (best * _first_copies(words, guesses)).sum(axis=1)
    # Otherwise a word made of known greens could lead for ever.
    scores[_pointless(board, guesses)] = 0
    return scores


def _first_copies(words: WordList, chosen: Indices) -> Flags:
    """Flag [words, slots] the first copy of each letter."""
    letters = words.letters[chosen]
    first = np.ones(letters.shape, np.bool_)
    for slot in range(1, words.length):
        for earlier in range(slot):
            first[:, slot] &= letters[:, slot] != letters[:, earlier]
    return first


def _slot_counts(words: WordList, chosen: Indices, in_slot: Floats) -> Floats:
    counts: Floats = in_slot[np.arange(words.length), words.letters[chosen]]
    return counts


def _elimination(words: WordList, chosen: Indices, in_slot: Floats) -> Floats:
    scores: Floats = (in_slot.sum(axis=0)[words.letters[chosen]] * _first_copies(words, chosen)).sum(axis=1)
    return scores


def _pointless(board: Game, guesses: Indices) -> Indices:
    """Return the positions of the guesses that cannot win and that every candidate colours alike."""
    pointless = np.flatnonzero(board.chance_of[guesses] == 0)
    start, step = 0, 8
    while len(pointless) and start < len(board.fitting) - 1:
        codes = board.words.patterns.matrix(board.fitting[start : start + step + 1], guesses[pointless])
        pointless = pointless[(codes == codes[0]).all(axis=0)]
        start, step = start + step, min(step * 2, 256)
    return pointless
