"""The review of a game."""

from collections.abc import Generator
from functools import reduce

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.coach.review.results import CountedGame, CountedRow, Judgement, Lesson, Move, Review
from tilewise.coach.review.reviewing import reviewing
from tilewise.coach.typical.difficulty import Yardstick
from tilewise.game.game import Game
from tilewise.game.played import read_answers
from tilewise.game.settings import Options
from tilewise.words.spelling import composed, is_guess, normalize

__all__ = [
    "CountedGame",
    "CountedRow",
    "Judgement",
    "Lesson",
    "Move",
    "Review",
    "Yardstick",
    "bare_guesses",
    "review",
    "with_guesses",
]

_COLOUR_LETTERS = "bgxy"


@question
def review(
    game: Game,
    *answers: arguments.Words,
    answer: arguments.Words = (),
    guesses: arguments.Words = (),
    pool: str | None = None,
) -> Generator[Review | None, None, Review]:
    """Tell the story of a game, and judge each row. A game that was not won may be told its answers.

    Bare `guesses` are played after the game's rows. Without an answer, the last of them was right. Moves are
    compared with the best everyday word, unless another `pool` is named.
    """
    named = arguments.words_of("answers", *answers, answer)
    return reviewing(
        with_guesses(game, guesses, named), named, Options(pool="everyday" if pool is None else pool).pool
    )


def bare_guesses(*texts: str) -> tuple[str, ...]:
    """Return the guesses of rows that were typed without colours, or nothing if any row has its colours."""
    words = arguments.words_of("rows", map(composed, texts))
    is_bare = all(is_guess(word) and normalize(word).strip(_COLOUR_LETTERS) for word in words)
    return words if is_bare else ()


def with_guesses(game: Game, guesses: arguments.Words, answers: arguments.Words = ()) -> Game:
    """Return the game after some bare guesses, coloured against the answers or else against the last guess."""
    game, typed = arguments.game_of(game), arguments.words_of("guesses", guesses)
    if not typed:
        return game
    hidden = read_answers(game, arguments.words_of("answers", answers) or typed[-1:])
    return reduce(lambda so_far, guess: so_far.play(guess, *hidden), typed, game)
