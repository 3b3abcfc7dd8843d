"""Read share grids from whatever people paste: any theme, a chat app's shortcodes, talk around them.

`senders` cuts a chat into messages, `headings` cuts a message at each game's heading, `tiles` finds the rows
under a heading, and `boards` groups those into grids.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilewise.errors import TilewiseError
from tilewise.formats.grids.boards import boards_under
from tilewise.formats.grids.headings import Heading, sections
from tilewise.formats.grids.senders import messages
from tilewise.formats.grids.tiles import TILE, with_squares
from tilewise.game.grid import USUAL_LIMIT, Grid

__all__ = ["MAX_PASTE_BYTES", "Grid", "Paste", "read_grids", "read_paste"]

MAX_PASTE_BYTES = 1_000_000
_ENTITY = re.compile(r"&(?:#x[0-9a-f]{1,5}|#[0-9]{1,6}|nbsp);", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


@dataclass(frozen=True)
class Paste:
    """The grids of a text in order, and sentences on what was left out."""

    grids: tuple[Grid, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Section:
    name: str | None
    heading: Heading
    body: str


def read_grids(text: str) -> list[Grid]:
    """Return every grid in a text, in order. Boards that stand side by side are a grid each."""
    return list(read_paste(text).grids)


def read_paste(text: str) -> Paste:
    """Return the grids of a text, each with its sender's name if the text is a chat."""
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        raise TilewiseError("too_large", "That is more than 1 MB of text, the limit.")
    ours, others = _by_game(list(_sections(text)))
    grids, faults = _grids_and_faults(ours)
    notes = [f"Left out the grids of other games: {', '.join(others)}."] if others else []
    if not grids:
        raise faults[0] if faults else _no_grid(notes)
    notes += dict.fromkeys(f"Left out a grid. {fault.message}" for fault in faults)
    # Squares that only decorate a message have no numbered heading.
    lengths = {len(grid.patterns[0]) for grid in grids if grid.number is not None}
    kept = tuple(grid for grid in grids if not lengths or len(grid.patterns[0]) in lengths)
    return Paste(kept, tuple(notes))


def _sections(text: str) -> Iterator[_Section]:
    """Yield each part of a text that has tiles, after undoing what apps do to them."""
    text = _LINE_BREAK.sub("\n", _ENTITY.sub(lambda found: html.unescape(found[0].lower()), text))
    for name, message in messages("\n".join(with_squares(text).splitlines())):
        yield from (_Section(name, heading, body) for heading, body in sections(message) if TILE.search(body))


def _by_game(found: list[_Section]) -> tuple[list[_Section], list[str]]:
    """Return the sections to read, and the names of the other games. Beside Wordle, a clone is another game."""
    has_wordle = any(section.heading.is_wordle for section in found)
    games = dict.fromkeys(section.heading.game for section in found if section.heading.is_other(has_wordle))
    return [section for section in found if not section.heading.is_other(has_wordle)], list(games)


def _grids_and_faults(found: list[_Section]) -> tuple[list[Grid], list[TilewiseError]]:
    """One damaged grid must not cost the rest of a chat."""
    grids, faults = [], []
    for section in found:
        try:
            grids += list(_grids(section))
        except TilewiseError as fault:
            sender = f"From {section.name}: " if section.name else ""
            faults.append(TilewiseError(fault.code, sender + fault.message))
    return grids, faults


def _grids(section: _Section) -> Iterator[Grid]:
    heading = section.heading
    for patterns, is_headed in boards_under(heading, section.body):
        grid = Grid(patterns, name=section.name)
        headed = replace(grid, number=heading.number, hard=heading.hard, limit=heading.limit or USUAL_LIMIT)
        yield headed if is_headed else grid


def _no_grid(notes: list[str]) -> TilewiseError:
    cause = f". {notes[0]}" if notes else ": no rows of coloured squares."
    return TilewiseError("no_grid", f"There is no share grid in that text{cause}")
