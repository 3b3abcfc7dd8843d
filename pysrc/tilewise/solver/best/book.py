"""The opening book: advice for the first two moves, which `tools/book.py` works out by a longer search.

The prior of the daily game moves a little with each answer, so its book records the day that it was made for. On a
later day, an entry is used if its candidates' chances have hardly changed. On an earlier day no entry is used, because
the book knows answers that were still to come.
"""

import json
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from tilewise.arrays import Floats
from tilewise.game.game import Game
from tilewise.solver.advice import Advice, Suggestion, ranked, renumbered
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.slices import complete
from tilewise.words.data import data_path
from tilewise.words.manifest import entry_of as list_entry
from tilewise.words.manifest import load_list

FORMAT = 1
METHOD = 1
"""Raise this when a change to the search makes the books out of date."""
BOOK_LENGTH = 5
BOOK_POOLS = ("all", "everyday")
START, SAFE_START = "", "worst"

_MOST_DRIFT = 0.1
"""How much of the candidates' chance may have moved from some words to others since a book was made."""
_WITHOUT_HISTORY = "open"
_NEAR_TIE = 0.01
"""In guesses: openers that are this close on one prior may swap places on another."""


@dataclass(frozen=True)
class Book:
    """Advice by position: `START`, `SAFE_START` for the smallest worst case, or the one row played.

    `digest` names the inputs that it was worked out from, and `size` counts the words of its list. With a list that
    has a history, it is for the puzzle of `day`, and knows the answers up to `until`.
    """

    digest: str
    size: int
    positions: dict[str, dict[str, Any]]
    day: str = ""
    until: str = ""

    @property
    def openers(self) -> list[str]:
        """The recommended first guesses, best first."""
        return [word for word, *_ in self.positions[START]["suggestions"]]

    def dumps(self) -> str:
        """Write the book as JSON with one position a line."""
        heading = {name: value for name, value in vars(self).items() if value and name != "positions"}
        lines = ",\n".join(f"{_json(key)}:{_json(entry)}" for key, entry in self.positions.items())
        return f'{_json({"version": FORMAT, **heading})[:-1]},"positions":{{\n{lines}\n}}}}\n'

    def as_made(self, game: Game) -> Game | None:
        """Return the position as it was on the book's day, or None if the book knows other words or answers."""
        history = game.words.history
        if history and self.day and history.until >= (until := date.fromisoformat(self.until)):
            known = history.before(until + timedelta(1)).before(date.fromisoformat(self.day))
            game = replace(game, words=load_list(game.words.name, BOOK_LENGTH, known))
        return game if digest_of(game) == self.digest else None

    def holds_for(self, game: Game) -> bool:
        """Say whether a position is as the book knew it, or nearly so."""
        if digest_of(game) == self.digest:
            return True
        then = self.as_made(game) if len(game.words) == self.size else None
        return then is not None and np.abs(then.chance_of - game.chance_of).sum() / 2 <= _MOST_DRIFT


def digest_of(game: Game) -> str:
    """Name everything that a book depends on: the words, their prior and the method."""
    return f"{game.words.digest}-{METHOD}-{penalty_for(game):.0f}"


def book_path(name: str, *, hard: bool, pool: str = "all") -> Path:
    """Return the file of one list's book."""
    parts = name, "hard" if hard else "", "" if pool == "all" else pool
    return data_path(f"books/{'-'.join(filter(None, parts))}.json")


@lru_cache(4)
def read_book(path: Path) -> Book:
    """Read a book's file."""
    stored = json.loads(path.read_text(encoding="utf-8"))
    del stored["version"]
    return Book(**stored)


def look_up(game: Game, *, protect: bool, pool: str = "all") -> Advice | None:
    """Return the book's advice for a position, without the struck words, if it has any."""
    if len(game.rows) > (0 if protect else 1) or pool not in BOOK_POOLS or not _is_plain(game):
        return None
    book = read_book(book_path(game.words.name, hard=game.hard, pool=pool))
    entry = book.positions.get(str(game.rows[0]) if game.rows else START)
    entry = book.positions.get(SAFE_START, entry) if protect else entry
    if entry is None or len(game.words) < book.size:
        return None
    if book.holds_for(game):
        return _without_struck(_advice(entry, game, exact=digest_of(game) == book.digest), game)
    return None if game.rows else _without_struck(_openers_without_history(game, pool), game)


def _is_plain(game: Game) -> bool:
    listed = list_entry(game.words)
    has_book = bool(listed and listed.has_book) and game.rules.has_book and game.words.length == BOOK_LENGTH
    return has_book and not game.clues and not game.friends


def _advice(entry: dict[str, Any], game: Game, *, exact: bool) -> Advice:
    """Read an entry. It has no worst case for a guess whose plan left candidates out."""
    suggestions = tuple(
        Suggestion(word, rank, score, game.chance(word) > 0, game.chance(word), worst, not (exact and worst))
        for word, rank, score, worst in entry["suggestions"]
    )
    return Advice(
        suggestions, entry["proven"] and exact, entry["win_chance"], rescue=entry.get("rescue", False)
    )


def _openers_without_history(game: Game, pool: str) -> Advice:
    """Take the openers of the list that knows no past answers, and let the day's estimates settle a near tie."""
    book = read_book(book_path(_WITHOUT_HISTORY, hard=game.hard, pool=pool))
    searched = np.array([score for _, _, score, _ in book.positions[START]["suggestions"]])
    # An opener that scores better than one ranked above it was put lower for its risk, so it must stay lower.
    behind = np.maximum.accumulate(np.abs(searched - searched[0]))
    scores, tied = estimates(game, book.openers), behind <= _NEAR_TIE
    scores = np.where(tied, scores, np.maximum(scores, scores[tied].min() + behind))
    guesses = np.array([game.words.index[word] for word in book.openers])
    suggestions = ranked(game, guesses, scores, 0, costs=scores)
    return Advice(tuple(replace(each, estimate=True) for each in suggestions))


def estimates(game: Game, words: list[str]) -> Floats:
    """Estimate the expected guesses of a few words, without a search."""
    guesses = np.array([game.words.index[word] for word in words])
    scores: Floats = complete(expected_guesses(game, np.sort(guesses), Meter()))[guesses.argsort().argsort()]
    return scores


def _without_struck(advice: Advice, game: Game) -> Advice | None:
    kept = [each for each in advice.suggestions if each.word not in game.struck]
    if len(kept) == len(advice.suggestions):
        return advice
    if game.rows or not kept:
        return None
    return Advice(renumbered(kept))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
