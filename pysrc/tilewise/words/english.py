"""The English word lists, from their files."""

from functools import cache, lru_cache

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.words.data import data_path
from tilewise.words.history import FILES_START, UNKNOWN, History
from tilewise.words.prior import Vocabulary, learned_prior, with_floor
from tilewise.words.word_list import Source, WordList

_FREQUENCY, _EVERYDAY, _WEIGHT, _APPEAL = range(4)  # The columns of a file of scores.


@cache
def original_answers() -> frozenset[str]:
    """Return the 2,315 answers of the first Wordle."""
    return frozenset(_read_words("original-answers"))


@lru_cache(3)
def nyt_list(history: History) -> WordList:
    """Return the `nyt` list for the day of a history. An answer that it lacks joins it."""
    words, scores, _, _ = _with_answers(_unlisted(history))
    prior = learned_prior(history, vocabulary(history))
    return WordList(
        "nyt", words, prior, _zipf(scores), history=history, everyday=_everyday(scores), source=Source("nyt")
    )


def vocabulary(history: History) -> Vocabulary:
    """Return what the prior knows of the words on the day of a history."""
    _, scores, index, original = _with_answers(_unlisted(history))
    # The editor's taste was fitted to the past answers, so on their own days it would give them away.
    return Vocabulary(index, original, scores[:, _APPEAL if history.day >= FILES_START else _WEIGHT])


@cache
def english_list(name: str, length: int) -> WordList:
    """Return the `open` or the `all` list of a length."""
    words, scores = _read_scored(length)
    weights = np.ones(len(words)) if name == "all" else scores[:, _WEIGHT]
    shares = weights / weights.sum()
    prior = shares if name == "all" else with_floor(shares)
    return WordList(name, words, prior, _zipf(scores), everyday=_everyday(scores), source=Source(name))


@cache
def original_list() -> WordList:
    """Return the first Wordle's guesses and answers."""
    today, scores = _read_scored(5)
    words = _read_words("original-guesses")
    answers, scores = _among(words, original_answers()), scores[_among(today, frozenset(words))]
    prior, everyday = answers / answers.sum(), _everyday(scores)
    return WordList("original", words, prior, _zipf(scores), everyday=everyday, source=Source("original"))


def _zipf(scores: Floats) -> Floats:
    return scores[:, _FREQUENCY] / 100


def _everyday(scores: Floats) -> Flags:
    return scores[:, _EVERYDAY] > 0


@cache
def _read_scored(length: int) -> tuple[tuple[str, ...], Floats]:
    """Read the guesses of a length, and for each the whole numbers that `SOURCES.md` describes."""
    stem = "guesses" if length == 5 else f"english-{length}"
    words = _read_words(stem)
    _heading, _, lines = data_path(f"{stem}-scores.txt").read_bytes().partition(b"\n")
    return words, np.fromstring(lines, np.int32, sep=" ").reshape(len(words), -1).astype(np.float64)


def _read_words(stem: str) -> tuple[str, ...]:
    return tuple(data_path(f"{stem}.txt").read_bytes().decode().split())


def _unlisted(history: History) -> tuple[str, ...]:
    _, _, listed, _ = _with_answers(())
    return tuple(sorted({word for word in history.answers if word not in listed} - {UNKNOWN}))


@lru_cache(3)
def _with_answers(unlisted: tuple[str, ...]) -> tuple[tuple[str, ...], Floats, dict[str, int], Flags]:
    """Return the guesses, their scores, their positions and the original answers among them.

    The `unlisted` answers join them, with the scores of a middling word.
    """
    words, scores = _read_scored(5)
    if unlisted:
        middling = np.sort(scores, axis=0)[len(words) // 2]
        scores = np.insert(scores, np.searchsorted(words, unlisted), middling, axis=0)
        words = tuple(sorted((*words, *unlisted)))
    return words, scores, dict(zip(words, range(len(words)), strict=True)), _among(words, original_answers())


def _among(words: tuple[str, ...], chosen: frozenset[str]) -> Flags:
    return np.fromiter(map(chosen.__contains__, words), np.bool_, len(words))
