"""Ask a strategy: for advice, for one game, or for many."""

from typing import Any

from tilewise.api import arguments
from tilewise.api.advice import AnyStrategy, player_of
from tilewise.coach.repair import require_fit
from tilewise.game.game import Game
from tilewise.lab.benchmark import Benchmark, choose_games, run_benchmark
from tilewise.solver.player import play_out
from tilewise.solver.slices import complete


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
