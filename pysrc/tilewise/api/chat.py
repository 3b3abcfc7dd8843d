"""A group chat full of results."""

from collections.abc import Generator
from dataclasses import dataclass
from os import PathLike

from tilewise.api import arguments
from tilewise.api.games import new_game
from tilewise.api.question import question
from tilewise.formats.chat import row_words
from tilewise.formats.chat.exports import MAX_CHAT_BYTES
from tilewise.formats.chat.posts import Progress
from tilewise.formats.chat.row_words import RowWords
from tilewise.formats.chat.standings import Chat, Day, Result, Standing, Table, read_tables
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.rows import parse_colours

__all__ = [
    "MAX_CHAT_BYTES",
    "Chat",
    "ChatReport",
    "Day",
    "PlayerRows",
    "Result",
    "RowWords",
    "Standing",
    "Table",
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


@question
def read_chat(
    chat: str | bytes | PathLike[str], game: Game | None = None
) -> Generator[Progress | None, None, Chat]:
    """Make each game's tables from a chat's text, or from the bytes or the `Path` of its export.

    The table of `game` comes first. By default that is Wordle's, or else that of the game played most.
    """
    content = arguments.content_of("chat", chat, MAX_CHAT_BYTES)
    return (yield from read_tables(content, None if game is None else arguments.game_of(game)))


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
    return row_words.could_have_been(
        list(map(parse_colours, patterns)), arguments.checked("answer", answer, str, "a word"), words
    )
