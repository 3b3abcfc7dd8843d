"""Turn the arrays and objects of JSON, or of a program, into tables."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from tilewise.formats.own_words.cells import Cells, Table, is_list_name, is_word_name, spread, table_of
from tilewise.formats.own_words.numbers import is_number
from tilewise.words.spelling import MIN_LENGTH, is_word

_MAX_FIELDS = 50
# An object with more keys than this is data, and not a file's few named parts.
_MAX_PARTS = 40
_RUN_OF_WORDS = re.compile(r"\s*\w+(?:[\s,;|]+\w+)+[\s,;|]*")


def tables_of(value: Any, name: str = "") -> Iterator[Table]:
    """Yield each list that has words, under the name of the keys that lead to it."""
    if isinstance(value, dict):
        yield from _of_object(value, name)
    elif isinstance(value, list) and value and all(map(_holds_lists, spread(value))):
        yield from (table for item in value for table in tables_of(item, name))
    elif isinstance(value, list) and value and _are_keyed_by_word(spread(value)):
        pairs = (pair for item in value if isinstance(item, dict) for pair in item.items())
        yield from _with_words(
            [[key, _cell(part) if is_number(_cell(part)) else ""] for key, part in pairs], name
        )
    elif isinstance(value, list):
        yield from _with_words(_array_rows(value), name)


def _are_keyed_by_word(items: Sequence[Any]) -> bool:
    """Say whether objects have words as keys. Records would have the same fields, and a text among their values."""
    if not all(
        isinstance(item, dict) and not any(isinstance(part, dict) for part in item.values()) for item in items
    ):
        return False
    keys = [key for item in items for key in item]
    with_text = sum(
        any(isinstance(part, str | list) and not is_number(_cell(part)) for part in item.values())
        for item in items
    )
    is_unlike_records = 2 * with_text <= len(items) or (len(items) > 1 and len(set(keys)) == len(keys))
    return is_unlike_records and not (with_text and any(map(is_list_name, keys)))


def _holds_lists(item: Any) -> bool:
    """Say whether an item is an object around lists, as `{"level": 1, "words": […]}` is, and not one word's record."""
    if not isinstance(item, dict) or any(is_word_name(key) and isinstance(item[key], str) for key in item):
        return False
    return any(isinstance(part, list | dict) and is_list_name(key) for key, part in item.items())


def _of_object(value: dict[str, Any], name: str) -> Iterator[Table]:
    parts = {key: part for key, part in value.items() if isinstance(part, list | dict) or _is_run(key, part)}
    if not parts or _is_records(value):
        yield from _with_words(_keyed_rows(value), name)
    elif _is_glossary(value):
        yield from _with_words([[key] for key in value], name)
    else:
        for key, part in parts.items():
            items = re.findall(r"\w+", part) if isinstance(part, str) else part
            yield from tables_of(items, f"{name} {key}".strip())


def _is_run(key: str, part: Any) -> bool:
    """Say whether a value is a list written as one string, as in `words = "cigar rebut".split()`."""
    return isinstance(part, str) and is_list_name(key) and _RUN_OF_WORDS.fullmatch(part[:200]) is not None


def _is_records(value: dict[str, Any]) -> bool:
    """Say whether each value has the same few fields, as in `{"crane": {"freq": 10}, …}`, or starts with a number."""
    parts = spread(list(value.values()))
    if len(value) <= _MAX_PARTS and all(map(is_list_name, value)):
        return False
    if all(isinstance(part, list) and part and isinstance(part[0], int | float) for part in parts):
        return True
    if not all(isinstance(part, dict) and not _holds_lists(part) for part in parts):
        return False
    return 3 * len({key for part in parts for key in part}) <= 2 * sum(map(len, parts))


def _is_glossary(value: dict[str, Any]) -> bool:
    """Say whether the keys are the words, and the values only describe them, as in `{"crane": ["a bird"], …}`."""
    keys = spread(list(value))
    if 4 * sum(len(key) >= MIN_LENGTH and is_word(key) for key in keys) < 3 * len(keys):
        return False
    if len(value) > _MAX_PARTS or any(map(is_list_name, keys)):
        return len(value) > _MAX_PARTS
    inner = {_cell(item) for part in value.values() if isinstance(part, list | dict) for item in part}
    return len(keys) > 1 and len(set(map(len, keys))) == 1 and sum(map(is_word, inner)) <= len(keys)


def _keyed_rows(value: dict[str, Any]) -> list[Cells]:
    if not all(isinstance(part, dict) for part in value.values()):
        return [[key, *_cells(part)] for key, part in value.items()]
    has_word = any(map(is_word_name, _fields(list(value.values()))))
    return _array_rows([part if has_word else {"word": key} | part for key, part in value.items()])


def _array_rows(items: list[Any]) -> list[Cells]:
    names = _fields(items)
    rows = (
        [_cell(item.get(name)) for name in names] if isinstance(item, dict) else _cells(item)
        for item in items
    )
    return [names, *rows]


def _fields(items: Sequence[Any]) -> list[str]:
    names = dict.fromkeys(name for item in spread(items) if isinstance(item, dict) for name in item)
    return list(names)[:_MAX_FIELDS]


def _with_words(rows: list[Cells], name: str) -> Iterator[Table]:
    table = table_of(rows, name)
    if any(
        (len(cell) >= MIN_LENGTH or not cell.isascii()) and is_word(cell.split()[0])
        for row in table.excerpt
        for cell in row
        if cell.strip()
    ):
        yield table


def _cells(item: Any) -> Cells:
    return list(map(_cell, item)) if isinstance(item, list) else [_cell(item)]


def _cell(value: object) -> str:
    """Write a float with an exponent, so that its point is never taken for a thousands mark."""
    if isinstance(value, float):
        return f"{value:.15e}"
    return (
        value
        if isinstance(value, str)
        else ""
        if value is None or isinstance(value, bool)
        else json.dumps(value)
    )
