"""A game that is typed in turn by turn, as at the prompt of `tilewise solve`."""

import re
from dataclasses import dataclass

from tilewise.api import arguments
from tilewise.api.repair import Diagnosis, repair
from tilewise.errors import TilewiseError, quoted
from tilewise.game.game import Game
from tilewise.game.rows import BOARD_SEPARATOR, parse_pattern
from tilewise.messages import say, sentences
from tilewise.words.spelling import is_guess

__all__ = ["Line", "add_row", "read_line"]

_COLOUR_LETTERS = "bxyg"


@dataclass(frozen=True)
class Line:
    """What a player typed: a `word`, its `colours`, or both."""

    word: str = ""
    colours: str = ""


def read_line(game: Game, line: str) -> Line:
    """Tell a word from colours. A word must suit hard mode, and needs its colours if it is not on the list."""
    words = arguments.game_of(game).words
    text = words.spelling.spell(arguments.text("line", line))
    first, colours = re.split(r"[\s:,]+|$" if words.spelling.equations else r"[\s:=,]+|$", text, maxsplit=1)
    if not is_guess(first) or (set(first) <= set(_COLOUR_LETTERS) and first not in words):
        return Line(colours=text)
    if not colours and not words.accepts(first):
        problem = say("{text} is neither colours nor a word on the list.", text=quoted(first))
        way_out = say("To play it anyway, type its colours after it.") if len(first) == words.length else None
        raise TilewiseError("bad_input", sentences(problem, way_out))
    if violation := game.violation(first):
        raise TilewiseError("hard_mode", say("{violation}.", violation=violation))
    return Line(words.parse(first), colours)


def add_row(game: Game, word: str, colours: str) -> Game | Diagnosis:
    """Add a row, with a pattern for each open board. If no word would fit, return the repairs in place of the game."""
    longer = arguments.game_of(game).add(word, _patterns(game, arguments.text("colours", colours)))
    diagnosis = repair(longer)
    return diagnosis if diagnosis and diagnosis.problem == "contradiction" else longer


def _patterns(game: Game, colours: str) -> str:
    """The patterns of solved boards may be left out."""
    if game.boards == 1:
        return parse_pattern(colours.replace(",", ""), game.words.length)
    given = re.findall(rf"[^\s,{BOARD_SEPARATOR}]+", colours)
    if len(given) == game.boards:
        given = [pattern for pattern, board in zip(given, game.each_board, strict=True) if not board.won]
    if len(given) != (needed := len(game.open_boards)):
        message = say(
            "Give one pattern for each open board: {needed}, not {given}.", needed=needed, given=len(given)
        )
        raise TilewiseError("bad_pattern", message)
    return BOARD_SEPARATOR.join("" if board.won else given.pop(0) for board in game.each_board)
