"""Rank the best, or the worst, first guesses.

examples:
  tilewise openers --list original --strategy entropy
  tilewise openers --list original --strategy prune --pool candidates --worst
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.advice import print_suggestions
from tilewise.cli.output import print_json
from tilewise.cli.waiting import progress
from tilewise.features.openers import openers
from tilewise.formats.results import ranking
from tilewise.solver.advice import Advice
from tilewise.solver.slices import complete
from tilewise.solver.strategies import strategy_named


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("--worst", action="store_true", help="show the worst openers, worst first")
    options.add_limit(parser)
    options.add_game_options(parser)
    options.add_strategy_options(parser)


def run(args: Namespace) -> None:
    """Print the ranked openers."""
    game, unit = options.game_from(args), strategy_named(args.strategy).unit
    with progress("Ranking"):
        found = complete(openers(game, options.options_from(args), worst=args.worst))
    if args.json:
        print_json(ranking(Advice(tuple(found)), args.strategy))
    else:
        print_suggestions(game, found, unit)
