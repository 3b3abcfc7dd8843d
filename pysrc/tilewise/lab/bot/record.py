"""The daily bot's record: a JSON file with a line for each day that it has played."""

import base64
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from tilewise.errors import TilewiseError
from tilewise.game.rows import Row, make_row
from tilewise.words.days import puzzle_number
from tilewise.words.history import has_answer_form

VERSION = 1
UNPOSTED, UNSURE, POSTED = "no", "unsure", "yes"


@dataclass(frozen=True)
class BotDay:
    """One game. `posted` is UNSURE from just before a post is sent until its fate is known."""

    day: date
    rows: tuple[Row, ...]
    posted: str = UNPOSTED


def format_record(days: Iterable[BotDay]) -> str:
    """Write a record, oldest day first."""
    lines = ",\n".join(json.dumps(_to_json(entry)) for entry in sorted(days, key=lambda entry: entry.day))
    return f'{{"version": {VERSION}, "days": [\n{lines}\n]}}\n'


def parse_record(content: bytes) -> dict[date, BotDay]:
    """Read a record."""
    try:
        record = json.loads(content)
        if record["version"] == VERSION:
            return {entry.day: entry for entry in map(_from_json, record["days"])}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise TilewiseError("bad_record", "The bot's record is damaged.") from None
    raise TilewiseError("bad_record", "The bot's record needs a newer Tilewise.")


def _to_json(entry: BotDay) -> dict[str, object]:
    # In base64, so that a glance at the day's commit spoils nothing.
    words = base64.b64encode(" ".join(row.guess for row in entry.rows).encode()).decode()
    return {
        "date": str(entry.day),
        "number": puzzle_number(entry.day),
        "patterns": [row.pattern for row in entry.rows],
        "words": words,
        "posted": entry.posted,
    }


def _from_json(fields: dict[str, Any]) -> BotDay:
    words = base64.b64decode(fields["words"], validate=True).decode().split()
    if (
        not words
        or not all(map(has_answer_form, words))
        or fields["posted"] not in (UNPOSTED, UNSURE, POSTED)
    ):
        raise ValueError(fields)
    rows = tuple(make_row(word, pattern) for word, pattern in zip(words, fields["patterns"], strict=True))
    return BotDay(date.fromisoformat(fields["date"]), rows, fields["posted"])
