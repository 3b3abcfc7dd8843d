"""A group chat full of share grids."""

from dataclasses import dataclass
from os import PathLike

from tilewise.api import arguments
from tilewise.api.games import new_game
from tilewise.api.grids import read_grids
from tilewise.formats.chat import standings
from tilewise.formats.chat.standings import Chat, Day, Result, RowWords, Standing
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.rows import parse_colours

__all__ = [
    "Chat",
    "ChatReport",
    "Day",
    "PlayerRows",
    "Result",
    "RowWords",
    "Standing",
    "could_have_been",
    "read_chat",
    "report_day",
]


@dataclass(frozen=True)
class PlayerRows:
    """What each row of one player's grid could have been."""

    name: str | None
    rows: tuple[RowWords, ...]


@dataclass(frozen=True, kw_only=True)
class ChatReport(Chat):
    """A chat with one puzzle picked out, and its players' rows if its answer was given."""

    puzzle: int | None
    could_have_been: tuple[PlayerRows, ...]


def read_chat(chat: str | bytes | PathLike[str]) -> Chat:
    """Make each day's table and the standings from a chat's text, its bytes or its `Path`."""
    paste = read_grids(arguments.content_of("chat", chat))
    return standings.tabulate(paste.grids, paste.notes)


def report_day(chat: Chat, puzzle: int | str | None, answer: str | None, game: Game) -> ChatReport:
    """Pick out a puzzle, by default the latest. With its `answer`, say what each row could have been."""
    day = chat.day(puzzle)
    rows = (
        [PlayerRows(each.name, could_have_been(each, answer, game)) for each in day.results] if answer else []
    )
    return ChatReport(**vars(chat), puzzle=day.number, could_have_been=tuple(rows))


def could_have_been(
    result: Result | arguments.Words, answer: str, game: Game | None = None
) -> tuple[RowWords, ...]:
    """Say what each row of a friend's result, or each of some patterns, could have been on the `game`'s list."""
    patterns = result.patterns if isinstance(result, Result) else arguments.words_of("patterns", result)
    words = arguments.game_of(new_game() if game is None else game).words
    require(words, "grids")
    return standings.could_have_been(
        list(map(parse_colours, patterns)), arguments.checked("answer", answer, str, "a word"), words
    )
