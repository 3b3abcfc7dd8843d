"""Tilewise: a Wordle assistant.

>>> import tilewise
>>> game = tilewise.new_game("original").add("soare", "00000")
>>> tilewise.next_guess(game, "entropy")
'clint'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilewise.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Import the library on first use: the page imports this package too, but does not have the library."""
        if name == "__all__" or (not name.startswith("_") and name in __getattr__("__all__")):
            return getattr(import_module("tilewise.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
