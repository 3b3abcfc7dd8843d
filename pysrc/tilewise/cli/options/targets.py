"""The options that choose the games of `bench` and `compare`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from tilewise.api import Game
from tilewise.api.lab import USUAL_SAMPLE
from tilewise.api.own_words import MAX_BYTES, read_targets
from tilewise.cli.files.reading import read_bytes
from tilewise.cli.options import flags
from tilewise.cli.options.days import day_option
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import watched


def add_target_options(parser: ArgumentParser) -> None:
    """Add the choice of games, and the number of processes that play them."""
    add = parser.add_argument
    add("--targets", metavar="FILE", help="the answers to play, which the solver is not told; - for stdin")
    add(
        "--games", type=flags.count, metavar="N", help=f"play a random sample (with --boards: {USUAL_SAMPLE})"
    )
    about = "replay the real puzzles from this day, each with only the answers before it"
    add("--since", type=day_option, metavar="DAY", help=about)
    add("--until", type=day_option, metavar="DAY", help="the last one to replay (default: the last known)")
    add("--seed", type=int, default=0, metavar="N", help="which sample (default: 0)")
    add("--jobs", type=flags.count, default=1, metavar="N", help="processes, 0 for one a core (default: 1)")


def targets_from(args: Namespace, game: Game) -> dict[str, Any]:
    """Read those options as keywords for `benchmark` or `compare`."""
    if args.until and not args.since:
        raise usage_error("--until needs --since.")
    if args.since and (args.targets or args.games is not None or args.date):
        raise usage_error(
            "--since chooses the games and their days: leave out --targets, --games and --date."
        )
    keywords = {name: vars(args)[name] for name in ("games", "seed", "since", "until", "history", "jobs")}
    return keywords if args.targets is None else keywords | {"targets": _read(args.targets, game)}


def _read(file: str, game: Game) -> list[str]:
    targets = watched("Reading the targets", read_targets.sliced(read_bytes(file, MAX_BYTES), game.words))
    for note in targets.notes:
        warn(note)
    return targets.answers
