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

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout, suppress
from dataclasses import replace

from tilewise.api.games import transcript
from tilewise.cli import options
from tilewise.cli.dialogue import Turn, command_in, reply_to
from tilewise.cli.terminal.output import echo, print_json, prompt, tiles, warn, warn_of
from tilewise.cli.terminal.position import print_position
from tilewise.cli.terminal.progress import progress
from tilewise.coach.advice.summary import ending
from tilewise.coach.repair import require_fit
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.solver.player import Player
from tilewise.solver.slices import complete
from tilewise.words.spelling import capital

_HELP = __doc__.partition("\n\n")[2].rstrip()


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
    player = options.player_from(args, turn.game)
    options.warn_of_doubtful_rows(turn.game)
    require_fit(turn.game)
    with redirect_stdout(sys.stderr if args.json else sys.stdout), suppress(KeyboardInterrupt, EOFError):
        echo("Type the colours (22011 or ggbyy), another word, undo, help or quit.", style="dim")
        while not turn.game.won:
            turn = _ask(turn if turn.word else _propose(turn.game, player))
        echo(tiles(turn.game.rows[-1], turn.game))
        echo(ending(turn.game), style="bold")
    if args.json:
        print_json(transcript(turn.game), game=turn.game)


def _propose(game: Game, player: Player) -> Turn:
    echo()
    print_position(game, player.options.pool)
    with progress("Thinking"):
        word = complete(
            (replace(player, opener=None) if player.opener in game.struck else player).guess(game)
        )
    if word in game.struck:
        warn("Every word that fits has been skipped, so they are back in play.")
    echo(f"Guess {len(game.rows) + 1}: play {capital(word)}", style="bold")
    return Turn(game, word)


def _ask(turn: Turn) -> Turn:
    """Read one line and act on it. After a mistake the turn stays as it was."""
    line = turn.game.words.spelling.spell(prompt(f"Colours for {capital(turn.word)}: "))
    command = command_in(line)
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
