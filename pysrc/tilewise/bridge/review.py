"""The review of a game, and the difficulty of a word."""

from collections.abc import Generator

from tilewise.api import difficulty as words
from tilewise.api import review as api
from tilewise.bridge.request import Request


def game(request: Request) -> Generator[api.Review | None, None, api.Review]:
    """Review a game, with any bare `guesses`. `answers` names the hidden words of a game that was not won."""
    return api.review.sliced(request.game(), request["answers"], **request.given("guesses", "pool"))


def difficulty(request: Request) -> words.Difficulty:
    """Estimate how hard a `word` is for a typical player."""
    return words.difficulty(request["word"])


COMMANDS = {"game": game, "difficulty": difficulty}
