"""`--strategy module:function`: the caller's own strategy. It runs their code, so no link can name one."""

import sys
import traceback
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from tilewise.api import PACKAGE, Game, TilewiseError, normalize, quoted
from tilewise.api.settings import SETTINGS

_NOT_THEIRS = ("<", str(PACKAGE), str(Path(traceback.__file__).parent))
"""How the file names of Python itself and of this package start."""


def is_own(name: str | None) -> bool:
    """Say whether a strategy's name is that of a function."""
    return ":" in (name or "")


def strategy_name(text: str, *, own: bool) -> str:
    """Read the value of `--strategy`, in a command that does or does not take the caller's `own`."""
    if is_own(text) and own:
        return text.strip()
    if (name := normalize(text)) in (names := SETTINGS["strategy"].choices):
        return name
    others = "or give module:function" if own else "as only commands that play take module:function"
    message = f"invalid choice: {quoted(text)} (choose from {', '.join(names)}, {others})"
    raise ArgumentTypeError(message)


@dataclass(frozen=True)
class OwnStrategy:
    """A function by its name, which is all that has to cross to a worker process."""

    name: str

    def __post_init__(self) -> None:
        _function_named(self.name)

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, game: Game) -> str:
        function = _function_named(self.name)
        try:
            # Whatever the function prints must not get into the JSON.
            with redirect_stdout(sys.stderr):
                return function(game)
        except (Exception, SystemExit) as error:
            position = f"after {' '.join(map(str, game.rows))}" if game.rows else "on the first guess"
            raise _failure(f"{self.name} failed {position}", error) from error


@cache
def _function_named(name: str) -> Callable[[Game], str]:
    """Import from the current folder first, as `python -m` does. The module may also be given as a file."""
    module, _, attribute = name.rpartition(":")
    file = Path(module) if module.endswith(".py") else None
    sys.path.insert(0, str(file.parent.resolve() if file else Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            function: Callable[[Game], str] = resolve_name(f"{file.stem if file else module}:{attribute}")
    except (Exception, SystemExit) as error:
        raise _failure(f"Cannot load the strategy {quoted(name)}", error) from error
    if not callable(function):
        raise TilewiseError("bad_strategy", f"The strategy {quoted(name)} is not a function.")
    return function


def _failure(what: str, error: BaseException) -> TilewiseError:
    """Name the error, and the last line of the caller's code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return TilewiseError("bad_strategy", f"{what}: {type(error).__name__}: {error}{place}")
