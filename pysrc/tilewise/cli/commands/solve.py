"""Solve a game step by step: it proposes a word, and you type the colours.

At the prompt:
  22011 or ggbyy   the colours that the proposed word got (one pattern a board: 22011/00100)
  crane            play another word; crane 00102 gives its colours too
  undo (u)         take the last row back
  skip (s)         propose another word, as when the game refuses this one
  fix (f)          when no word fits, use the likeliest repair; fix 2 uses the second
  help (?)         show this again
  quit (q)         stop
"""

import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace

from tilewise.api import Game, Options, TilewiseError, arguments, normalize
from tilewise.api.advice import AnyStrategy, next_guess
from tilewise.api.games import transcript
from tilewise.api.summary import ending, overview
from tilewise.api.turns import add_row, read_line
from tilewise.cli import options
from tilewise.cli.terminal.output import echo, print_json, prompt, tiles, warn, warn_of
from tilewise.cli.terminal.position import print_position
from tilewise.cli.terminal.progress import watched

_HELP = __doc__.partition("\n\n")[2].rstrip()
_COMMANDS = {name: name for name in ("undo", "skip", "fix", "help", "quit")}
_COMMANDS |= {name[0]: name for name in _COMMANDS} | {"?": "help", "exit": "quit"}


@dataclass(frozen=True)
class Turn:
    """A game, the `word` whose colours are awaited, and the `repairs` last offered."""

    game: Game
    word: str = ""
    repairs: tuple[Game, ...] = ()


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    options.add_opener(parser)
    options.add_game_options(parser)
    options.add_strategy_options(parser, own=True)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Talk until the game is won or the player leaves. With --json the talk is on standard error."""
    turn = Turn(options.game_from(args))
    opener, strategy = options.opener_from(args, turn.game), options.strategy_from(args)
    options.warn_of_doubtful_rows(turn.game)
    arguments.fitting_game_of(turn.game)
    with redirect_stdout(sys.stderr if args.json else sys.stdout), suppress(KeyboardInterrupt, EOFError):
        echo("Type the colours (22011 or ggbyy), another word, undo, help or quit.", style="dim")
        while not turn.game.won:
            turn = _ask(turn if turn.word else _propose(turn.game, strategy, opener))
            if turn.game.win_may_be_a_lie and _went_on():
                turn = Turn(turn.game.played_on())
        echo(tiles(turn.game.rows[-1], turn.game))
        echo(ending(turn.game), style="bold")
    if args.json:
        print_json(transcript(turn.game), game=turn.game)


def _went_on() -> bool:
    return normalize(prompt("All green can be a lie. Did your game end? [Y/n] ")).startswith("n")


def _propose(game: Game, strategy: AnyStrategy, opener: str | None) -> Turn:
    pool = strategy.pool if isinstance(strategy, Options) else Options.pool
    echo()
    print_position(game, watched("Checking", overview.sliced(game, pool)))
    if opener and not game.rows and opener not in game.struck:
        word = opener
    else:
        word = watched("Thinking", next_guess.sliced(game, strategy))
    if word in game.struck:
        warn("Every word that fits has been skipped, so they are back in play.")
    echo(f"Guess {len(game.rows) + 1}: play {game.words.show(word)}", style="bold")
    return Turn(game, word)


def _ask(turn: Turn) -> Turn:
    """Read one line and act on it. After a mistake the turn stays as it was."""
    line = prompt(f"Colours for {turn.game.words.show(turn.word)}: ")
    command = _command_in(line)
    if command == "quit":
        raise EOFError
    if command == "help":
        echo(_HELP)
        return turn
    try:
        return reply_to(turn, line)
    except TilewiseError as error:
        warn_of(error)
        return turn


def _command_in(line: str) -> str | None:
    """Return the command that a line gives. With its colours, a word such as `undo` is a guess."""
    text = normalize(line)
    return "fix" if re.fullmatch(r"(f|fix) ?[1-9]", text) else _COMMANDS.get(text)


def reply_to(turn: Turn, line: str) -> Turn:
    """Return the turn after a line. It has no word if the game has changed."""
    game, text = turn.game, normalize(line)
    match _command_in(line):
        case "undo" if game.rows:
            return Turn(game.undo())
        case "undo":
            raise TilewiseError("bad_input", "There is no row to take back.")
        case "skip":
            return Turn(replace(game, struck=game.struck | {turn.word}))
        case "fix":
            number = int(text[-1]) if text[-1].isdigit() else 1
            if number > len(turn.repairs):
                raise TilewiseError("bad_input", "There is no such repair.")
            return Turn(turn.repairs[number - 1])
    return _played(turn, line) if text else turn


def _played(turn: Turn, line: str) -> Turn:
    """Take colours, a word, or a word with its colours. A row that leaves no word is answered with its repairs."""
    typed = read_line(turn.game, line)
    if typed.word:
        options.warn_if_unknown(turn.game, typed.word)
    word = typed.word or turn.word
    if not typed.colours:
        return Turn(turn.game, word)
    after = add_row(turn.game, word, typed.colours)
    if isinstance(after, Game):
        return Turn(after)
    warn_of(after.error(), "The row was not added. Type its colours again, undo, or fix to use a repair.")
    return Turn(turn.game, word, tuple(repair.game for repair in after.repairs))
