"""The review of a game."""

from collections.abc import Generator

from tilewise.api import review as api
from tilewise.bridge.request import Request


def game(request: Request) -> Generator[api.Review | None, None, api.Review]:
    """Review a game, with any bare `guesses`. `answers` names the hidden words of a game that was not won."""
    pool = request.options().pool
    return api.review.sliced(request.game(), request["answers"], pool=pool, **request.given("guesses"))


COMMANDS = {"game": game}
