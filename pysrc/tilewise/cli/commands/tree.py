"""Write a strategy's decision tree, or verify anyone's.

examples:
  tilewise tree --list original --opener salet --format lines > salet.txt
  tilewise tree --list original --check salet.txt
  tilewise tree tarse:00100 --depth 2
"""

import sys
from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.files.reading import read_bytes
from tilewise.cli.options import flags
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress
from tilewise.coach.advice.summary import among_pool
from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.lab.trees.building import DecisionTree, decision_tree
from tilewise.lab.trees.checking import TreeCheck
from tilewise.lab.trees.files import FORMATS, MAX_BYTES, check_file
from tilewise.solver.slices import complete


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    options.add_opener(parser)
    add = parser.add_argument
    add("--depth", type=flags.count, metavar="N", help="write only the first N guesses")
    add("--format", choices=list(FORMATS), help="Alex Selby's text (default), or the leaderboard's lines")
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
    player = options.player_from(args, game)
    with progress("Working out the tree"):
        tree = complete(decision_tree(game, player, args.depth))
    if args.json:
        print_json(tree)
        return None
    sys.stdout.write(FORMATS[args.format or "text"](tree))
    proof = f" Proven best{among_pool(player.options.pool)}{' with this opener' * bool(args.opener)}."
    echo(_score(tree) + proof * tree.proven, aside=True)
    return None


def _check(game: Game, args: Namespace) -> int:
    if args.opener or args.depth or args.format:
        warn("--opener, --depth and --format have no effect with --check.")
    with progress("Checking"):
        verdict = check_file(game, read_bytes(args.check, MAX_BYTES))
    if args.json:
        print_json(verdict)
    else:
        echo("\n".join([f"Valid. {_score(verdict)}" if verdict.valid else "Not valid.", *verdict.problems]))
    return int(not verdict.valid)


def _score(tree: DecisionTree | TreeCheck) -> str:
    lost = f", {tree.lost:,} past the limit" * bool(tree.lost)
    plain, weighted = f"{tree.total / max(tree.games, 1):.4f}", f"{tree.weighted_mean:.4f}"
    mean = plain + f" ({weighted} weighted by chance)" * (weighted != plain)
    return f"{counted(tree.games, 'game')}: total {tree.total:,}, mean {mean}, worst {tree.worst}{lost}."
