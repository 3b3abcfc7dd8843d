"""Check my word: whether it still fits and which clue it breaks, but never whether it is the answer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise.coach.wording import spelt
from tilewise.game.availability import require
from tilewise.game.constraints import Constraints, ordinal, row_constraints
from tilewise.game.game import Game
from tilewise.game.played import agrees
from tilewise.words.spelling import capital


@dataclass(frozen=True)
class Verdict:
    """Whether a word fits one `board` (from 0), in a sentence, with every reason why it does not."""

    board: int
    fits: bool
    text: str
    reasons: tuple[str, ...] = ()


def check_word(game: Game, text: str) -> tuple[Verdict, ...]:
    """Judge a word on each board that is still open, or on every board of a game that is won."""
    require(game.words, "hints")
    word = game.words.parse(text)
    boards = [(number, board) for number, board in enumerate(game.each_board) if game.won or not board.won]
    return tuple(_verdict(board, number, word) for number, board in boards)


def _verdict(board: Game, number: int, word: str) -> Verdict:
    name, listed = capital(word), board.words.index.get(word)
    if reasons := _broken_clues(board, word):
        refusal = board.violation(word) is not None
        return Verdict(
            number, False, f"{name} does not fit{f', and {board.rules.mode} refuses it' * refusal}.", reasons
        )
    if listed is None:
        return Verdict(number, False, f"{name} fits the colours, but it is not on the word list.")
    if not board.words.prior[listed]:
        return Verdict(number, False, f"{name} fits the colours, but on this list it is never the answer.")
    if not board.chance_of[listed]:
        return Verdict(number, False, f"{name} fits your colours, but not your friends' grids.")
    return Verdict(
        number, True, f"{name} fits{', though it is a rare word' * bool(board.words.rare[listed])}."
    )


def _broken_clues(board: Game, word: str) -> tuple[str, ...]:
    """Name each broken clue once, with the first row that gave it."""
    sources: dict[str, str] = {}
    for row in board.rows:
        if not agrees(board, row, word):
            for broken in list(_breaches(row_constraints(row), word)) or ["It would give other colours"]:
                sources.setdefault(broken, f"from {capital(row.guess)}")
    for broken in _breaches(board.clues, word) if board.clues else ():
        sources.setdefault(broken, "from your clues")
    return tuple(f"{broken} ({source})." for broken, source in sources.items())


def _breaches(known: Constraints, word: str) -> Iterator[str]:
    for slot, letter in known.at:
        if word[slot] != letter:
            yield f"The {ordinal(slot + 1)} letter must be {capital(letter)}"
    for letter, least in Counter(known.least).items():
        # A missing green has been named above.
        if word.count(letter) < least and least > sum(placed == letter for _, placed in known.at):
            yield f"The answer has {'the letter' if least == 1 else 'at least'} {_copies(letter, least)}"
    for letter, most in known.most:
        if word.count(letter) > most:
            yield f"The answer has {('no', 'only one', 'only')[min(most, 2)]} {_copies(letter, most)}"
    for slot, letter in known.not_at:
        if word[slot] == letter and letter in known.least:
            yield f"The {ordinal(slot + 1)} letter cannot be {capital(letter)}"


def _copies(letter: str, count: int) -> str:
    return f"{spelt(count)} {capital(letter)}s" if count > 1 else capital(letter)
