"""Say what an English word means. An inflection shows the senses of its stem.

examples:
  tilewise define tarsi
"""

from argparse import ArgumentParser, Namespace

from tilewise.api.lexicon import definition
from tilewise.cli.terminal.output import echo, print_json


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("word", metavar="WORD", help="a word of 4 to 8 letters")


def run(args: Namespace) -> None:
    """Print the senses, commonest first."""
    found = definition(args.word)
    if args.json:
        print_json(found)
        return
    word = found.word.upper()
    echo(word if found.senses else f"Tilewise has no definition of {word}.", style="bold")
    for sense in found.senses:
        part = sense.part if sense.of == found.word else f"{sense.part}, from {sense.of.upper()}"
        echo(f"{part}: {sense.text}")
