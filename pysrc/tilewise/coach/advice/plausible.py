"""Which of the words left are worth a player's attention."""

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.words.days import day_of
from tilewise.words.word_list import WordList

_LIKELY_ENOUGH = 0.05


def plausible(board: Game) -> Indices:
    """Return the plausible candidates, likeliest first. A rare word is one when the rows leave little else."""
    left, chances = board.likeliest, board.chance_of[board.likeliest]
    least = min(_LIKELY_ENOUGH, chances.max(initial=0))
    return left[~board.words.rare[left] | (chances >= least)]


def last_used(words: WordList, word: str) -> str | None:
    """Return the last day on which a word was the answer, if the list knows of one."""
    number = words.history.latest.get(word) if words.history else None
    return None if number is None else str(day_of(number))
