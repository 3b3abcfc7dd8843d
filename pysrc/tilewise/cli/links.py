"""From the command line's options to a link, and from a link to a game."""

from argparse import Namespace
from dataclasses import replace

from tilewise.cli.options import settings_from
from tilewise.cli.own_words import own_word_list
from tilewise.errors import TilewiseError
from tilewise.formats.links import Link
from tilewise.lists.words import OWN_PREFIX
from tilewise.rules.game import Game
from tilewise.rules.setup import make_game
from tilewise.settings import GameSettings, Position, Settings, chosen


def address_of(game: Game, args: Namespace) -> Settings:
    """Describe a game and the way to rank its guesses."""
    words, rows = game.words, tuple(map(str, game.rows))
    return replace(settings_from(args), list=words.name, length=words.length, rows=rows, friends=game.friends)


def position_of(game: Game, args: Namespace) -> Settings:
    """Describe a game with all that its player knows."""
    address = vars(address_of(game, args))
    return Settings(**chosen(GameSettings, address), **chosen(Position, address))


def rules_of(game: Game, args: Namespace) -> Settings:
    """Describe a game before its first row."""
    return Settings(**chosen(GameSettings, vars(address_of(game, args))))


def is_private(address: Settings) -> bool:
    """Say whether a link needs somebody's own word list."""
    return address.list.startswith(OWN_PREFIX)


def game_of(link: Link, args: Namespace, more_rows: list[str]) -> Game:
    """Make a link's game, with the receiver's rows after its own. A private list must come from `--words`."""
    address = link.address
    # A list that folds accents also folds the rows that it is given.
    given = Namespace(**vars(args) | {"length": address.length, "rows": more_rows})
    words = own_word_list(given) if is_private(address) else None
    if is_private(address) and words is None:
        message = "This link needs a private word list. Get the file from the sender, and add --words FILE."
        raise TilewiseError("private_list", message)
    if words and words.name != address.list:
        message = "This link needs another private word list: the same files and options as its sender used."
        raise TilewiseError("private_list", message)
    harder = {name: True for name in ("hard", "ultra") if vars(args)[name] and address.boards == 1}
    return make_game(replace(address, rows=(*address.rows, *given.rows)), words).under(**harder)
