"""The opening book: advice for the first two moves, which `tools/book.py` works out by a longer search."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tilewise.lists.data import data_path
from tilewise.lists.manifest import LISTS
from tilewise.rules.game import Game
from tilewise.solver.advice import Advice, Suggestion
from tilewise.solver.best.budget import penalty_for

FORMAT = 1
METHOD = 1
"""Raise this when a change to the search makes the books out of date."""
BOOK_LENGTH = 5
START, SAFE_START = "", "worst"


@dataclass(frozen=True)
class Book:
    """Advice by position: `START`, `SAFE_START` for the smallest worst case, or the one row played.

    `digest` names the inputs that it was worked out from, and `size` counts the words of its list.
    """

    digest: str
    size: int
    positions: dict[str, dict[str, Any]]

    @property
    def opener(self) -> str:
        """The recommended first guess."""
        return str(self.positions[START]["suggestions"][0][0])

    def dumps(self) -> str:
        """Write the book as JSON with one position a line."""
        lines = [
            f"{json.dumps(key)}:{json.dumps(entry, separators=(',', ':'))}"
            for key, entry in self.positions.items()
        ]
        return (
            f'{{"version":{FORMAT},"digest":"{self.digest}","size":{self.size},"positions":{{\n'
            + ",\n".join(lines)
            + "\n}}\n"
        )


def digest_of(game: Game) -> str:
    """Name everything that a book depends on: the words, their prior and the method."""
    return f"{game.words.digest}-{METHOD}-{penalty_for(game):.0f}"


def book_path(name: str, *, hard: bool) -> Path:
    """Return the file of one list's book."""
    return data_path(f"books/{name}{'-hard' * hard}.json")


@lru_cache(4)
def read_book(path: Path) -> Book:
    """Read a book's file."""
    stored = json.loads(path.read_text(encoding="utf-8"))
    return Book(stored["digest"], stored["size"], stored["positions"])


def entry_of(advice: Advice) -> dict[str, Any]:
    """Turn advice into what a book stores."""
    suggestions = [[each.word, each.rank, each.score, each.worst] for each in advice.suggestions]
    return {"proven": advice.proven, "win_chance": advice.win_chance, "suggestions": suggestions}


def look_up(game: Game, *, protect: bool) -> Advice | None:
    """Return the book's advice for a position, without the struck words, if it has any."""
    words = game.words
    if len(game.rows) > (0 if protect else 1) or not game.rules.has_book or game.clues or game.friends:
        return None
    if not (words.name in LISTS and LISTS[words.name].has_book) or words.length != BOOK_LENGTH:
        return None
    # The worst case does not depend on the prior, and the openers of `all` put winning first.
    book = read_book(book_path("all" if protect and not words.is_even else words.name, hard=game.hard))
    # A newer history changes the prior a little. That can change a second move, but the openers stay good.
    usable = book.digest == digest_of(game) if game.rows else len(words) >= book.size
    entry = book.positions.get(str(game.rows[0]) if game.rows else START)
    entry = book.positions.get(SAFE_START, entry) if protect else entry
    if not usable or entry is None:
        return None
    suggestions = tuple(
        Suggestion(word, rank, score, game.chance(word) > 0, game.chance(word), worst)
        for word, rank, score, worst in entry["suggestions"]
    )
    return _without_struck(Advice(suggestions, entry["proven"], entry["win_chance"]), game)


def _without_struck(advice: Advice, game: Game) -> Advice | None:
    kept = [each for each in advice.suggestions if each.word not in game.struck]
    if len(kept) == len(advice.suggestions):
        return advice
    if game.rows or not kept:
        return None
    ranks = [each.rank for each in kept]
    return Advice(tuple(replace(each, rank=ranks.index(each.rank) + 1) for each in kept))
