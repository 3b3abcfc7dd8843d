"""The sealed words: the answers of the last few days, each packed as in a hint link so that it spoils nothing.

They are for hints alone, and must never reach the solver. `web/js/sealed.js` reads the same file in the page.
"""

import json
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from urllib.parse import parse_qsl

from tilewise.errors import TilewiseError
from tilewise.formats.links.packing import pack, unpack
from tilewise.messages import say
from tilewise.words.data import data_path
from tilewise.words.history import has_answer_form

VERSION = 1
FILE_NAME = "sealed.json"


def sealed_word(day: date, path: Path | None = None) -> str | None:
    """Return a day's answer, or None if the file lacks that day. By default it is the file that came with Tilewise."""
    return read_sealed(path or data_path(FILE_NAME)).get(day)


def read_sealed(path: Path) -> dict[date, str]:
    """Read a file of sealed words. No error quotes it."""
    try:
        sealed = json.loads(path.read_bytes())
        if sealed["version"] == VERSION:
            return {date.fromisoformat(day): _opened(day, packed) for day, packed in sealed["days"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, TilewiseError):
        raise TilewiseError(
            "bad_sealed", say("{file} is damaged. Delete it to start again.", file=path)
        ) from None
    raise TilewiseError("bad_sealed", say("{file} needs a newer Tilewise.", file=path))


def format_sealed(words: Mapping[date, str]) -> str:
    """Write the text of such a file, oldest day first."""
    days = {str(day): pack(f"kind=hints&answer={words[day]}&day={day}") for day in sorted(words)}
    return json.dumps({"version": VERSION, "days": days}, indent=2) + "\n"


def _opened(day: str, packed: str) -> str:
    fields = dict(parse_qsl(unpack(packed)))
    if fields["day"] != day or not has_answer_form(fields["answer"]):
        raise ValueError(day)
    return fields["answer"]
