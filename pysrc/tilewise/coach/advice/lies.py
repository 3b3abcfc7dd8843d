"""Where the feedback lies: which tile of each row most likely does."""

from dataclasses import dataclass

import numpy as np

from tilewise.feedback.patterns import decode
from tilewise.game.game import Game


@dataclass(frozen=True)
class Lie:
    """The tile in `slot` of `row`, both from 0, has this `chance` to lie. Its likelier truth is `colour`."""

    row: int
    slot: int
    colour: str
    chance: float


def likeliest_lies(game: Game) -> tuple[Lie, ...]:
    """Return the likeliest lie of each row, given all the rows. A game that tells the truth has none."""
    if game.rules.feedback.certain or not len(game.fitting):
        return ()
    return tuple(_likeliest(game, number) for number, row in enumerate(game.rows) if not row.solved)


def _likeliest(game: Game, number: int) -> Lie:
    row, length = game.rows[number], game.words.length
    truths = np.bincount(game.words.patterns.of_guess(row.guess, game.fitting), game.chance_of[game.fitting])
    wrong = np.zeros((length, 3))
    for code in np.flatnonzero(truths).tolist():
        for slot, colour in enumerate(decode(code, length)):
            wrong[slot, int(colour)] += truths[code] * (colour != row.pattern[slot])
    slot = int(wrong.sum(axis=1).round(12).argmax())
    return Lie(number, slot, str(wrong[slot].argmax()), round(float(wrong[slot].sum()), 12))
