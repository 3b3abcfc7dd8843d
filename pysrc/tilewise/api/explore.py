"""A closer look at a position: the groups that a guess makes, the letters left, and words that test letters."""

from dataclasses import dataclass

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.coach.explore.sacrifice import Sacrifice, Sacrifices, sacrifices
from tilewise.coach.explore.why import Explanation, Group, explain
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver.letters import LetterCount, letter_counts
from tilewise.solver.slices import Sliced

__all__ = [
    "BoardLetters",
    "Explanation",
    "Group",
    "LetterCount",
    "Sacrifice",
    "Sacrifices",
    "Why",
    "groups",
    "letter_table",
    "sacrifice",
    "why",
]


@dataclass(frozen=True)
class Why:
    """What a guess would do on each board, with None for a solved one, and whether the game would accept it."""

    boards: tuple[Explanation | None, ...]
    known: bool
    violation: str | None


@dataclass(frozen=True)
class BoardLetters:
    """The letters of a board's `count` candidates, commonest first."""

    count: int
    letters: tuple[LetterCount, ...]


def groups(game: Game, guess: str) -> Explanation:
    """Describe the groups into which a guess would split the candidates."""
    if arguments.game_of(game).boards > 1:
        raise TilewiseError("bad_option", say("Groups belong to one board: give one of game.each_board."))
    return explain(arguments.fitting_game_of(game), guess)


def why(game: Game, guess: str) -> Why:
    """Describe the groups that a guess would make on every board."""
    word = arguments.fitting_game_of(game).words.parse(guess)
    boards = tuple(None if board.won else explain(board, word) for board in game.each_board)
    return Why(boards, game.words.accepts(word), game.violation(word))


def letter_table(game: Game, *, by_chance: bool = False) -> tuple[BoardLetters, ...]:
    """Count the letters of each board's candidates by slot, or add up their chances."""
    by_chance = arguments.flag("by_chance", by_chance)
    return tuple(
        BoardLetters(len(board.fitting), tuple(letter_counts(board, by_chance=by_chance)))
        for board in arguments.game_of(game).each_board
    )


@question
def sacrifice(
    game: Game,
    letters: arguments.Clues = "",
    positions: arguments.Clues = "",
    *,
    limit: int = 10,
    pool: str = "all",
) -> Sliced[Sacrifices]:
    """Find guesses that test letters and positions, or else those that best tell the candidates apart."""
    game, options = arguments.fitting_game_of(game), Options(limit=limit, pool=pool)
    wanted = arguments.clues_of("letters", letters), arguments.clues_of("positions", positions, by_slot=True)
    return sacrifices(game, *wanted, options.limit, options.pool)
