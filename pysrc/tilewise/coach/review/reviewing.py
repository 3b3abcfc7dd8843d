"""Review: what each row cost and how lucky it was, then the solver's own game. See docs/review.md."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import pairwise

from tilewise.coach.review.answers import prepared
from tilewise.coach.review.left import likely_left, likely_words, words_left
from tilewise.coach.review.luck import luck
from tilewise.coach.review.results import Move, Review, counted_row, positions
from tilewise.coach.review.sentences import sentence
from tilewise.coach.review.skill import best_move, judge
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.played import before_row
from tilewise.game.settings import Options
from tilewise.solver.player import Player, is_over, play_absurdle
from tilewise.solver.slices import Sliced


def reviewing(
    game: Game, answers: Sequence[str] = (), pool: str = "all"
) -> Generator[Review | None, None, Review]:
    """Review a game in slices, against the best moves of a pool.

    The first early result has every row, and each later one judges another.
    """
    require(game.words, "review")
    result = Review(*prepared(game, answers))
    steps = list(pairwise(positions(result.game)))
    moves = [_counted(*step) for step in steps]
    # The last rows are the quickest, so this order gives the player most to read soonest.
    for number in reversed(range(len(moves))):
        yield replace(result, moves=tuple(moves))
        moves[number] = yield from _judged(moves[number], *steps[number], pool)
    result = replace(result, moves=tuple(moves))
    yield result
    return replace(result, solver=(yield from _solver_game(result, pool)))


def _counted(before: Game, after: Game) -> Move:
    return Move(
        **vars(counted_row(after)),
        before=words_left(before),
        likely_before=likely_left(before),
        words=likely_words(after),
        luck=luck(before, after.rows[-1]),
    )


def _judged(move: Move, before: Game, after: Game, pool: str) -> Sliced[Move]:
    judgement = yield from judge(before, move.row.guess, pool)
    return replace(move, **vars(judgement), sentence=sentence(before, after, judgement, move.luck))


def _solver_game(result: Review, pool: str) -> Sliced[Game | None]:
    """The solver plays the moves that a review would name, and those that this one has named need no second search."""
    game, known = before_row(result.game, 0), list(filter(None, result.answers))
    if game.rules.adversarial:
        return (yield from play_absurdle(game, Player(Options(pool=pool))))
    if len(known) < game.boards:
        return None
    named = {result.game.rows[:number]: move.best for number, move in enumerate(result.moves)}
    while not is_over(game):
        guess = named.get(game.rows) or (yield from best_move(game, pool))
        game = game.play(guess, *known)
    return game
