"""What is known of words: what they mean, when they were the answer, and how the real puzzles play."""

from typing import Any

from tilewise.api import arguments
from tilewise.api.advice import AnyStrategy, player_of
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import GameSettings, Settings
from tilewise.lab.benchmark import Benchmark
from tilewise.lab.replay import Replay
from tilewise.words.days import parse_day
from tilewise.words.history import History, packaged_history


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
