"""A request from the page, whose fields are checked as they are read."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from tilewise.api import Game, Options, TilewiseError, games

T = TypeVar("T")
_LARGEST = 2**53

own_lists: dict[str, games.WordList] = {}
"""The player's own lists by name. It is a cache: the page sends a list again when it hears `unknown_list`."""


@dataclass(frozen=True)
class Request:
    """A JSON object. A field that is absent or null takes the default, and is an error if there is none."""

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

    def text(self, name: str, default: str | None = None) -> str:
        """Read a string."""
        return self._read(name, str, "text", default)

    def flag(self, name: str, *, default: bool = False) -> bool:
        """Read a boolean."""
        return self._read(name, bool, "true or false", default)

    def count(self, name: str, default: int | None = None) -> int:
        """Read a whole number, 0 or more."""
        count = self._read(name, int, "a whole number", default)
        if not 0 <= count <= _LARGEST:
            raise TilewiseError("bad_request", f"The field {name} is out of range.")
        return count

    def amount(self, name: str) -> float:
        """Read a number, which JSON may have written as a whole one."""
        is_whole = type(self.fields.get(name)) is int
        return self.count(name) if is_whole else self._read(name, float, "a number", None)

    def texts(self, name: str) -> list[str]:
        """Read a list of strings, which is empty by default."""
        values: list[str] = self._read(name, list, "a list", [])
        if not all(type(value) is str for value in values):
            raise TilewiseError("bad_request", f"The field {name} must hold only text.")
        return values

    def part(self, name: str) -> "Request":
        """Read an object, which is empty by default."""
        return Request(self._read(name, dict, "an object", {}))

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

    def _read(self, name: str, kind: type[T], described: str, default: T | None) -> T:
        value = self.fields.get(name)
        if value is None and default is not None:
            return default
        if type(value) is not kind:
            raise TilewiseError("bad_request", f"The field {name} must be {described}.")
        return value
