"""From the command line's options to a link, and from a link to a game."""

from argparse import Namespace
from dataclasses import replace

from tilewise.cli.options import options_from, words_from
from tilewise.errors import TilewiseError
from tilewise.formats.address import Address
from tilewise.formats.links import Link
from tilewise.lists.words import OWN_PREFIX
from tilewise.rules.game import Game
from tilewise.rules.rows import parse_rows


def rules_of(game: Game, args: Namespace) -> Address:
    """Describe a game before its first row."""
    words = game.words
    return Address(
        list=words.name,
        hard=game.hard,
        length=words.length,
        boards=game.boards,
        absurdle=game.absurdle,
        top_n=args.top_n,
    )


def position_of(game: Game, args: Namespace) -> Address:
    """Describe a game with all that its player knows."""
    gray, green, yellow = (",".join(vars(args)[colour] or ()) for colour in ("gray", "green", "yellow"))
    known = replace(rules_of(game, args), rows=game.rows, friends=game.friends)
    return replace(known, gray=gray, green=green, yellow=yellow)


def address_of(game: Game, args: Namespace) -> Address:
    """Describe a game and the way to rank its guesses."""
    chosen = {name: value for name, value in vars(options_from(args)).items() if hasattr(Address, name)}
    return replace(position_of(game, args), **chosen)


def is_private(address: Address) -> bool:
    """Say whether a link needs somebody's own word list."""
    return address.list.startswith(OWN_PREFIX)


def game_of(link: Link, args: Namespace, more_rows: list[str]) -> Game:
    """Make a link's game, with the receiver's rows after its own. A private list must come from `--words`."""
    address = link.address
    named: dict[str, object] = {"length": address.length, "top_n": address.top_n}
    if not is_private(address):
        named |= {
            "list": address.list,
            "words": None,
            "answers": None,
            "fold_accents": False,
            "keep_letters": "",
        }
    elif not (args.words or args.answers):
        message = "This link needs a private word list. Get the file from the sender, and add --words FILE."
        raise TilewiseError("private_list", message)
    # A list that folds accents also folds the rows that it is given.
    given = Namespace(**vars(args) | named | {"rows": more_rows})
    words = words_from(given)
    if words.name != address.list:
        message = "This link needs another private word list: the same files and options as its sender used."
        raise TilewiseError("private_list", message)
    hard = address.hard or (args.hard and address.boards == 1)
    return replace(address, rows=address.rows + parse_rows(given.rows), hard=hard).game(words)
