"""Work out the opening books in `wordlists/books/`.

`python -m tools.book` brings the books up to today: it ranks their openers again and searches every second move.
With `--openers` it first chooses the openers afresh from the whole list, which takes much longer.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best import advise_best
from tilewise.solver.best.book import (
    BOOK_POOLS,
    SAFE_START,
    START,
    Book,
    book_path,
    digest_of,
    estimates,
    read_book,
)
from tilewise.solver.groups import groups_of
from tilewise.solver.openers import promising_openers, race
from tilewise.solver.slices import complete
from tilewise.solver.tuning import MAX_CANDIDATES
from tilewise.words.history import packaged_history
from tilewise.words.manifest import LISTS, load_list

OPENERS = 10


class Efforts(NamedTuple):
    """How many `entrants` are searched, and how hard: in the `heats`, in the `final`, and for each `second` move.

    Without heats the entrants go straight to the final. Without a final, the book has only their estimates.
    """

    entrants: int
    heats: float = 0
    final: float = 0
    second: float = 0


EFFORTS = {
    ("nyt", "all"): Efforts(40, 10, 48, 14),
    ("open", "all"): Efforts(40, 8, 36, 10),
    ("original", "all"): Efforts(40, 0.1, 10, 2),
    ("all", "all"): Efforts(40, 0.03, 0.2, 0.15),
    ("nyt", "everyday"): Efforts(OPENERS, 0, 10, 8),
    ("open", "everyday"): Efforts(OPENERS, 0, 6, 6),
    ("original", "everyday"): Efforts(OPENERS),
    ("all", "everyday"): Efforts(OPENERS),
}
_DAILY_DIGITS = 4  # A book that changes every day is downloaded every day, so it keeps no idle digits.


@dataclass(frozen=True)
class Edition:
    """Which book: the list, the mode and the pool of guesses."""

    name: str
    hard: bool
    pool: str

    @property
    def path(self) -> Path:
        """The book's file."""
        return book_path(self.name, hard=self.hard, pool=self.pool)

    @property
    def game(self) -> Game:
        """Today's empty board."""
        return Game(load_list(self.name)).under(hard=self.hard)

    @property
    def is_current(self) -> bool:
        """Whether the book was made for today's prior."""
        return self.path.exists() and read_book(self.path).digest == digest_of(self.game)

    @property
    def is_stale(self) -> bool:
        """Whether the book is missing, or from other words or another method. A longer history leaves it in use."""
        if not self.path.exists():
            return True
        book = read_book(self.path)
        return (
            book.as_made(Game(load_list(self.name, history=packaged_history())).under(hard=self.hard)) is None
        )


EDITIONS = [
    Edition(name, hard, pool)
    for name, entry in LISTS.items()
    if entry.has_book
    for hard in (False, True)
    for pool in BOOK_POOLS
]


def refresh_stale_books() -> None:
    """Recompute each book that the solver can no longer use."""
    _write_books([edition for edition in EDITIONS if edition.is_stale])


def compute_book(game: Game, openers: list[str], efforts: Efforts, pool: str = "all") -> Book:
    """Rank `openers`, or choose some if there are none, and search each position after the best."""
    entrants = _indices(game, openers) if openers else _choose_openers(game, efforts, pool)
    found = _searched(game, entrants, efforts, pool) if efforts.final else {START: _estimated(game, entrants)}
    history = game.words.history
    positions = {key: _entry(advice, _DAILY_DIGITS if history else None) for key, advice in found.items()}
    days = (str(history.day), str(history.until)) if history else ()
    return Book(digest_of(game), len(game.words), positions, *days)


def _choose_openers(game: Game, efforts: Efforts, pool: str) -> Indices:
    entrants = complete(promising_openers(game, efforts.entrants, pool))
    if not efforts.heats:
        return entrants
    heat = complete(race(game, entrants, efforts.heats, OPENERS, pool=pool))
    return _indices(game, [each.word for each in heat.suggestions])


def _searched(game: Game, entrants: Indices, efforts: Efforts, pool: str) -> dict[str, Advice]:
    found = {START: complete(race(game, entrants, efforts.final, OPENERS, pool=pool))}
    if len(game.fitting) <= MAX_CANDIDATES:
        found[SAFE_START] = complete(race(game, entrants, min(efforts.final, 1), OPENERS, "worst", pool))
    opener, options = found[START].suggestions[0].word, Options(pool=pool, effort=efforts.second, book=False)
    for pattern in groups_of(game.words, opener, game.fitting):
        if not (after := game.add(opener, pattern)).won:
            found[str(after.rows[0])] = complete(advise_best(after, options))
    return found


def _estimated(game: Game, entrants: Indices) -> Advice:
    scores = estimates(game, game.words.spell(entrants))
    return Advice(ranked(game, entrants, scores, OPENERS, costs=scores))


def _indices(game: Game, words: list[str]) -> Indices:
    return np.array([game.words.index[word] for word in words], np.intp)


def _entry(advice: Advice, digits: int | None) -> dict[str, Any]:
    suggestions = [
        [each.word, each.rank, round(each.score, digits) if digits else each.score, each.worst]
        for each in advice.suggestions
    ]
    entry = {"proven": advice.proven, "win_chance": advice.win_chance, "suggestions": suggestions}
    return entry | ({"rescue": True} if advice.rescue else {})


def _write_books(editions: list[Edition], *, afresh: bool = False, jobs: int | None = None) -> None:
    if editions:
        print(f"Working out {len(editions)} opening books, which takes a few minutes each", flush=True)
        with ProcessPoolExecutor(jobs or min(len(editions), os.cpu_count() or 1)) as workers:
            for line in workers.map(_write_book, editions, [afresh] * len(editions)):
                print(line, flush=True)
        read_book.cache_clear()


def _write_book(edition: Edition, afresh: bool) -> str:
    path = edition.path
    openers = [] if afresh or not path.exists() else read_book(path).openers
    book = compute_book(edition.game, openers, EFFORTS[edition.name, edition.pool], edition.pool)
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(book.dumps(), encoding="utf-8", newline="\n")
    draft.replace(path)
    return f"{path.name}: opens with {book.openers[0]}"


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", metavar="LIST", help="only these lists")
    parser.add_argument(
        "--openers", action="store_true", help="choose the openers afresh, out of date or not"
    )
    parser.add_argument("--jobs", type=int, help="the number of processes")
    arguments = parser.parse_args()
    editions = [each for each in EDITIONS if each.name in (arguments.lists or LISTS)]
    wanted = [each for each in editions if arguments.openers or not each.is_current]
    _write_books(wanted, afresh=arguments.openers, jobs=arguments.jobs)


if __name__ == "__main__":
    main()
