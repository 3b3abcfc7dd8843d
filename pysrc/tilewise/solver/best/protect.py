"""Protect my streak, on one board: a plan that cannot lose, or else the best chance to win."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from tilewise.lists.words import WordList
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best.budget import budget_for
from tilewise.solver.best.estimate import estimated_win_chance, expected_guesses
from tilewise.solver.best.mean import minimise_mean
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.survey import survey_of
from tilewise.solver.best.worst import minimise_worst
from tilewise.solver.slices import converted, reporting


def protect(game: Game, options: Options, advise: Callable[[Options], Advising]) -> Advising:
    """Put safety first. The result is never less likely to win than what `advise` gives by default."""

    def stage(number: int, stages: int = 3) -> Callable[[Advice], Advice]:
        return lambda advice: replace(
            with_win_chance(game, advice), progress=(number + advice.progress) / stages
        )

    if sure := (yield from reporting(_sure_advice(game, options), stage(0))):
        return sure
    # A default that went on to a proof would leave no time for the last stage.
    endless = options.effort >= tuning.PROOF_EFFORT and not game.words.is_even
    default = advise(replace(options, objective="mean", effort=1 if endless else options.effort))
    usual = with_win_chance(game, (yield from reporting(default, stage(1))))
    if game.words.is_even:
        # The default puts winning first already. Its proof says nothing of the worst case, unless it can lose.
        return replace(usual, proven=usual.proven and usual.win_chance != 1)

    def safer(advice: Advice) -> Advice:
        advice = with_win_chance(game, advice)
        chosen = advice if (advice.win_chance or 0) >= (usual.win_chance or 0) else usual
        return replace(chosen, proven=False, progress=advice.progress)

    return safer((yield from reporting(converted(_likeliest_win(game, options), safer), stage(2))))


def with_win_chance(game: Game, advice: Advice) -> Advice:
    """Estimate the chance to win of advice that has no plan to take it from."""
    if advice.win_chance is not None or game.guesses_left is None:
        return advice
    return replace(
        advice, win_chance=estimated_win_chance(game, advice.suggestions[0].word, game.guesses_left)
    )


def _likeliest_win(game: Game, options: Options) -> Advising:
    meter, budget = Meter(), budget_for(game, options.effort / 2, "worst")
    survey = yield from survey_of(game, options, meter)
    return (yield from meter.with_progress(sum(budget), minimise_mean(survey, budget, tuning.WIN_FIRST)))


def _sure_advice(game: Game, options: Options) -> Generator[Advice | None, None, Advice | None]:
    """Search for a plan that cannot lose. Many candidates count as equally likely, and their scores are estimates."""
    count = len(game.fitting)
    if count > tuning.SURE_UP_TO or game.guesses_left == 1 < count:
        return None
    evened = count > tuning.WEIGHED_UP_TO and not game.words.is_even
    meter, budget = Meter(), budget_for(game, options.effort, "worst")
    survey = yield from survey_of(
        replace(game, words=_evened(game.words)) if evened else game, options, meter
    )
    work = meter.with_progress(sum(budget), minimise_worst(survey, budget))
    if not evened:
        return (yield from work)
    guesses = np.sort(survey.shortlist)
    estimates = yield from expected_guesses(game, guesses, meter)
    scores = dict(zip(game.words.spell(guesses), estimates.tolist(), strict=True))

    def reweighed(advice: Advice) -> Advice:
        suggestions = (
            replace(
                each, score=scores.get(each.word, each.score), chance=game.chance(each.word), estimate=True
            )
            for each in advice.suggestions
        )
        return replace(advice, suggestions=tuple(suggestions), proven=False)

    sure = yield from reporting(work, reweighed)
    return sure and reweighed(sure)


@lru_cache(1)
def _evened(words: WordList) -> WordList:
    return replace(words, prior=(words.prior > 0) / len(words.answers))
