"""Tilewise: a Wordle assistant.

>>> import tilewise
>>> game = tilewise.new_game("original").add("soare", "00000")
>>> tilewise.next_guess(game, "entropy")
'clint'
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilewise.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Import the library on first use: the page imports this package too, but does not have the library."""
        # `from tilewise import bridge` asks here first, before it looks for a module.
        could_be_public = name.isidentifier() and name[0] != "_" and not find_spec(f"{__name__}.{name}")
        if name == "__all__" or (could_be_public and name in __getattr__("__all__")):
            return getattr(import_module("tilewise.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
