"""Questions about single words: what one means, when it was the answer, and what choosing it costs."""

from tilewise.api import Sliced, advice, lexicon
from tilewise.bridge.request import Request


def look_up(request: Request) -> lexicon.Entry:
    """Describe `word`, with only the answers before the game's day."""
    return lexicon.look_up(request.game(), request["word"])


def obscure(request: Request) -> Sliced[advice.BetterWord | None]:
    """Look for an obscure word that beats the everyday leader's `score`."""
    return advice.obscure_word.sliced(request.game(), request["score"], request.options())


def opener(request: Request) -> Sliced[advice.BetterWord | None]:
    """Compare the player's own opener with the best."""
    return advice.best_opener.sliced(request.game(), request["word"], request.options())


COMMANDS = {"look_up": look_up, "obscure": obscure, "opener": opener}
