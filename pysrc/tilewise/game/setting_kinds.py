"""What a setting is: a typed field of a dataclass, with all that the doors need to know of it."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from numbers import Real
from typing import Any, Literal, Self, TypeAlias, TypeVar

import numpy as np

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say

T = TypeVar("T")
Kind: TypeAlias = Literal[
    "flag", "count", "amount", "choice", "name", "text", "token", "rows", "words", "patterns"
]
Scope: TypeAlias = Literal["rule", "preference", "position"]

LISTED = ("rows", "words", "patterns")
"""The kinds whose value is several texts."""
MAX_COUNT = 10**15
"""JavaScript counts exactly up to here."""


@dataclass(frozen=True)
class Setting:
    """A row of the table in `settings.py`.

    `label` and `about` are what people read. A setting has no effect unless each one that it `needs` has one of
    the values given, and `one_board` is refused with several boards. Without `linked` it stays out of links and
    off the page. A new player of the page starts with `page_default`. `code` is that of its error.
    A link that names an unknown choice of a `forgiving` setting opens with the default.
    """

    kind: Kind
    default: object
    scope: Scope
    label: str = ""
    about: str = ""
    low: float = 0
    high: float | None = None
    choices: tuple[str, ...] = ()
    needs: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    one_board: bool = False
    linked: bool = True
    forgiving: bool = False
    page_default: object = None
    page_key: str = ""
    code: str = "bad_option"
    name: str = ""

    @property
    def link_field(self) -> str:
        """The name in a link and, after two dashes, on the command line."""
        return self.name.replace("_", "-")

    def checked(self, value: object) -> Any:
        """Return a value in its plain form, or refuse it."""
        if value is None and self.default is None:
            return None
        if (plain := _PLAIN[self.kind](self, value)) is None:
            shown = say("the text {text}", text=quoted(value)) if isinstance(value, str) else repr(value)[:40]
            message = say(
                "The setting {name} must be {expected}, not {value}.",
                name=self.link_field,
                expected=self._expected(),
                value=shown,
            )
            raise TilewiseError(self.code, message)
        return plain

    def _expected(self) -> str:
        """Name the values that are allowed."""
        low, high = f"{self.low:g}", None if self.high is None else f"{self.high:g}"
        match self.kind:
            case "flag":
                return say("true or false")
            case "count" if high:
                return say("a whole number from {low} to {high}", low=low, high=high)
            case "count":
                return say("a whole number, {low} or more", low=low)
            case "amount" if high:
                return say("a number from {low} to {high}", low=low, high=high)
            case "amount":
                return say("a number, {low} or more", low=low)
            case "choice":
                return say("one of {choices}", choices=", ".join(self.choices))
        return say("a list") if self.kind in LISTED else say("text")


def setting(kind: Kind, default: T, scope: Scope, label: str = "", about: str = "", **details: Any) -> T:
    """Declare a field of a dataclass as a setting."""
    row = Setting(kind, default, scope, label, about, **details)
    return field(default=default, metadata={"setting": row})


@cache
def table_of(holder: type) -> dict[str, Setting]:
    """Return the settings that a dataclass declares, by name."""
    return {each.name: replace(each.metadata["setting"], name=each.name) for each in fields(holder)}


def refuse_unknown(kind: str, given: Iterable[str], known: Collection[str]) -> None:
    """Refuse a misspelt keyword, and list the right ones. `kind` is what they are, such as "option"."""
    if unknown := [name for name in given if name not in known]:
        message = say(
            "There is no {kind} {name}: choose from {names}.",
            kind=kind,
            name=unknown[0],
            names=", ".join(known),
        )
        raise TilewiseError("bad_option", message)


class Checked:
    """A frozen dataclass of settings, which are checked as it is made."""

    def __new__(cls, *_values: object, **named: object) -> Self:
        """Look at the keywords before `__init__` does, which would raise a bare TypeError."""
        holder: type = cls
        refuse_unknown("option", named, table_of(holder))
        return super().__new__(cls)

    def __post_init__(self) -> None:
        holder: type = type(self)
        for name, row in table_of(holder).items():
            if (value := getattr(self, name)) is not row.default:
                object.__setattr__(self, name, row.checked(value))


def as_flag(value: object) -> bool | None:
    """Return true or false, or None for a value that is neither."""
    is_flag = value is None or (isinstance(value, Real | np.bool_) and value in (0, 1))
    return bool(value) if is_flag else None


def _amount(row: Setting, value: Any) -> float | None:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    fits = is_number and row.low <= value <= (math.inf if row.high is None else row.high)
    return (float(value) if value <= MAX_COUNT else math.inf) if fits else None


def _count(row: Setting, value: object) -> int | None:
    """Where 0 stands for no limit, so does None."""
    number = _amount(row, 0 if value is None else value)
    return int(number) if number is not None and number.is_integer() else None


def _choice(row: Setting, value: object) -> str | None:
    name = value.strip().lower() if isinstance(value, str) else None
    return name if name in row.choices else None


def _text(_row: Setting, value: object) -> str | None:
    return value if isinstance(value, str) else None


def _texts(_row: Setting, value: object) -> tuple[str, ...] | None:
    is_list = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    return tuple(map(str, value)) if is_list else None  # type: ignore[call-overload]


_PLAIN: dict[str, Callable[[Setting, object], object]] = {
    "flag": lambda _row, value: as_flag(value),
    "count": _count,
    "amount": _amount,
    "choice": _choice,
    **dict.fromkeys(("name", "text", "token"), _text),
    **dict.fromkeys(LISTED, _texts),
}
