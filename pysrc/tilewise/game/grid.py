"""A share grid: the colours of someone's game, without the letters."""

from dataclasses import dataclass, field

from tilewise.feedback.patterns import GREEN

USUAL_LIMIT = 6


@dataclass(frozen=True)
class Grid:
    """The patterns of one board, with what its heading said. Grids are equal whoever sent them."""

    patterns: tuple[str, ...]
    number: int | None = None
    hard: bool = False
    name: str | None = field(default=None, compare=False)
    limit: int = field(default=USUAL_LIMIT, compare=False, repr=False)

    @property
    def solved(self) -> bool:
        """Whether the last row is the answer."""
        return set(self.patterns[-1]) == {GREEN}

    @property
    def lost(self) -> bool:
        """Whether the guesses ran out. A grid that is neither solved nor lost is unfinished, or cut short."""
        return not self.solved and len(self.patterns) >= self.limit
