"""The one way from a result to JSON, for the page and the command line.

A result is a dataclass. Its JSON has the fields that its `repr` shows, and then each property that is marked
`@in_json` or `@in_json_as`. A date, or a class that is marked `@json_as_text`, is written as its text.
`tools/reply_types.py` follows the same rules to write the page's types.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import field, fields
from datetime import date
from functools import cache
from typing import Any, TypeVar

from tilewise.errors import TilewiseError
from tilewise.messages import ENGLISH_VOICE, Message, Voice

_Getter = TypeVar("_Getter", bound=Callable[..., object])
_Class = TypeVar("_Class", bound=type)
_AS_THEY_ARE = frozenset({int, float, bool, type(None)})


def in_json(getter: _Getter) -> _Getter:
    """Put a property in its result's JSON. Write it beneath `@property`."""
    return in_json_as(getter.__name__)(getter)


def in_json_as(name: str) -> Callable[[_Getter], _Getter]:
    """Put a property in its result's JSON under another name."""

    def mark(getter: _Getter) -> _Getter:
        vars(getter)["in_json"] = name
        return getter

    return mark


def json_as_text(holder: _Class) -> _Class:
    """Have a class written as `str` writes it, as a row is."""
    holder.json_as_text = True  # type: ignore[attr-defined]
    return holder


def optional() -> Any:
    """Declare a field that is None by default, and is left out of the JSON while it is."""
    return field(default=None, metadata={"optional": True})


@cache
def optional_fields(holder: type) -> frozenset[str]:
    """Return the names of a dataclass's fields that were declared `optional()`."""
    return frozenset(each.name for each in fields(holder) if each.metadata.get("optional"))


def is_written_as_text(holder: type) -> bool:
    """Say whether a class is a string in JSON."""
    return issubclass(holder, str | date) or hasattr(holder, "json_as_text")


@cache
def shown_fields(holder: type) -> Mapping[str, str]:
    """Map each name that a dataclass has in JSON to its attribute."""
    members = {name: member for base in reversed(holder.__mro__) for name, member in vars(base).items()}
    getters = {name: getattr(member, "fget", None) for name, member in members.items()}
    marked = {vars(getter)["in_json"]: name for name, getter in getters.items() if hasattr(getter, "in_json")}
    return {each.name: each.name for each in fields(holder) if each.repr} | marked


def json_fields(result: Any) -> dict[str, Any]:
    """Return the fields that a result or an error has in JSON."""
    if isinstance(result, TilewiseError):
        return {"code": result.code, "message": result.message, **result.details}
    holder: type = type(result)
    values = {name: getattr(result, attribute) for name, attribute in shown_fields(holder).items()}
    for name in optional_fields(holder):
        if values[name] is None:
            del values[name]
    return values


def json_value(value: Any, voice: Voice | None = ENGLISH_VOICE, write: Callable[[str], str] = str) -> Any:
    """Return a result as plain dicts, lists, text and numbers. `write` spells the words, and leaves sentences alone.

    With no voice, each sentence is left in parts for the page to word.
    """
    # Most values are plain text, and a long chat has hundreds of thousands.
    if type(value) is str:
        return write(value)
    if type(value) in _AS_THEY_ARE or isinstance(value, float):
        return value
    if isinstance(value, Message):
        return value.spoken_by(voice) if voice else value.in_parts()
    if type(value) is not tuple and is_written_as_text(type(value)):
        return write(str(value))
    if isinstance(value, list | tuple):
        return [json_value(item, voice, write) for item in value]
    named = value if isinstance(value, Mapping) else json_fields(value)
    return {name: json_value(item, voice, write) for name, item in named.items()}


def dumps(value: object, voice: Voice | None = ENGLISH_VOICE, *, compact: bool = False) -> str:
    """Write a result as one line of JSON."""
    return json.dumps(json_value(value, voice), separators=(",", ":") if compact else None)
