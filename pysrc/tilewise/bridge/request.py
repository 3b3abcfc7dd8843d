"""A request from the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tilewise.api import Game, Options, arguments, games

own_lists: dict[str, games.WordList] = {}
"""The player's own lists by name. It is a cache: the page sends a list again when it hears `unknown_list`."""


@dataclass(frozen=True)
class Request:
    """A JSON object, with the buffer that came beside it. A field that is null counts as absent."""

    fields: Mapping[str, object]
    data: bytes | None = None

    @property
    def id(self) -> int | str | None:
        """The name that the page gave this request."""
        value = self.fields.get("id")
        return value if isinstance(value, int | str) else None

    def __getitem__(self, name: str) -> Any:
        """Return a field as it came, or None. The function of `api` that takes it will check it."""
        return self.fields.get(name)

    def given(self, *names: str) -> dict[str, Any]:
        """Return those of some fields that the request has, as keywords for a function of `api`."""
        return {name: self[name] for name in names if self[name] is not None}

    def part(self, name: str) -> "Request":
        """Read an object, which is empty by default."""
        return Request(arguments.checked(name, {} if self[name] is None else self[name], dict, "an object"))

    def game(self) -> Game:
        """Make the position in the field `game`. Its `solved` games are the player's own daily answers."""
        game = self.part("game")
        words = own_lists.get(str(game["list"])) or "nyt"
        return games.new_game(
            words, history=games.history_with(game["solved"]), **game.given(*games.GAME_FIELDS)
        )

    def options(self) -> Options:
        """Read the field `options`."""
        return Options(**self.part("options").given(*games.OPTION_FIELDS))
