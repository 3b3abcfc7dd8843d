"""What a line typed at the prompt of `tilewise solve` does to the game."""

import re
from dataclasses import dataclass, replace

from tilewise.cli.options import warn_if_unknown
from tilewise.cli.terminal.output import warn_of
from tilewise.coach.repair import diagnose, require_fit
from tilewise.errors import TilewiseError, quoted
from tilewise.game.availability import supports
from tilewise.game.game import Game
from tilewise.game.rows import BOARD_SEPARATOR, parse_pattern
from tilewise.solver.slices import complete
from tilewise.words.spelling import is_guess, normalize

_COMMANDS = {name: name for name in ("undo", "skip", "fix", "help", "quit")}
_COMMANDS |= {name[0]: name for name in _COMMANDS} | {"?": "help", "exit": "quit"}
_COLOUR_LETTERS = "bxyg"


@dataclass(frozen=True)
class Turn:
    """A game, the `word` whose colours are awaited, and the `repairs` last offered."""

    game: Game
    word: str = ""
    repairs: tuple[Game, ...] = ()


def command_in(line: str) -> str | None:
    """Return the command that a line gives. With its colours, a word such as `undo` is a guess."""
    text = normalize(line)
    return "fix" if re.fullmatch(r"(f|fix) ?[1-9]", text) else _COMMANDS.get(text)


def reply_to(turn: Turn, line: str) -> Turn:
    """Return the turn after a line. It has no word if the game has changed."""
    game, text = turn.game, normalize(line)
    match command_in(line):
        case "undo" if game.rows:
            return Turn(game.undo())
        case "undo":
            raise TilewiseError("bad_input", "There is no row to take back.")
        case "skip":
            return Turn(replace(game, struck=game.struck | {turn.word}))
        case "fix":
            return _repaired(turn, int(text[-1]) if text[-1].isdigit() else 1)
    return _played(turn, text) if text else turn


def _played(turn: Turn, text: str) -> Turn:
    """Take colours, a word, or a word with its colours."""
    game = turn.game
    parting = r"[\s:,]+|$" if game.words.spelling.equations else r"[\s:=,]+|$"
    first, colours = re.split(parting, text, maxsplit=1)
    if not is_guess(first) or (set(first) <= set(_COLOUR_LETTERS) and first not in game.words):
        return _coloured(turn, turn.word, text)
    if colours:
        return _coloured(turn, _legal(game, first), colours)
    if not game.words.accepts(first):
        way_out = " To play it anyway, type its colours after it." * (len(first) == game.words.length)
        raise TilewiseError(
            "bad_input", f"{quoted(first)} is neither colours nor a word on the list.{way_out}"
        )
    return Turn(game, _legal(game, first))


def _legal(game: Game, text: str) -> str:
    word = game.words.parse(text)
    if message := game.violation(word):
        raise TilewiseError("hard_mode", f"{message}.")
    warn_if_unknown(game, word)
    return word


def _coloured(turn: Turn, word: str, colours: str) -> Turn:
    """Add a row, unless it leaves no word: then offer the repairs."""
    game = turn.game.add(word, _patterns(turn.game, colours))
    if not supports(game.words, "repair"):
        require_fit(game)
        return Turn(game)
    diagnosis = complete(diagnose(game))
    if not diagnosis or diagnosis.problem != "contradiction":
        return Turn(game)
    error, ways_on = diagnosis.error(), "Type its colours again, undo, or fix to use a repair."
    warn_of(error, f"The row was not added. {ways_on}")
    return Turn(turn.game, word, tuple(repair.game for repair in diagnosis.repairs))


def _patterns(game: Game, colours: str) -> str:
    """Read one pattern for each open board. Those of solved boards may be left out."""
    if game.boards == 1:
        return parse_pattern(colours.replace(",", ""), game.words.length)
    given = re.findall(rf"[^\s,{BOARD_SEPARATOR}]+", colours)
    if len(given) == game.boards:
        given = [pattern for pattern, board in zip(given, game.each_board, strict=True) if not board.won]
    if len(given) != len(game.open_boards):
        message = f"Give one pattern for each open board: {len(game.open_boards)}, not {len(given)}."
        raise TilewiseError("bad_pattern", message)
    return BOARD_SEPARATOR.join("" if board.won else given.pop(0) for board in game.each_board)


def _repaired(turn: Turn, number: int) -> Turn:
    if number > len(turn.repairs):
        raise TilewiseError("bad_input", "There is no such repair.")
    return Turn(turn.repairs[number - 1])
