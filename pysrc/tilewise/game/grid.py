"""A share grid: the colours of someone's game, without the letters."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tilewise.game.game import Game
from tilewise.serializer import json_as_text
from tilewise.words.languages import ENGLISH, LANGUAGES
from tilewise.words.word_list import OWN_PREFIX


@json_as_text
class Title(NamedTuple):
    """The game that a heading names. `preset` and `language` are None for one whose rules we do not know.

    The squares of a game that has no `letters` stand for distances, songs or groups.
    """

    name: str = ""
    preset: str | None = None
    language: str | None = None
    letters: bool = True

    def __str__(self) -> str:
        return self.name

    def is_of(self, game: Game) -> bool:
        """Say whether this is surely the game that is being played."""
        language = game.words.name if game.words.name in LANGUAGES else ENGLISH
        rules = game.preset.name.partition("-")[0] if game.preset else None
        # A player's own words may be in any language.
        return (
            rules is not None
            and self.preset == rules
            and (self.language == language or game.words.name.startswith(OWN_PREFIX))
        )

    def is_not_of(self, game: Game) -> bool:
        """Say whether this is surely another game. A site that we do not know may be the player's own."""
        return self.preset is not None and game.preset is not None and not self.is_of(game)


@dataclass(frozen=True)
class Grid:
    """The patterns of one board, with what its heading said. Grids are equal whoever sent them."""

    patterns: tuple[str, ...]
    number: int | None = None
    hard: bool = False
    name: str | None = field(default=None, compare=False)
    game: Title = field(default=Title(), compare=False)
