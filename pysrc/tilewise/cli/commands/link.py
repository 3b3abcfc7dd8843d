"""Make a link that spoils nothing, or open one.

tilewise link soare:00000 clint:01102 --level 2    here is my position, with hints up to step 2
tilewise link --answer light                       hints for today's word
tilewise link --answer light --practice            a game for a friend to play
tilewise link 'LINK' crane:00000 --level 3         open a link, adding rows of your own
"""

import os
import re
from argparse import ArgumentParser, Namespace

import segno
from rich.text import Text

from tilewise.cli import options
from tilewise.cli.links import address_of
from tilewise.cli.open_link import open_link
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.hints import add_answers, add_extras, add_level, game_for
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.links.games import clue_warning, is_private, link_to, with_clue
from tilewise.formats.links.link import Link, format_link, is_link
from tilewise.game.game import Game
from tilewise.game.played import is_answer
from tilewise.game.settings import Options
from tilewise.words.days import today
from tilewise.words.spelling import capital

_FOR_NEW_LINKS = ("answer", "clue", "practice", "readable", "qr", "gray", "green", "yellow", "friends")
_HALF_BLOCKS = " ▄▀█"


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    add_level(parser, "none in a new link, and the sender's choice when opening")
    add_answers(parser, "the word that the hints or the practice game are about; one for each board")
    add_extras(parser)
    add = parser.add_argument
    add("--clue", default="", metavar="TEXT", help="a short clue of your own, in a link with --answer")
    add(
        "--practice",
        action="store_true",
        help="a game to play: against --answer, --absurdle or a random word",
    )
    add("--readable", action="store_true", help="write the page's own address, in which the rows can be read")
    add(
        "--site", metavar="URL", help="the page to link to (default: $TILEWISE_SITE, or only the part from #)"
    )
    add("--qr", action="store_true", help="also draw the link as a QR code")
    add("--spoilers", action="store_true", help="open a friend's rows or the answer without asking")
    options.add_game_options(parser)
    options.add_strategy_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Open the link among the arguments, or else print a new one."""
    if given := next(filter(is_link, args.rows), None):
        if unused := next((name for name in _FOR_NEW_LINKS if vars(args)[name]), None):
            raise usage_error(f"--{unused} is for making a link, not for opening one.")
        open_link(given, [text for text in args.rows if text != given], args)
        return
    if args.meaning or args.likely_guess:
        raise usage_error("--meaning and --likely-guess are for opening a link, not for making one.")
    site, link = _site(args), with_clue(_link(args), args.clue)
    if warning := clue_warning(link.clue, link.answers):
        warn(warning)
    url = site + format_link(link)
    if is_private(link.address):
        warn("This link uses a private word list, so whoever opens it needs the same file.")
    if args.json:
        print_json({"link": url, "kind": link.kind, "private_list": is_private(link.address)})
        return
    if args.qr:
        echo(_qr_code(url))
    echo(url)


def _site(args: Namespace) -> str:
    site: str = (args.site or os.environ.get("TILEWISE_SITE", "")).strip().partition("#")[0]
    if site and not re.fullmatch(r"https?://\S+", site):
        raise usage_error(f"The site must start with https:// or http://, not {quoted(site)}.")
    if args.qr and not site:
        raise usage_error("A QR code needs the page's address: add --site URL.")
    return site


def _link(args: Namespace) -> Link:
    if args.readable and (args.answer or args.practice or args.level):
        raise usage_error("A readable link cannot hold --answer, --practice or --level.")
    if args.practice and args.level:
        raise usage_error("A practice link cannot hold --level: its player asks for each hint.")
    game = game_for(args)
    if args.readable:
        return Link("game", address_of(game, args))
    if options.options_from(args) != Options():
        warn("The strategy and its settings are left out of this link: only a --readable one holds them.")
    address, level = address_of(game, args), args.level or 0
    link = link_to(game, address, tuple(args.answer), practice=args.practice, level=level, day=today())
    if link.kind != "position":
        _warn_of_omissions(game, link.answers)
    return link


def _warn_of_omissions(game: Game, answers: tuple[str, ...]) -> None:
    if game.rows:
        warn("Your rows are left out of this link: its receiver plays their own.")
    if game.clues or game.friends:
        warn("Your clues and friends' grids are left out of this link.")
    for answer in answers:
        if not is_answer(game.words, answer):
            warn(f"{capital(answer)} is not an answer on the word list; using it anyway.")


def _qr_code(url: str) -> Text:
    """Draw two rows of modules a line, in black on white whatever the terminal's own colours are."""
    try:
        rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=4)]
    except segno.DataOverflowError:
        raise TilewiseError("too_large", "This link is too long for a QR code.") from None
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=True)
    lines = ("".join(_HALF_BLOCKS[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs)
    return Text("\n").join(Text(line, "#000000 on #ffffff") for line in lines)
