"""What is known of words: what they mean, when they were the answer, and how the real puzzles play."""

from os import PathLike
from pathlib import Path
from typing import Any

from tilewise.api import forms
from tilewise.api.solving import AnyStrategy, player_of
from tilewise.errors import TilewiseError
from tilewise.features.benchmark import Benchmark
from tilewise.features.past import Replay
from tilewise.lists import history as histories
from tilewise.lists.days import parse_day
from tilewise.lists.definitions import Sense, senses_of
from tilewise.lists.history import History, Use, history_on, packaged_history
from tilewise.lists.spelling import parse_word
from tilewise.setting import table_of
from tilewise.settings import GameSettings, Settings


def define(word: str) -> tuple[Sense, ...]:
    """Return the senses of an English word, commonest first. An inflection has its stem's."""
    return senses_of(parse_word(forms.checked("word", word, str, "text")))


def history(word: str, *, date: forms.Day | None = None, history: History | None = None) -> tuple[Use, ...]:
    """Return the puzzles before a day, by default today, in which a word was the answer."""
    known = history_on(forms.day_text(date), forms.history_of(history))
    return known.uses(parse_word(forms.checked("word", word, str, "text"), 5))


def read_history(file: str | PathLike[str]) -> History:
    """Read a file that `tilewise history update` wrote, for the `history` argument of other functions."""
    try:
        return histories.read_history(Path(file))
    except (OSError, TypeError) as error:
        raise TilewiseError(
            "bad_file", f"Cannot read {file}: {getattr(error, 'strerror', error)}."
        ) from error


def replay(
    since: forms.Day,
    until: forms.Day | None = None,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    history: History | None = None,
    **settings: Any,
) -> Benchmark:
    """Play the real puzzles, each with only the answers before it. Rules and options go by keyword."""
    rules = {name: settings.pop(name) for name in table_of(GameSettings) if name in settings}
    player = player_of(strategy, opener, settings)
    puzzles = Replay(Settings(**rules), forms.history_of(history) or packaged_history(), player)
    last = None if until is None else parse_day(forms.day_text(until))
    return Benchmark(tuple(map(puzzles.play, puzzles.days(parse_day(forms.day_text(since)), last))))
