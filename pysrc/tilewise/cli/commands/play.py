"""Watch the solver play an answer that it is not told.

Several answers are several boards.

examples:
  tilewise play snoop --opener tares
  tilewise play light woozy
  tilewise play --absurdle --list original
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import arguments, lab
from tilewise.cli import options
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json, print_table, tiles
from tilewise.cli.terminal.progress import watched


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
    answers = arguments.words_of("answers", args.hidden)
    game = game if args.game else game.under(boards=args.boards or len(answers) or 1)
    strategy, opener = options.strategy_from(args), options.opener_from(args, game)
    played = watched("Playing", lab.watch.sliced(game, answers, strategy, opener=opener))
    if args.json:
        print_json(played, game=game)
        return
    counts = (" / ".join(f"{count:,}" if count else "-" for count in left) for left in played.left)
    rows = (tiles(row, game) for row in played.game.rows)
    print_table(["Guess", ">Words left"], list(zip(rows, counts, strict=True)))
    echo(played.ending)
    echo(f"\n{played.share}")
