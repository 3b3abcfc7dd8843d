"""Hints. A reply holds nothing that was not asked for."""

from tilewise.api import Sliced, hints, sealed_words
from tilewise.bridge.request import Request


def ladder(request: Request) -> Sliced[hints.Ladder]:
    """Give the hints up to `level`, true of any `answers`, and about one `board` if it is named."""
    given = request.given("level", "board", "likely_guess")
    return hints.hints.sliced(request.game(), answer=request["answers"], strategy=request.options(), **given)


def meaning(request: Request) -> hints.Meanings:
    """Give the first `count` clues to the meaning of `answer`, starting with a sender's `clue`."""
    return hints.meanings(request.game(), request["answer"], request["count"], **request.given("clue"))


def archived(request: Request) -> sealed_words.Archived:
    """Look up the answer of a `day` in the history."""
    return sealed_words.archived_word(request["day"])


def check(request: Request) -> hints.Verdicts:
    """Say whether `word` still fits each open board."""
    return hints.Verdicts(hints.check_word(request.game(), request["word"]))


def colour(request: Request) -> hints.Coloured:
    """Give the rows the colours that `answers` would."""
    return hints.colour_rows(request.game(), request["answers"])


COMMANDS = {"ladder": ladder, "check": check, "colour": colour, "meaning": meaning, "archived": archived}
