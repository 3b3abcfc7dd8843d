"""The part of a game that the real one would have allowed."""

from dataclasses import replace

from tilewise.rules.game import Game


def as_played(game: Game) -> Game:
    """Return the game without any rows after its win or its last allowed guess."""
    while game.rows and game.undo().outcome != "playing":
        game = game.undo()
    return game


def before_row(game: Game, row: int) -> Game:
    """Return the position in which a row, counted from 0, was played."""
    return replace(game, rows=game.rows[:row])
