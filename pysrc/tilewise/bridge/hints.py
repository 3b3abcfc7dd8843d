"""Hints. A reply holds nothing that was not asked for."""

from tilewise.api import Sliced, hints
from tilewise.bridge.request import Request


def cards(request: Request) -> Sliced[hints.Hand]:
    """Give the hints that were `taken`, true of any `answer`, and list the cards that are left."""
    given = request.given("taken", "answer", "board", "likely_guess", "clue", "kept_back")
    return hints.hint_cards.sliced(request.game(), strategy=request.options(), **given)


def check(request: Request) -> hints.Verdicts:
    """Say whether `word` still fits each open board."""
    return hints.Verdicts(hints.check_word(request.game(), request["word"]))


def colour(request: Request) -> hints.Coloured:
    """Give the rows the colours that `answers` would."""
    return hints.colour_rows(request.game(), request["answers"])


COMMANDS = {"cards": cards, "check": check, "colour": colour}
