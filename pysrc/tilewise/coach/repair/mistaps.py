"""How likely it is that a row was entered wrongly. A cost is minus the log of that chance."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.coach.repair.slips import RATES
from tilewise.feedback.patterns import GREEN, YELLOW, decode, encode, is_all_green
from tilewise.feedback.rule import Feedback
from tilewise.game.game import true_patterns
from tilewise.game.rows import Row
from tilewise.words.word_list import WordList

_TILE_COSTS = -np.log([1, RATES["one tap off"], RATES["grey for green"]])


@dataclass(frozen=True)
class Mistaps:
    """For each true code, the code that the game has most likely `shown`, and the cost of entering the row for it."""

    shown: Indices
    costs: Floats


@lru_cache(16)
def mistaps(words: WordList, row: Row, *, last: bool) -> Mistaps:
    """Explain one board's row by each true pattern. One that fits it as it is costs nothing."""
    typing = typing_costs(words.feedback, row, last=last)
    options = _shown_for(words.feedback, words.length)
    shown = options[np.arange(len(options)), typing[options].argmin(axis=1)]
    # No change of colour can make a false win the real one.
    costs = np.where(shown == encode(row.pattern), np.inf, typing[shown])
    fitting = [encode(pattern) for pattern in true_patterns(words, row)]
    shown[fitting], costs[fitting] = encode(row.pattern), 0
    return Mistaps(shown, costs)


@lru_cache(2)
def _shown_for(feedback: Feedback, length: int) -> Indices:
    """Tabulate what a repair may put for each true code: [true code, choices]. A lie that is all green is left out."""
    if feedback.certain:
        return np.arange(3**length)[:, None]
    win = 3**length - 1
    lies = [
        [code for code in map(encode, feedback.lies_about(decode(true, length))) if code != win]
        for true in range(win)
    ]
    width = max(map(len, lies))
    return np.array([np.resize(codes, width) for codes in (*lies, [win])])


@lru_cache(16)
def typing_costs(feedback: Feedback, row: Row, *, last: bool) -> Floats:
    """Return, for each code that the game may have shown, the cost of entering this row's pattern for it."""
    costs = _counter_costs(row.pattern) if feedback.counted else _tile_costs(row.pattern)
    for pattern in other_copies(row) if feedback.additive else ():
        costs = np.minimum(costs, _tile_costs(pattern) - np.log(RATES["wrong copy"]))
    if not last and not is_all_green(row.pattern):
        costs[-1] -= np.log(RATES["played on after a win"])
    return costs


def _tile_costs(pattern: str) -> Floats:
    costs = np.zeros(1)
    for colour in pattern:
        costs = np.add.outer(costs, _TILE_COSTS[abs(np.arange(3) - int(colour))]).ravel()
    return costs


def _counter_costs(pattern: str) -> Floats:
    """Each step by which a count is off is one wrong tap."""
    shown = np.array([counts(decode(code, len(pattern))) for code in range(3 ** len(pattern))])
    costs: Floats = abs(shown - counts(pattern)).sum(axis=1) * _TILE_COSTS[1]
    return costs


def counts(pattern: str) -> tuple[int, int]:
    """Count the greens and the yellows of a pattern."""
    return pattern.count(GREEN), pattern.count(YELLOW)


def other_copies(row: Row) -> Iterator[str]:
    """Yield the patterns in which a yellow has changed places with another copy of its letter."""
    for first, second in combinations(range(len(row.guess)), 2):
        colours = list(row.pattern)
        if row.guess[first] == row.guess[second] and (colours[first] == YELLOW) != (
            colours[second] == YELLOW
        ):
            colours[first], colours[second] = colours[second], colours[first]
            yield "".join(colours)
