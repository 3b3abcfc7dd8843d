"""Review: what each row cost and how lucky it was, then the solver's own game. See docs/review.md."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from tilewise.features.played import before_row
from tilewise.features.review.answers import prepared
from tilewise.features.review.luck import luck
from tilewise.features.review.sentences import sentence, words_left
from tilewise.features.review.shapes import MoveJson, ReviewJson, SolverGameJson, SolverRowJson
from tilewise.features.review.skill import Judgement, brief_options, judge
from tilewise.features.simulate import Player, play_absurdle, play_out
from tilewise.rules.game import Game
from tilewise.rules.offers import require
from tilewise.rules.rows import Row
from tilewise.solver.slices import Sliced

_NAMED = 12
_UNJUDGED = Judgement("", None)


@dataclass(frozen=True)
class Move:
    """A row. `before` and `after` count the words left, of which a win leaves none.

    In an early result, a row that is not judged yet has no sentence.
    """

    row: Row
    before: int
    after: int
    luck: int | None
    judgement: Judgement = _UNJUDGED
    sentence: str = ""

    def to_json(self) -> MoveJson:
        """Return one item of `rows`."""
        counts = {"before": self.before, "after": self.after}
        scores = {**vars(self.judgement), "cost": self.judgement.cost, "luck": self.luck}
        return cast("MoveJson", {**vars(self.row), **counts, **scores, "sentence": self.sentence})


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


def review(game: Game, answers: Sequence[str] = ()) -> Generator[Review | None, None, Review]:
    """Review a game in slices. The first early result has every row, and each later one judges another."""
    require(game.words, "review")
    result = Review(*prepared(game, answers))
    moves = [_counted(result.game, number) for number in range(len(result.game.rows))]
    # The last rows are quick and the first is slow, so this order gives the player most to read soonest.
    for number in reversed(range(len(moves))):
        yield replace(result, moves=tuple(moves))
        moves[number] = yield from _judged(result.game, number, moves[number])
    result = replace(result, moves=tuple(moves))
    yield result
    return replace(result, solver=(yield from _solver_game(result)))


def words_after(game: Game) -> list[int]:
    """Count the words left after each row."""
    return [words_left(before_row(game, number + 1)) for number in range(len(game.rows))]


def _counted(game: Game, number: int) -> Move:
    before, row = before_row(game, number), game.rows[number]
    return Move(row, words_left(before), words_left(before_row(game, number + 1)), luck(before, row))


def _judged(game: Game, number: int, move: Move) -> Sliced[Move]:
    before, after = before_row(game, number), before_row(game, number + 1)
    judgement = yield from judge(before, move.row.guess)
    return replace(move, judgement=judgement, sentence=sentence(before, after, judgement, move.luck))


def _solver_game(result: Review) -> Sliced[Game | None]:
    start, known = before_row(result.game, 0), list(filter(None, result.answers))
    if start.rules.adversarial:
        return (yield from play_absurdle(start, Player()))
    player = Player(brief_options(start), opener=result.moves[0].judgement.best)
    return (yield from play_out(start, known, player)) if len(known) == start.boards else None


def _solver_json(game: Game) -> SolverGameJson:
    rows = [
        SolverRowJson(guess=row.guess, pattern=row.pattern, after=after)
        for row, after in zip(game.rows, words_after(game), strict=True)
    ]
    return {"outcome": game.outcome, "rows": rows}


def _mean(scores: Iterable[int | None]) -> int | None:
    given = [score for score in scores if score is not None]
    return round(sum(given) / len(given)) if given else None
