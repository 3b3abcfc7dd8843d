"""Make a link that spoils nothing, or open one.

tilewise link soare:00000 clint:01102 --level 2    here is my position, with hints up to step 2
tilewise link --answer light                       hints for today's word
tilewise link --answer light --practice            a game for a friend to play
tilewise link 'LINK' crane:00000 --level 3         open a link, adding rows of your own
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

import segno
from rich.text import Text

from tilewise.api import TilewiseError
from tilewise.api.hints import ASKS, TOP_LEVEL, hints
from tilewise.api.links import CARDS, Shared, Withheld, is_link, new_link
from tilewise.cli import options
from tilewise.cli.options.links import shared_from, site_from
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.hints import add_answers, add_extras, add_level, confirmed, game_for, print_ladder
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.cli.terminal.progress import watched
from tilewise.cli.terminal.review import print_review, review_of

_FOR_NEW_LINKS = (
    "answer",
    "clue",
    "cards",
    "practice",
    "readable",
    "qr",
    "gray",
    "green",
    "yellow",
    "friends",
)
_HALF_BLOCKS = " ▄▀█"


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    add_level(parser, "none in a new link, and the sender's choice when opening")
    add_answers(parser, "the word that the hints or the practice game are about; one for each board")
    add_extras(parser)
    add = parser.add_argument
    add("--clue", default="", metavar="TEXT", help="a short clue of your own, in a link with --answer")
    about = (
        f"the cards that a link with --answer offers, joined by commas (default: all of {','.join(CARDS)})"
    )
    add("--cards", metavar="CARDS", help=about)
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
    if link := next(filter(is_link, args.rows), None):
        _open(link, args)
    else:
        _make(args)


def _make(args: Namespace) -> None:
    if args.ask or args.meaning or args.likely_guess:
        raise usage_error("--ask, --meaning and --likely-guess are for opening a link, not for making one.")
    if args.readable and (args.answer or args.practice or args.level):
        raise usage_error("A readable link cannot hold --answer, --practice or --level.")
    if args.practice and args.level:
        raise usage_error("A practice link cannot hold --level: its player asks for each hint.")
    made = new_link(
        site=_site(args),
        game=game_for(args),
        answer=args.answer,
        practice=args.practice,
        level=args.level or 0,
        readable=args.readable,
        clue=args.clue,
        cards=args.cards,
        options=options.options_from(args),
    )
    for warning in made.warnings:
        warn(warning)
    if args.json:
        print_json(made)
        return
    if args.qr:
        echo(_qr_code(made.link))
    echo(made.link)


def _site(args: Namespace) -> str:
    site = site_from(args)
    if args.qr and not site:
        raise usage_error("A QR code needs the page's address: add --site URL.")
    return site


def _qr_code(url: str) -> Text:
    """Draw two rows of modules a line, in black on white whatever the terminal's own colours are."""
    try:
        rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=4)]
    except segno.DataOverflowError:
        raise TilewiseError("too_large", "This link is too long for a QR code.") from None
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=True)
    lines = ("".join(_HALF_BLOCKS[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs)
    return Text("\n").join(Text(line, "#000000 on #ffffff") for line in lines)


def _open(link: str, args: Namespace) -> None:
    """Show a link's game and hints. A friend's rows and a hidden answer come only after a warning."""
    if unused := next((name for name in _FOR_NEW_LINKS if vars(args)[name]), None):
        raise usage_error(f"--{unused} is for making a link, not for opening one.")
    shared = shared_from(link, args, [text for text in args.rows if text != link])
    if shared.kind == "practice":
        _withhold(shared, args, "This is a practice game. To play it: tilewise practice LINK")
    elif shared.kind in {"position", "review"} and not _allowed(args, _spoiler_warning(shared)):
        _withhold(shared, args, "Nothing was shown. Add --spoilers to open it without the question.")
    elif shared.kind == "review":
        _show_review(shared, args)
    else:
        _show(replace(shared, level=_level(shared, args)), args)


def _spoiler_warning(shared: Shared) -> str:
    if shared.level:
        return f"Spoiler warning: this is a friend's game, with hints up to step {shared.level}. Show it?"
    return "Spoiler warning: this is a friend's game. Show it?"


def _allowed(args: Namespace, question: str) -> bool:
    """A script that reads JSON cannot answer a question, so it must give --spoilers."""
    return bool(args.spoilers) or (not args.json and confirmed(question))


def _level(shared: Shared, args: Namespace) -> int:
    starts_ladder = shared.kind == "hints" and "nudge" in shared.cards and not args.ask
    level: int = max(shared.level, int(starts_ladder)) if args.level is None else args.level
    shared.require_offered(level, args.ask, meaning=args.meaning)
    is_answer = shared.answers and level == TOP_LEVEL
    return (
        level - 1
        if is_answer and not _allowed(args, "The last step is the answer itself. Show it?")
        else level
    )


def _withhold(shared: Shared, args: Namespace, notice: str) -> None:
    if args.json:
        print_json(Withheld(shared.kind))
    else:
        echo(notice)


def _show_review(shared: Shared, args: Namespace) -> None:
    result = review_of(shared.game, shared.answers)
    if args.json:
        print_json(shared, result, game=shared.game)
    else:
        print_review(result)


def _show(shared: Shared, args: Namespace) -> None:
    game, ladder = shared.game, None
    if shared.is_from_another_day:
        warn(f"This link is for {shared.day}, so its word may not be today's.")
    options.warn_of_doubtful_rows(game)
    if shared.level or args.ask or args.meaning:
        work = hints.sliced(
            game,
            shared.level,
            ask=args.ask,
            answer=shared.answers,
            today=False,
            strategy=options.options_from(args),
            meaning=args.meaning,
            likely_guess=args.likely_guess,
            clue=shared.clue,
            kept_back=shared.kept_back,
        )
        ladder = shared.within_offer(watched("Thinking", work))
    if args.json:
        print_json(*filter(None, (shared, ladder)), game=game)
        return
    for row in game.rows:
        echo(tiles(row, game))
    if ladder:
        print_ladder(game, ladder, shared.level, meaning=args.meaning)
    else:
        echo(f"Readable address: {shared.address}", style="dim")
    asks = [card for card in shared.cards if card in ASKS]
    if shared.kind == "hints" and asks and not args.ask and not (ladder and ladder.hints and not ladder.next):
        echo(f"With --ask you can open: {', '.join(asks)}.", style="dim")
    if shared.clue and not args.meaning:
        echo("Your friend wrote a clue. Add --meaning to read it.", style="dim")
    if shared.kind == "hints" and not game.rows:
        echo("Put your own rows after the link, and the hints will fit them.", style="dim")
