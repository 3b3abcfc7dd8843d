"""The commands of the hint ladder. A reply holds nothing above the level that was asked for."""

from collections.abc import Generator
from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.coach.hints.check import Verdict, check_word
from tilewise.coach.hints.ladder import Ladder, climb
from tilewise.coach.hints.meaning import meaning_hints
from tilewise.formats.links.games import clue_warning
from tilewise.game.played import coloured
from tilewise.words.days import parse_day
from tilewise.words.history import packaged_history


class Verdicts(TypedDict):
    verdicts: tuple[Verdict, ...]


class Coloured(TypedDict):
    rows: list[str]


class Meaning(TypedDict):
    """Not a `text`, in which the page would rename colours for high contrast: a lemon stays yellow."""

    kind: str
    sentence: str


class Meanings(TypedDict):
    clues: list[Meaning]
    next: str | None


class Archived(TypedDict):
    answer: str


class Vetted(TypedDict):
    warning: str | None


def ladder(request: Request) -> Generator[Ladder | None, None, Ladder]:
    """Give the hints up to `level`, true of any `answers`, and about one `board` if it is named."""
    board = None if request.fields.get("board") is None else request.count("board")
    answers = tuple(request.texts("answers"))
    level, likely = request.count("level"), request.flag("likely_guess")
    return climb(request.game(), level, answers, board, request.options(), likely_guess=likely)


def meaning(request: Request) -> Meanings:
    """Give the first `count` clues to the meaning of `answer`, starting with a sender's `clue`."""
    words, count = request.game().words, request.count("count")
    clues = meaning_hints(words, words.parse(request.text("answer")), request.text("clue", ""))
    taken = [Meaning(kind=clue.step.kind, sentence=clue.text) for clue in clues[:count]]
    return {"clues": taken, "next": clues[count].step.title if count < len(clues) else None}


def archived(request: Request) -> Archived:
    """Look up the answer of a `day` in the history."""
    return {"answer": packaged_history().answer_on(parse_day(request.text("day")))}


def vet(request: Request) -> Vetted:
    """Say whether a sender's `clue` gives away one of its `answers`."""
    return {"warning": clue_warning(request.text("clue"), tuple(request.texts("answers")))}


def check(request: Request) -> Verdicts:
    """Say whether `word` still fits each open board."""
    return {"verdicts": check_word(request.game(), request.text("word"))}


def colour(request: Request) -> Coloured:
    """Give the rows the colours that `answers` would."""
    game = request.game()
    return {
        "rows": list(
            map(str, coloured(game, [row.guess for row in game.rows], request.texts("answers")).rows)
        )
    }


COMMANDS = {
    "ladder": ladder,
    "check": check,
    "colour": colour,
    "meaning": meaning,
    "archived": archived,
    "vet": vet,
}
