"""What repair finds, for people and as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from tilewise.coach.repair.slips import Slip, row_name
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.messages import listed, percent
from tilewise.words.spelling import capital

_NAMED = 4
_NAMED_OUTSIDE = 12
_FAR_AHEAD = 0.85
_WORTH_CHECKING = 0.1
"""A row is named in the question if the repairs that change it have this much of the chance."""


class TileJson(TypedDict):
    board: int
    row: int
    col: int


class RepairJson(TypedDict):
    rows: list[str]
    kind: str
    message: str
    chance: float
    tiles: list[TileJson]
    count: int
    candidates: list[str]
    drops: list[str]
    list: str | None


class Details(TypedDict):
    repairs: list[RepairJson]
    outside: list[str]
    sure: bool
    question: str | None


@dataclass(frozen=True, repr=False)
class Repair:
    """A slip in the `typed` game, with its share of the chance. `board` is the first that it mends."""

    typed: Game
    slip: Slip
    chance: float
    board: int

    @property
    def game(self) -> Game:
        """The repaired game."""
        return self.slip.game

    @property
    def message(self) -> str:
        """What to change."""
        return self.slip.message

    def __repr__(self) -> str:
        return f"<Repair: {self.message} ({percent(self.chance)} likely)>"

    def __str__(self) -> str:
        words = self.slip.game.each_board[self.board].candidates
        return f"{self.slip.message} That leaves {_listed(words, _NAMED)}."

    def to_json(self) -> RepairJson:
        """Return one item of `repairs`."""
        game = self.slip.game
        board = game.each_board[self.board]
        return {
            "rows": [str(row) for row in game.rows],
            "kind": self.slip.kind,
            "message": self.slip.message,
            "chance": self.chance,
            "tiles": [TileJson(board=board, row=row, col=col) for board, row, col in self.slip.tiles],
            "count": len(board.fitting),
            "candidates": game.words.spell(board.likeliest[:_NAMED]),
            "list": None if game.words is self.typed.words else game.words.name,
            "drops": [
                name for name in ("friends", "clues") if getattr(self.typed, name) != getattr(game, name)
            ],
        }


@dataclass(frozen=True)
class Diagnosis:
    """Repairs, likeliest first. `outside` holds the accepted words that fit but are not answers on this list.

    No `message` names a candidate, so messages can be shown to a player who wants only hints.
    """

    problem: Literal["contradiction", "rare"]
    message: str
    repairs: tuple[Repair, ...]
    outside: tuple[str, ...] = ()

    @property
    def sure(self) -> bool:
        """Whether one small repair is so far ahead that it can be offered without a question."""
        first = self.repairs[0]
        return self.problem == "contradiction" and first.chance >= _FAR_AHEAD and first.slip.size == 1

    @property
    def question(self) -> str | None:
        """What to ask of the player unless it is `sure`: only their own game can settle it."""
        if self.sure:
            return None
        doubt: Counter[int] = Counter()
        for repair in self.repairs:
            doubt.update(dict.fromkeys({tile.row for tile in repair.slip.tiles}, repair.chance))
        rows = [row for row, chance in sorted(doubt.items()) if chance >= _WORTH_CHECKING]
        names = [row_name(self.repairs[0].typed, row) for row in rows]
        return f"Check {listed(names, 'and') if 0 < len(names) < _NAMED else 'your rows'} against your game."

    def details(self) -> Details:
        """Return the fields that JSON has beside the message."""
        repairs = [repair.to_json() for repair in self.repairs]
        return {
            "repairs": repairs,
            "outside": list(self.outside),
            "sure": self.sure,
            "question": self.question,
        }

    def error(self) -> TilewiseError:
        """Return the error for a contradiction, with a note for each repair."""
        sentences = [self.message]
        if self.outside:
            sentences.append(f"Other accepted words do: {_listed(self.outside, _NAMED_OUTSIDE)}.")
        sentences += [repair.slip.message for repair in self.repairs if repair.slip.kind == "list"]
        sentences += filter(None, [self.question])
        error = TilewiseError(self.problem, " ".join(sentences), **self.details())
        for place, repair in enumerate(self.repairs, 1):
            rows = " ".join(map(str, repair.slip.game.rows)) if repair.slip.tiles else ""
            error.add_note(
                f"{place}. {repair} ({percent(repair.chance)} likely)" + (f"  [{rows}]" if rows else "")
            )
        return error


def _listed(words: Sequence[str], most: int) -> str:
    return capital(", ".join(words[:most])) + f" and {len(words) - most:,} more" * (len(words) > most)
