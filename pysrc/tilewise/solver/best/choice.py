"""Choose the method for a position: several boards, the adversary, a sure thing, the book, or a search."""

from dataclasses import replace
from functools import partial

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver import tuning
from tilewise.solver.absurdle import advise_against_adversary
from tilewise.solver.advice import Advice, Advising
from tilewise.solver.best.boards import advise_boards
from tilewise.solver.best.book import look_up
from tilewise.solver.best.budget import budget_for, penalty_for
from tilewise.solver.best.mean import minimise_mean
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.proof.advising import prove_advice, with_first_bound
from tilewise.solver.best.protect import protect
from tilewise.solver.best.ranking import filled
from tilewise.solver.best.rescue import with_rescue
from tilewise.solver.best.safe_opener import has_safe_opener
from tilewise.solver.best.shortcut import shortcut
from tilewise.solver.best.stored_openers import from_stored_openers
from tilewise.solver.best.survey import survey_of
from tilewise.solver.slices import Sliced, converted


def advise_best(game: Game, options: Options) -> Advising:
    """Rank guesses by expected guesses. It answers early, and improves until its work is spent."""
    if not game.rules.feedback.certain:
        raise TilewiseError("bad_option", say("The search needs feedback that is always true."))
    if len(game.open_boards) > 1:
        return (yield from advise_boards(game, options))
    if game.rules.adversarial:
        return (yield from advise_against_adversary(game, options))
    if options.limit == 1 and (settled := shortcut(game, options)):
        return settled
    booked = (yield from _from_book(game, options)) or (yield from from_stored_openers(game, options))
    if options.objective == "worst":
        return booked or (yield from with_rescue(game, options, _protect))
    if options.effort < tuning.PROOF_EFFORT or (booked and not game.words.is_even):
        return booked or (yield from with_rescue(game, options, _search))
    return (yield from converted(_prove(game, options, booked), partial(with_first_bound, game)))


def _prove(game: Game, options: Options, booked: Advice | None) -> Advising:
    advice = booked or (yield from with_rescue(game, replace(options, effort=1), _search))
    if advice.proven or advice.rescue:
        return advice
    return (yield from prove_advice(game, options, advice, None if booked else _search(game, options)))


def _protect(game: Game, options: Options) -> Advising:
    return protect(game, options, partial(advise_best, game))


def _search(game: Game, options: Options) -> Advising:
    meter, budget = Meter(), budget_for(game, options.effort, "mean")
    survey = yield from survey_of(game, options, meter)
    return (yield from meter.with_progress(sum(budget), minimise_mean(survey, budget, penalty_for(game))))


def _from_book(game: Game, options: Options) -> Sliced[Advice | None]:
    """Return the book's advice, cut or filled to the limit."""
    protecting = options.objective == "worst"
    if not options.book or (protecting and (not game.words.is_even or has_safe_opener(game, options))):
        return None
    if not (booked := look_up(game, protect=protecting, pool=options.pool)):
        return None
    suggestions = booked.suggestions
    if 0 < options.limit <= len(suggestions):
        return replace(booked, suggestions=suggestions[: options.limit], searched=options.limit)
    survey = yield from survey_of(game, options, Meter())
    return replace(booked, suggestions=filled(survey, suggestions), searched=len(suggestions))
