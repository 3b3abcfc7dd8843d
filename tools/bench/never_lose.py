"""What "Protect my streak" loses of all the accepted words, and what it costs. It takes minutes: run it by name."""

import time

import tilewise
from tools.benchmarks import print_table

LONG = True
REAL_SINCE = "2025-09-30"


def main() -> None:
    """Print the table."""
    header = ["objective", "opener", "over six", "mean by the prior", "minutes", "mean on real puzzles"]
    print_table(header, map(_row, ("worst", "mean")))


def _row(objective: str) -> list[object]:
    game, start = tilewise.new_game("nyt"), time.perf_counter()
    result = tilewise.benchmark(game, objective=objective)
    minutes = (time.perf_counter() - start) / 60
    mean = sum(game.chance(each.answers[0]) * len(each.guesses) for each in result.played)
    real = tilewise.replay(REAL_SINCE, strategy=tilewise.Options(objective=objective))
    return [
        objective,
        result.played[0].guesses[0],
        result.lost,
        f"{mean:.3f}",
        f"{minutes:.1f}",
        f"{real.mean:.3f}",
    ]
