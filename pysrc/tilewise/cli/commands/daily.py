"""Let the bot play the day's puzzle in hard mode, and print its grid.

The words stay hidden without --spoilers. --post needs tweepy, and X_API_KEY, X_API_SECRET, X_ACCESS_TOKEN and
X_ACCESS_TOKEN_SECRET in the environment. A day in the record is never played or posted again.

examples:
  tilewise daily
  tilewise daily --date 2025-10-31 --spoilers
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from tilewise.api.share_text import share_text
from tilewise.cli import options
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.network.endpoint import add_endpoint_options, fetch_answer
from tilewise.cli.network.posting import UNCONFIRMED, poster
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.lab.bot.playing import play_day
from tilewise.lab.bot.record import POSTED, UNPOSTED, UNSURE, BotDay, format_record, parse_record
from tilewise.solver.slices import complete
from tilewise.words.days import puzzle_number, today
from tilewise.words.english import nyt_list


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


def run(args: Namespace) -> None:
    """Play or recall the day's game, print it, and post it if asked to."""
    day = args.date or today()
    post = poster() if args.post else None
    record = args.record or (data_folder() / "bot-record.json" if post else None)
    entry = _read(record).get(day) or _keep(record, _play(day, args))
    game = Game(nyt_list(args.history.before(day)), entry.rows).under(hard=True)
    share = share_text(game, puzzle_number(day))
    if not args.json:
        _print(game, share, spoilers=args.spoilers)
    sent = post is not None and _post_once(post, share, entry, record)
    if args.json:
        fields = {"date": str(day), "number": puzzle_number(day), "outcome": game.outcome, "share": share}
        words = {"guesses": [row.guess for row in game.rows]} if args.spoilers else {}
        print_json({**fields, "patterns": [row.pattern for row in game.rows], "posted": sent, **words})
    elif sent:
        echo("Posted.", aside=True)


def _play(day: date, args: Namespace) -> BotDay:
    words = nyt_list(args.history.before(day))
    player = options.player_from(args, Game(words).under(hard=True))
    with progress("Playing"):
        answer = fetch_answer(args.source, day)
        game = complete(play_day(words, answer, player))
    if answer not in game.words:
        warn("This day's answer is not on the word list, so the bot could not find it.")
    return BotDay(day, game.rows)


def _print(game: Game, share: str, *, spoilers: bool) -> None:
    echo(share)
    if spoilers:
        echo()
        for row in game.rows:
            echo(tiles(row))


def _post_once(post: Callable[[str], None], share: str, entry: BotDay, record: Path | None) -> bool:
    """Note the attempt before making it, so that no crash or lost reply can lead to a second post."""
    if entry.posted != UNPOSTED:
        warn(
            f"Not posted: {record} says that this day {'was' if entry.posted == POSTED else 'may be'} posted."
        )
        return False
    _keep(record, replace(entry, posted=UNSURE))
    try:
        post(share)
    except TilewiseError as error:
        if error.code != UNCONFIRMED:
            _keep(record, entry)
        raise
    _keep(record, replace(entry, posted=POSTED))
    return True


def _read(record: Path | None) -> dict[date, BotDay]:
    try:
        return parse_record(record.read_bytes()) if record and record.exists() else {}
    except TilewiseError as error:
        raise TilewiseError(error.code, f"{record}: {error.message}") from None


def _keep(record: Path | None, entry: BotDay) -> BotDay:
    if record:
        write_atomically(record, format_record((_read(record) | {entry.day: entry}).values()))
    return entry
