"""Practice: Tilewise holds the answers, or plays the Absurdle adversary, and colours the player's guesses."""

import random
from dataclasses import dataclass, field

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.game.game import Game, Outcome
from tilewise.messages import say
from tilewise.serializer import in_json
from tilewise.solver.absurdle import adversary_pattern

_POOL = 2_500
"""Answers are drawn from about this many words."""


@dataclass(frozen=True)
class Practice:
    """A practice game, with one answer a board. Absurdle has none."""

    game: Game = field(repr=False)
    answers: tuple[str, ...]

    @property
    @in_json
    def rows(self) -> tuple[str, ...]:
        """The guesses so far, with their colours."""
        return tuple(map(str, self.game.rows))

    @property
    @in_json
    def outcome(self) -> Outcome:
        """How the game stands."""
        return self.game.outcome

    @property
    @in_json
    def still_playing(self) -> bool:
        """Whether the last row is all green, but a lie."""
        return self.game.still_playing

    def play(self, text: str) -> "Practice":
        """Colour a guess, or refuse it as the real game would. A friend's word need not be on the list."""
        game = self.game
        guess = game.words.parse(text)
        if game.outcome != "playing":
            raise TilewiseError("game_over", say("This game is over."))
        if guess not in self.answers and (objection := game.words.objection(guess)):
            raise TilewiseError("unknown_word", objection)
        if violation := game.violation(guess):
            raise TilewiseError("hard_mode", violation)
        if game.rules.adversarial:
            return Practice(game.add(guess, adversary_pattern(game, guess)), ())
        return Practice(game.play(guess, *self.answers), self.answers)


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
        message = say("This list has too few likely answers for {boards} boards.", boards=game.boards)
        raise TilewiseError("bad_option", message)
    return tuple(random.Random(seed).sample(words.spell(pool), game.boards))
