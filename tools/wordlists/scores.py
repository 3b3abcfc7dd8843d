"""The columns of the files of scores."""

from functools import cache

import numpy as np

from tilewise.arrays import Flags, Floats
from tilewise.lists.prior import COUNTED, Mix
from tools.wordlists import models, sources
from tools.wordlists.logistic import fit

_UNITS = 1e8
_ANY_FORM, _ANY_FORM_ELSEWHERE = 0.02, 0.10  # The editor shuns plurals and past tenses; clones often do not.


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
    since_2025 = Mix(*np.sum(COUNTED[1:], axis=0))
    new_share = since_2025.new / sum(since_2025)
    weight = np.full(len(original), (1 - new_share) / original.sum())
    weight[~original] = new_share * models.with_tails(likeness[~original], _others(), _ANY_FORM_ELSEWHERE)
    return {
        "frequency": _frequency(guesses().words),
        "weight": _whole(weight),
        "appeal": _whole(_appeal(likeness)),
    }


def other_length_columns(words: list[str]) -> dict[str, list[int]]:
    """Score words of another length by what the five-letter answers are like."""
    likeness = models.likeness(guesses(), flags("original-answers"), models.describe(words))
    weight = models.with_tails(likeness, words, _ANY_FORM_ELSEWHERE)
    return {"frequency": _frequency(words), "weight": _whole(weight)}


def _appeal(likeness: Floats) -> Floats:
    """Share one unit among the original answers, and one among the other words."""
    original = flags("original-answers")
    answers = models.taste_design(sources.game_lists()["original-answers"])
    taste = fit(answers, flags("past-answers")[original])
    picks = models.next_pick(answers @ taste)
    appeal = np.empty(len(original))
    appeal[original] = picks / picks.sum()
    liked = likeness * models.liking(guesses(), taste)
    appeal[~original] = models.with_tails(liked[~original], _others(), _ANY_FORM)
    return appeal


def _others() -> list[str]:
    return sorted(set(guesses().words).difference(sources.game_lists()["original-answers"]))


def _frequency(words: list[str]) -> list[int]:
    return [round(100 * sources.frequencies().get(word, 0.0)) for word in words]


def _whole(shares: Floats) -> list[int]:
    """Round to two figures, which is finer than the models are sure of and halves the download."""
    return [max(1, round(float(f"{share * _UNITS:.2g}"))) for share in shares]
