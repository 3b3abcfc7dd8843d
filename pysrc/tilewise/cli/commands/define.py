"""Say what an English word means. An inflection shows the senses of its stem.

examples:
  tilewise define tarsi
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli.terminal.output import echo, print_json
from tilewise.words.definitions import senses_of
from tilewise.words.spelling import capital, parse_word


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("word", metavar="WORD", help="a word of 4 to 8 letters")


def run(args: Namespace) -> None:
    """Print the senses, commonest first."""
    word = parse_word(args.word)
    senses = senses_of(word)
    if args.json:
        print_json({"word": word, "senses": senses})
        return
    echo(capital(word) if senses else f"Tilewise has no definition of {capital(word)}.", style="bold")
    for sense in senses:
        stem = f", from {capital(sense.of)}" * (sense.of != word)
        echo(f"{sense.part}{stem}: {sense.text}")
