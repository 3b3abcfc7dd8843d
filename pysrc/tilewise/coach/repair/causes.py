"""Say why no word fits."""

from dataclasses import replace

from tilewise.coach.repair.slips import row_name, row_numbers
from tilewise.feedback.patterns import GREY, YELLOW
from tilewise.game.constraints import row_constraints
from tilewise.game.contradictions import first_contradiction
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.messages import say, sentences
from tilewise.words.spelling import Spelling


def cause(game: Game, number: int) -> str:
    """Name the plainest reason that a board has no word."""
    board = game.each_board[number]
    for place, row in zip(row_numbers(game, number), board.rows, strict=True):
        if _impossible(row):
            return say("No {term.word} colours {row} this way.", row=row_name(game, place, number))
    if board.friends and len(replace(board, friends=()).fitting):
        return say("No {term.word} that fits your rows can give your friends' grids.")
    facts = [row_constraints(row) for row in board.rows]
    for place, latest in enumerate(facts):
        if clash := first_contradiction(latest, facts[:place], game.words.length, game.words.spelling):
            return sentences(_nothing_fits(game, number), clash)
    if game.boards > 1:
        return say("No {term.word} on this list fits on board {board}.", board=number + 1)
    return say("No {term.word} on this list fits.")


def _nothing_fits(game: Game, number: int) -> str:
    if game.boards > 1:
        return say("No {term.word} fits on board {board}.", board=number + 1)
    return say("No {term.word} fits.")


def _impossible(row: Row) -> bool:
    """Say whether no string of letters gives a row: a yellow follows a grey copy, or has nowhere to go."""
    tiles = list(zip(row.guess, row.pattern, strict=True))
    late = any(
        colour == YELLOW and (letter, GREY) in tiles[:slot] for slot, (letter, colour) in enumerate(tiles)
    )
    return late or first_contradiction(row_constraints(row), [], len(row.guess), Spelling()) is not None
