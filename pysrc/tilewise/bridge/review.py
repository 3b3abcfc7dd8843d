"""The review of a game."""

from collections.abc import Generator

from tilewise.bridge.request import Request
from tilewise.coach.review import Review, review


def game(request: Request) -> Generator[Review | None, None, Review]:
    """Review a game row by row. `answers` names the hidden words of a game that was not won."""
    return review(request.game(), request.texts("answers"), request.options().pool)


COMMANDS = {"game": game}
