"""Measure a strategy: play it against every answer, a file of answers, a random sample, or the real puzzles.

It plays on past the guess limit. The total and the mean count every guess, and a game over the limit is lost.

examples:
  tilewise bench --list original --strategy entropy --opener soare
  tilewise bench --since 2025-09-30 --pool everyday
  tilewise bench --targets answers.txt --hard
  tilewise bench --list original --boards 4 --games 100 --seed 1
  tilewise bench --list original --strategy my_bot:choose --jobs 0
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import lab, say_count
from tilewise.cli import options
from tilewise.cli.options.targets import add_target_options, targets_from
from tilewise.cli.terminal.output import echo, print_json, print_table, warn
from tilewise.cli.terminal.progress import watched

_BAR = 40
_NAMED = 8


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_opener(parser)
    add_target_options(parser)
    options.add_game_options(parser)
    options.add_strategy_options(parser, own=True)


def run(args: Namespace) -> None:
    """Play the games and print the results."""
    game = options.game_from(args)
    strategy, opener = options.strategy_from(args), options.opener_from(args, game)
    result = watched(
        "Playing", lab.benchmark.sliced(game, strategy, opener=opener, **targets_from(args, game))
    )
    for note in result.notes:
        warn(note)
    if args.json:
        print_json(result, game=game)
    else:
        _print(result)


def _print(result: lab.Benchmark) -> None:
    if result.since:
        echo(f"The real puzzles from {result.since} to {result.until}")
    games = say_count("{count} game", "{count} games", result.games)
    total = say_count("{count} guess", "{count} guesses", result.total)
    echo(f"{games}, {total} in all, {result.lost:,} lost ({result.lost / result.games:.2%})")
    if not (histogram := result.histogram):
        return
    mean = f"{result.mean:.4f}"
    if result.weighted_mean:
        mean = f"{mean} ({result.weighted_mean:.4f} with each answer weighted by its chance)"
    echo(f"Mean {mean}, worst {result.worst}\n", style="bold")
    tallest = max(histogram.values())
    bars = [
        (str(guesses), f"{count:,}", "█" * -(-_BAR * count // tallest))
        for guesses, count in histogram.items()
    ]
    print_table([">Guesses", ">Games", ""], bars)
    echo()
    show, written = result.spelling.show, result.spelling.written
    hardest = [
        (show("+".join(each.answers)) or "the adversary", written(" ".join(each.guesses)))
        for each in result.hardest(_NAMED)
    ]
    print_table(["Hardest", "Guesses"], hardest)
