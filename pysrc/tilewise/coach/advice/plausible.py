"""Which of the words left are worth a player's attention."""

from typing import Literal, TypeAlias

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.words.days import day_numbered
from tilewise.words.english import original_answers
from tilewise.words.word_list import WordList

OddsReason: TypeAlias = Literal["used", "ends_in_s", "ends_in_ed"]
"""Why a familiar word is less likely than a player would think."""

_LIKELY_ENOUGH = 0.05
_FAMILIAR_ZIPF = 3


def plausible(board: Game) -> Indices:
    """Return the plausible candidates, likeliest first. A rare word is one when the rows leave little else."""
    left, chances = board.likeliest, board.chance_of[board.likeliest]
    least = min(_LIKELY_ENOUGH, chances.max(initial=0))
    return left[~board.words.rare[left] | (chances >= least)]


def last_used(words: WordList, word: str) -> str | None:
    """Return the last day on which a word was the answer, if the list knows of one."""
    number = words.history.latest.get(word) if words.history else None
    return None if number is None else str(day_numbered(number))


def odds_reason(words: WordList, word: str) -> OddsReason | None:
    """Say why a word's odds may surprise: it has been the answer, or it has an ending that answers seldom have."""
    if words.history is None:
        return None
    if word in words.history.latest:
        return "used"
    if word in original_answers() or words.frequency[words.index[word]] < _FAMILIAR_ZIPF:
        return None
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return "ends_in_s"
    return "ends_in_ed" if word.endswith("ed") and not word.endswith("eed") else None
