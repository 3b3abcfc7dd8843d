"""Make a game. Every door does it with `new_game`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from tilewise.api import arguments
from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.rule import Feedback
from tilewise.game.daily import is_daily, puzzle_day
from tilewise.game.game import Game
from tilewise.game.grid import Grid
from tilewise.game.played import Transcript, check_coloured, transcript, until_won
from tilewise.game.rows import is_colours
from tilewise.game.rules import PRESETS, Rules
from tilewise.game.setting_kinds import refuse_unknown, table_of
from tilewise.game.settings import SETTINGS, GameSettings, Options, Position
from tilewise.game.setup import list_for, starting_game, with_position
from tilewise.messages import say
from tilewise.words.history import History, has_answer_form, packaged_history
from tilewise.words.word_list import WordList

__all__ = [
    "GAME_FIELDS",
    "OPTION_FIELDS",
    "Archived",
    "Feedback",
    "History",
    "Rules",
    "Transcript",
    "WordList",
    "archived_word",
    "history_with",
    "is_daily",
    "new_game",
    "puzzle_day",
    "transcript",
    "without_late_rows",
]

GAME_FIELDS = (*table_of(GameSettings), *table_of(Position))
"""The keywords of `new_game` that are settings."""
OPTION_FIELDS = tuple(table_of(Options))
"""The keywords of `Options`."""


@dataclass(frozen=True)
class Archived:
    """A past puzzle's answer, or "" if the history does not reach its day."""

    answer: str


def new_game(
    words: str | WordList | Iterable[str] | Mapping[str, float] | PathLike[str] = "nyt",
    *,
    rows: arguments.Rows = (),
    hard: bool = False,
    length: int | None = None,
    boards: int | None = None,
    absurdle: bool = False,
    gray: arguments.Clues = "",
    green: arguments.Clues = "",
    yellow: arguments.Clues = "",
    rules: Rules | None = None,
    feedback: Callable[[str, str], str] | Feedback | None = None,
    date: arguments.Day | None = None,
    history: History | None = None,
    **settings: Any,
) -> Game:
    """Make a game on a named list or on your own words. Every other rule of the command line is a keyword too.

    `feedback(guess, answer)` replaces Wordle's colours. It returns a digit from 0 to 2 a letter: all 2 only for a win.
    """
    refuse_unknown("setting", settings, (*GAME_FIELDS, "grey"))
    position = {
        "gray": arguments.clues_of("gray", settings.pop("grey", gray)),
        "green": arguments.clues_of("green", green, by_slot=True),
        "yellow": arguments.clues_of("yellow", yellow, by_slot=True),
    }
    struck, friends = (
        arguments.words_of("struck", settings.pop("struck", ())),
        _friends(settings.pop("friends", ())),
    )
    still_playing = SETTINGS["still_playing"].checked(settings.pop("still_playing", None) or False)
    given = {
        "hard": hard,
        "date": arguments.day_text(date),
        "absurdle": absurdle,
        "length": length,
        "boards": boards,
    }
    given |= {"list": _list_name(words), **settings}
    chosen = GameSettings(**{name: value for name, value in given.items() if value is not None})  # type: ignore[arg-type]
    own = None if isinstance(words, str) else _own_list(words, length and chosen.length)
    word_list = list_for(chosen, own, arguments.history_of(history))
    played = arguments.rows_of(rows, word_list.spelling)
    if boards is None and played and chosen.boards == 1 and chosen.game == GameSettings.game:
        chosen = replace(chosen, boards=len(played[0].patterns))
    start = starting_game(chosen, word_list, _own_rules(chosen, rules, feedback))
    game = with_position(start, played, struck=struck, friends=friends, **position)
    return game.played_on() if still_playing else game


def without_late_rows(game: Game) -> Game:
    """Leave out any rows after the win, and refuse a row that has no colours for a board that is still open."""
    played = until_won(arguments.game_of(game))
    check_coloured(played)
    return played


def history_with(solved: Iterable[str] | None) -> History:
    """Add a player's own daily answers, each `YYYY-MM-DD word`, to the packaged history where it is silent."""
    games = (
        arguments.text("solved game", each).partition(" ")
        for each in arguments.items_of("solved games", solved, "a list")
    )
    return packaged_history().knowing(
        {arguments.day_of(day): word for day, _, word in games if has_answer_form(word)}
    )


def archived_word(day: arguments.Day) -> Archived:
    """Look up a day's answer in the packaged history."""
    return Archived(packaged_history().answer_on(arguments.day_of(day)))


def _list_name(words: object) -> str | None:
    if not isinstance(words, str):
        return None
    if Path(words).suffix:
        message = say("{name} is no list's name: for a file, use read_words().", name=quoted(words))
        raise TilewiseError("unknown_list", message)
    return words.strip().lower()


def _own_list(words: Any, length: int | None) -> WordList:
    if isinstance(words, WordList):
        return words
    if isinstance(words, PathLike) or hasattr(words, "read"):
        # The page's first screen should not wait for the code that reads files.
        from tilewise.api.own_words import read_words

        return read_words(words, length=length)
    items: Any = arguments.items_of("word list", arguments.pairs_of(words), "a list's name, or words")
    if items and isinstance(items[0], tuple):
        return WordList.from_words("own", (), items)
    listed = arguments.words_of("word list", items)
    return WordList.from_words("own", [word for word in listed if length in (None, len(word))])


def _own_rules(settings: GameSettings, rules: object, feedback: object) -> Rules | None:
    given = None if rules is None else arguments.checked("rules", rules, Rules, "Rules")
    if feedback is None:
        return given
    if not isinstance(feedback, Feedback):
        if not callable(feedback):
            raise arguments.refusal(
                "feedback", "a function from a guess and an answer to a pattern", feedback
            )
        feedback = Feedback(getattr(feedback, "__name__", "own"), feedback)
    return replace(given or PRESETS[settings.game], feedback=feedback)


def _friends(given: object) -> list[str | Grid]:
    """Read patterns, grids, or a share text, whose heading says which puzzle it is of."""
    friends: list[str | Grid] = []
    for item in arguments.items_of("friends", given, "patterns or share grids"):
        if isinstance(item, Grid):
            friends.append(item)
        elif (
            isinstance(item, str)
            and "\n" in item
            and not all(map(is_colours, arguments.words_of("friends", item)))
        ):
            from tilewise.api.grids import read_grids

            friends += read_grids(item).grids
        else:
            friends += arguments.words_of("friends", item)
    return friends
