"""The review of a game."""

from collections.abc import Generator

from tilewise.bridge.request import Request
from tilewise.features.review import Review, review
from tilewise.solver.slices import converted


def game(request: Request) -> Generator[object, None, object]:
    """Review a game row by row. `answers` names the hidden words of a game that was not won."""
    return converted(review(request.game(), request.texts("answers")), Review.to_json)


COMMANDS = {"game": game}
