"""Tilewise: a Wordle assistant.

>>> import tilewise
>>> game = tilewise.new_game("original").add("soare", "00000")
>>> tilewise.next_guess(game, "entropy")
'clint'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilewise.errors import TilewiseError
    from tilewise.features.benchmark import Benchmark
    from tilewise.features.library import benchmark, new_game, next_guess, play, suggest
    from tilewise.lists.words import WordList
    from tilewise.rules.game import Game
    from tilewise.settings import Options
    from tilewise.solver.advice import Advice

__all__ = [
    "Advice",
    "Benchmark",
    "Game",
    "Options",
    "TilewiseError",
    "WordList",
    "benchmark",
    "new_game",
    "next_guess",
    "play",
    "suggest",
]


def __getattr__(name: str) -> object:
    """Import the library on first use: the page imports this package too, and needs little of it to start."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("tilewise.features.library"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
