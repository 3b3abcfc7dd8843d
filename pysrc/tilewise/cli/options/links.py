"""A link as an argument, and the site that a new one leads to."""

import os
import re
from argparse import Namespace
from dataclasses import replace

from tilewise.api import TilewiseError, quoted
from tilewise.api.links import Shared, open_link, private_list_of
from tilewise.cli.options.own_words import own_list
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import warn


def shared_from(link: str, args: Namespace, rows: list[str]) -> Shared:
    """Open a link, with the receiver's `rows` after its own and in the mode that they chose."""
    words = None
    if needed := private_list_of(link):
        own = own_list(Namespace(**vars(args) | {"length": needed.length, "rows": rows}))
        if own is None:
            message = (
                "This link needs a private word list. Get the file from the sender, and add --words FILE."
            )
            raise TilewiseError("private_list", message)
        words = own.words
        # A link names the words that its sender's release read in the files, and today's reader may find others.
        if not own.plain and words.name != needed.name:
            warn(
                "This is not the link's list, so the advice may differ. "
                "Its sender had other files or options, or an earlier Tilewise that read them differently."
            )
            words = replace(words, name=needed.name)
    shared = open_link(link, words, rows=rows, history=args.history)
    harder = {name: True for name in ("hard", "ultra") if vars(args)[name] and shared.game.boards == 1}
    return replace(shared, game=shared.game.under(**harder))


def site_from(args: Namespace) -> str:
    """Return the page that a new link leads to, or "" for a bare fragment."""
    site: str = (args.site or os.environ.get("TILEWISE_SITE", "")).strip().partition("#")[0]
    if site and not re.fullmatch(r"https?://\S+", site):
        raise usage_error(f"The site must start with https:// or http://, not {quoted(site)}.")
    return site
