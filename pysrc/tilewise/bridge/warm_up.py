"""What the page's Python does before its memory is saved for later visits."""

from importlib import import_module

from tilewise.api import advice, games


def warm_up() -> None:
    """Bring in the code and the words that a first move needs, but nothing that changes from day to day."""
    for area in ("game", "hints"):
        import_module(f"tilewise.bridge.{area}")
    # Without a history of its own, the game would read the packaged one, which grows every day.
    game = games.new_game("nyt", rows="stare:00101", history=games.History())
    advice.status(game)
    # The first look at a large position works out patterns that every day's list shares. Its search would only
    # make the saved memory larger, so that is left to a small position.
    next(filter(None, advice.suggest.sliced(game, book=False)))
    game = game.add("cloud", "01000")
    advice.suggest(game, book=False, limit=1)
