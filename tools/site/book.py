"""The opening book that the page reads before Python has started: replies of the real bridge, as JSON."""

import json
import shutil
from pathlib import Path
from typing import Any

from tilewise.bridge import handle
from tilewise.lists.history import packaged_history
from tilewise.lists.manifest import LISTS
from tilewise.solver.best.book import SAFE_START, START, book_path, read_book
from tools.cache import cached, files_in
from tools.paths import PACKAGE, WORDLISTS
from tools.programs import BuildError

_CANDIDATES = 12
"""Enough to fill the screen until Python has started."""


_NOT_THE_BOOK = {"cli", "screenshot", "word_file"}


def add_book(site: Path) -> None:
    """Write `book/start.json` with every opener, and a file of second moves for each list and mode."""
    code = [
        path for path in files_in(PACKAGE, "*.py") if not _NOT_THE_BOOK & set(path.relative_to(PACKAGE).parts)
    ]
    shutil.copytree(cached("book", [*code, *files_in(WORDLISTS), Path(__file__)], _write_book), site / "book")


def _write_book(folder: Path) -> None:
    openers = {}
    for name in (entry.name for entry in LISTS.values() if entry.has_book):
        for hard in (False, True):
            path = book_path(name, hard=hard)
            rows = [key for key in read_book(path).positions if key not in (START, SAFE_START)]
            openers[path.stem] = _position(name, hard, [])
            _write(folder / path.name, {row: _position(name, hard, [row]) for row in rows})
    _write(folder / "start.json", {"catalog": _ask("game.catalog"), "openers": openers})


def _position(name: str, hard: bool, rows: list[str]) -> dict[str, object]:
    game = {"list": name, "hard": hard, "rows": rows, "date": _day()}
    return {
        "status": _ask("game.status", game=game, limit=_CANDIDATES),
        "advice": _ask("game.suggest", game=game),
    }


def _day() -> str:
    """Return the first day that knows all the history and has a book, so that the clock has no say in a build."""
    return max(read_book(book_path("nyt", hard=False)).day, str(packaged_history().day))


def _ask(command: str, **fields: object) -> object:
    reply: dict[str, Any] = json.loads(handle(json.dumps({"id": 1, "command": command, **fields})))
    while reply.get("done") is False:
        reply = json.loads(handle(json.dumps({"id": 1, "command": "next"})))
    if "result" not in reply:
        raise BuildError(f"The opening book could not be written: {command} {fields} gave {reply}")
    return reply["result"]


def _write(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")))
