"""What `tilewise link LINK` shows. A friend's rows and a hidden answer come only after a warning."""

from argparse import Namespace

from tilewise.cli.links import game_of
from tilewise.cli.options import warn_of_doubtful_rows
from tilewise.cli.terminal.hints import confirmed, ladder_for, print_ladder
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.coach.hints.ladder import with_meaning
from tilewise.coach.hints.steps import TOP_LEVEL
from tilewise.errors import counted
from tilewise.formats.links.address import format_address
from tilewise.formats.links.link import Link, parse_link
from tilewise.game.game import Game
from tilewise.serializer import json_fields
from tilewise.words.days import today


def open_link(text: str, more_rows: list[str], args: Namespace) -> None:
    """Show a link's game and hints."""
    link = parse_link(text)
    game = game_of(link, args, more_rows)
    if link.kind == "practice":
        _show_notice(link, args, "This is a practice game. To play it: tilewise practice LINK")
    elif link.kind == "position" and not _allowed(args, _warning(link)):
        _show_notice(link, args, "Nothing was shown. Add --spoilers to open it without the question.")
    else:
        _show(link, game, _level(link, args), args)


def _warning(link: Link) -> str:
    hints = f", with hints up to step {link.level}" * bool(link.level)
    rows = counted(len(link.address.rows), "row")
    return f"Spoiler warning: this is a friend's game ({rows}{hints}). Show it?"


def _allowed(args: Namespace, question: str) -> bool:
    """A script that reads JSON cannot answer a question, so it must give --spoilers."""
    return bool(args.spoilers) or (not args.json and confirmed(question))


def _level(link: Link, args: Namespace) -> int:
    level: int = max(link.level, link.kind == "hints") if args.level is None else args.level
    if (
        link.answers
        and level == TOP_LEVEL
        and not _allowed(args, "The last step is the answer itself. Show it?")
    ):
        return level - 1
    return level


def _show_notice(link: Link, args: Namespace, notice: str) -> None:
    if args.json:
        print_json({"kind": link.kind, "withheld": True})
    else:
        echo(notice)


def _show(link: Link, game: Game, level: int, args: Namespace) -> None:
    if link.day and link.day != today():
        warn(f"This link was made on {link.day}, so its word may not be today's.")
    warn_of_doubtful_rows(game)
    ladder = ladder_for(game, level, link.answers, args=args) if level or args.meaning else None
    if ladder and args.meaning:
        ladder = with_meaning(ladder, game, link.answers, link.clue)
    address, rows = f"#{format_address(link.address)}", list(map(str, game.rows))
    if args.json:
        found = {"kind": link.kind, "withheld": False, "address": address, "rows": rows, "level": level}
        print_json(found | (json_fields(ladder) if ladder else {}))
        return
    for row in game.rows:
        echo(tiles(row, game))
    if ladder:
        print_ladder(game, ladder, level, meaning=args.meaning)
    else:
        echo(f"Readable address: {address}", style="dim")
    if link.clue and not args.meaning:
        echo("Your friend wrote a clue. Add --meaning to read it.", style="dim")
    if link.kind == "hints" and not game.rows:
        echo("Put your own rows after the link, and the hints will fit them.", style="dim")
