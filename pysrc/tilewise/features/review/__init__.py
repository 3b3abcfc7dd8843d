"""Review: what each row cost and how lucky it was, then the solver's own game. See docs/review.md."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace

from tilewise.features.played import before_row
from tilewise.features.review.answers import prepared
from tilewise.features.review.luck import luck
from tilewise.features.review.sentences import sentence, words_left
from tilewise.features.review.skill import Judgement, judge
from tilewise.features.simulate import Player, play_absurdle, play_out
from tilewise.rules.game import Game
from tilewise.rules.rows import Row
from tilewise.solver.slices import Sliced

_NAMED = 12


@dataclass(frozen=True)
class Move:
    """A reviewed row. `before` and `after` count the words left, and a win leaves none."""

    row: Row
    before: int
    after: int
    judgement: Judgement
    luck: int | None
    sentence: str

    def to_json(self) -> dict[str, object]:
        """Return one item of `rows`."""
        counts = {"before": self.before, "after": self.after}
        scores = {**vars(self.judgement), "cost": self.judgement.cost, "luck": self.luck}
        return {**vars(self.row), **counts, **scores, "sentence": self.sentence}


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

    def to_json(self) -> dict[str, object]:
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
            "solver": self.solver and _solver_json(self.solver),
        }


def review(game: Game, answers: Sequence[str] = ()) -> Generator[Review | None, None, Review]:
    """Review a game in slices, yielding the review so far after each row."""
    result = Review(*prepared(game, answers))
    for number in range(len(result.game.rows)):
        yield result
        result = replace(result, moves=(*result.moves, (yield from _move(result.game, number))))
    yield result
    return replace(result, solver=(yield from _solver_game(result)))


def words_after(game: Game) -> list[int]:
    """Count the words left after each row."""
    return [words_left(before_row(game, number + 1)) for number in range(len(game.rows))]


def _move(game: Game, number: int) -> Sliced[Move]:
    before, after, row = before_row(game, number), before_row(game, number + 1), game.rows[number]
    judgement = yield from judge(before, row.guess)
    fortune = luck(before, row)
    said = sentence(before, after, judgement, fortune)
    return Move(row, words_left(before), words_left(after), judgement, fortune, said)


def _solver_game(result: Review) -> Sliced[Game | None]:
    start, known = before_row(result.game, 0), list(filter(None, result.answers))
    if start.absurdle:
        return (yield from play_absurdle(start, Player()))
    return (yield from play_out(start, known, Player())) if len(known) == start.boards else None


def _solver_json(game: Game) -> dict[str, object]:
    rows = [{**vars(row), "after": after} for row, after in zip(game.rows, words_after(game), strict=True)]
    return {"outcome": game.outcome, "rows": rows}


def _mean(scores: Iterable[int | None]) -> int | None:
    given = [score for score in scores if score is not None]
    return round(sum(given) / len(given)) if given else None
