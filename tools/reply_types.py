"""The types of the bridge's replies in TypeScript, from the annotations of its commands."""

import pkgutil
from collections.abc import Generator, Mapping
from dataclasses import is_dataclass
from importlib import import_module
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tilewise import bridge
from tilewise.serializer import is_written_as_text, optional_fields, shown_fields

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "any",
    Any: "any",
}


def reply_annotations() -> dict[str, Any]:
    """Return the annotation of each command's final result."""
    found = {}
    for area in sorted(module.name for module in pkgutil.iter_modules(bridge.__path__)):
        for name, command in getattr(import_module(f"{bridge.__name__}.{area}"), "COMMANDS", {}).items():
            result = get_type_hints(command)["return"]
            found[f"{area}.{name}"] = get_args(result)[2] if get_origin(result) is Generator else result
    return found


def fields_of(shape: Any) -> dict[str, Any]:
    """Return the annotation of each field that a class has in JSON, or nothing if it is no such class."""
    if isinstance(shape, type) and is_dataclass(shape):
        hints = get_type_hints(shape)
        return {
            name: hints[source] if source in hints else get_type_hints(getattr(shape, source).fget)["return"]
            for name, source in shown_fields(shape).items()
        }
    return {}


def replies_ts() -> str:
    """Declare `Replies`, by command, and each class that a reply holds."""
    declared: dict[str, str] = {}
    replies = [f'  "{command}": {_type(shape, declared)};' for command, shape in reply_annotations().items()]
    types = [f"export type {name} = {body};" for name, body in sorted(declared.items())]
    return "\n".join(["export type Replies = {", *replies, "};", "", *types, ""])


def _type(shape: Any, declared: dict[str, str]) -> str:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return " | ".join(map(dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(_type(part, declared) for part in parts)
    if origin in (list, tuple):
        return f"Array<{_type(parts[0], declared)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(parts[1], declared)}>"
    if isinstance(shape, type) and is_written_as_text(shape):
        return "string"
    return _PLAIN.get(shape) or _declare(shape, declared)


def _declare(shape: Any, declared: dict[str, str]) -> str:
    if not (fields := fields_of(shape)):
        raise TypeError(f"A reply holds {shape}, which has no form in JSON.")
    name: str = shape.__name__
    keys = {field: f"{field}?" if field in optional_fields(shape) else field for field in fields}
    body = "; ".join(f"{keys[field]}: {_type(annotation, declared)}" for field, annotation in fields.items())
    if declared.setdefault(name, f"{{ {body} }}") != f"{{ {body} }}":
        raise TypeError(f"Two replies hold different classes named {name}.")
    return name
