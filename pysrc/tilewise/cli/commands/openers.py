"""Rank the best, or the worst, first guesses.

examples:
  tilewise openers --list original --strategy entropy
  tilewise openers --list original --strategy prune --pool candidates --worst
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.advice import print_suggestions
from tilewise.cli.output import print_json, say
from tilewise.cli.waiting import progress
from tilewise.features.openers import openers
from tilewise.formats.results import ranking
from tilewise.lists.spelling import capital
from tilewise.solver.strategies import settle, strategy_named


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("--worst", action="store_true", help="show the worst openers, worst first")
    options.add_limit(parser)
    options.add_game_options(parser)
    options.add_strategy_options(parser)


def run(args: Namespace) -> None:
    """Print the ranked openers."""
    game, unit = options.game_from(args), strategy_named(args.strategy).unit
    with progress("Ranking") as done:
        advice = settle(openers(game, options.options_from(args), worst=args.worst), on_progress=done)
    if args.json:
        print_json(ranking(advice, args.strategy))
        return
    print_suggestions(game, advice.suggestions, unit)
    if advice.proven:
        say(f"\n{capital(advice.suggestions[0].word)} is proven best.")
