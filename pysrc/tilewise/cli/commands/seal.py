"""Fetch the latest answers and keep them sealed, so that hints can be true offline.

It asks for each of the last seven days that has begun somewhere, and prints no answer.

examples:
  tilewise seal
  tilewise seal --file wordlists/sealed.json
"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from tilewise.api.sealed_words import FILE_NAME, seal
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.network.endpoint import add_source, fetch_answer
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.progress import progress


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    add_source(parser)
    about = "the file of sealed words (default: one in your data folder)"
    parser.add_argument("--file", type=Path, help=about)


def run(args: Namespace) -> None:
    """Seal the days that the file lacks."""
    with progress("Fetching"):
        sealed = seal(
            args.file or data_folder() / FILE_NAME, partial(fetch_answer, args.source), write_atomically
        )
    if args.json:
        print_json(sealed)
    else:
        echo(f"{sealed.file} now goes up to {sealed.until}. New days sealed: {sealed.added}.")
