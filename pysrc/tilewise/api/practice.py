"""Practice: a game in which Tilewise holds the answers and colours the guesses."""

from tilewise.api import arguments
from tilewise.coach.hints.knowledge import checked_answers
from tilewise.coach.practice import Practice, pick_answers
from tilewise.game.game import Game

__all__ = ["Practice", "play_practice", "start_practice"]


def start_practice(game: Game, answer: arguments.Words = (), seed: int | None = None) -> Practice:
    """Start against one `answer` a board, or else against words that are drawn. The same `seed` draws the same."""
    answers = checked_answers(arguments.game_of(game), arguments.words_of("answer", answer))
    return Practice(game, answers or pick_answers(game, arguments.whole_or_none("seed", seed)))


def play_practice(game: Game, word: str, answer: arguments.Words = ()) -> Practice:
    """Colour a guess, or refuse it as the real game would. Only Absurdle needs no `answer`."""
    answers = checked_answers(arguments.game_of(game), arguments.words_of("answer", answer))
    return Practice(game, answers).play(word)
