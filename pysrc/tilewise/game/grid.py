"""A share grid: the colours of someone's game, without the letters."""

from dataclasses import dataclass, field
from typing import TypedDict

from tilewise.feedback.patterns import GREEN

USUAL_LIMIT = 6


class GridFields(TypedDict):
    patterns: list[str]
    number: int | None
    hard: bool
    name: str | None


@dataclass(frozen=True)
class Grid:
    """The patterns of one board, with what its heading said. Grids are equal whoever sent them."""

    patterns: tuple[str, ...]
    number: int | None = None
    hard: bool = False
    name: str | None = field(default=None, compare=False)
    limit: int = field(default=USUAL_LIMIT, compare=False)

    @property
    def solved(self) -> bool:
        """Whether the last row is the answer."""
        return set(self.patterns[-1]) == {GREEN}

    @property
    def lost(self) -> bool:
        """Whether the guesses ran out. A grid that is neither solved nor lost is unfinished, or cut short."""
        return not self.solved and len(self.patterns) >= self.limit

    def to_json(self) -> GridFields:
        """Return the fields of JSON output."""
        return {"patterns": list(self.patterns), "number": self.number, "hard": self.hard, "name": self.name}
