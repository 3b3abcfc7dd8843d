"""Whether the chances that we show are true: real puzzles, with the history fresh and with days of it unknown.

Each puzzle is played from people's favourite openers, by a player who then picks any everyday word that fits. So the
positions owe nothing to the prior. In each one with a choice of words, the likeliest word's chance is a case.
"""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.words.days import day_numbered, puzzle_number
from tilewise.words.english import nyt_list
from tilewise.words.history import FILES_START, History, packaged_history
from tilewise.words.word_list import WordList
from tools.benchmarks import print_table

GAPS = (0, 30, 120, 365)
BANDS = (0.0, 0.3, 0.5, 0.7, 0.9, 1.0)
OPENERS = (
    "adieu",
    "audio",
    "stare",
    "slate",
    "raise",
    "crane",
    "arise",
    "train",
    "irate",
    "house",
    "great",
    "heart",
)
_ROWS = 5


class Position(NamedTuple):
    """The words that fit, at some point of the puzzle with this number."""

    puzzle: int
    fitting: Indices


class Band(NamedTuple):
    """Of some `cases`, the mean chance that was `said`, the share that was `right`, and its standard `error`."""

    cases: int
    said: float
    right: float
    error: float


def positions(history: History, first: int) -> list[Position]:
    """Play each puzzle from the number `first` on, once from each opener."""
    words, generator = nyt_list(history), random.Random(1)
    opening = {opener: words.patterns.of_guess(opener, words.answers) for opener in OPENERS}
    found = []
    for puzzle in range(first, len(history.answers)):
        answer = words.index[history.answers[puzzle]]
        for codes in opening.values():
            game = _played(words, np.flatnonzero(codes == codes[answer]), answer, generator)
            found += [Position(puzzle, fitting) for fitting in game]
    return found


def _played(words: WordList, fitting: Indices, answer: int, generator: random.Random) -> Iterator[Indices]:
    for _ in range(_ROWS):
        if len(fitting) == 1:
            return
        yield fitting
        known = fitting[words.everyday[fitting]] if words.everyday is not None else fitting
        guess = generator.choice((known if len(known) else fitting).tolist())
        if guess == answer:
            return
        codes = words.patterns.of_guess(words.words[guess], fitting)
        fitting = fitting[codes == codes[fitting.searchsorted(answer)]]


def bands(history: History, played: list[Position], gap: int) -> list[Band]:
    """Compare the likeliest word's chance with the truth, when the `gap` days before each puzzle are unknown."""
    index, cases, prior, day = nyt_list(history).index, [], np.empty(0), None
    for puzzle, fitting in played:
        if puzzle != day:
            day, prior = (
                puzzle,
                nyt_list(history.before(day_numbered(puzzle - gap)).before(day_numbered(puzzle))).prior,
            )
        weights = prior[fitting]
        is_right = fitting[weights.argmax()] == index[history.answers[puzzle]]
        cases.append((puzzle, weights.max() / weights.sum(), is_right))
    puzzles, said, right = np.array(cases).T
    band = np.digitize(said, BANDS[1:-1])
    return [summarise(*(each[band == n] for each in (puzzles, said, right))) for n in range(len(BANDS) - 1)]


def summarise(puzzles: Floats, said: Floats, right: Floats) -> Band:
    """Sum up a band. The games of one puzzle share its answer, so the error counts each puzzle as one draw."""
    misses = right - said
    by_puzzle = np.bincount(puzzles.astype(np.intp), misses - misses.mean())
    return Band(len(said), said.mean(), right.mean(), math.hypot(*by_puzzle) / len(said))


def main() -> None:
    """Print the table."""
    history = packaged_history()
    played = positions(history, puzzle_number(FILES_START))
    print(f"{len(played):,} positions. A cell is: said / right, in percent (standard error; cases)\n")
    header = [f"{100 * low:.0f} to {high:.0%}" for low, high in pairwise(BANDS)]
    rows = ([gap, *map(_cell, bands(history, played, gap))] for gap in GAPS)
    print_table(["days unknown", *header], rows)


def _cell(band: Band) -> str:
    return f"{100 * band.said:.0f} / {100 * band.right:.0f} ({100 * band.error:.1f}; {band.cases:,})"
