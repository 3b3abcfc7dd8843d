"""The real puzzles since the editor's taste was fitted, each played with only the answers before it."""

import time
from pathlib import Path

import tilewise
from tilewise.words.history import FILES_START, packaged_history
from tools.benchmarks import print_table

DICTIONARY = Path("/usr/share/dict/american-english")
"""Debian's `wamerican`."""
WAYS = {"any word": ("all", False), "everyday words": ("everyday", False), "hard mode": ("all", True)}


def main() -> None:
    """Print the table."""
    header = [f"{FILES_START} to {packaged_history().until}", "games", "opener", "mean", "worst", "lost"]
    print_table([*header, "guesses not in `wamerican`", "seconds"], map(_replay, WAYS))


def _replay(way: str) -> list[object]:
    (pool, hard), start = WAYS[way], time.perf_counter()
    result = tilewise.replay(FILES_START, pool=pool, hard=hard)
    opener, unknown = result.played[0].guesses[0], _unknown_share(result)
    figures = [result.games, opener, f"{result.mean:.3f}", result.worst, result.lost, unknown]
    return [way, *figures, f"{time.perf_counter() - start:.0f}"]


def _unknown_share(result: tilewise.Benchmark) -> str:
    if not DICTIONARY.exists():
        return "not installed"
    known = set(DICTIONARY.read_text("utf-8").split())
    return f"{sum(word not in known for game in result.played for word in game.guesses) / result.total:.1%}"
