"""What repair finds, for people and as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tilewise.errors import TilewiseError
from tilewise.features.repair.slips import Slip
from tilewise.rules.game import Game

_NAMED = 4
_NAMED_OUTSIDE = 12


@dataclass(frozen=True)
class Repair:
    """A slip in the `typed` game, with its share of the chance. `board` is the first that it mends."""

    typed: Game
    slip: Slip
    chance: float
    board: int

    def __str__(self) -> str:
        words = self.slip.game.each_board[self.board].candidates
        return f"{self.slip.message} That leaves {_listed(words, _NAMED)}."

    def to_json(self) -> dict[str, object]:
        """Return one item of `repairs`."""
        game = self.slip.game
        board = game.each_board[self.board]
        return {
            "rows": [str(row) for row in game.rows],
            "kind": self.slip.kind,
            "message": self.slip.message,
            "chance": self.chance,
            "tiles": [tile._asdict() for tile in self.slip.tiles],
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

    def details(self) -> dict[str, object]:
        """Return the fields that JSON has beside the message."""
        return {"repairs": [repair.to_json() for repair in self.repairs], "outside": list(self.outside)}

    def error(self) -> TilewiseError:
        """Return the error for a contradiction, with a note for each repair."""
        sentences = [self.message]
        if self.outside:
            sentences.append(f"Other accepted words do: {_listed(self.outside, _NAMED_OUTSIDE)}.")
        sentences += [repair.slip.message for repair in self.repairs if repair.slip.kind == "list"]
        error = TilewiseError(self.problem, " ".join(sentences), **self.details())
        for place, repair in enumerate(self.repairs, 1):
            rows = " ".join(map(str, repair.slip.game.rows)) if repair.slip.tiles else ""
            error.add_note(f"{place}. {repair}" + (f"  [{rows}]" if rows else ""))
        return error


def _listed(words: Sequence[str], most: int) -> str:
    return ", ".join(words[:most]).upper() + f" and {len(words) - most:,} more" * (len(words) > most)
