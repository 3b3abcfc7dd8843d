"""Examine first guesses one at a time, on one table that holds the whole position."""

import math
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import numpy as np

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.legal import EVERY_COLUMN, LegalGuesses
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.node import NO_LIMIT, Node
from tilewise.solver.best.proof.hard_mode import HardModeSearch
from tilewise.solver.best.proof.letter_classes import sieve_for_openers
from tilewise.solver.best.proof.zoom import ZoomSearch
from tilewise.solver.best.search import Search
from tilewise.solver.best.sieve import RulesOut, no_sieve
from tilewise.solver.best.table import Table, build_table
from tilewise.solver.plan import Plan
from tilewise.solver.pools import POOLS
from tilewise.solver.slices import Sliced


class Depth(Enum):
    """How closely to look at a guess."""

    BEAM = "a plan, by a beam search"
    BOUND = "a lower bound, from the best guess for each of its groups"
    EXACT = "the best plan, or a proof that none is under the cutoff"


class Task(NamedTuple):
    """Guesses to examine, which matter only if they cost less than `cutoff`."""

    depth: Depth
    guesses: list[int]
    cutoff: float


class Finding(NamedTuple):
    """What a look at one guess has shown. A plan that costs the `lower_bound` is its best."""

    guess: int
    depth: Depth
    lower_bound: float
    plan: Plan | None = None


@dataclass
class Prover:
    """A position, with the `probes` that its plans may need. What one guess's search finds, the next can use."""

    game: Game
    pool: str
    probes: Indices
    meter: Meter
    _table: Table | None = None
    _search: ZoomSearch | None = None
    _letter_tables: dict[str, Table] = field(default_factory=dict)

    @property
    def fits_in_memory(self) -> bool:
        """Whether the table is small enough to build."""
        candidates = len(self.game.fitting)
        return candidates * (candidates + len(self.probes)) <= tuning.PROOF_CELLS

    def sieve(self, guesses: list[int]) -> Sliced[RulesOut]:
        """Set up a sieve for some guesses, if the candidates are equally likely."""
        search = yield from self._open_search()
        if not search.table.uniform:
            return no_sieve
        return sieve_for_openers(self.game, search.bounds, self._root(search), np.array(guesses))

    def examine(self, depth: Depth, guess: int, cutoff: float) -> Sliced[Finding]:
        """Look at one guess."""
        game, search = self.game, (yield from self._open_search())
        root = self._root(search)
        codes = game.words.patterns.of_guess(game.words.words[guess], game.likeliest).tolist()
        if depth is Depth.BOUND:
            bound = search.two_step_bound(root, guess, codes, cutoff)
            yield
            return Finding(guess, depth, bound)
        search.width = tuning.PROOF_BEAM if depth is Depth.BEAM else math.inf
        plan = yield from search.evaluate(root, guess, codes, cutoff)
        bound = 0.0 if depth is Depth.BEAM else plan.cost if plan else cutoff
        return Finding(guess, depth, bound, plan)

    def _root(self, search: Search) -> Node:
        return search.node(
            tuple(range(len(self.game.fitting))), self.game.guesses_left or NO_LIMIT, EVERY_COLUMN
        )

    def _open_search(self) -> Sliced[Search]:
        """Return the search, and start it afresh when it remembers too much."""
        game = self.game
        self._table = self._table or (
            yield from build_table(game.words, game.likeliest, self.probes, self.meter, tuning.PROOF_WORDS)
        )
        if self._search is None or self._search.bytes_used > tuning.PROOF_MEMORY:
            legal = LegalGuesses(self._table, game, POOLS[self.pool])
            bounds = Bounds(self._table, legal, penalty_for(game))
            if legal.narrows and self._table.uniform and game.words.feedback.additive:
                self._search = HardModeSearch(bounds, game, POOLS[self.pool], self._letter_tables)
            else:
                self._search = ZoomSearch(bounds, game, POOLS[self.pool])
        self._search.forget_zooms()
        return self._search
