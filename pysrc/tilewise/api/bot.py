"""The daily bot: a day's puzzle in hard mode, with only what was known before that day."""

from dataclasses import replace
from datetime import date

from tilewise.api.advice import AnyStrategy, player_of
from tilewise.api.games import new_game
from tilewise.api.question import question
from tilewise.game.game import Game
from tilewise.lab.bot import (
    POSTED,
    UNPOSTED,
    UNSURE,
    BotDay,
    BotReport,
    format_record,
    parse_record,
    play_to_the_end,
    report_of,
)
from tilewise.solver.slices import Sliced
from tilewise.words.history import History

__all__ = [
    "POSTED",
    "UNPOSTED",
    "UNSURE",
    "BotDay",
    "BotReport",
    "empty_board",
    "format_record",
    "parse_record",
    "play_day",
    "report",
]


def empty_board(day: date, history: History | None = None) -> Game:
    """Return the game that the bot starts from on a day."""
    return new_game(date=day, hard=True, history=history)


@question
def play_day(
    day: date,
    answer: str,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    history: History | None = None,
) -> Sliced[BotDay]:
    """Play a day's puzzle, whose `answer` the strategy is not told, and return its entry for the record."""
    start = empty_board(day, history)
    game = yield from play_to_the_end(start, start.words.parse(answer), player_of(strategy, opener, {}))
    return BotDay(day, game.rows)


def report(entry: BotDay, *, spoilers: bool = False, history: History | None = None) -> BotReport:
    """Describe an entry of the record. Its words are left out, unless `spoilers` are wanted."""
    game = replace(empty_board(entry.day, history), rows=entry.rows)
    return report_of(game, entry.day, spoilers=spoilers)
