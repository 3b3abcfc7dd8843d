"""The commands of the main screen: what is left, what is allowed and what to play."""

from collections.abc import Generator
from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.coach.advice.colouring import likely_patterns
from tilewise.formats import status as screen
from tilewise.formats.results import Ranking, ranking
from tilewise.solver.slices import converted
from tilewise.solver.strategies import advise


class Acceptance(TypedDict):
    known: bool
    violation: str | None


def catalog(_request: Request) -> screen.Catalog:
    """List what the menus offer."""
    return screen.catalog()


def status(request: Request) -> screen.Status:
    """Describe a position, with up to `limit` candidates a board."""
    return screen.status(request.game(), request.count("limit", 300))


def check(request: Request) -> Acceptance:
    """Say whether the game would accept a word next."""
    game = request.game()
    word = game.words.parse(request.text("word"))
    return {"known": game.words.accepts(word), "violation": game.violation(word)}


def patterns(request: Request) -> list[list[str]]:
    """List the colours that `word` can get next on each board, likeliest first."""
    return likely_patterns(request.game(), request.text("word"))


def suggest(request: Request) -> Generator[Ranking | None, None, Ranking]:
    """Rank the next guesses, in slices."""
    options = request.options()
    return converted(advise(request.game(), options), lambda advice: ranking(advice, options.strategy))


COMMANDS = {"catalog": catalog, "status": status, "check": check, "patterns": patterns, "suggest": suggest}
