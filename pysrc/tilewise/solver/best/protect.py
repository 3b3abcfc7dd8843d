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
from tilewise.solver.slices import converted, quietly, reporting


def protect(game: Game, options: Options, advise: Callable[[Options], Advising]) -> Advising:
    """Put safety first. The result is never less likely to win than what `advise` gives by default."""

    def stage(number: int, stages: int = 3) -> Callable[[Advice], Advice]:
        return lambda advice: replace(
            with_win_chance(game, advice), progress=(number + advice.progress) / stages
        )

    if has_safe_opener(game, options):
        limit = options.limit and max(options.limit, Options.limit)
        usual = yield from quietly(advise(replace(options, objective="mean", effort=1, limit=limit)))
        safe = led_by_safe_opener(game, usual, options.limit)
        if _chance(safe) >= _chance(usual):
            return safe
    planned = yield from reporting(_planned(game, options), stage(0))
    if planned and _cannot_lose(game, planned):
        return planned
    # Keep the default search short of a full proof, which would leave no time for the last stage.
    endless = options.effort >= tuning.PROOF_EFFORT and not game.words.is_even
    default = advise(replace(options, objective="mean", effort=1 if endless else options.effort))
    usual = with_win_chance(game, (yield from reporting(default, stage(1))))
    if planned and _chance(planned) >= _chance(usual):
        # The risk is already slight. A plan with less could only lose more words, each of them rarer.
        if 1 - _chance(planned) < tuning.SLIGHT_RISK and len(game.fitting) > tuning.WEIGHED_UP_TO:
            return planned
        usual = usual if usual.proven and game.words.is_even else planned
    if game.words.is_even or (not game.rows and len(game.fitting) > tuning.MAX_CANDIDATES):
        # With equal priors the default puts winning first already, and no live search does better than a book's.
        # A proof says nothing of the worst case, unless the plan can lose.
        return replace(usual, proven=usual.proven and usual.win_chance != 1)

    def safer(advice: Advice) -> Advice:
        chosen = max(with_win_chance(game, advice), usual, key=_chance)
        return replace(chosen, proven=False, progress=advice.progress)

    return safer((yield from reporting(converted(_likeliest_win(game, options), safer), stage(2))))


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
    # Among plans that are all safe, a proof of the quickest is worth no longer a wait than the default's.
    brief = budget if seeks_shortest(game) else budget_for(game, options.effort, "mean")
    if in_reach and (sure := (yield from meter.with_progress(sum(budget), minimise_worst(survey, brief)))):
        return sure
    budget = budget._replace(leader=meter.spent + budget.leader)
    return (yield from meter.with_progress(sum(budget), advise_guarded(survey, budget)))
