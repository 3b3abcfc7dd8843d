"""The two models behind the priors: what looks like an answer, and what the editor likes.

Both learn from the original answers alone, so the known answers outside that list are a fair test of them.
"""

from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from tilewise.arrays import Flags, Floats
from tools.wordlists import sources, traits

# The editor's next picks are modelled as this share of the past ones, drawn again: about three months.
HORIZON = 0.1

_FORM_SPREAD = 0.7
_SURPRISE_SPREAD = 0.15
_READINESS_POWER = 0.2
_OBSCURE_TAIL = 0.10
_EVERYDAY_LEVEL = 50
# Set, not learnt: the original list has a few mild words that the public lists rate like the worst.
_TABOO = 0.01


@dataclass(frozen=True)
class Described:
    """Words with their traits, as [words, traits]."""

    words: list[str]
    familiarity: Floats
    form: Floats

    def among(self, chosen: list[str]) -> Flags:
        """Flag the words that are in `chosen`."""
        return np.isin(self.words, chosen)


def describe(words: list[str]) -> Described:
    """Work out the traits that mean the same at every length."""
    return Described(words, traits.table(words, traits.familiarity), traits.table(words, traits.form))


def design(*blocks: tuple[Floats, float]) -> Floats:
    """Join an intercept and blocks of traits, each scaled by the spread expected of its coefficients."""
    intercept = np.full(len(blocks[0][0]), 100.0)
    return np.column_stack([intercept, *(traits * spread for traits, spread in blocks)])


def fit(described: Floats, chosen: Flags) -> LogisticRegression:
    """Fit a logistic regression with a standard normal prior on each coefficient of a `design`."""
    return LogisticRegression(C=1, fit_intercept=False, solver="newton-cholesky", tol=1e-12).fit(
        described, chosen
    )


def likeness(guesses: Described, original: Flags, judged: Described) -> Floats:
    """Return the chance that the maker of the original list would have taken each judged word."""
    model = fit(design((guesses.familiarity, 1), (guesses.form, 2)), original)
    chances: Floats = model.predict_proba(design((judged.familiarity, 1), (judged.form, 2)))[:, 1]
    return chances


def taste_design(answers: list[str]) -> Floats:
    """Describe the original answers for the model of the editor. The traits of form follow the intercept."""
    spreads = {traits.form: _FORM_SPREAD, traits.familiarity: 0.2, traits.meaning: 0.15, traits.spelling: 0.1}
    surprises = np.array([[sources.surprises()[word]] for word in answers])
    blocks = [(traits.table(answers, kind), spread) for kind, spread in spreads.items()]
    return design(*blocks, (surprises - surprises.mean(), _SURPRISE_SPREAD))


def next_pick(taste: LogisticRegression, answers: Floats) -> Floats:
    """Return the chance that each answer, if still unused, is picked within the horizon."""
    odds: Floats = np.exp(taste.decision_function(answers)) * HORIZON
    return odds / (1 + odds)


def liking(guesses: Described, taste: LogisticRegression) -> Floats:
    """Carry the editor's taste in forms, such as a dislike of insults and past tenses, over to any word."""
    factors: Floats = np.exp(guesses.form @ taste.coef_[0, 1 : 1 + guesses.form.shape[1]] * _FORM_SPREAD)
    return factors


def readiness(guesses: Described) -> Floats:
    """Favour the words that come to a language model's mind more readily than their traits would suggest.

    Those are the words of everyday speech that dictionaries and frequency lists undercount.
    """
    scored = guesses.among(list(sources.surprises()))
    surprises = np.array([sources.surprises()[word] for word in guesses.words if word in sources.surprises()])
    described = design((guesses.familiarity, 1), (guesses.form, 1))[scored]
    expected = described @ np.linalg.lstsq(described, surprises)[0]
    factors = np.ones(len(scored))
    factors[scored] = np.exp(_READINESS_POWER * (expected - surprises))
    return factors


def with_tails(weights: Floats, words: list[str], any_form: float) -> Floats:
    """Return shares that keep a part for obscure words, and `any_form` for familiar ones of any form."""
    parts = (
        (1 - _OBSCURE_TAIL - any_form, weights),
        (_OBSCURE_TAIL, np.sqrt(weights)),
        (any_form, np.array([_everyday(word) for word in words])),
    )
    shares: Floats = np.sum([share * part / part.sum() for share, part in parts], axis=0)
    shares *= np.where(list(map(traits.is_taboo, words)), _TABOO, 1)
    shares /= shares.sum()
    return shares


def _everyday(word: str) -> float:
    level = sources.scowl_levels("english", "american").get(word, 80)
    return (level <= _EVERYDAY_LEVEL) * (1 + min(sources.frequencies().get(word, 0.0), 4) ** 2)
