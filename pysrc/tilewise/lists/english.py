"""The English word lists, from their files."""

from functools import cache, lru_cache
from itertools import repeat

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.lists.data import data_path
from tilewise.lists.history import History, read_history
from tilewise.lists.prior import recent_mix, repeat_weights, todays_prior, with_floor
from tilewise.lists.words import WordList

_FREQUENCY, _WEIGHT, _APPEAL = range(3)  # The columns of a file of scores.
_newer_history = History()


@cache
def original_answers() -> frozenset[str]:
    """Return the 2,315 answers of the first Wordle."""
    return frozenset(_read_words("original-answers"))


def use_history(history: History) -> None:
    """Make `load_list` use this history from now on, if it goes further than the packaged one."""
    global _newer_history  # noqa: PLW0603
    _newer_history = history


def known_history() -> History:
    """Return the history that `load_list` uses."""
    return max(_packaged_history(), _newer_history, key=lambda history: history.until)


@lru_cache(2)
def nyt_list(history: History) -> WordList:
    """Return the `nyt` list for the day after a history ends. An answer that it lacks joins it."""
    words, scores = _with_words(*_read_scored(5), history.answers)
    undated = frozenset(_read_words("past-answers"))
    rested = np.fromiter(map(repeat_weights(history, undated).get, words, repeat(0)), np.float64, len(words))
    mix = recent_mix(history, original_answers(), undated)
    prior = todays_prior(mix, scores[:, _APPEAL], _among(words, original_answers()), rested)
    return WordList("nyt", words, prior, scores[:, _FREQUENCY] / 100, history.until)


@cache
def english_list(name: str, length: int) -> WordList:
    """Return the `open` or the `all` list of a length."""
    words, scores = _read_scored(length)
    weights = np.ones(len(words)) if name == "all" else scores[:, _WEIGHT]
    prior = weights / weights.sum()
    return WordList(name, words, prior if name == "all" else with_floor(prior), scores[:, _FREQUENCY] / 100)


@cache
def original_list() -> WordList:
    """Return the first Wordle's guesses and answers."""
    today, scores = _read_scored(5)
    words = _read_words("original-guesses")
    answers = _among(words, original_answers())
    return WordList(
        "original", words, answers / answers.sum(), scores[_among(today, frozenset(words)), _FREQUENCY] / 100
    )


@cache
def _packaged_history() -> History:
    return read_history()


@cache
def _read_scored(length: int) -> tuple[tuple[str, ...], Floats]:
    """Read the guesses of a length, and for each the whole numbers that `SOURCES.md` describes."""
    stem = "guesses" if length == 5 else f"english-{length}"
    words = _read_words(stem)
    _heading, _, lines = data_path(f"{stem}-scores.txt").read_bytes().partition(b"\n")
    return words, np.fromstring(lines, np.int32, sep=" ").reshape(len(words), -1).astype(np.float64)


def _read_words(stem: str) -> tuple[str, ...]:
    return tuple(data_path(f"{stem}.txt").read_bytes().decode().split())


def _with_words(
    words: tuple[str, ...], scores: Floats, more: tuple[str, ...]
) -> tuple[tuple[str, ...], Floats]:
    """Add the words of `more` that are missing, with the scores of a middling word."""
    missing = sorted(set(more).difference(words))
    if not missing:
        return words, scores
    middling = np.sort(scores, axis=0)[len(words) // 2]
    return tuple(sorted((*words, *missing))), np.insert(
        scores, np.searchsorted(words, missing), middling, axis=0
    )


def _among(words: tuple[str, ...], chosen: frozenset[str]) -> Flags:
    return np.fromiter(map(chosen.__contains__, words), np.bool_, len(words))
