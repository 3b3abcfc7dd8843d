"""What the page tells a player, beside the best guess."""

from typing import Any

from tilewise.api import arguments
from tilewise.api.arguments import options_of
from tilewise.coach.hints import check
from tilewise.coach.hints.ladder import Ladder, climb, with_meaning
from tilewise.coach.repair import require_fit
from tilewise.errors import TilewiseError
from tilewise.formats.sealed_words import known_answer
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.slices import complete
from tilewise.words.history import packaged_history


def hints(
    game: Game,
    level: int = 1,
    *,
    answer: arguments.Words = (),
    board: int | None = None,
    strategy: str | Options = "best",
    today: bool = False,
    meaning: bool = False,
    likely_guess: bool = False,
    **options: Any,
) -> Ladder:
    """Give the hints up to a level from 1 to 6. With an `answer` for each board, every hint is true of it.

    `today` takes the answer of the game's day from the history or the sealed words, and never from the network.
    `meaning` adds clues to a known answer's meaning. `likely_guess` lets the good guess be a likely answer.
    """
    game, answers = arguments.game_of(game), arguments.words_of("answer", answer)
    if today:
        answers = (_days_answer(game, answers),)
    if not answers:
        require_fit(game)
    board = None if board is None else arguments.whole("board", board)
    level, chosen = arguments.whole("level", level), options_of(strategy, **options)
    ladder = complete(climb(game, level, answers, board, chosen, likely_guess=likely_guess))
    return with_meaning(ladder, game, answers) if meaning else ladder


def _days_answer(game: Game, answers: tuple[str, ...]) -> str:
    if answers or game.boards > 1 or not game.words.history:
        raise TilewiseError("bad_option", "today=True is for one board on the list nyt, without an answer.")
    day = game.words.history.day
    if answer := known_answer(day, packaged_history()):
        return answer
    raise TilewiseError("not_published", f"This copy of Tilewise does not have the word of {day}.")


def check_word(game: Game, word: str) -> tuple[check.Verdict, ...]:
    """Say for each open board whether a word still fits, and if not, which clue it breaks."""
    return check.check_word(arguments.game_of(game), word)
