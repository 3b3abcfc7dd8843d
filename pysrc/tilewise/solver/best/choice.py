"""Choose the method for a position: several boards, the adversary, a sure thing, the book, or a search."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver import tuning
from tilewise.solver.absurdle import advise_against_adversary
from tilewise.solver.advice import Advice, Advising, renumbered
from tilewise.solver.best.boards import advise_boards
from tilewise.solver.best.book import look_up
from tilewise.solver.best.mean import minimise_mean
from tilewise.solver.best.meter import Meter, budget_for, penalty_for
from tilewise.solver.best.proof.advising import prove_advice, with_first_bound
from tilewise.solver.best.protect import protect
from tilewise.solver.best.ranking import filled
from tilewise.solver.best.safe_opener import has_safe_opener
from tilewise.solver.best.safest import lost_words
from tilewise.solver.best.shortcut import shortcut
from tilewise.solver.best.stored_openers import from_stored_openers
from tilewise.solver.best.survey import survey_of
from tilewise.solver.pools import POOLS, guess_pool
from tilewise.solver.slices import Sliced, converted, quietly

# What a rare word must add to the chance to win. A smaller risk is mostly that of words that are never the answer.
_LEAST_GAIN = 0.005
_ANY_GAIN = 1e-9


def advise_best(game: Game, options: Options) -> Advising:
    """Rank guesses by expected guesses. It answers early, and improves until its work is spent."""
    if not game.rules.feedback.certain:
        raise TilewiseError("bad_option", say("The search needs feedback that is always true."))
    if len(game.open_boards) > 1:
        return (yield from advise_boards(game, options))
    if game.rules.adversarial:
        return (yield from advise_against_adversary(game, options))
    if options.limit == 1 and (without_search := shortcut(game, options)):
        return without_search
    from_book = (yield from _from_book(game, options)) or (yield from from_stored_openers(game, options))
    if options.objective == "worst":
        return from_book or (yield from _with_rescue(game, options, _protect))
    if options.effort < tuning.PROOF_EFFORT or (from_book and not game.words.is_even):
        return from_book or (yield from _with_rescue(game, options, _search))
    return (yield from converted(_prove(game, options, from_book), partial(with_first_bound, game)))


def _prove(game: Game, options: Options, from_book: Advice | None) -> Advising:
    advice = from_book or (yield from _with_rescue(game, replace(options, effort=1), _search))
    if advice.proven or advice.rescue:
        return advice
    return (yield from prove_advice(game, options, advice, None if from_book else _search(game, options)))


def _protect(game: Game, options: Options) -> Advising:
    return protect(game, options, partial(advise_best, game))


def _search(game: Game, options: Options) -> Advising:
    meter, budget = Meter(), budget_for(game, options.effort, "mean")
    survey = yield from survey_of(game, options, meter)
    advice = yield from meter.with_progress(sum(budget), minimise_mean(survey, budget, penalty_for(game)))
    if not _loses_an_everyday_word(game, advice):
        return advice
    careful = yield from quietly(minimise_mean(replace(survey, meter=Meter()), budget, tuning.WIN_FIRST))
    return replace(careful, proven=False) if _keeps_everyday_words(game, careful) else advice


def _loses_an_everyday_word(game: Game, advice: Advice) -> bool:
    """Say whether a plan gives up a word that people know, for being unlikely. In hard mode it often has to."""
    everyday, plan = game.words.everyday, advice.plan
    if everyday is None or game.hard or game.words.is_even or not (plan and plan.lost and game.guesses_left):
        return False
    return bool(everyday[lost_words(game.words, game.likeliest, plan, game.guesses_left)].any())


def _keeps_everyday_words(game: Game, advice: Advice) -> bool:
    return advice.plan is not None and not _loses_an_everyday_word(game, advice)


def _from_book(game: Game, options: Options) -> Sliced[Advice | None]:
    """Return the book's advice, cut or filled to the limit."""
    protecting = options.objective == "worst"
    if not options.book or (protecting and (not game.words.is_even or has_safe_opener(game, options))):
        return None
    if not (from_book := look_up(game, protect=protecting, pool=options.pool)):
        return None
    suggestions = from_book.suggestions
    if 0 < options.limit <= len(suggestions):
        return replace(from_book, suggestions=suggestions[: options.limit], searched=options.limit)
    survey = yield from survey_of(game, options, Meter())
    return replace(from_book, suggestions=filled(survey, suggestions), searched=len(suggestions))


def _with_rescue(game: Game, options: Options, search: Callable[[Game, Options], Advising]) -> Advising:
    """Search within the pool. If that may lose, search all words too: a rare word is worth playing to avoid a loss."""
    advice = yield from search(game, options)
    least = _ANY_GAIN if options.objective == "worst" or game.words.is_even else _LEAST_GAIN
    chance, at_stake = advice.win_chance, _loses_an_everyday_word(game, advice)
    if not POOLS[options.pool].yields_to_a_loss or chance is None or (1 - chance < least and not at_stake):
        return advice
    yield replace(advice, proven=False, progress=0.5)
    wider = yield from quietly(search(game, replace(options, pool="all", limit=1)))
    saves = (wider.win_chance or 0) - chance >= least or (at_stake and _keeps_everyday_words(game, wider))
    return _led_by(wider, advice, game, options) if saves else advice


def _led_by(wider: Advice, advice: Advice, game: Game, options: Options) -> Advice:
    leader = wider.suggestions[0]
    others = [each for each in advice.suggestions if each.word != leader.word]
    listed = (leader, *renumbered(others, 2))
    is_rare = game.words.index[leader.word] not in guess_pool(game, options.pool)
    return replace(
        wider, suggestions=listed[: options.limit or None], rescue=is_rare, searched=advice.searched
    )
