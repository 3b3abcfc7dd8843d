"""Make a game, and the word list that it is played on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from tilewise.api import arguments
from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.rule import Feedback
from tilewise.game.game import Game
from tilewise.game.rules import PRESETS, Rules
from tilewise.game.setting_kinds import refuse_unknown, table_of
from tilewise.game.settings import GameSettings, Position, Settings
from tilewise.game.setup import list_for, make_game
from tilewise.words.history import History
from tilewise.words.word_list import WordList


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
    if isinstance(words, str) and Path(words).suffix:
        raise TilewiseError(
            "unknown_list", f"{quoted(words)} is no list's name: for a file, use read_words()."
        )
    given = {
        "hard": hard,
        "date": arguments.day_text(date),
        "absurdle": absurdle,
        "length": length,
        "boards": boards,
        "gray": arguments.clue_text("gray", settings.pop("grey", gray)),
        "green": arguments.clue_text("green", green, by_slot=True),
        "yellow": arguments.clue_text("yellow", yellow, by_slot=True),
        "struck": arguments.words_of("struck", settings.pop("struck", ())),
        "friends": arguments.words_of("friends", settings.pop("friends", ())),
    }
    chosen = _settings(given | ({"list": words.strip().lower()} if isinstance(words, str) else {}) | settings)
    own = None if isinstance(words, str) else _own_list(words, length and chosen.length)
    known = arguments.history_of(history)
    played = arguments.rows_of(rows, list_for(chosen, own, known).spelling)
    boards = len(played[0].patterns) if boards is None and played and chosen.boards == 1 else chosen.boards
    chosen = replace(chosen, rows=tuple(map(str, played)), boards=boards)
    own_rules = None if rules is None else arguments.checked("rules", rules, Rules, "Rules")
    if feedback is not None:
        own_rules = replace(own_rules or PRESETS[chosen.game], feedback=_feedback(feedback))
    return make_game(chosen, own, own_rules, known)


def _feedback(given: object) -> Feedback:
    if isinstance(given, Feedback):
        return given
    if not callable(given):
        raise arguments.refusal("feedback", "a function from a guess and an answer to a pattern", given)
    return Feedback(getattr(given, "__name__", "own"), given)


def _settings(given: dict[str, Any]) -> Settings:
    refuse_unknown("setting", given, table_of(GameSettings) | table_of(Position))
    return Settings(**{name: value for name, value in given.items() if value is not None})


def _own_list(words: Any, length: int | None) -> WordList:
    if isinstance(words, WordList):
        return words
    if isinstance(words, PathLike) or hasattr(words, "read"):
        # The page seldom needs the readers of files, and they are slow to import.
        from tilewise.api.own_words import read_words

        return read_words(words, length=length)
    items: Any = arguments.items_of("word list", arguments.pairs_of(words), "a list's name, or words")
    if items and isinstance(items[0], tuple):
        return WordList.from_words("own", (), items)
    listed = arguments.words_of("word list", items)
    return WordList.from_words("own", [word for word in listed if length in (None, len(word))])
