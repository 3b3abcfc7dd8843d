"""Work out the opening books in `wordlists/books/`.

`python -m tools.book` brings stale books up to date: it ranks their openers again and searches every second move.
With `--openers` it first chooses the openers afresh from the whole list, which takes much longer.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from tilewise.lists.manifest import LISTS, load_list
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.book import SAFE_START, START, Book, book_path, digest_of, entry_of, read_book
from tilewise.solver.groups import groups_of
from tilewise.solver.openers import promising_openers, race
from tilewise.solver.slices import complete
from tilewise.solver.tuning import MAX_CANDIDATES

OPENERS = 10
ENTRANTS = 40
# A list's efforts: for the entrants, for the openers that come through, and for each second move.
EFFORTS = {"nyt": (5, 24, 7), "open": (4, 18, 5), "original": (0.1, 10, 2), "all": (0.03, 0.2, 0.15)}


def refresh_stale_books() -> None:
    """Recompute each book whose list, prior or method has changed."""
    _write_books([(name, hard) for name in EFFORTS for hard in (False, True) if is_stale(name, hard=hard)])


def is_stale(name: str, *, hard: bool) -> bool:
    """Say whether a book is missing or was worked out from other inputs."""
    path = book_path(name, hard=hard)
    return not path.exists() or read_book(path).digest != digest_of(Game(load_list(name), hard=hard))


def compute_book(game: Game, openers: list[str], efforts: tuple[float, float, float]) -> Book:
    """Rank `openers`, or choose some if there are none, and search each position after the best."""
    heats, final, second = efforts
    entrants = np.array([game.words.index[word] for word in openers], np.intp)
    if not openers:
        heat = complete(race(game, complete(promising_openers(game, ENTRANTS)), heats, OPENERS))
        entrants = np.array([game.words.index[each.word] for each in heat.suggestions])
    start = complete(race(game, entrants, final, OPENERS))
    opener, positions = start.suggestions[0].word, {START: entry_of(start)}
    if len(game.fitting) <= MAX_CANDIDATES:
        positions[SAFE_START] = entry_of(complete(race(game, entrants, 1, OPENERS, "worst")))
    for pattern in groups_of(game.words, opener, game.fitting):
        after = game.add(opener, pattern)
        if not after.won:
            positions[str(after.rows[0])] = entry_of(
                complete(advise_best(after, Options(effort=second, book=False)))
            )
    return Book(digest_of(game), len(game.words), positions)


def _write_books(books: list[tuple[str, bool]], *, afresh: bool = False, jobs: int | None = None) -> None:
    if books:
        print(f"Working out {len(books)} opening books, which takes a few minutes each", flush=True)
        with ProcessPoolExecutor(jobs or min(len(books), os.cpu_count() or 1)) as workers:
            for line in workers.map(_write_book, books, [afresh] * len(books)):
                print(line, flush=True)
        read_book.cache_clear()


def _write_book(which: tuple[str, bool], afresh: bool) -> str:
    name, hard = which
    path = book_path(name, hard=hard)
    known = [] if afresh or not path.exists() else read_book(path).positions[START]["suggestions"]
    book = compute_book(Game(load_list(name), hard=hard), [word for word, *_ in known], EFFORTS[name])
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(book.dumps(), encoding="utf-8", newline="\n")
    draft.replace(path)
    return f"{path.name}: opens with {book.opener}"


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", metavar="LIST", help="only these lists")
    parser.add_argument("--openers", action="store_true", help="choose the openers afresh, stale or not")
    parser.add_argument("--jobs", type=int, help="the number of processes")
    arguments = parser.parse_args()
    books = [(name, hard) for name in arguments.lists or LISTS for hard in (False, True)]
    wanted = [(name, hard) for name, hard in books if arguments.openers or is_stale(name, hard=hard)]
    _write_books(wanted, afresh=arguments.openers, jobs=arguments.jobs)


if __name__ == "__main__":
    main()
