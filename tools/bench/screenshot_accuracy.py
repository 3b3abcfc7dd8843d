"""How often the screenshot reader is right on drawn boards, by what has happened to the picture."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tools.benchmarks import print_table
from tools.screenshots.trials import CONDITIONS, OUTCOMES, make_trial, outcome

# The tests use low seeds, and so did the work on the reader.
_SEEDS = range(10_000, 10_120)


def _count(condition: str) -> list[str]:
    counts = Counter(outcome(*make_trial(condition, seed)) for seed in _SEEDS)
    return [condition, *(str(counts[name]) for name in OUTCOMES)]


def main() -> None:
    """Print the outcomes of each condition."""
    with ProcessPoolExecutor(2) as pool:
        print_table([f"{len(_SEEDS)} pictures each", *OUTCOMES], list(pool.map(_count, CONDITIONS)))
