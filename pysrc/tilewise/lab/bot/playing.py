"""The daily bot: a day's puzzle in hard mode, with only what was known before that day."""

from dataclasses import replace

from tilewise.game.game import Game
from tilewise.solver.player import Player
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList


def play_day(words: WordList, answer: str, player: Player) -> Sliced[Game]:
    """Play until the real game would end. The answer only colours the rows, and need not be among the `words`."""
    game = Game(words).under(hard=True)
    while game.outcome == "playing":
        guess = (yield from player.guess(game)) if len(game.fitting) else _hopeless_guess(game)
        game = game.play(guess, answer)
    return game


def _hopeless_guess(game: Game) -> str:
    """Choose a legal word when none fits, so that the grid is that of a real, lost game."""
    played = [row.guess for row in game.rows]
    legal = (word for word in replace(game, rows=()).candidates if not game.violation(word))
    return next((word for word in legal if word not in played), played[-1])
