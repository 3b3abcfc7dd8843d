"""The word lists that come with Tilewise: one row each. Ask a row a question rather than test a list's name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say
from tilewise.words import equations
from tilewise.words.english import english_list, nyt_list, original_list
from tilewise.words.history import History, history_on
from tilewise.words.languages import ENGLISH, LANGUAGES, Language, language_list
from tilewise.words.spelling import Spelling
from tilewise.words.word_list import Source, WordList

LENGTHS = range(4, 9)
_FIVE = range(5, 6)


@dataclass(frozen=True)
class ListEntry:
    """A list. `load` takes a length and the history known on the puzzle's day, or None for today's.

    Words that it lacks as answers are looked for in the list named `wider`. `has_book` says that
    `wordlists/books/` has its first two moves at five letters.
    """

    name: str
    title: str
    about: str
    load: Callable[[int, History | None], WordList]
    lengths: range = _FIVE
    language: str = ENGLISH
    wider: str | None = None
    has_book: bool = False

    @property
    def english(self) -> bool:
        """Whether these are English words, as those of the definitions and the real puzzles are."""
        return self.language == ENGLISH


def _nyt(length: int, history: History | None) -> WordList:
    """Only five letters have a history: at other lengths `nyt` is like `open`."""
    return nyt_list(history or history_on()) if length in _FIVE else english_list("nyt", length)


@cache
def _nerdle() -> WordList:
    sums = equations.answers()
    prior = np.full(len(sums), 1 / len(sums))
    spelling = Spelling(equations=True)
    return WordList("nerdle", sums, prior, np.zeros(len(sums)), spelling=spelling, source=Source("nerdle"))


_ENTRIES = (
    ListEntry(
        "nyt",
        say("Today’s game"),
        say("Today's New York Times game: any accepted word, with past answers less likely."),
        _nyt,
        LENGTHS,
        has_book=True,
    ),
    ListEntry(
        "open",
        say("Clones"),
        say("Other daily games: any accepted word, with no knowledge of past answers."),
        lambda length, _history: english_list("open", length),
        LENGTHS,
        has_book=True,
    ),
    ListEntry(
        "original",
        say("The original answers"),
        say("The first Wordle: its 2,315 answers, equally likely."),
        lambda _length, _history: original_list(),
        wider="nyt",
        has_book=True,
    ),
    ListEntry(
        "all",
        say("Every word alike"),
        say("Every accepted word, equally likely."),
        lambda length, _history: english_list("all", length),
        LENGTHS,
        has_book=True,
    ),
)
ENGLISH_LISTS = {entry.name: entry for entry in _ENTRIES}


def _of_language(language: Language) -> ListEntry:
    code, about = language.code, say("Any word of its dictionaries. Well-known words count for more.")
    return ListEntry(code, language.title, about, lambda *_: language_list(code, "usual"), language=code)


_EIGHT = range(equations.LENGTH, equations.LENGTH + 1)
_NERDLE = ListEntry(
    "nerdle", "Nerdle", say("Its equations, equally likely."), lambda *_: _nerdle(), _EIGHT, language=""
)
LISTS = (
    ENGLISH_LISTS
    | {"nerdle": _NERDLE}
    | {code: _of_language(language) for code, language in LANGUAGES.items()}
)


def load_list(name: str = "nyt", length: int = 5, history: History | None = None) -> WordList:
    """Return a list of `LISTS`."""
    if name not in LISTS:
        message = say(
            "There is no list {name}. Choose from {names}.", name=quoted(name), names=", ".join(ENGLISH_LISTS)
        )
        raise TilewiseError("unknown_list", message)
    entry = LISTS[name]
    if length not in entry.lengths:
        low, high = entry.lengths[0], entry.lengths[-1]
        if low == high:
            message = say(
                "The list {name} has words of {low} letters, not {length}.", name=name, low=low, length=length
            )
        else:
            message = say(
                "The list {name} has words of {low} to {high} letters, not {length}.",
                name=name,
                low=low,
                high=high,
                length=length,
            )
        raise TilewiseError("bad_length", message)
    return entry.load(length, history)


def entry_of(words: WordList) -> ListEntry | None:
    """Return the row that a list came from, or None for somebody's own."""
    entry = LISTS.get(words.name)
    return entry if entry and words.length in entry.lengths else None
