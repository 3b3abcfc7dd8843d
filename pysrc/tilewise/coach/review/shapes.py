"""A review as the page and `--json` get it. docs/review.md says what each field means."""

from typing import TypedDict

from tilewise.game.game import Outcome


class SolverRowJson(TypedDict):
    guess: str
    pattern: str
    after: int
    likely_after: int


class MoveJson(SolverRowJson):
    before: int
    likely_before: int
    words: list[list[str]]
    best: str
    skill: int | None
    expected: float | None
    best_expected: float | None
    risk: float
    estimate: bool
    cost: float | None
    luck: int | None
    sentence: str


class SolverGameJson(TypedDict):
    outcome: Outcome
    rows: list[SolverRowJson]


class ReviewJson(TypedDict):
    outcome: Outcome
    guesses: int
    start: int
    answers: list[str | None]
    candidates: list[list[str]]
    note: str | None
    skill: int | None
    luck: int | None
    rows: list[MoveJson]
    solver: SolverGameJson | None
