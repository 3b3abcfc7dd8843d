"""Make the day's table, and the standings, from a group chat full of share grids.

It reads WhatsApp, Discord, Slack, Telegram and plain text. No word is shown unless you give the answer.

examples:
  tilewise chat "WhatsApp Chat.txt"
  tilewise chat - --puzzle 1109 --answer light
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.options.flags import count
from tilewise.cli.options.friends import paste_from
from tilewise.cli.terminal.output import echo, print_json, print_table, warn
from tilewise.errors import counted
from tilewise.formats.chat.standings import Day, Result, RowWords, Standing, could_have_been, tabulate
from tilewise.words.spelling import capital

_NO_NAME = "(no name)"


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("chat", metavar="CHAT", help="a file, - for standard input, or the text itself")
    parser.add_argument("--puzzle", type=count, metavar="N", help="the day to show (default: the latest)")
    parser.add_argument(
        "--answer", metavar="WORD", help="that day's answer, to see what each row could have been"
    )
    options.add_game_options(parser, variants=False)


def run(args: Namespace) -> None:
    """Print the tables."""
    paste = paste_from(args.chat)
    chat = tabulate(paste.grids, paste.notes)
    day = chat.day(args.puzzle)
    words = options.words_for(args, "grids") if args.answer else None
    rows = [could_have_been(result.patterns, args.answer, words) for result in day.results] if words else []
    if args.json:
        played = [{"name": result.name, "rows": own} for result, own in zip(day.results, rows, strict=False)]
        print_json({**vars(chat), "puzzle": day.number, "could_have_been": played})
        return
    for note in chat.notes:
        warn(note)
    _print_day(day)
    if chat.standings:
        _print_standings(chat.standings, sum(each.number is not None for each in chat.days))
    for result, own in zip(day.results, rows, strict=False):
        _print_rows(result, own)


def _print_day(day: Day) -> None:
    echo("Grids with no puzzle number" if day.number is None else f"Puzzle {day.number:,}", style="bold")
    lines = [
        [str(each.place), each.name or _NO_NAME, _score(each), " ".join(each.patterns)]
        for each in day.results
    ]
    print_table([">place", "name", "guesses", "rows"], lines)


def _score(result: Result) -> str:
    return f"{result.guesses or ('lost' if result.lost else 'unfinished')}{' (hard)' * result.hard}"


def _print_standings(standings: tuple[Standing, ...], days: int) -> None:
    echo(f"\nStandings over {counted(days, 'day')}", style="bold")
    lines = [
        [str(each.place), each.name, f"{each.mean:.2f}", *map(str, (each.played, each.days_won, each.lost))]
        for each in standings
    ]
    print_table([">place", "name", ">mean", ">played", ">days won", ">lost"], lines)


def _print_rows(result: Result, rows: tuple[RowWords, ...]) -> None:
    echo(f"\n{result.name or _NO_NAME} could have played", style="bold")
    for row in rows:
        more = f" and {row.count - len(row.words):,} more" * (row.count > len(row.words))
        echo(
            f"{row.pattern}  {capital(', '.join(row.words)) or 'no word on the list: is this another puzzle?'}{more}"
        )
