"""Go on from advice that is not proven, for a caller who has the time for a proof."""

import math
from dataclasses import replace
from functools import partial

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, Suggestion
from tilewise.solver.best.meter import Meter, budget_for, penalty_for
from tilewise.solver.best.proof.ledger import Ledger, open_ledger, sure_collisions
from tilewise.solver.best.proof.prover import Depth, Finding, Prover
from tilewise.solver.best.proof.running import examine_here, proof_of, run
from tilewise.solver.best.ranking import filled
from tilewise.solver.best.survey import Survey, survey_of
from tilewise.solver.slices import converted


def prove_advice(game: Game, options: Options, advice: Advice, search: Advising | None) -> Advising:
    """Improve `advice` until it is proven or the effort is spent. A position too large for that gets any `search`."""
    meter, allowed = Meter(), budget_for(game, options.effort, "mean").leader
    yield replace(advice, progress=0.0)
    survey = yield from survey_of(game, options, meter)
    ledger = yield from open_ledger(game, options.pool, 1, meter)
    prover = Prover(game, options.pool, survey.probes, meter)
    if not prover.fits_in_memory:
        bound = proof_of(ledger).lower_bound
        bounded = partial(replace, lower_bound=bound, reason="too_large")
        return (yield from converted(search, bounded)) if search else bounded(advice)
    if advice.plan:
        ledger.record(Finding(advice.plan.guess, Depth.BEAM, 0.0, advice.plan))
    reported = -math.inf
    for _ in meter.until(allowed, run(ledger, partial(examine_here, prover))):
        if meter.spent < reported + tuning.REPORT_WORK:
            yield None
        else:
            reported = meter.spent
            yield replace(_merged(advice, survey, ledger), progress=min(meter.spent / allowed, 1))
    return _merged(advice, survey, ledger)


def with_first_bound(game: Game, advice: Advice) -> Advice:
    """Give advice from before the proof a bound that takes no work, in case the time ends there."""
    if advice.proven or advice.rescue or advice.lower_bound is not None:
        return advice
    return replace(advice, lower_bound=2 - float(game.chance_of.max()) + sure_collisions(game), reason="time")


def _merged(advice: Advice, survey: Survey, ledger: Ledger) -> Advice:
    """Put the proof's leader first, unless the earlier advice has a better plan than the proof has found so far."""
    proof, first, game = proof_of(ledger), advice.suggestions[0], ledger.game
    advice = replace(advice, lower_bound=proof.lower_bound, reason=None if proof.proven else "time")
    if not proof.suggestions:
        return advice
    leader, risked = proof.suggestions[0], (advice.win_chance or 0) - (proof.win_chance or 0)
    if not (proof.proven or first.estimate) and leader.score + penalty_for(game) * risked > first.score:
        return advice
    searched = [Suggestion(leader.word, 1, leader.score, leader.possible, leader.chance, leader.worst)]
    for each in advice.suggestions:
        if each.word != leader.word and not each.estimate:
            tied = round(each.score - searched[-1].score, 9) == 0
            searched.append(replace(each, rank=searched[-1].rank if tied else len(searched) + 1))
    suggestions, plan = filled(survey, tuple(searched)), ledger.plans[game.words.index[leader.word]]
    count = min(len(searched), len(suggestions))
    return replace(
        advice,
        suggestions=suggestions,
        proven=proof.proven,
        win_chance=proof.win_chance,
        searched=count,
        plan=plan,
    )
