"""The words left in a position, counted as the main screen counts them, and the look-alikes among them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.coach.advice.plausible import last_used, plausible
from tilewise.game.game import Game
from tilewise.messages import listed, say, say_count

LISTED = 200
_NAMED = 6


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


def named(board: Game, words: Sequence[str]) -> str:
    """Write "BATCH, CATCH and MATCH", with a count for any beyond the first few.

    A past answer that is not counted as likely is marked, or the list would seem to disagree with the count.
    """
    likely = likely_words(board)
    shown = [
        say("{word} (a past answer)", word=board.words.show(word))
        if word not in likely and last_used(board.words, word)
        else board.words.show(word)
        for word in words
    ]
    if len(shown) > _NAMED:
        shown[_NAMED - 1 :] = [say("{count} more", count=len(shown) - _NAMED + 1)]
    return listed(shown)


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
