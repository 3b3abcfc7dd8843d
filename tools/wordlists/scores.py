"""The columns of the files of scores."""

from datetime import date
from functools import cache

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.words.history import FILES_START, packaged_history
from tools.wordlists import models, sources
from tools.wordlists.everyday import is_everyday

_UNITS = 1e8
_FIRST_EDITED = date(2022, 11, 7)  # Earlier answers came in a shuffled order, so they show nobody's taste.
_ANY_FORM, _ANY_FORM_ELSEWHERE = 0.02, 0.10  # The editor shuns plurals and past tenses; clones often do not.
# What `open` keeps for words outside the original answers. It is fixed, so that the list never follows the history.
_OPEN_OTHERS = 0.09576138


@cache
def guesses() -> models.Described:
    """Return the accepted guesses with their traits."""
    return models.describe(sources.game_lists()["guesses"])


@cache
def flags(name: str) -> Flags:
    """Flag the guesses that are on one of the game's lists."""
    return guesses().among(sources.game_lists()[name])


def five_letter_columns() -> dict[str, list[int]]:
    """Score the accepted guesses. `weight` is the `open` list's prior, which owes nothing to past answers."""
    original = flags("original-answers")
    likeness = models.likeness(guesses(), original, guesses())
    weight = np.full(len(original), (1 - _OPEN_OTHERS) / original.sum())
    weight[~original] = _OPEN_OTHERS * models.with_tails(likeness[~original], _others(), _ANY_FORM_ELSEWHERE)
    return {
        **_familiarity(guesses().words),
        "weight": _whole(weight),
        "appeal": _whole(_appeal(likeness)),
    }


def other_length_columns(words: list[str]) -> dict[str, list[int]]:
    """Score words of another length by what the five-letter answers are like."""
    likeness = models.likeness(guesses(), flags("original-answers"), models.describe(words))
    weight = models.with_tails(likeness, words, _ANY_FORM_ELSEWHERE)
    return {**_familiarity(words), "weight": _whole(weight)}


def _appeal(likeness: Floats) -> Floats:
    """Share one unit among the original answers, and one among the other words.

    Only the past answers are used: every later day can then be replayed with this column.
    """
    original = flags("original-answers")
    answers = models.taste_design(sources.game_lists()["original-answers"])
    used, shuffled = (
        guesses().among(list(packaged_history().before(day).answers))[original]
        for day in (FILES_START, _FIRST_EDITED)
    )
    taste = models.fit(answers[~shuffled], used[~shuffled])
    picks = models.next_pick(taste, answers)
    appeal = np.empty(len(original))
    appeal[original] = picks / picks.sum()
    liked = likeness * models.liking(guesses(), taste) * models.readiness(guesses())
    appeal[~original] = models.with_tails(liked[~original], _others(), _ANY_FORM)
    return appeal


def _others() -> list[str]:
    return sorted(set(guesses().words).difference(sources.game_lists()["original-answers"]))


def _familiarity(words: list[str]) -> dict[str, list[int]]:
    return {
        "frequency": [round(100 * sources.frequencies().get(word, 0.0)) for word in words],
        "everyday": [int(is_everyday(word)) for word in words],
    }


def _whole(shares: Floats) -> list[int]:
    """Round to two figures, which is finer than the models are sure of and halves the download."""
    return [max(1, round(float(f"{share * _UNITS:.2g}"))) for share in shares]
