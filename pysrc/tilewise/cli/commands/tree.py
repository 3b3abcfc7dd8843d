"""Write a strategy's decision tree, or verify anyone's.

examples:
  tilewise tree --list original --opener salet --format lines > salet.txt
  tilewise tree --list original --check salet.txt
  tilewise tree tarse:00100 --depth 2
"""

import sys
from argparse import ArgumentParser, Namespace

from tilewise.api import Game, say_count, trees
from tilewise.cli import options
from tilewise.cli.files.reading import read_bytes
from tilewise.cli.options import flags
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress, watched

_POOLS = {"all": "all words", "everyday": "everyday words", "candidates": "the words left"}


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    options.add_opener(parser)
    add = parser.add_argument
    add("--depth", type=flags.count, metavar="N", help="write only the first N guesses")
    add(
        "--format",
        choices=list(trees.FORMATS),
        help="Alex Selby's text (default), or the leaderboard's lines",
    )
    add("--check", metavar="FILE", help="verify and score this tree, in any format; - is standard input")
    options.add_game_options(parser)
    options.add_strategy_options(parser, own=True)
    options.add_clue_options(parser)


def run(args: Namespace) -> int | None:
    """Print the tree, with its score on standard error so that the output is the tree alone."""
    if args.depth == 0:
        raise usage_error("--depth is 1 or more.")
    game = options.game_from(args)
    options.warn_of_doubtful_rows(game)
    if args.check is not None:
        return _check(game, args)
    strategy, opener = options.strategy_from(args), options.opener_from(args, game)
    tree = watched("Working out the tree", trees.tree.sliced(game, strategy, opener=opener, depth=args.depth))
    if args.json:
        print_json(tree, game=game)
        return None
    sys.stdout.write(trees.write_tree(tree, args.format or "text"))
    echo(_score(tree), aside=True)
    if tree.proven:
        among = _POOLS[args.pool or "all"]
        echo(
            f"Proven best among {among} with this opener." if opener else f"Proven best among {among}.",
            aside=True,
        )
    return None


def _check(game: Game, args: Namespace) -> int:
    if args.opener or args.depth or args.format:
        warn("--opener, --depth and --format have no effect with --check.")
    with progress("Checking"):
        verdict = trees.check_tree(game, read_bytes(args.check, trees.MAX_BYTES))
    if args.json:
        print_json(verdict, game=game)
    else:
        echo("\n".join([f"Valid. {_score(verdict)}" if verdict.valid else "Not valid.", *verdict.problems]))
    return int(not verdict.valid)


def _score(tree: trees.DecisionTree | trees.TreeCheck) -> str:
    plain, weighted = f"{tree.total / max(tree.games, 1):.4f}", f"{tree.weighted_mean:.4f}"
    mean = plain if weighted == plain else f"{plain} ({weighted} weighted by chance)"
    figures = [f"total {tree.total:,}", f"mean {mean}", f"worst {tree.worst}"]
    if tree.lost:
        figures.append(f"{tree.lost:,} past the limit")
    return f"{say_count('{count} game', '{count} games', tree.games)}: {', '.join(figures)}."
