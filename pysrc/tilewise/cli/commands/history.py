"""Say when a word was the answer, or how far the past answers go, or bring them up to date.

An update asks for one day at a time, keeps each as it arrives, and stops two days before today (UTC), so that it
spoils no puzzle in any time zone. Run it again to go on after a failure.

examples:
  tilewise history
  tilewise history cigar
  tilewise history update
"""

import time
from argparse import ArgumentParser, Namespace
from datetime import date, timedelta
from pathlib import Path

from tilewise.api import TilewiseError, normalize, say_count
from tilewise.api.history import (
    History,
    PastUses,
    format_history,
    growth,
    last_safe_day,
    longest_history,
    past_uses,
)
from tilewise.cli.files.history import saved_history_path
from tilewise.cli.files.saving import write_atomically
from tilewise.cli.network.endpoint import add_endpoint_options, fetch_answer
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress

PAUSE_SECONDS = 0.25


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    about = "a word to look up; show: how far the history goes (default); update: extend it"
    parser.add_argument("action", nargs="?", type=normalize, default="show", metavar="WORD", help=about)
    add_endpoint_options(parser, "the last day to fetch, or the puzzle's day for a word (default: today)")
    parser.add_argument("--file", type=Path, help="the history file (default: one in your data folder)")


def run(args: Namespace) -> None:
    """Look a word up, or extend the history if asked to and say how far it goes."""
    path = args.file or saved_history_path()
    if args.file and args.action != "update" and not path.exists():
        warn(f"There is no file {path}, so this is the history that came with Tilewise.")
    if args.action in ("show", "update"):
        _show(_saved(path), path, args)
    else:
        _print_uses(past_uses(args.action, args.date, _saved(path)), args)


def _print_uses(found: PastUses, args: Namespace) -> None:
    if args.json:
        print_json(found)
        return
    for use in found.used:
        echo(f"{found.word.upper()} was the answer on {use.date}, in puzzle {use.number:,}.")
    if not found.used:
        echo(f"{found.word.upper()} had not been the answer by {found.until}.")
    elif found.has_gap:
        echo(f"Past answers are known up to {found.until}.")


def _show(before: History, path: Path, args: Namespace) -> None:
    after = _update(before, path, args.source, _last_day(args.date)) if args.action == "update" else before
    grown = growth(before, after)
    if args.json:
        print_json(grown, {"file": str(path)})
        return
    if grown.added:
        echo(
            say_count("Added {count} day to {file}.", "Added {count} days to {file}.", grown.added, file=path)
        )
    if grown.unlisted:
        echo(
            f"These answers were not on the word list, and have joined nyt: {', '.join(grown.unlisted).upper()}."
        )
    echo(f"Past answers are known up to {grown.until}.")


def _saved(path: Path) -> History:
    try:
        return longest_history(path)
    except TilewiseError as error:
        raise TilewiseError(
            error.code, f"{error.message} Mend the file, or delete it to start again."
        ) from None


def _last_day(wanted: date | None) -> date:
    safe = last_safe_day()
    if wanted and wanted > safe:
        warn(f"Stopping at {safe}, because a later answer could spoil a puzzle.")
    return min(wanted or safe, safe)


def _update(history: History, path: Path, source: str, last_day: date) -> History:
    days = (last_day - history.until).days
    with progress("Fetching", days) as done:
        for added in range(days):
            if added:
                time.sleep(PAUSE_SECONDS)
            history = history.extended(_next_answer(history, source, added))
            write_atomically(path, format_history(history))
            done(added + 1)
    return history


def _next_answer(history: History, source: str, added: int) -> str:
    try:
        return fetch_answer(source, history.until + timedelta(1))
    except TilewiseError as error:
        kept = say_count(
            "Added {count} day; the next run goes on after {day}.",
            "Added {count} days; the next run goes on after {day}.",
            added,
            day=history.until,
        )
        raise TilewiseError(
            error.code, f"{error.message} {kept}", until=str(history.until), added=added
        ) from None
