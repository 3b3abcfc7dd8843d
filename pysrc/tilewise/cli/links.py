"""From the command line's options to a link, and from a link to a game."""

from argparse import Namespace
from dataclasses import replace

from tilewise.cli.options import settings_from
from tilewise.cli.options.own_words import own_list
from tilewise.cli.terminal.output import warn
from tilewise.formats.links.games import is_private, linked_game
from tilewise.formats.links.link import Link
from tilewise.game.game import Game
from tilewise.game.settings import Settings
from tilewise.words.word_list import WordList


def address_of(game: Game, args: Namespace) -> Settings:
    """Describe a game and the way to rank its guesses."""
    words, rows = game.words, tuple(map(str, game.rows))
    return replace(
        settings_from(args, words), list=words.name, length=words.length, rows=rows, friends=game.friends
    )


def game_of(link: Link, args: Namespace, more_rows: list[str]) -> Game:
    """Make a link's game, with the receiver's rows after its own. A private list must come from `--words`."""
    address = link.address
    given = Namespace(**vars(args) | {"length": address.length, "rows": more_rows})
    words = _private_list(address.list, given) if is_private(address) else None
    harder = {name: True for name in ("hard", "ultra") if vars(args)[name] and address.boards == 1}
    return linked_game(
        replace(address, rows=(*address.rows, *given.rows)), words, "--words FILE", args.history
    ).under(**harder)


def _private_list(name: str, args: Namespace) -> WordList | None:
    """A link names the words that its sender's release read in the files, and today's reader may find others."""
    own = own_list(args)
    if own is None or own.plain or own.words.name == name:
        return own.words if own else None
    warn(
        "This is not the link's list, so the advice may differ. "
        "Its sender had other files or options, or an earlier Tilewise that read them differently."
    )
    return replace(own.words, name=name)
