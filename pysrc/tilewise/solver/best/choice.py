"""Choose the method for a position: a sure thing, the book, several boards, or a search for either objective."""

from dataclasses import replace

import numpy as np

from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice, Advising, guess_pool, ranked
from tilewise.solver.best.boards import advise_boards
from tilewise.solver.best.book import look_up
from tilewise.solver.best.budget import budget_for
from tilewise.solver.best.mean import minimise_mean, penalty_for
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.outlook import look
from tilewise.solver.best.standings import filled
from tilewise.solver.best.worst import minimise_worst, reweigher

_PERFECT_UP_TO = 20


def advise_best(game: Game, options: Options) -> Advising:
    """Rank guesses by expected guesses. It answers early, and improves until its work is spent."""
    if len(game.open_boards) > 1:
        return (yield from advise_boards(game, options))
    if options.limit == 1 and (perfect := _perfect_guess(game)):
        return perfect
    protect = game.absurdle or options.objective == "worst"
    booked = look_up(game, protect=protect) if options.book and options.pool == "all" else None
    if booked and protect and not game.words.is_even:
        guesses = np.array([game.words.index[each.word] for each in booked.suggestions])
        booked = (yield from reweigher(game, guesses))(booked)
    if booked and 0 < options.limit <= len(booked.suggestions):
        return Advice(booked.suggestions[: options.limit], booked.proven, booked.win_chance)
    outlook = yield from look(game, options, Meter())
    if booked:
        return Advice(filled(outlook, booked.suggestions), booked.proven, booked.win_chance)
    budget = budget_for(game.words, options.effort, protect=protect)
    if protect:
        return (yield from minimise_worst(outlook, budget))
    return (yield from minimise_mean(outlook, budget, penalty_for(game)))


def _perfect_guess(game: Game) -> Advice | None:
    """Look for a likeliest candidate that tells all the others apart, which nothing can beat."""
    count, left = len(game.fitting), game.guesses_left
    if count > _PERFECT_UP_TO or (left == 1 and count > 1):
        return None
    guesses = guess_pool(game, candidates_only=True)
    guesses = guesses[game.chance_of[guesses] == game.chance_of[game.fitting].max()]
    for guess in guesses[:, None]:
        if len(set(game.words.patterns.of_guess(game.words.spell(guess)[0], game.fitting).tolist())) == count:
            (first,) = ranked(game, guess, 2 - game.chance_of[guess], 1, costs=np.zeros(1))
            return Advice(
                (replace(first, worst=min(count, 2)),),
                proven=True,
                win_chance=None if left is None else min(left, 1.0),
            )
    return None
