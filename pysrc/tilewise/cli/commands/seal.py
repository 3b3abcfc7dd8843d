"""Fetch the latest answers and keep them sealed, so that hints can be true offline.

It asks for each of the last seven days that has begun somewhere, and prints no answer.

examples:
  tilewise seal
  tilewise seal --file wordlists/sealed.json
"""

from argparse import ArgumentParser, Namespace
from datetime import date, timedelta
from pathlib import Path

from tilewise.cli.files.sealed_words import read_saved, save, saved_sealed_path
from tilewise.cli.network.endpoint import add_source, fetch_answer
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError, counted
from tilewise.words.days import newest_day

DAYS_KEPT = 7
"""Three puzzles can be current at once. The rest bridge a few days on which the history was not extended."""


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    add_source(parser)
    parser.add_argument(
        "--file", type=Path, help="the file of sealed words (default: one in your data folder)"
    )


def run(args: Namespace) -> None:
    """Seal the days that the file lacks. A day that fails does not keep the others out."""
    path, newest = args.file or saved_sealed_path(), newest_day()
    days = [newest - timedelta(back) for back in range(DAYS_KEPT)]
    known = {day: word for day, word in read_saved(path).items() if day in days}
    added, failures = _fetch(args.source, [day for day in days if day not in known])
    if added:
        save(path, known | added)
    summary = f"Sealed {counted(len(added), 'new day')} in {path}."
    if failures:
        raise TilewiseError(failures[0].code, f"{failures[0].message} {summary}", added=len(added))
    if args.json:
        print_json({"until": str(newest), "added": len(added), "file": str(path)})
    else:
        echo(f"{summary} It goes up to {newest}.")


def _fetch(source: str, days: list[date]) -> tuple[dict[date, str], list[TilewiseError]]:
    words, failures = {}, []
    for day in days:
        try:
            with progress("Fetching"):
                words[day] = fetch_answer(source, day)
        except TilewiseError as error:
            failures.append(error)
            if error.code in {"source_unreachable", "source_refused"}:
                break  # More requests would only wait, or annoy it.
    return words, failures
