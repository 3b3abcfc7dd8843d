"""The commands of the hint ladder. A reply holds nothing above the level that was asked for."""

from collections.abc import Generator
from dataclasses import asdict, replace

from tilewise.bridge.request import Request
from tilewise.features.hints.check import check_word
from tilewise.features.hints.ladder import Ladder, climb
from tilewise.solver.slices import converted


def ladder(request: Request) -> Generator[object, None, object]:
    """Give the hints up to `level`, true of any `answers`, and about one `board` if it is named."""
    board = None if request.fields.get("board") is None else request.count("board")
    answers = tuple(request.texts("answers"))
    return converted(climb(request.game(), request.count("level"), answers, board), Ladder.to_json)


def check(request: Request) -> object:
    """Say whether `word` still fits each open board."""
    return {"verdicts": [asdict(verdict) for verdict in check_word(request.game(), request.text("word"))]}


def colour(request: Request) -> object:
    """Give the rows the colours that `answers` would."""
    game, answers = request.game(), request.texts("answers")
    coloured = replace(game, rows=())
    for row in game.rows:
        coloured = coloured.play(row.guess, *answers)
    return {"rows": list(map(str, coloured.rows))}


COMMANDS = {"ladder": ladder, "check": check, "colour": colour}
