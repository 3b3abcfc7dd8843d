"""What the page's Python does before its memory is saved for later visits."""

from importlib import import_module

from tilewise.api import advice, games


def warm_up() -> None:
    """Bring in the code and the words that a first move needs, but nothing that changes from day to day."""
    import_module("tilewise.bridge.game")
    # Without a history of its own, the game would read the packaged one, which grows every day.
    game = games.new_game("open", rows="adieu:10010 stern:01210", history=games.History())
    advice.suggest(game, book=False, limit=1)
