"""Run a proof in this process, and say how it stands."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np

from tilewise.solver.advice import Reason, Suggestion, ranked
from tilewise.solver.best.meter import penalty_for
from tilewise.solver.best.proof.ledger import Ledger
from tilewise.solver.best.proof.prover import Depth, Finding, Prover, Task
from tilewise.solver.best.sieve import no_sieve

Examiner: TypeAlias = Callable[[Iterator[Task]], Iterator[Finding | None]]
"""Carries out tasks, and yields each finding. It also yields None as a pause, several times a second."""


@dataclass(frozen=True, kw_only=True)
class Opener(Suggestion):
    """A first guess. With equal priors, `total` counts the guesses that its plan takes over all the answers."""

    total: int | None = None


@dataclass(frozen=True)
class Proof:
    """The best first guesses found, with the first one's chance to win.

    Of all the `guesses`, so many are `ruled_out`, and so many still `open`. The ranking is `proven` when none is open,
    and `reason` says why a proof stopped short of that. No plan at all takes fewer guesses on average than
    `lower_bound`, if a lost game counts as `penalty` guesses more.
    """

    suggestions: tuple[Opener, ...]
    proven: bool
    win_chance: float | None
    lower_bound: float
    penalty: float
    guesses: int
    ruled_out: int
    open: int
    reason: Reason | None
    ledger: Ledger = field(compare=False, repr=False)
    strategy: str = "best"
    unit: str = "guesses"

    @property
    def progress(self) -> float:
        """The share of the guesses that is settled."""
        return 1 - self.open / self.guesses


def proof_of(ledger: Ledger, reason: Reason | None = None) -> Proof:
    """Say how a proof stands. The `reason` counts only if it is not done."""
    game, still_open, leaders = ledger.game, len(ledger.open), _leaders(ledger)
    unit, win_chance = float(game.chance_of.max()), None
    if leaders:
        lost = ledger.plans[game.words.index[leaders[0].word]].lost
        win_chance = max(1 - lost * unit, 0.0) if game.guesses_left else 0.0
    bounds = ledger.lower_bound[ledger.guesses]
    lowest = float(np.ceil(bounds.min())) if game.words.is_even else float(bounds.min())
    ruled_out = int(np.count_nonzero(bounds >= ledger.cutoff))
    counts = len(ledger.guesses), ruled_out, still_open, reason if still_open else None
    return Proof(leaders, not still_open, win_chance, lowest * unit, penalty_for(game), *counts, ledger)


def _leaders(ledger: Ledger) -> tuple[Opener, ...]:
    game, plans = ledger.game, ledger.plans
    costs = np.array([plan.cost for plan in plans.values()])
    totals = costs - penalty_for(game) * np.array([plan.lost for plan in plans.values()])
    ranking = ranked(
        game, np.array(list(plans), np.intp), totals * game.chance_of.max(), ledger.keep, costs=costs
    )
    return tuple(
        Opener(
            **vars(replace(each, worst=plans[game.words.index[each.word]].worst)),
            total=round(each.score * len(game.fitting)) if game.words.is_even else None,
        )
        for each in ranking
    )


def run(ledger: Ledger, examiner: Examiner) -> Generator[None, None, None]:
    """Fill the ledger in, until no guess is open."""
    for tasks in ledger.stages():
        for finding in examiner(tasks):
            if finding:
                ledger.record(finding)
            yield


def examine_here(prover: Prover, tasks: Iterator[Task]) -> Iterator[Finding | None]:
    """Carry out tasks in this process."""
    for depth, guesses, cutoff in tasks:
        rules_out = (yield from prover.sieve(guesses)) if depth is Depth.BOUND else no_sieve
        for guess in guesses:
            if rules_out(guess, cutoff):
                yield Finding(guess, depth, cutoff)
            else:
                yield (yield from prover.examine(depth, guess, cutoff))
