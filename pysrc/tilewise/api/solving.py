"""Ask a strategy: for advice, for one game, or for many."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Real
from typing import Any, TypeAlias

from tilewise.api import arguments
from tilewise.coach.counsel import advice_for
from tilewise.coach.repair import require_fit
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.benchmark import Benchmark, choose_games, run_benchmark
from tilewise.solver.advice import Advice
from tilewise.solver.player import Player, play_out
from tilewise.solver.slices import complete

AnyStrategy: TypeAlias = str | Options | Callable[[Game], str]
"""A strategy's name, its name with settings, or a function that returns the next guess."""


def suggest(
    game: Game, strategy: str | Options = "best", *, seconds: float | None = None, **options: Any
) -> Advice:
    """Rank the next guesses. With `seconds`, the clock limits the search in place of its effort."""
    return advice_for(arguments.game_of(game), options_of(strategy, **options), seconds_of(seconds))


def next_guess(
    game: Game, strategy: AnyStrategy = "best", *, seconds: float | None = None, **options: Any
) -> str:
    """Return the word to play next."""
    if arguments.game_of(game).won:
        raise TilewiseError("game_over", "The game is won, so there is no next guess.")
    if seconds is not None and not callable(strategy):
        return suggest(game, strategy, seconds=seconds, **options | {"limit": 1}).suggestions[0].word
    require_fit(game)
    return complete(player_of(strategy, None, options).guess(game))


def play(
    game: Game,
    *answers: arguments.Words,
    strategy: AnyStrategy = "best",
    opener: str | None = None,
    **options: Any,
) -> Game:
    """Play on to the end against one answer a board, or in Absurdle against the adversary."""
    game, hidden = arguments.game_of(game), arguments.words_of("answers", *answers)
    if not hidden:
        require_fit(game)
    return complete(play_out(game, hidden, player_of(strategy, opener, options)))


def benchmark(
    game: Game,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    targets: arguments.Words | None = None,
    games: int | None = None,
    seed: int = 0,
    **options: Any,
) -> Benchmark:
    """Play against every candidate, or the `targets`, or a number of `games` drawn at random from either."""
    require_fit(arguments.game_of(game))
    chosen = choose_games(
        game,
        None if targets is None else arguments.words_of("targets", targets),
        None if games is None else arguments.whole("number of games", games),
        seed if seed is None or isinstance(seed, str | bytes | float) else arguments.whole("seed", seed),
    )
    return complete(run_benchmark(game, chosen, player_of(strategy, opener, options)))


def options_of(strategy: object, **changes: Any) -> Options:
    """Read a strategy that ranks guesses, with any of its options by keyword."""
    if callable(strategy):
        raise TilewiseError(
            "bad_option", "A function ranks nothing: give it to next_guess, play or benchmark."
        )
    named = Options(strategy) if isinstance(strategy, str) else strategy
    return replace(arguments.checked("strategy", named, Options, "a name, Options or a function"), **changes)


def player_of(strategy: AnyStrategy, opener: object, options: dict[str, Any]) -> Player:
    """Read a strategy of any kind, with its opener and options."""
    first = None if opener is None else arguments.checked("opener", opener, str, "a word")
    if callable(strategy) and not options:
        return Player(opener=first, choose=strategy)
    if callable(strategy):
        raise TilewiseError(
            "bad_option", f"The option {min(options)} has no effect on a strategy of your own."
        )
    return Player(options_of(strategy, **options), first)


def seconds_of(value: Any) -> float | None:
    """Read a time limit: a number, a timedelta or None."""
    seconds = value.total_seconds() if hasattr(value, "total_seconds") else value
    if seconds is not None and not (isinstance(seconds, Real) and float(seconds) >= 0):
        raise arguments.refusal("time limit", "a number of seconds, 0 or more", value)
    return None if seconds is None else float(seconds)
