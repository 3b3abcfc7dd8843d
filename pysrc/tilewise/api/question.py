"""A question that takes time is written once, as a generator, and every door asks it in its own way."""

from collections.abc import Callable, Generator
from dataclasses import fields, is_dataclass, replace
from functools import wraps
from typing import ParamSpec, Protocol, TypeVar, cast

from tilewise.game.game import Game
from tilewise.messages import ENGLISH_VOICE, Message, Voice
from tilewise.solver.slices import complete

P = ParamSpec("P")
Early_co = TypeVar("Early_co", covariant=True)
Result_co = TypeVar("Result_co", covariant=True)


class Question(Protocol[P, Early_co, Result_co]):
    """A function that waits for its result, and can also give its work in slices."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Result_co:
        """Run the work to its end."""

    def sliced(self, *args: P.args, **kwargs: P.kwargs) -> Generator[Early_co, None, Result_co]:
        """Return the work, which yields early results or None, for a door that shows progress or may cancel."""


def question(work: Callable[P, Generator[Early_co, None, Result_co]]) -> Question[P, Early_co, Result_co]:
    """Make a generator into an ordinary function. The generator itself stays at hand as `sliced`."""

    @wraps(work)
    def ask(*args: P.args, **kwargs: P.kwargs) -> Result_co:
        result, game = complete(work(*args, **kwargs)), args[0] if args else kwargs.get("game")
        if isinstance(game, Game) and game.words.voice != ENGLISH_VOICE:
            return cast("Result_co", _in_voice(result, game.words.voice))
        return result

    vars(ask)["sliced"] = work
    return cast("Question[P, Early_co, Result_co]", ask)


def _in_voice(value: object, voice: Voice) -> object:
    """Word a result's sentences for its game, so that in Nerdle they speak of equations."""
    if isinstance(value, Message):
        return Message(value.forms, value.values, voice)
    if type(value) is tuple:
        return tuple(_in_voice(each, voice) for each in value)
    if not is_dataclass(value) or isinstance(value, Game | type):
        return value
    given = {each.name: getattr(value, each.name) for each in fields(value) if each.init}
    worded = {name: _in_voice(each, voice) for name, each in given.items()}
    return value if worded == given else replace(value, **worded)
