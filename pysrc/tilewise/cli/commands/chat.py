"""Make the day's table, and the standings, from a group chat full of results.

It reads WhatsApp, Discord, Telegram, Slack, iMessage and plain "Name:" lines, copied or exported. Each game gets a
table, and --game or --language says which comes first. No word is shown unless you give the answer.

examples:
  tilewise chat "WhatsApp Chat.zip"
  tilewise chat - --puzzle 1,109 --answer light
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import Game
from tilewise.api.chat import MAX_CHAT_BYTES, Day, PlayerRows, Result, Table, read_chat, report_day
from tilewise.cli import options
from tilewise.cli.files.reading import text_or_file
from tilewise.cli.terminal.output import echo, print_json, print_table, warn
from tilewise.cli.terminal.progress import progress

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
    game, content = options.game_from(args), text_or_file(args.chat, MAX_CHAT_BYTES)
    with progress("Reading the chat"):
        chat = report_day(read_chat(content, game), args.puzzle, args.answer, game)
    if args.json:
        print_json(chat)
        return
    if chat.notes:
        warn(*chat.notes)
    _print_game(chat, chat.day(args.puzzle))
    for player in chat.could_have_been:
        _print_rows(player, game)
    for table in chat.other_games:
        echo()
        _print_game(table, table.day())


def _print_game(table: Table, day: Day) -> None:
    if table.game.name:
        echo(table.game.name, style="bold")
    title = f"Puzzle of {day.date}" if day.date else "No puzzle number"
    echo(title if day.number is None else f"Puzzle {day.number:,}", style="bold")
    print_table(
        [">place", "name", "guesses", "rows"],
        [
            [str(each.place), each.name or _NO_NAME, _score(each), " ".join(each.patterns)]
            for each in day.results
        ],
    )
    if table.standings:
        days = sum(each.number is not None or each.date is not None for each in table.days)
        echo(f"\nStandings over {days:,} days", style="bold")
        print_table(
            [">place", "name", ">mean", ">played", ">days won", ">lost", ">streak"],
            [
                [
                    str(each.place),
                    each.name,
                    f"{each.mean:.2f}",
                    *map(str, (each.played, each.days_won, each.lost, each.streak)),
                ]
                for each in table.standings
            ],
        )


def _score(result: Result) -> str:
    score = str(result.guesses or ("lost" if result.lost else "unfinished"))
    return f"{score} (hard)" if result.hard else score


def _print_rows(player: PlayerRows, game: Game) -> None:
    if not player.rows:
        return
    echo(f"\n{player.name or _NO_NAME} could have played", style="bold")
    for row in player.rows:
        words = ", ".join(map(game.words.show, row.words)) or "no word on the list: is this another puzzle?"
        more = row.count - len(row.words)
        echo(f"{row.pattern}  {words} and {more:,} more" if more else f"{row.pattern}  {words}")
