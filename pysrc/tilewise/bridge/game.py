"""The commands of the main screen: what is left, what is allowed and what to play."""

from tilewise.api import advice, games
from tilewise.bridge.request import Request


def catalog(_request: Request) -> advice.Catalog:
    """List what the menus offer."""
    return advice.catalog()


def status(request: Request) -> advice.Status:
    """Describe a position, with up to `limit` candidates a board."""
    return advice.status(request.game(), **request.given("limit"))


def check(request: Request) -> advice.Acceptance:
    """Say whether the game would accept `word` next."""
    return advice.check(request.game(), request["word"])


def patterns(request: Request) -> list[list[str]]:
    """List the colours that `word` can get next on each board, likeliest first."""
    return advice.patterns(request.game(), request["word"])


def suggest(request: Request) -> advice.Explaining:
    """Rank the next guesses, in slices."""
    return advice.suggest.sliced(request.game(), request.options())


def archived(request: Request) -> games.Archived:
    """Look up the answer of a `day` in the history."""
    return games.archived_word(request["day"])


COMMANDS = {
    "catalog": catalog,
    "status": status,
    "check": check,
    "patterns": patterns,
    "suggest": suggest,
    "archived": archived,
}
