"""Questions about single words: what one means, when it was the answer, and what choosing it costs."""

from typing import TypedDict

from tilewise.api import advice
from tilewise.bridge.request import Request
from tilewise.solver.slices import Sliced
from tilewise.words.definitions import Sense, senses_of
from tilewise.words.history import Use
from tilewise.words.manifest import entry_of


class Entry(TypedDict):
    """`senses` is null on a list in another language, and `used` and `until` on one without a history."""

    word: str
    known: bool
    senses: list[Sense] | None
    used: list[Use] | None
    until: str | None


def look_up(request: Request) -> Entry:
    """Describe a word, with only the answers before the game's day."""
    words = request.game().words
    word, listed, history = words.parse(request.text("word")), entry_of(words), words.history
    return {
        "word": word,
        "known": word in words,
        "senses": list(senses_of(word)) if listed and listed.english else None,
        "used": list(history.uses(word)) if history else None,
        "until": str(history.until) if history else None,
    }


def obscure(request: Request) -> Sliced[advice.BetterWord | None]:
    """Look for an obscure word that beats the everyday leader's `score`."""
    return advice.obscure_word.sliced(request.game(), request["score"], request.options())


def opener(request: Request) -> Sliced[advice.BetterWord | None]:
    """Compare the player's own opener with the best."""
    return advice.best_opener.sliced(request.game(), request["word"], request.options())


COMMANDS = {"look_up": look_up, "obscure": obscure, "opener": opener}
