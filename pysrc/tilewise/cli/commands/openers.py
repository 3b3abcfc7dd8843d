"""Rank the best, or the worst, first guesses, or prove which are best.

examples:
  tilewise openers --list original --strategy entropy
  tilewise openers --list original --strategy prune --pool candidates --worst
  tilewise openers --list original --prove --jobs 0
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.proving import prove
from tilewise.cli.terminal.advice import print_suggestions
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress
from tilewise.coach.advice.summary import advice_notes
from tilewise.lab.openers import openers
from tilewise.lab.proof.proving import proof_notes
from tilewise.serializer import json_fields
from tilewise.solver.strategies import labelled, settle, strategy_named

_INTERRUPTED = 130


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    kind, add = parser.add_mutually_exclusive_group().add_argument, parser.add_argument
    kind("--worst", action="store_true", help="show the worst openers, worst first")
    kind("--prove", action="store_true", help="prove the best --limit openers (then 1 by default)")
    add("--jobs", type=flags.count, metavar="N", help="processes for a proof, 0 for one a core (default: 1)")
    add("--seconds", type=flags.amount, metavar="S", help="stop a proof after this long")
    flags.add_setting(parser, "limit", default=None)
    options.add_game_options(parser)
    options.add_strategy_options(parser)


def run(args: Namespace) -> int | None:
    """Print the ranked openers."""
    if args.prove:
        return _run_proof(args)
    if args.jobs is not None or args.seconds is not None:
        warn("--jobs and --seconds have no effect without --prove.")
    game, chosen = options.game_from(args), options.options_from(args)
    with progress("Ranking") as done:
        advice = labelled(settle(openers(game, chosen, worst=args.worst), on_progress=done), game, chosen)
    if args.json:
        print_json(advice, game=game)
        return None
    print_suggestions(game, advice.suggestions, strategy_named(args.strategy).unit)
    if notes := advice_notes(advice, always_chance=chosen.objective == "worst"):
        echo("\n" + "\n".join(notes))
    return None


def _run_proof(args: Namespace) -> int | None:
    game, chosen = options.game_from(args), options.options_from(args)
    chosen = replace(chosen, limit=1) if args.limit is None else chosen
    proof = prove(game, chosen, 1 if args.jobs is None else args.jobs, args.seconds)
    if args.json:
        print_json({**json_fields(proof), "strategy": "best", "unit": "guesses"})
    else:
        if proof.suggestions:
            print_suggestions(game, proof.suggestions, "guesses")
        echo("\n" + "\n".join(proof_notes(proof)))
    return _INTERRUPTED if proof.reason == "interrupted" else None
