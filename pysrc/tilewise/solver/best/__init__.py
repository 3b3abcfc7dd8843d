"""`best`: the fewest expected guesses."""

import numpy as np

from tilewise.rules.arrays import Floats
from tilewise.rules.game import Game
from tilewise.solver.advice import Advice, Advising, Options, guess_pool, ranked
from tilewise.solver.groups import entropy, groups_of, score_guesses
from tilewise.solver.slices import Sliced


def _estimate(game: Game, bits: Floats, chances: Floats) -> Floats:
    before = sum(entropy(board.chance_of[None])[0] for board in game.open_boards)
    return 1 + (1 - chances) * (len(game.open_boards) + np.maximum(before - bits, 0) / 4)


def advise_best(game: Game, options: Options) -> Advising:
    """Rank guesses by an estimate of expected guesses."""
    guesses = guess_pool(game, candidates_only=options.pool == "candidates")
    bits = np.zeros(len(guesses))
    for board in game.open_boards:
        bits += yield from score_guesses(game.words, guesses, board.fitting, board.chance_of[board.fitting], entropy)
    scores = _estimate(game, bits, game.chance_of[guesses])
    return Advice(ranked(game, guesses, scores, options.limit, costs=scores))


def expected_guesses(game: Game, guess: str) -> Sliced[float]:
    """Return the expected guesses from here, this one included, if `guess` is played and best play follows."""
    yield
    shares = [game.chance_of[group].sum() for group in groups_of(game.words, guess, game.fitting).values()]
    return float(_estimate(game, entropy(np.array([shares])), np.array([game.chance(guess)]))[0])
