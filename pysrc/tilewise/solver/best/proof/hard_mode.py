"""In hard mode a coloured letter rules out most guesses, so its group is searched on a table of the words with it."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.legal import EVERY_COLUMN, LegalGuesses
from tilewise.solver.best.node import Node
from tilewise.solver.best.proof.zoom import ZoomSearch
from tilewise.solver.best.table import Table, build_table
from tilewise.solver.plan import Plan
from tilewise.solver.pools import Pool
from tilewise.solver.slices import Sliced, complete


class HardModeSearch(ZoomSearch):
    """A search on equal weights that hands each such group to the search of its rarest coloured letter.

    It adds each letter's table to `tables` when that is first needed, so that a later search can use it too.
    """

    def __init__(self, bounds: Bounds, game: Game, pool: Pool, tables: dict[str, Table]) -> None:
        super().__init__(bounds, game, pool)
        self._tables, self._spelt = tables, game.words.spell(self.table.columns)
        self._words_with = Counter(letter for word in self._spelt for letter in set(word))
        # With each letter's search goes the row that each candidate has in its table.
        self._searches: dict[str, tuple[ZoomSearch, list[int]]] = {}
        # The node is kept so that no other can get its `id`.
        self._owners: dict[int, tuple[Node, ZoomSearch]] = {}

    def _parts(self) -> Iterator[ZoomSearch]:
        return (search for search, _ in self._searches.values())

    @property
    def bytes_used(self) -> int:
        """Roughly how many bytes this search and the letters' remember."""
        return super().bytes_used + sum(search.bytes_used for search in self._parts())

    def forget_zooms(self) -> None:
        """Let go of the tables of single positions, in the letters' searches too."""
        super().forget_zooms()
        for search in self._parts():
            search.forget_zooms()

    def solve(self, node: Node, cutoff: float) -> Sliced[Plan | None]:
        """Solve a node in the search that it belongs to."""
        if id(node) not in self._owners:
            return (yield from super().solve(node, cutoff))
        _, owner = self._owners[id(node)]
        owner.width, owner.truncations = self.width, 0
        plan = yield from owner.solve(node, cutoff)
        self.truncations += owner.truncations
        return plan

    def child(self, node: Node, guess: int, code: int, rows: list[int]) -> Node:
        """Return the node that a group leads to. It is a letter's, if the guess has one that the group has."""
        coloured = set(self._game.words.words[guess]) & set(self._spelt[rows[0]])
        if node.legal != EVERY_COLUMN or not coloured:
            return super().child(node, guess, code, rows)
        search, row_of = self._search_for(
            min(coloured, key=lambda letter: (self._words_with[letter], letter))
        )
        # A group's node depends on its parent only for the guesses that are left and legal.
        child = search.child(node, guess, code, [row_of[row] for row in rows])
        if child.plan is None or child.plan.cost > child.lower_bound:
            self._owners[id(child)] = child, search
        return child

    def _search_for(self, letter: str) -> tuple[ZoomSearch, list[int]]:
        if letter not in self._searches:
            has_it = np.array([letter in word for word in self._spelt])
            columns, candidates = self.table.columns[has_it], has_it[: len(self.table.weights)]
            if letter not in self._tables:
                parts = np.split(columns, [int(candidates.sum())])
                work = build_table(self.table.words, parts[0], parts[1], self.meter, tuning.PROOF_WORDS)
                self._tables[letter] = complete(work)
            table = self._tables[letter]
            bounds = Bounds(table, LegalGuesses(table, self._game, self._pool), self.penalty)
            self._searches[letter] = (
                ZoomSearch(bounds, self._game, self._pool),
                (candidates.cumsum() - 1).tolist(),
            )
        return self._searches[letter]
