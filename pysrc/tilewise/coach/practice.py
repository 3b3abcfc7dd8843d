"""Practice: Tilewise holds the answers, or plays the Absurdle adversary, and colours the player's guesses."""

import random

import numpy as np

from tilewise.coach.hints.ladder import checked_answers
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.solver.absurdle import adversary_pattern
from tilewise.words.spelling import capital

_POOL = 2_500


def pick_answers(game: Game, seed: int | None = None) -> tuple[str, ...]:
    """Draw a different likely word for each board. Absurdle has none."""
    if game.rules.adversarial:
        return ()
    words = game.words
    likely = words.answers[~words.rare[words.answers]]
    # Frequency decides on a list whose words are all equally likely, most of which nobody would enjoy.
    appeal = words.prior[likely] * (1 + words.frequency[likely])
    pool = likely[appeal >= np.sort(appeal)[-_POOL:][0]]
    if len(pool) < game.boards:
        message = f"This list has too few likely answers for {game.boards} boards."
        raise TilewiseError("bad_option", message)
    return tuple(random.Random(seed).sample(words.spell(pool), game.boards))


def play_guess(game: Game, text: str, answers: tuple[str, ...]) -> Game:
    """Colour a guess, or refuse it as the real game would. A friend's word need not be on the list."""
    guess, answers = game.words.parse(text), checked_answers(game, answers)
    if game.outcome != "playing":
        raise TilewiseError("game_over", "This game is over.")
    if not game.words.accepts(guess) and guess not in answers:
        raise TilewiseError("unknown_word", f"{capital(guess)} is {game.words.refusal}.")
    if violation := game.violation(guess):
        raise TilewiseError("hard_mode", f"{violation}.")
    return (
        game.add(guess, adversary_pattern(game, guess))
        if game.rules.adversarial
        else game.play(guess, *answers)
    )
