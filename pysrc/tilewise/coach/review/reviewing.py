"""Put a review together, the quickest parts first."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import pairwise

from tilewise.coach.review.headline import headline
from tilewise.coach.review.left import LISTED, likely_left, likely_words, words_left
from tilewise.coach.review.lessons import lesson_of
from tilewise.coach.review.luck import luck
from tilewise.coach.review.preparing import prepared
from tilewise.coach.review.results import Move, Review, counted_row, positions
from tilewise.coach.review.sentences import sentence
from tilewise.coach.review.skill import best_move, judge_fairly
from tilewise.coach.review.turn import Turn
from tilewise.coach.review.viewpoints import Viewpoints, viewpoints_of
from tilewise.coach.typical.difficulty import compared_with_people
from tilewise.game.game import Game
from tilewise.game.played import before_row
from tilewise.game.settings import Options
from tilewise.solver.player import Player, is_over, play_absurdle
from tilewise.solver.slices import Sliced


def reviewing(game: Game, given: Sequence[str], pool: str) -> Generator[Review | None, None, Review]:
    """Review a game in slices, against the best moves of a pool.

    The first early result has the headline and every row. Later ones add the solver's game, the typical player, and
    then one verdict after another.
    """
    game, answers, note = prepared(game, given)
    viewpoints, steps = viewpoints_of(game.words, answers), list(pairwise(positions(game)))
    moves = [_counted(before, after, viewpoints) for before, after in steps]
    result = Review(game, headline(game, moves, answers[0], viewpoints), answers, note, moves=tuple(moves))
    yield result
    result = replace(result, solver=(yield from _solver_game(game, answers, pool, viewpoints)))
    yield result
    result = replace(result, typical=compared_with_people(game, answers[0]))
    # The last rows are the quickest, so this order gives the player most to read soonest.
    for number in reversed(range(len(moves))):
        yield replace(result, moves=tuple(moves))
        moves[number] = yield from _judged(moves[number], *steps[number], pool, viewpoints)
    return replace(result, moves=tuple(moves))


def _counted(before: Game, after: Game, viewpoints: Viewpoints) -> Move:
    return Move(
        **vars(counted_row(after)),
        before=words_left(before),
        likely_before=likely_left(before),
        words=tuple(tuple(likely_words(board)[:LISTED]) for board in after.each_board),
        luck=luck(replace(before, words=viewpoints.plain), after.rows[-1]),
    )


def _judged(move: Move, before: Game, after: Game, pool: str, viewpoints: Viewpoints) -> Sliced[Move]:
    judgement = yield from judge_fairly(before, move.guess, pool, viewpoints)
    lesson = lesson_of(Turn(before, move.guess, move.likely_after, judgement, viewpoints))
    return replace(
        move, **vars(judgement), sentence=sentence(before, after, judgement, move.luck), lesson=lesson
    )


def _solver_game(
    played: Game, answers: Sequence[str | None], pool: str, viewpoints: Viewpoints
) -> Sliced[Game | None]:
    """The solver plays without the past answers, as most people do. Its words left are counted as the player's."""
    game, known = before_row(played, 0), list(filter(None, answers))
    if game.rules.adversarial:
        return (yield from play_absurdle(game, Player(Options(pool=pool))))
    if len(known) < game.boards:
        return None
    game = replace(game, words=viewpoints.plain)
    while not is_over(game):
        game = game.play((yield from best_move(game, pool)), *known)
    return replace(game, words=played.words)
