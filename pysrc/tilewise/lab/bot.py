"""The daily bot: how it plays a day's puzzle, and its record, a JSON file with a line for each day."""

import base64
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tilewise.errors import TilewiseError
from tilewise.formats.grids.writing import write_grid
from tilewise.game.game import Game, Outcome
from tilewise.game.rows import Row, make_row
from tilewise.messages import say
from tilewise.serializer import optional
from tilewise.solver.player import Player
from tilewise.solver.slices import Sliced
from tilewise.words.days import puzzle_number
from tilewise.words.history import has_answer_form

VERSION = 1
UNPOSTED, UNSURE, POSTED = "no", "unsure", "yes"


@dataclass(frozen=True)
class BotDay:
    """One game. `posted` is UNSURE from just before a post is sent until its fate is known."""

    day: date
    rows: tuple[Row, ...]
    posted: str = UNPOSTED


@dataclass(frozen=True)
class BotReport:
    """A day's game. `posted` says that this run has posted it, and `guesses` are there only as spoilers."""

    date: date
    number: int
    outcome: Outcome
    share: str
    patterns: tuple[str, ...]
    posted: bool
    game: Game = field(repr=False)
    guesses: tuple[str, ...] | None = optional()


def play_to_the_end(game: Game, answer: str, player: Player) -> Sliced[Game]:
    """Play until the real game would end. The answer only colours the rows, and need not be on the list."""
    while game.outcome == "playing":
        guess = (yield from player.guess(game)) if len(game.fitting) else _hopeless_guess(game)
        game = game.play(guess, answer)
    return game


def _hopeless_guess(game: Game) -> str:
    """Choose a legal word when none fits, so that the grid is that of a real, lost game."""
    played = [row.guess for row in game.rows]
    legal = (word for word in replace(game, rows=()).candidates if not game.violation(word))
    return next((word for word in legal if word not in played), played[-1])


def report_of(game: Game, day: date, *, spoilers: bool) -> BotReport:
    """Describe a day's finished game, which has not been posted yet."""
    number, patterns = puzzle_number(day), tuple(row.pattern for row in game.rows)
    guesses = tuple(row.guess for row in game.rows) if spoilers else None
    return BotReport(day, number, game.outcome, write_grid(game, number), patterns, False, game, guesses)


def format_record(days: Iterable[BotDay]) -> str:
    """Write a record, oldest day first."""
    lines = ",\n".join(json.dumps(_to_json(entry)) for entry in sorted(days, key=lambda entry: entry.day))
    return f'{{"version": {VERSION}, "days": [\n{lines}\n]}}\n'


def parse_record(content: bytes) -> dict[date, BotDay]:
    """Read a record."""
    try:
        record = json.loads(content)
        if record["version"] == VERSION:
            return {entry.day: entry for entry in map(_from_json, record["days"])}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise TilewiseError("bad_record", say("The bot's record is damaged.")) from None
    raise TilewiseError("bad_record", say("The bot's record needs a newer Tilewise."))


def _to_json(entry: BotDay) -> dict[str, object]:
    # In base64, so that a glance at the day's commit spoils nothing.
    words = base64.b64encode(" ".join(row.guess for row in entry.rows).encode()).decode()
    return {
        "date": str(entry.day),
        "number": puzzle_number(entry.day),
        "patterns": [row.pattern for row in entry.rows],
        "words": words,
        "posted": entry.posted,
    }


def _from_json(fields: dict[str, Any]) -> BotDay:
    words = base64.b64decode(fields["words"], validate=True).decode().split()
    if (
        not words
        or not all(map(has_answer_form, words))
        or fields["posted"] not in (UNPOSTED, UNSURE, POSTED)
    ):
        raise ValueError(fields)
    rows = tuple(make_row(word, pattern) for word, pattern in zip(words, fields["patterns"], strict=True))
    return BotDay(date.fromisoformat(fields["date"]), rows, fields["posted"])
