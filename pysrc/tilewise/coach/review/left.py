"""The words left in a position, counted as the main screen counts them, and the look-alikes among them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.coach.advice.plausible import plausible
from tilewise.game.game import Game
from tilewise.messages import say_count

LISTED = 200


def words_left(game: Game) -> int:
    """Count the candidates of all the open boards: none once the game is won."""
    return sum(len(board.fitting) for board in game.open_boards)


def likely_left(game: Game) -> int:
    """Count only the plausible ones."""
    return sum(len(plausible(board)) for board in game.open_boards)


def likely_words(board: Game) -> list[str]:
    """Name a board's plausible words, likeliest first. A solved board has none."""
    return [] if board.won else board.words.spell(plausible(board))


def count_in_words(game: Game) -> str:
    """Write "19 likely words", or "2 words" where no other fits."""
    if (likely := likely_left(game)) < words_left(game):
        return say_count("{count} likely {term.word}", "{count} likely {term.words}", likely)
    return say_count("{count} {term.word}", "{count} {term.words}", likely)


@dataclass(frozen=True)
class Family:
    """Words that differ in one slot only, and their `shape`, such as `_atch`."""

    shape: str
    words: tuple[str, ...]


def family_of(word: str, among: Sequence[str]) -> Family:
    """Return the largest family that a word has among some others. It is a member only if it is one of them."""
    families = (
        Family(
            f"{word[:slot]}_{word[slot + 1 :]}",
            tuple(each for each in among if each.startswith(word[:slot]) and each.endswith(word[slot + 1 :])),
        )
        for slot in range(len(word))
    )
    return max(families, key=lambda family: len(family.words))
