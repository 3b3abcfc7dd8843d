"""Every strategy's mean, worst game and losses over the 2,315 original answers, in both modes."""

import tilewise
from tilewise.solver.strategies import STRATEGIES
from tilewise.words.english import original_answers
from tools.benchmarks import print_table


def main() -> None:
    """Print the strategies' table of docs/figures.md."""
    rows = [_row(name, "original") for name in STRATEGIES] + [_row("common", "all")]
    figures = ["mean", "worst", "lost"]
    print_table(["strategy", "list", "opener", *figures, *(f"hard: {name}" for name in figures)], rows)


def _row(strategy: str, list_name: str) -> list[object]:
    targets = sorted(original_answers())
    results = [
        tilewise.benchmark(tilewise.new_game(list_name, hard=hard), strategy, targets=targets)
        for hard in (False, True)
    ]
    openers = dict.fromkeys(result.played[0].guesses[0] for result in results)
    figures = [figure for result in results for figure in (f"{result.mean:.4f}", result.worst, result.lost)]
    return [f"`{strategy}`", f"`{list_name}`", " / ".join(openers), *figures]
