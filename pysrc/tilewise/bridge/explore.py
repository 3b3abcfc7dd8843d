"""The commands around a suggestion: why a word, the letters left and sacrifice words."""

from tilewise.api import Sliced, explore
from tilewise.bridge.request import Request


def why(request: Request) -> explore.Why:
    """Describe the groups that `word` would make on each board."""
    return explore.why(request.game(), request["word"])


def letters(request: Request) -> tuple[explore.BoardLetters, ...]:
    """Count the letters of each board's candidates by slot, or add up their chances if `by_chance`."""
    return explore.letter_table(request.game(), **request.given("by_chance"))


def sacrifice(request: Request) -> Sliced[explore.Sacrifices]:
    """Rank sacrifice words for `letters` and `positions`, or for the rows if there are none."""
    wanted = request.given("letters", "positions", "limit")
    return explore.sacrifice.sliced(request.game(), pool=request.options().pool, **wanted)


COMMANDS = {"why": why, "letters": letters, "sacrifice": sacrifice}
