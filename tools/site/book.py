"""The opening book that the page reads before Python has started: replies of the real bridge, as JSON."""

import json
import shutil
from pathlib import Path
from typing import Any

from tilewise.bridge import handle
from tilewise.game.settings import Settings
from tilewise.game.setup import make_game
from tilewise.solver.best.book import SAFE_START, START, book_path, look_up, read_book
from tilewise.words.history import packaged_history
from tools.book import EDITIONS, Edition
from tools.cache import cached, files_in
from tools.paths import PACKAGE, WORDLISTS
from tools.programs import BuildError
from tools.site.archives import read_folder

_CANDIDATES = 12
"""Enough to fill the screen until Python has started."""
_FIRST_SCREEN = ("nyt-everyday", "nyt")
"""The books of a first visit and of a plain link. Only their openers are part of the first download."""
_NEARLY_CERTAIN = 0.99
_SAMPLE_EVERY = 40
_JOB = {"id": 1, "in_parts": True}


def add_book(site: Path, *, draft: bool) -> None:
    """Write the usual openers in `book/start.json`, the others in `openers.json`, and each book's second moves.

    Any change to the package may change these, and writing them takes ten seconds. So a draft writes only a sample
    of the positions, and takes the rest from an earlier build whose sample was the same.
    """
    words = files_in(WORDLISTS)
    inputs = [*files_in(PACKAGE, "*.py"), Path(__file__), *words]

    def whole_book() -> Path:
        return cached("book", inputs, _write_book)

    def copy_whole_book(folder: Path) -> None:
        shutil.copytree(whole_book(), folder, dirs_exist_ok=True)

    if draft:
        sample = cached("book-sample", inputs, lambda folder: _write_book(folder, _SAMPLE_EVERY))
        book = cached("book-draft", [*read_folder(sample).values(), *words], copy_whole_book)
    else:
        book = whole_book()
    shutil.copytree(book, site / "book")


def _write_book(folder: Path, every: int = 1) -> None:
    openers = {}
    for edition in EDITIONS:
        rows = [key for key in read_book(edition.path).positions if key not in (START, SAFE_START)]
        openers[edition.path.stem] = _position(edition, [])
        _write(folder / edition.path.name, {row: _position(edition, [row]) for row in rows[::every]})
    usual = {name: openers.pop(name) for name in _FIRST_SCREEN}
    catalog = _ask("game.catalog")
    _write(folder / "start.json", {"catalog": catalog, "books": [*usual, *openers], "openers": usual})
    _write(folder / "openers.json", openers)


def _position(edition: Edition, rows: list[str]) -> dict[str, object]:
    """A position that newer answers have changed gets no advice here: a build does not search."""
    game: dict[str, Any] = {"list": edition.name, "hard": edition.hard, "rows": rows, "date": _day()}
    booked = look_up(make_game(Settings(**game)), protect=False, pool=edition.pool)
    return {
        "status": _ask("game.status", game=game, limit=_CANDIDATES),
        "advice": booked and _ask("game.suggest", game=game, options={"pool": edition.pool}),
    }


def _day() -> str:
    """Return the first day that knows all the history and has a book, so that the clock has no say in a build."""
    return max(read_book(book_path("nyt", hard=False)).day, str(packaged_history().day))


def _ask(command: str, **fields: object) -> object:
    reply: dict[str, Any] = json.loads(handle(json.dumps({**_JOB, "command": command, **fields})))
    while reply.get("done") is False:
        reply = json.loads(handle(json.dumps({**_JOB, "command": "next"})))
    if "result" not in reply:
        raise BuildError(f"The opening book could not be written: {command} {fields} gave {reply}")
    return reply["result"]


def _write(path: Path, value: object) -> None:
    path.write_text(json.dumps(json.loads(json.dumps(value), parse_float=_short), separators=(",", ":")))


def _short(text: str) -> float:
    """Drop the digits that the page never shows, which are most of a book's size. Nearly certain must stay so."""
    number = float(text)
    return number if _NEARLY_CERTAIN < number < 1 else float(f"{number:.4g}")
