"""Tilewise: a Wordle assistant.

>>> import tilewise
>>> game = tilewise.new_game("original").add("soare", "00000")
>>> tilewise.next_guess(game, "entropy")
'clint'
"""

from importlib import import_module
from importlib.util import find_spec

_LIBRARY = "tilewise.library"


def __getattr__(name: str) -> object:
    """Import the library on first use: the page imports this package too, but does not have the library."""
    # `from tilewise import bridge` asks here first, before it looks for a module.
    could_be_public = name.isidentifier() and name[0] != "_" and not find_spec(f"{__name__}.{name}")
    if name == "__all__":
        return _public_names()
    if could_be_public and name in _public_names():
        return getattr(import_module(_LIBRARY), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *_public_names()})


def _public_names() -> list[str]:
    return list(import_module(_LIBRARY).__all__) if find_spec(_LIBRARY) else []
