"""Say why no word fits."""

from dataclasses import replace
from itertools import chain, combinations

import numpy as np

from tilewise.coach.repair.slips import row_name, row_numbers
from tilewise.feedback.patterns import GREY, YELLOW
from tilewise.game.constraints import row_constraints
from tilewise.game.contradictions import first_contradiction
from tilewise.game.game import Game, fitting_after
from tilewise.game.rows import Row
from tilewise.messages import say, sentences
from tilewise.words.spelling import Spelling


def cause(game: Game, number: int) -> str:
    """Name the plainest reason that a board has no word."""
    board, names_letters = game.each_board[number], game.rules.feedback.names_letters
    rows = dict(zip(row_numbers(game, number), board.rows, strict=True))
    for place, row in rows.items():
        if names_letters and _impossible(row):
            return say("No {term.word} colours {row} this way.", row=row_name(game, place, number))
    if board.friends and len(replace(board, friends=()).fitting):
        return say("No {term.word} that fits your rows can give your friends' grids.")
    facts = [row_constraints(row) for row in board.rows if names_letters]
    for place, latest in enumerate(facts):
        if clash := first_contradiction(latest, facts[:place], game.words.length, game.words.spelling):
            return sentences(_nothing_fits(game, number), clash)
    if not names_letters and (few := _fewest_rows(board, rows)):
        names = [row_name(game, place, number) for place in few]
        if len(few) == 1:
            return say("No {term.word} on this list fits what {row} shows.", row=names[0])
        return say(
            "The rows disagree: no {term.word} fits both {first} and {second}.",
            first=names[0],
            second=names[1],
        )
    if game.boards > 1:
        return say("No {term.word} on this list fits on board {board}.", board=number + 1)
    return say("No {term.word} on this list fits.")


def _fewest_rows(board: Game, rows: dict[int, Row]) -> tuple[int, ...]:
    """Return the place of a row that no word fits, or else of two that none fits together."""
    words = board.words
    fitting = {place: fitting_after(words, words.answers, row) for place, row in rows.items()}
    alone = ((place,) for place in rows if not len(fitting[place]))
    pairs = (pair for pair in combinations(rows, 2) if not np.isin(fitting[pair[0]], fitting[pair[1]]).any())
    return next(chain(alone, pairs), ())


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
