"""What repair finds: a diagnosis, with its repairs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from tilewise.coach.repair.slips import Kind, Slip, Tile, row_name
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.messages import listed, percent, say, sentences
from tilewise.serializer import in_json, json_value

_NAMED = 4
_NAMED_OUTSIDE = 12
_FAR_AHEAD = 0.85
_WORTH_CHECKING = 0.1
"""A row is named in the question if the repairs that change it have this much of the chance."""


@dataclass(frozen=True)
class Repair:
    """One way to mend a game, with its share of the chance. docs/repair.md describes the fields.

    `game` is the mended game, and `size` counts the separate mistakes that the repair takes back.
    """

    rows: tuple[str, ...]
    kind: Kind
    message: str
    chance: float
    tiles: tuple[Tile, ...]
    count: int
    candidates: tuple[str, ...]
    list: str | None
    level: str | None
    drops: tuple[str, ...]
    game: Game = field(repr=False)
    size: int = field(repr=False)

    def __repr__(self) -> str:
        return f"<Repair: {self.message} ({percent(self.chance)} likely)>"

    def __str__(self) -> str:
        left = _some_of(self.game, self.candidates, self.count)
        return sentences(self.message, say("That leaves {words}.", words=left))


def repair_of(typed: Game, slip: Slip, chance: float, board: int) -> Repair:
    """Describe how a slip is taken out of the `typed` game, with the words that are then left on one board."""
    game, mended = slip.game, slip.game.each_board[board]
    return Repair(
        rows=tuple(map(str, game.rows)),
        kind=slip.kind,
        message=slip.message,
        chance=chance,
        tiles=slip.tiles,
        count=len(mended.fitting),
        candidates=tuple(game.words.spell(mended.likeliest[:_NAMED])),
        list=None if game.words is typed.words or slip.kind == "level" else game.words.name,
        level=game.rules.feedback.name if slip.kind == "level" else None,
        drops=tuple(name for name in ("friends", "clues") if getattr(typed, name) != getattr(game, name)),
        game=game,
        size=slip.size,
    )


@dataclass(frozen=True)
class Diagnosis:
    """What is wrong with the `typed` game, and its repairs, likeliest first.

    `outside` holds the accepted words that fit but are not answers on this list. No `message` names a candidate, so
    messages can be shown to a player who wants only hints.
    """

    typed: Game = field(repr=False)
    problem: Literal["contradiction", "rare"]
    message: str
    repairs: tuple[Repair, ...]
    outside: tuple[str, ...] = ()

    @property
    @in_json
    def sure(self) -> bool:
        """Whether one small repair is so far ahead that it can be offered without a question."""
        first = self.repairs[0]
        return self.problem == "contradiction" and first.chance >= _FAR_AHEAD and first.size == 1

    @property
    @in_json
    def question(self) -> str | None:
        """What to ask of the player unless it is `sure`: only their own game can settle it."""
        if self.sure:
            return None
        doubt: Counter[int] = Counter()
        for repair in self.repairs:
            doubt.update(dict.fromkeys({tile.row for tile in repair.tiles}, repair.chance))
        rows = [row for row, chance in sorted(doubt.items()) if chance >= _WORTH_CHECKING]
        if not 0 < len(rows) < _NAMED:
            return say("Check your rows against your game.")
        return say("Check {rows} against your game.", rows=listed(row_name(self.typed, row) for row in rows))

    def error(self) -> TilewiseError:
        """Return the error for a contradiction, with a note for each repair."""
        parts = [self.message]
        if self.outside:
            others = _some_of(self.typed, self.outside[:_NAMED_OUTSIDE], len(self.outside))
            parts.append(say("These accepted {term.words} fit: {words}.", words=others))
        parts += [repair.message for repair in self.repairs if repair.kind in ("list", "level")]
        details = {
            name: json_value(getattr(self, name)) for name in ("repairs", "outside", "sure", "question")
        }
        error = TilewiseError(self.problem, sentences(*parts, self.question), **details)
        for place, repair in enumerate(self.repairs, 1):
            rows = f"  [{' '.join(repair.rows)}]" if repair.tiles and repair.rows else ""
            error.add_note(f"{place}. {repair} ({percent(repair.chance)} likely){rows}")
        return error


def _some_of(game: Game, named: Sequence[str], total: int) -> str:
    words = ", ".join(map(game.words.show, named))
    return (
        say("{words} and {more} more", words=words, more=total - len(named)) if total > len(named) else words
    )
