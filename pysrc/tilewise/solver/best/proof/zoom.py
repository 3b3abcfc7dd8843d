"""Give a position that needs much search a table of its own, which is several times quicker than a huge one."""

import math

import numpy as np

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.dominance import can_compare, dominators
from tilewise.solver.best.legal import EVERY_COLUMN, LegalGuesses
from tilewise.solver.best.node import Node
from tilewise.solver.best.search import Search
from tilewise.solver.best.table import build_table
from tilewise.solver.pools import Pool
from tilewise.solver.slices import Sliced


class ZoomSearch(Search):
    """A search that hands such positions to searches of their own. Plans name words, so they hold on any table.

    Only equal weights are handed over, because each table scales its own.
    """

    def __init__(self, bounds: Bounds, game: Game, pool: Pool) -> None:
        super().__init__(bounds)
        self._game, self._pool = game, pool
        self._zoomed: dict[tuple[tuple[int, ...], int], Search] = {}

    def forget_zooms(self) -> None:
        """Let go of the tables of single positions."""
        self._zoomed.clear()

    def _improve(self, node: Node, cutoff: float) -> Sliced[None]:
        key = node.subset, node.legal
        if key not in self._zoomed and self._may_zoom(node):
            legal, bounds = self.bounds.under(node, math.inf)
            if np.count_nonzero(bounds < self._to_beat(node, cutoff)) >= tuning.ZOOM_MOVES:
                self._zoomed[key] = yield from self._zoom(node, legal[bounds.argsort(kind="stable")])
        if self.width < math.inf or key not in self._zoomed:
            yield from super()._improve(node, cutoff)
            return
        search = self._zoomed[key]
        twin = search.node(tuple(range(len(node.subset))), node.left, EVERY_COLUMN)
        twin.lower_bound, twin.plan = node.lower_bound, node.plan
        yield from search.solve(twin, cutoff)
        node.lower_bound, node.plan = twin.lower_bound, twin.plan

    def _may_zoom(self, node: Node) -> bool:
        sized = tuning.ZOOM_FROM <= len(node.subset) <= tuning.ZOOM_UP_TO
        return sized and self.table.uniform and self.width == math.inf

    def _zoom(self, node: Node, legal: Indices) -> Sliced[Search]:
        """Set up a search on the node's candidates and the undominated probes among its `legal` columns."""
        words, columns = self.table.words, self.table.columns
        candidates, probes = columns[list(node.subset)], columns[legal]
        probes = probes[self._pool.free(words)[probes]]
        if len(probes) and can_compare(self._game.rules):
            probes = probes[dominators(words, probes, candidates, hard=self._game.hard)[probes] == probes]
        table = yield from build_table(words, candidates, probes[~np.isin(probes, candidates)], self.meter)
        return Search(Bounds(table, LegalGuesses(table, self._game, self._pool), self.penalty))
