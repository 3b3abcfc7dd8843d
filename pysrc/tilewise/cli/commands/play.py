"""Watch the solver play an answer that it is not told.

Several answers are several boards.

examples:
  tilewise play snoop --opener tares
  tilewise play light woozy
  tilewise play --absurdle --list original
"""

from argparse import ArgumentParser, Namespace

from tilewise.api.games import transcript
from tilewise.api.share_text import share_text
from tilewise.api.summary import ending
from tilewise.cli import options
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json, print_table, tiles
from tilewise.cli.terminal.progress import progress
from tilewise.game.game import Game
from tilewise.solver.player import counts_by_row, play_out
from tilewise.solver.slices import complete
from tilewise.words.spelling import split_words


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("hidden", nargs="*", metavar="ANSWER", help="the hidden word, or one for each board")
    options.add_opener(parser)
    options.add_game_options(parser)
    options.add_strategy_options(parser, own=True)


def run(args: Namespace) -> None:
    """Play the game and print it."""
    game = options.game_from(args)
    if bool(args.hidden) == game.rules.adversarial:
        raise usage_error("Give either an answer or --absurdle. See tilewise play --help.")
    answers = split_words(*args.hidden)
    game = game if args.game else game.under(boards=args.boards or len(answers) or 1)
    player = options.player_from(args, game)
    with progress("Playing"):
        game = complete(play_out(game, answers, player))
    if args.json:
        print_json(transcript(game), {"share": share_text(game)})
    else:
        _print(game)


def _print(game: Game) -> None:
    counts = (" / ".join(f"{count:,}" if count else "-" for count in left) for left in counts_by_row(game))
    rows = (tiles(row, game) for row in game.rows)
    print_table(["Guess", ">Words left"], list(zip(rows, counts, strict=True)))
    echo(ending(game))
    echo(f"\n{share_text(game)}")
