"""Estimate how hard a word is for a typical player, and say why.

examples:
  tilewise difficulty mummy
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import percent
from tilewise.api.difficulty import difficulty
from tilewise.cli.terminal.output import echo, print_json, print_table

_BAR_WIDTH = 60


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("word", metavar="WORD", help="a word of five letters that Wordle accepts")


def run(args: Namespace) -> None:
    """Print the estimate, its reasons, and the share of people for each score."""
    found = difficulty(args.word)
    if args.json:
        print_json(found)
        return
    echo(f"{found.word.upper()}: {found.mean:.1f} guesses on average, with a loss as 7.", style="bold")
    echo(found.sentence, *found.reasons)
    echo()
    scores = [*map(str, list(found.histogram)[:-1]), "lost"]
    shares = zip(scores, found.histogram.values(), strict=True)
    print_table(
        [">Guesses", ">People", ""],
        [[score, percent(share), "█" * round(_BAR_WIDTH * share)] for score, share in shares],
    )
