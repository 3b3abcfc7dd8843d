"""What the page's Python does before its memory is saved for later visits."""

from importlib import import_module

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list


def warm_up() -> None:
    """Bring in the code and the words that a first move needs, but nothing that changes from day to day."""
    import_module("tilewise.bridge.game")
    game = Game(load_list("open")).add("adieu", "10010").add("stern", "01210")
    complete(advise_best(game, Options(book=False, limit=1)))
