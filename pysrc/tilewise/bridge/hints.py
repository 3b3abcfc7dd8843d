"""The commands of the hint ladder. A reply holds nothing above the level that was asked for."""

from collections.abc import Generator
from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.features.hints.check import Verdict, check_word
from tilewise.features.hints.ladder import Ladder, climb
from tilewise.features.played import coloured


class Verdicts(TypedDict):
    verdicts: tuple[Verdict, ...]


class Coloured(TypedDict):
    rows: list[str]


def ladder(request: Request) -> Generator[Ladder | None, None, Ladder]:
    """Give the hints up to `level`, true of any `answers`, and about one `board` if it is named."""
    board = None if request.fields.get("board") is None else request.count("board")
    answers = tuple(request.texts("answers"))
    return climb(request.game(), request.count("level"), answers, board)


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


COMMANDS = {"ladder": ladder, "check": check, "colour": colour}
