"""Make the day's table, and the standings, from a group chat full of share grids.

It reads WhatsApp, Discord, Slack, Telegram and plain text. No word is shown unless you give the answer.

examples:
  tilewise chat "WhatsApp Chat.txt"
  tilewise chat - --puzzle 1109 --answer light
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import Game
from tilewise.api.chat import Day, PlayerRows, Result, Standing, read_chat, report_day
from tilewise.api.grids import MAX_FILE_BYTES
from tilewise.cli import options
from tilewise.cli.files.reading import text_or_file
from tilewise.cli.terminal.output import echo, print_json, print_table, warn

_NO_NAME = "(no name)"


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("chat", metavar="CHAT", help="a file, - for standard input, or the text itself")
    parser.add_argument("--puzzle", metavar="N", help="the day to show (default: the latest)")
    parser.add_argument(
        "--answer", metavar="WORD", help="that day's answer, to see what each row could have been"
    )
    options.add_game_options(parser, variants=False)


def run(args: Namespace) -> None:
    """Print the tables."""
    game = options.game_from(args)
    chat = report_day(read_chat(text_or_file(args.chat, MAX_FILE_BYTES)), args.puzzle, args.answer, game)
    if args.json:
        print_json(chat)
        return
    for note in chat.notes:
        warn(note)
    _print_day(chat.day(args.puzzle))
    if chat.standings:
        _print_standings(chat.standings, sum(each.number is not None for each in chat.days))
    for player in chat.could_have_been:
        _print_rows(player, game)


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
    echo(f"\nStandings over {days:,} days", style="bold")
    lines = [
        [str(each.place), each.name, f"{each.mean:.2f}", *map(str, (each.played, each.days_won, each.lost))]
        for each in standings
    ]
    print_table([">place", "name", ">mean", ">played", ">days won", ">lost"], lines)


def _print_rows(player: PlayerRows, game: Game) -> None:
    echo(f"\n{player.name or _NO_NAME} could have played", style="bold")
    for row in player.rows:
        words = ", ".join(map(game.words.show, row.words)) or "no word on the list: is this another puzzle?"
        more = row.count - len(row.words)
        echo(f"{row.pattern}  {words} and {more:,} more" if more else f"{row.pattern}  {words}")
