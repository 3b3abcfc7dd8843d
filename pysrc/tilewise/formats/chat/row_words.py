"""What a friend's rows could have been, once the answer is known."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode
from tilewise.game.played import with_answers
from tilewise.messages import say_count
from tilewise.words.word_list import WordList

SHOWN_WORDS = 5
# A word of this Zipf frequency is known to all, and a commoner one is played no more often.
_WELL_KNOWN = 4.0
_REPEAT_PENALTY = 0.7


@dataclass(frozen=True)
class RowWords:
    """How many accepted words give a row's pattern, and those that a person would likeliest play."""

    pattern: str
    count: int
    words: tuple[str, ...]


def could_have_been(patterns: Sequence[str], answer: str, words: WordList) -> tuple[RowWords, ...]:
    """Say what each row of a grid could have been. A count of 0 shows that the grid is of another answer."""
    answer = words.parse(answer)
    if other := [len(pattern) for pattern in patterns if len(pattern) != words.length]:
        raise TilewiseError(
            "bad_grid",
            say_count(
                "The grid has {count} tile a row, but the answer has {length}.",
                "The grid has {count} tiles a row, but the answer has {length}.",
                other[0],
                length=words.length,
            ),
        )
    words = words if answer in words else with_answers(words, (answer,))
    given = words.patterns.matrix(np.array([words.index[answer]]), slice(None))[0]
    return tuple(_row_words(pattern, np.flatnonzero(given == encode(pattern)), words) for pattern in patterns)


def _row_words(pattern: str, fitting: Indices, words: WordList) -> RowWords:
    """People play words that they know, and seldom spend a guess on a repeated letter."""
    repeats = (np.diff(np.sort(words.letters[fitting], axis=1), axis=1) == 0).sum(axis=1)
    appeal = np.minimum(words.frequency[fitting], _WELL_KNOWN) - _REPEAT_PENALTY * repeats
    best = fitting[np.lexsort((-words.prior[fitting], -appeal))[:SHOWN_WORDS]]
    return RowWords(pattern, len(fitting), tuple(words.spell(best)))
