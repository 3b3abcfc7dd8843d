"""Questions about single words: what one means, when it was the answer, and what choosing it costs."""

from typing import TypedDict

from tilewise.bridge.request import Request
from tilewise.coach.advice.word_costs import Rival, obscure_rival, opener_rival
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


def obscure(request: Request) -> Sliced[Rival | None]:
    """Look for an obscure word that beats the everyday leader's `score`."""
    return obscure_rival(request.game(), request.options(), request.amount("score"))


def opener(request: Request) -> Sliced[Rival | None]:
    """Compare the player's own opener with the best."""
    game = request.game()
    return opener_rival(game, request.options(), game.words.parse(request.text("word")))


COMMANDS = {"look_up": look_up, "obscure": obscure, "opener": opener}
