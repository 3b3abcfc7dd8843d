"""Hints, and the check of a player's own word."""

from dataclasses import dataclass
from typing import Any

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.api.sealed_words import puzzle_word
from tilewise.coach.hints import check
from tilewise.coach.hints.check import Verdict
from tilewise.coach.hints.ladder import Ladder, board_number, climb, with_meaning
from tilewise.coach.hints.meaning import meaning_hints
from tilewise.coach.hints.steps import TOP_LEVEL, Hint, Step
from tilewise.errors import TilewiseError
from tilewise.game.daily import puzzle_day
from tilewise.game.game import Game
from tilewise.game.played import coloured
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import parse_guess

__all__ = [
    "TOP_LEVEL",
    "Hint",
    "Ladder",
    "Step",
    "Verdict",
    "Verdicts",
    "check_word",
    "colour_rows",
    "hints",
    "shape_of",
]


@question
def hints(
    game: Game,
    level: int = 1,
    *,
    answer: arguments.Words = (),
    board: int | None = None,
    strategy: str | Options = "best",
    today: bool = False,
    meaning: bool = False,
    likely_guess: bool = False,
    clue: str = "",
    **options: Any,
) -> Sliced[Ladder]:
    """Give the hints up to a level from 1 to 6. With an `answer` for each board, every hint is true of it.

    `today` takes the answer of the game's day from the history or the sealed words, and never from the network.
    `meaning` adds clues to a known answer's meaning, after a friend's own `clue`. `likely_guess` lets the good guess
    be a likely answer.
    """
    game, answers = arguments.game_of(game), arguments.words_of("answer", answer)
    if today:
        answers = (_todays_word(game, answers),)
    if not answers:
        arguments.fitting_game_of(game)
    level, board = arguments.whole("level", level), arguments.whole_or_none("board", board)
    chosen = arguments.options_of(strategy, **options)
    ladder = yield from climb(game, level, answers, board, chosen, likely_guess=likely_guess)
    return with_meaning(ladder, game, answers, arguments.text("clue", clue)) if meaning else ladder


def _todays_word(game: Game, answers: tuple[str, ...]) -> str:
    if answers:
        raise TilewiseError("bad_option", say("Ask for the day's word or give an answer, but not both."))
    if word := puzzle_word(game):
        return word
    message = say("This copy of Tilewise does not have the word of {day}.", day=puzzle_day(game))
    raise TilewiseError("not_published", message)


@dataclass(frozen=True)
class Verdicts:
    """What a check of one word found on each board."""

    verdicts: tuple[Verdict, ...]


def check_word(game: Game, word: str, board: int | None = None) -> tuple[Verdict, ...]:
    """Say for each open board, or for one, whether a word still fits, and if not, which clue it breaks."""
    verdicts = check.check_word(arguments.game_of(game), word)
    if board is None or game.won:
        return verdicts
    chosen = board_number(game, arguments.whole("board", board))
    return tuple(verdict for verdict in verdicts if verdict.board == chosen)


def shape_of(answer: arguments.Words) -> tuple[int, int]:
    """Return the number of boards and the length of the game that some answers are for."""
    first, *others = arguments.words_of("answer", answer) or ("",)
    return 1 + len(others), len(parse_guess(first))


@dataclass(frozen=True)
class Coloured:
    """A game's rows, as its answers colour them."""

    rows: tuple[str, ...]


def colour_rows(game: Game, answer: arguments.Words) -> Coloured:
    """Give each row the colours that one answer a board would."""
    guesses = [row.guess for row in arguments.game_of(game).rows]
    return Coloured(tuple(map(str, coloured(game, guesses, arguments.words_of("answer", answer)).rows)))


@dataclass(frozen=True)
class Meaning:
    """One clue to the meaning."""

    kind: str
    sentence: str


@dataclass(frozen=True)
class Meanings:
    """The clues that were taken, and the title of the next."""

    clues: tuple[Meaning, ...]
    next: str | None


def meanings(game: Game, answer: str, count: int, clue: str = "") -> Meanings:
    """Give the first `count` clues to the meaning of an answer, starting with a sender's `clue`."""
    words, count = arguments.game_of(game).words, arguments.count("count", count)
    clues = meaning_hints(words, words.parse(answer), arguments.text("clue", clue))
    taken = tuple(Meaning(each.step.kind, each.text) for each in clues[:count])
    return Meanings(taken, clues[count].step.title if count < len(clues) else None)
