"""Let the bot play the day's puzzle in hard mode, and print its grid.

The words stay hidden without --spoilers. --post needs tweepy, and X_API_KEY, X_API_SECRET, X_ACCESS_TOKEN and
X_ACCESS_TOKEN_SECRET in the environment. A day in the record is never played or posted again.

examples:
  tilewise daily
  tilewise daily --date 2025-10-31 --spoilers
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from tilewise.api import TilewiseError, arguments, bot
from tilewise.cli import options
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.network.endpoint import add_endpoint_options, fetch_answer
from tilewise.cli.network.posting import UNCONFIRMED, poster
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.cli.terminal.progress import progress


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    add_endpoint_options(parser, "the puzzle's day (default: today, where you are)")
    parser.add_argument("--spoilers", action="store_true", help="also show the words")
    parser.add_argument("--post", action="store_true", help="post the grid on X")
    about = "keep the result in this file (default with --post: one in your data folder)"
    parser.add_argument("--record", type=Path, metavar="FILE", help=about)
    parser.add_argument("--hard", action="store_true", help="has no effect: the bot always plays hard mode")
    options.add_opener(parser)
    options.add_strategy_options(parser, own=True)


def run(args: Namespace) -> int:
    """Play or recall the day's game, print it, and post it if asked to. A record that fails costs only the status."""
    day = arguments.day_of(args.date or "today")
    post = poster() if args.post else None
    record = _Record(args.record or (data_folder() / "bot-record.json" if post else None))
    if not (entry := record.read().get(day)):
        entry = _play(day, args)
        record.keep(entry)
    report = bot.report(entry, spoilers=args.spoilers, history=args.history)
    if not args.json:
        _print(report)
    sent = post is not None and _post_once(post, report.share, entry, record)
    if args.json:
        print_json(replace(report, posted=sent))
    elif sent:
        echo("Posted.", aside=True)
    return int(record.failed)


@dataclass
class _Record:
    """The bot's record, if it keeps one. It has `failed` once an entry could not be written."""

    path: Path | None
    failed: bool = False

    def read(self) -> dict[date, bot.BotDay]:
        try:
            return bot.parse_record(self.path.read_bytes()) if self.path and self.path.exists() else {}
        except TilewiseError as error:
            raise TilewiseError(error.code, f"{self.path}: {error.message}") from None

    def keep(self, entry: bot.BotDay) -> None:
        if self.path and not self.failed:
            try:
                write_atomically(self.path, bot.format_record((self.read() | {entry.day: entry}).values()))
            except (TilewiseError, OSError) as error:
                self.failed = True
                warn(str(error))


def _play(day: date, args: Namespace) -> bot.BotDay:
    with progress("Playing"):
        strategy, answer = options.strategy_from(args), fetch_answer(args.source, day)
        start = bot.empty_board(day, args.history)
        opener = options.opener_from(args, start)
        entry = bot.play_day(day, answer, strategy, opener=opener, history=args.history)
    if answer not in start.words:
        warn("This day's answer is not on the word list, so the bot could not find it.")
    return entry


def _print(report: bot.BotReport) -> None:
    echo(report.share)
    if report.guesses:
        echo()
        for row in report.game.rows:
            echo(tiles(row, report.game))


def _post_once(post: Callable[[str], None], share: str, entry: bot.BotDay, record: _Record) -> bool:
    """Note the attempt before making it, so that no crash or lost reply can lead to a second post."""
    if entry.posted != bot.UNPOSTED:
        state = "was" if entry.posted == bot.POSTED else "may be"
        warn(f"Not posted: {record.path} says that this day {state} posted.")
        return False
    record.keep(replace(entry, posted=bot.UNSURE))
    if record.failed:
        warn("Not posted: without the record, the day could be posted twice.")
        return False
    try:
        post(share)
    except TilewiseError as error:
        if error.code != UNCONFIRMED:
            record.keep(entry)
        raise
    record.keep(replace(entry, posted=bot.POSTED))
    return True
