"""How often the screenshot reader is right on drawn boards, by what has happened to the picture."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tools.benchmarks import print_table
from tools.screenshots.trials import CONDITIONS, OUTCOMES, make_trial, outcome

# The tests use low seeds, and so did the work on the reader.
_SEEDS = range(10_000, 10_120)
_SLOW_SEEDS = _SEEDS[:40]
_SLOW = ("tilted", "turned", "2 boards", "4 boards", "8 boards")


def _count(condition: str) -> list[str]:
    seeds = _SLOW_SEEDS if condition in _SLOW else _SEEDS
    counts = Counter(outcome(*make_trial(condition, seed)) for seed in seeds)
    return [condition, str(len(seeds)), *(str(counts[name]) for name in OUTCOMES)]


def main() -> None:
    """Print the outcomes of each condition."""
    with ProcessPoolExecutor(2) as pool:
        print_table(["condition", "pictures", *OUTCOMES], list(pool.map(_count, CONDITIONS)))
