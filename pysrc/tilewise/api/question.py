"""A question that takes time is written once, as a generator, and every door asks it in its own way."""

from collections.abc import Callable, Generator
from functools import wraps
from typing import ParamSpec, Protocol, TypeVar, cast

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
        return complete(work(*args, **kwargs))

    vars(ask)["sliced"] = work
    return cast("Question[P, Early_co, Result_co]", ask)
