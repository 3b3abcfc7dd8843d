"""What is known of words: what they mean, when they were the answer, and how the real puzzles play."""

from os import PathLike
from pathlib import Path
from typing import Any

from tilewise.api import arguments
from tilewise.api.advice import AnyStrategy, player_of
from tilewise.errors import TilewiseError
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import GameSettings, Settings
from tilewise.lab.benchmark import Benchmark
from tilewise.lab.replay import Replay
from tilewise.words import history as histories
from tilewise.words.days import parse_day
from tilewise.words.definitions import Sense, senses_of
from tilewise.words.history import History, Use, history_on, packaged_history
from tilewise.words.spelling import parse_word


def define(word: str) -> tuple[Sense, ...]:
    """Return the senses of an English word, commonest first. An inflection has its stem's."""
    return senses_of(parse_word(arguments.checked("word", word, str, "text")))


def history(
    word: str, *, date: arguments.Day | None = None, history: History | None = None
) -> tuple[Use, ...]:
    """Return the puzzles before a day, by default today, in which a word was the answer."""
    known = history_on(arguments.day_text(date), arguments.history_of(history))
    return known.uses(parse_word(arguments.checked("word", word, str, "text"), 5))


def read_history(file: str | PathLike[str]) -> History:
    """Read a file that `tilewise history update` wrote, for the `history` argument of other functions."""
    try:
        return histories.read_history(Path(file))
    except (OSError, TypeError) as error:
        raise TilewiseError(
            "bad_file", f"Cannot read {file}: {getattr(error, 'strerror', error)}."
        ) from error


def replay(
    since: arguments.Day,
    until: arguments.Day | None = None,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    history: History | None = None,
    **settings: Any,
) -> Benchmark:
    """Play the real puzzles, each with only the answers before it. Rules and options go by keyword."""
    rules = {name: settings.pop(name) for name in table_of(GameSettings) if name in settings}
    player = player_of(strategy, opener, settings)
    puzzles = Replay(Settings(**rules), arguments.history_of(history) or packaged_history(), player)
    last = None if until is None else parse_day(arguments.day_text(until))
    return Benchmark(tuple(map(puzzles.play, puzzles.days(parse_day(arguments.day_text(since)), last))))
