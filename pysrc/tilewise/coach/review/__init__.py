"""Review: what each row cost and how lucky it was, then the solver's own game. See docs/review.md."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

from tilewise.coach.review.answers import prepared
from tilewise.coach.review.left import likely_left, likely_words, words_left
from tilewise.coach.review.luck import luck
from tilewise.coach.review.sentences import sentence
from tilewise.coach.review.shapes import MoveJson, ReviewJson, SolverGameJson, SolverRowJson
from tilewise.coach.review.skill import Judgement, best_move, judge
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.played import before_row
from tilewise.game.rows import Row
from tilewise.game.settings import Options
from tilewise.solver.player import Player, is_over, play_absurdle
from tilewise.solver.slices import Sliced

_NAMED = 12
_UNJUDGED = Judgement("", None)


@dataclass(frozen=True)
class Move:
    """A row. `before` and `after` count the words left, of which a win leaves none.

    The `likely` counts are those of the plausible words, and `words` names the first of them after the row, by board.
    In an early result, a row that is not judged yet has no sentence.
    """

    row: Row
    before: int
    after: int
    luck: int | None
    judgement: Judgement = _UNJUDGED
    sentence: str = ""
    likely_before: int = 0
    likely_after: int = 0
    words: tuple[tuple[str, ...], ...] = ()

    def to_json(self) -> MoveJson:
        """Return one item of `rows`."""
        counts = {"before": self.before, "after": self.after}
        likely = {"likely_before": self.likely_before, "likely_after": self.likely_after}
        scores = {**vars(self.judgement), "cost": self.judgement.cost, "luck": self.luck}
        said = {"sentence": self.sentence, "words": list(map(list, self.words))}
        return cast("MoveJson", {**vars(self.row), **counts, **likely, **scores, **said})


@dataclass(frozen=True)
class Review:
    """`answers` has one item a board, None if it is unknown. The `solver` plays only if all are known."""

    game: Game
    answers: tuple[str | None, ...]
    note: str | None = None
    moves: tuple[Move, ...] = ()
    solver: Game | None = None

    @property
    def skill(self) -> int | None:
        """The mean skill of the rows."""
        return _mean(move.judgement.skill for move in self.moves)

    @property
    def luck(self) -> int | None:
        """The mean luck of the rows."""
        return _mean(move.luck for move in self.moves)

    def to_json(self) -> ReviewJson:
        """Return the review as the page and `--json` get it."""
        game = self.game
        return {
            "outcome": game.outcome,
            "guesses": len(game.rows),
            "start": words_left(before_row(game, 0)),
            "answers": list(self.answers),
            "candidates": [game.words.spell(board.likeliest[:_NAMED]) for board in game.each_board],
            "note": self.note,
            "skill": self.skill,
            "luck": self.luck,
            "rows": [move.to_json() for move in self.moves],
            "solver": _solver_json(self.solver) if self.solver else None,
        }


def review(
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


def positions(game: Game) -> list[Game]:
    """Return the start, and the position after each row."""
    return [before_row(game, number) for number in range(len(game.rows) + 1)]


def _counted(before: Game, after: Game) -> Move:
    row = after.rows[-1]
    move = Move(row, words_left(before), words_left(after), luck(before, row), words=likely_words(after))
    return replace(move, likely_before=likely_left(before), likely_after=likely_left(after))


def _judged(move: Move, before: Game, after: Game, pool: str) -> Sliced[Move]:
    judgement = yield from judge(before, move.row.guess, pool)
    return replace(move, judgement=judgement, sentence=sentence(before, after, judgement, move.luck))


def _solver_game(result: Review, pool: str) -> Sliced[Game | None]:
    """The solver plays the moves that a review would name, and those that this one has named need no second search."""
    game, known = before_row(result.game, 0), list(filter(None, result.answers))
    if game.rules.adversarial:
        return (yield from play_absurdle(game, Player(Options(pool=pool))))
    if len(known) < game.boards:
        return None
    named = {result.game.rows[:number]: move.judgement.best for number, move in enumerate(result.moves)}
    while not is_over(game):
        guess = named.get(game.rows) or (yield from best_move(game, pool))
        game = game.play(guess, *known)
    return game


def _solver_json(game: Game) -> SolverGameJson:
    rows = [
        SolverRowJson(
            guess=row.guess, pattern=row.pattern, after=words_left(after), likely_after=likely_left(after)
        )
        for row, after in zip(game.rows, positions(game)[1:], strict=True)
    ]
    return {"outcome": game.outcome, "rows": rows}


def _mean(scores: Iterable[int | None]) -> int | None:
    given = [score for score in scores if score is not None]
    return round(sum(given) / len(given)) if given else None
