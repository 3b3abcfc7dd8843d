"""The state of a proof: what is known of each first guess, and what to examine next."""

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from tilewise.arrays import ROUNDING, Flags, Floats, Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.proof.letter_classes import batches
from tilewise.solver.best.proof.prover import Depth, Finding, Task
from tilewise.solver.best.search import margin_for
from tilewise.solver.plan import Plan
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import Sliced


@dataclass
class Ledger:
    """The `guesses` of a position and pool, most promising first, of which the `keep` best are wanted.

    The arrays have an entry for every word of the list. No plan that starts with a word costs less than its
    `lower_bound`, which is the two-step bound or better where it is `bounded`. Costs are those of a `Plan`, with the
    likeliest candidate weighing 1.
    """

    game: Game
    pool: str
    keep: int
    guesses: Indices
    lower_bound: Floats
    bounded: Flags
    plans: dict[int, Plan] = field(default_factory=dict)

    @property
    def question(self) -> str:
        """A fingerprint of all that the costs depend on."""
        game, rules = self.game, self.game.rules
        asked = (
            game.words.words,
            rules.feedback.name,
            rules.difficulty,
            game.guesses_left,
            self.pool,
            penalty_for(game),
        )
        arrays = game.chance_of, game.legal, np.sort(self.guesses)
        return f"{zlib.crc32(repr(asked).encode()):08x}{zlib.crc32(np.concatenate(arrays).tobytes()):08x}"

    @property
    def cutoff(self) -> float:
        """What a guess must cost less than to earn a place, or tie for one."""
        costs = sorted(plan.cost for plan in self.plans.values())
        last = costs[self.keep - 1] if len(costs) >= self.keep else math.inf
        return last + margin_for(penalty_for(self.game), uniform=self.game.words.is_even)

    @property
    def open(self) -> Indices:
        """The guesses that are neither ruled out nor known exactly. The proof is done when there are none."""
        unknown = self.lower_bound < self.cutoff
        unknown[[guess for guess, plan in self.plans.items() if plan.cost <= self.lower_bound[guess]]] = False
        return self.guesses[unknown[self.guesses]]

    def record(self, finding: Finding) -> None:
        """Enter what a look at a guess has shown."""
        guess, plan = finding.guess, finding.plan
        self.lower_bound[guess] = max(self.lower_bound[guess], finding.lower_bound)
        self.bounded[guess] |= finding.depth is not Depth.BEAM
        if plan and (
            guess not in self.plans or finding.depth is Depth.EXACT or plan.cost < self.plans[guess].cost
        ):
            self.plans[guess] = plan

    def stages(self) -> list[Iterator[Task]]:
        """List the work. Each task is made when it is asked for, so that it gets the lowest cutoff so far."""
        return [self._beams(), self._bounds(), self._searches(self._no_loss), self._searches(math.inf)]

    @property
    def _no_loss(self) -> float:
        """A cutoff that only plans which never lose are under. Ruling out the others is much the easier proof."""
        return tuning.WIN_FIRST / 2 if self.game.words.is_even else math.inf

    def _beams(self) -> Iterator[Task]:
        """Find good plans, to have a low cutoff from the start. Where they lose games, go on looking."""
        for place, guess in enumerate(self.guesses[: self.keep + tuning.PROOF_PATIENCE].tolist()):
            early = place < self.keep + tuning.PROOF_FAVOURITES
            if not self.bounded[guess] and (early or self.cutoff > self._no_loss):
                yield Task(Depth.BEAM, [guess], self.cutoff if early else self._no_loss)

    def _bounds(self) -> Iterator[Task]:
        wanted = self.open
        for guesses in batches(self.game, wanted[~self.bounded[wanted]].tolist()):
            yield Task(Depth.BOUND, guesses, self.cutoff)

    def _searches(self, ceiling: float) -> Iterator[Task]:
        """The lowest bounds go first: they may lower the cutoff, and they raise the bound on all."""
        guesses = self.open
        for guess in guesses[np.argsort(self.lower_bound[guesses], kind="stable")].tolist():
            if self.lower_bound[guess] < (cutoff := min(self.cutoff, ceiling)):
                yield Task(Depth.EXACT, [guess], cutoff)


def sure_collisions(game: Game) -> float:
    """Return the share of the candidates that collides after any guess, since none has more groups than patterns."""
    return float(game.chance_of[game.likeliest[game.words.patterns.bins :]].sum())


def open_ledger(game: Game, pool: str, keep: int, meter: Meter) -> Sliced[Ledger]:
    """Start a proof, with each guess's one-step bound."""
    guesses, size = guess_pool(game, pool), len(game.words)
    if len(guesses) * len(game.fitting) <= tuning.EXACT_PAIRS:
        collisions, misses = yield from collisions_and_misses(game.words, guesses, game.fitting, meter)
    else:
        collisions = misses = np.full(len(guesses), sure_collisions(game))
    at_least, lower_bound = 2 - game.chance_of[guesses], np.full(size, math.inf)
    lower_bound[guesses] = (at_least + collisions - ROUNDING) / game.chance_of.max()
    order = np.argsort((at_least + misses).round(9), kind="stable")
    return Ledger(game, pool, keep or len(guesses), guesses[order], lower_bound, np.zeros(size, np.bool_))
