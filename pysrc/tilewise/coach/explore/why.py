"""Why this word: the groups that a guess would make of the candidates."""

from dataclasses import dataclass

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.messages import say
from tilewise.solver.groups import entropy, groups_of

_NAMED = 12


@dataclass(frozen=True)
class Group:
    """The `count` candidates that give `pattern`, the `chance` of that, and the likeliest of the `words`."""

    pattern: str
    count: int
    chance: float
    words: tuple[str, ...]


@dataclass(frozen=True)
class Explanation:
    """A guess's groups, largest first, and its `chance` to win. A win leaves no word."""

    word: str
    groups: tuple[Group, ...]
    chance: float
    bits: float
    expected_left: float
    worst_left: int


def explain(board: Game, guess: str) -> Explanation:
    """Describe what a guess would do on one board. It need not be on the list."""
    require(board.words, "groups")
    word = board.words.parse(guess)
    if not len(board.fitting):
        raise TilewiseError("contradiction", say("No {term.word} on this list fits."))
    groups = [
        Group(
            pattern, len(group), float(board.chance_of[group].sum()), tuple(board.words.spell(group[:_NAMED]))
        )
        for pattern, group in groups_of(board.words, word, board.likeliest).items()
    ]
    groups.sort(key=lambda group: (-group.count, -group.chance))
    misses = [group for group in groups if group.words != (word,)]
    return Explanation(
        word,
        tuple(groups),
        board.chance(word),
        bits=max(float(entropy(np.array([[group.chance for group in groups]]))[0]), 0.0),
        expected_left=sum(group.chance * group.count for group in misses),
        worst_left=max((group.count for group in misses), default=0),
    )
