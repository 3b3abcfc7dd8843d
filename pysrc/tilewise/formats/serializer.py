"""The one way from a result to JSON, for the page and the command line.

A dataclass is written as the fields that its `repr` shows, unless it has a `to_json` that gives another shape.
`tools/reply_types.py` follows the same rule to write the page's types.
"""

import json
from dataclasses import fields
from functools import cache
from typing import Any


def dumps(value: object, *, compact: bool = False) -> str:
    """Write a result as one line of JSON."""
    return json.dumps(value, default=json_fields, separators=(",", ":") if compact else None)


def json_fields(result: Any) -> dict[str, Any]:
    """Return the fields that a result has in JSON."""
    if hasattr(result, "to_json"):
        return dict(result.to_json())
    holder: type = type(result)
    return {name: getattr(result, name) for name in shown_fields(holder)}


@cache
def shown_fields(holder: type) -> tuple[str, ...]:
    """Return the names of the fields of a dataclass that are written."""
    return tuple(field.name for field in fields(holder) if field.repr)
