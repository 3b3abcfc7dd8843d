"""A position in full and in words, for the terminal and the notebook."""

from dataclasses import dataclass

from tilewise.api import advice, arguments
from tilewise.api.question import question
from tilewise.coach.advice.plausible import last_used
from tilewise.coach.advice.summary import ESTIMATE_NOTE, advice_notes, ending, words_left_text
from tilewise.coach.repair import rare_word_note
from tilewise.game.game import Game, Outcome
from tilewise.serializer import optional
from tilewise.solver.slices import Sliced

__all__ = ["ESTIMATE_NOTE", "Overview", "advice_notes", "ending", "last_used", "overview", "words_left_text"]


@dataclass(frozen=True)
class WordsLeft:
    """Every candidate, likeliest first."""

    count: int
    candidates: list[str]
    solved: bool


@dataclass(frozen=True)
class Overview(WordsLeft):
    """The words left, with a `note` if only very rare ones fit. `lies` and `boards` are there if it has any."""

    outcome: Outcome
    note: str | None
    trap: advice.Trap | None
    lies: tuple[advice.Lie, ...] | None = optional()
    boards: tuple[WordsLeft, ...] | None = optional()


@question
def overview(game: Game, pool: str = "all") -> Sliced[Overview]:
    """Describe a position with all its candidates, and whatever the player should be warned of."""
    game = arguments.fitting_game_of(game)
    return Overview(
        **vars(_words_left(game)),
        outcome=game.outcome,
        note=rare_word_note(game),
        trap=(yield from advice.trap.sliced(game, pool)),
        lies=None if game.rules.feedback.certain else advice.lies(game),
        boards=tuple(map(_words_left, game.each_board)) if game.boards > 1 else None,
    )


def _words_left(game: Game) -> WordsLeft:
    return WordsLeft(len(game.fitting), game.candidates, game.won)
