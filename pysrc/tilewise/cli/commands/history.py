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
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from tilewise.cli.files.history import longest_history, saved_history_path
from tilewise.cli.files.saving import write_atomically
from tilewise.cli.network.endpoint import add_endpoint_options, fetch_answer
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError, counted
from tilewise.words.history import History, format_history, history_on
from tilewise.words.manifest import load_list
from tilewise.words.spelling import capital, normalize, parse_word

PAUSE_SECONDS = 0.25
_SPOILER_DAYS = 2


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
        _look_up(parse_word(args.action, 5), history_on(str(args.date or ""), _saved(path)), args)


def _look_up(word: str, history: History, args: Namespace) -> None:
    uses = history.uses(word)
    if args.json:
        print_json({"word": word, "used": uses, "until": str(history.until)})
        return
    for use in uses:
        echo(f"{capital(word)} was the answer on {use.date}, in puzzle {use.number:,}.")
    if not uses:
        echo(f"{capital(word)} had not been the answer by {history.until}.")
    elif history.until < history.day - timedelta(1):
        echo(f"Past answers are known up to {history.until}.")


def _show(before: History, path: Path, args: Namespace) -> None:
    after = _update(before, path, args.source, _last_day(args.date)) if args.action == "update" else before
    added = after.answers[len(before.answers) :]
    unlisted = sorted({word for word in added if word not in load_list("all")})
    if args.json:
        print_json({"until": str(after.until), "added": len(added), "unlisted": unlisted, "file": str(path)})
        return
    if added:
        echo(f"Added {counted(len(added), 'day')} to {path}.")
    if unlisted:
        echo(f"These answers were not on the word list, and have joined nyt: {capital(', '.join(unlisted))}.")
    echo(f"Past answers are known up to {after.until}.")


def _saved(path: Path) -> History:
    try:
        return longest_history(path)
    except TilewiseError as error:
        raise TilewiseError(
            error.code, f"{error.message} Mend the file, or delete it to start again."
        ) from None


def _last_day(wanted: date | None) -> date:
    safe = datetime.now(UTC).date() - timedelta(_SPOILER_DAYS)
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
        message = (
            f"{error.message} Added {counted(added, 'day')}; the next run goes on after {history.until}."
        )
        raise TilewiseError(error.code, message, until=str(history.until), added=added) from None
