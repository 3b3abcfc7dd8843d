"""Takes the place of a module that the page's Python imports but never uses: see `trim.py`."""

from typing import NoReturn


def __getattr__(name: str) -> type:
    """Any name can be imported, and even subclassed, but not called."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise ImportError(f"{__name__}.{name} is left out of the page's Python by tools/site/trim.py.")

    return type(name, (), {"__new__": refuse})
