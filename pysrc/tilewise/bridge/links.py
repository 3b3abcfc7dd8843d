"""Links. The page reads and writes them itself, so that neither waits for Python."""

from tilewise.api import links
from tilewise.bridge.request import Request


def check(request: Request) -> links.Doubts:
    """Warn the sender of `answers` that are not on the list, and of a `clue` that gives one away."""
    return links.check_hint_link(request.game(), request["answers"], **request.given("clue"))


COMMANDS = {"check": check}
