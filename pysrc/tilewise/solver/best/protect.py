"""Protect my streak, on one board: a plan that cannot lose, or else the best chance to win."""

from collections.abc import Callable, Generator
from dataclasses import replace

from tilewise.game.game import Game
from tilewise.game.settings import MAX_ROWS, Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best.estimate import estimated_win_chance
from tilewise.solver.best.guarded import advise_guarded
from tilewise.solver.best.mean import minimise_mean
from tilewise.solver.best.meter import Meter, budget_for
from tilewise.solver.best.safe_opener import has_safe_opener, led_by_safe_opener
from tilewise.solver.best.survey import survey_of
from tilewise.solver.best.worst import minimise_worst, seeks_shortest
from tilewise.solver.slices import Sliced, converted, quietly, reporting

_STAGES = 3
"""A search for a safe plan, the default search, and a search for the likeliest win."""


def protect(game: Game, options: Options, advise: Callable[[Options], Advising]) -> Advising:
    """Put safety first. The result is never less likely to win than what `advise` gives by default."""
    if has_safe_opener(game, options) and (opening := (yield from _safe_opening(game, options, advise))):
        return opening
    planned = yield from reporting(_planned(game, options), _in_stage(game, 0))
    if planned and _cannot_lose(game, planned):
        return planned
    # Keep the default search short of a full proof, which would leave no time for the last stage.
    endless = options.effort >= tuning.PROOF_EFFORT and not game.words.is_even
    default = advise(replace(options, objective="mean", effort=1 if endless else options.effort))
    safest = with_win_chance(game, (yield from reporting(default, _in_stage(game, 1))))
    if planned and _chance(planned) >= _chance(safest):
        # The risk is already slight. A plan with less could only lose more words, each of them rarer.
        if 1 - _chance(planned) < tuning.SLIGHT_RISK and len(game.fitting) > tuning.WEIGHED_UP_TO:
            return planned
        if not (safest.proven and game.words.is_even):
            safest = planned
    # With equal priors the default already puts winning first. And no live search finds a better opener than the book.
    if game.words.is_even or (not game.rows and len(game.fitting) > tuning.MAX_CANDIDATES):
        # The default's proof is about the average. It covers safety too only where no plan is sure to win.
        return replace(safest, proven=safest.proven and safest.win_chance != 1)
    return (yield from _safer_than(safest, game, options))


def _in_stage(game: Game, number: int) -> Callable[[Advice], Advice]:
    """Return a function that turns one stage's early advice into that of the whole work."""
    return lambda advice: replace(
        with_win_chance(game, advice), progress=(number + advice.progress) / _STAGES
    )


def _safe_opening(
    game: Game, options: Options, advise: Callable[[Options], Advising]
) -> Sliced[Advice | None]:
    """Put the stored safe opener at the head of the default openers, unless theirs is likelier to win."""
    limit = options.limit and max(options.limit, Options.limit)
    default = yield from quietly(advise(replace(options, objective="mean", effort=1, limit=limit)))
    safe = led_by_safe_opener(game, default, options.limit)
    return safe if _chance(safe) >= _chance(default) else None


def _safer_than(safest: Advice, game: Game, options: Options) -> Advising:
    """Search for the likeliest win, and keep the advice at hand unless that is as safe."""

    def safer(advice: Advice) -> Advice:
        chosen = max(with_win_chance(game, advice), safest, key=_chance)
        return replace(chosen, proven=False, progress=advice.progress)

    return safer((yield from reporting(converted(_likeliest_win(game, options), safer), _in_stage(game, 2))))


def _chance(advice: Advice) -> float:
    return advice.win_chance or 0.0


def _cannot_lose(game: Game, advice: Advice) -> bool:
    worst = advice.suggestions[0].worst
    return worst is not None and worst <= (game.guesses_left or MAX_ROWS)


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


def _planned(game: Game, options: Options) -> Generator[Advice | None, None, Advice | None]:
    """Look for a plan that cannot lose: the best such, where that is in reach. Else lose the fewest words."""
    count = len(game.fitting)
    if count > tuning.SURE_UP_TO or game.guesses_left == 1 < count:
        return None
    meter, budget = Meter(), budget_for(game, options.effort, "worst")
    survey = yield from survey_of(game, options, meter)
    in_reach = count <= tuning.WEIGHED_UP_TO or (
        game.words.is_even and len(game.words.answers) <= tuning.MAX_CANDIDATES
    )
    # Once a plan is safe, looking for a quicker one gets only the time that the default search would get.
    brief = budget if seeks_shortest(game) else budget_for(game, options.effort, "mean")
    if in_reach and (sure := (yield from meter.with_progress(sum(budget), minimise_worst(survey, brief)))):
        return sure
    budget = budget._replace(leader=meter.spent + budget.leader)
    return (yield from meter.with_progress(sum(budget), advise_guarded(survey, budget)))
