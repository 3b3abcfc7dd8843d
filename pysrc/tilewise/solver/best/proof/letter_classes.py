"""Bound openers in batches that share some letters. This is bound 8 of docs/search.md.

An opener's colours say which of its letters the answer has. So the shared letters sort the candidates into classes,
and each group lies within one class. A class needs a far narrower table than the whole list does.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from tilewise.arrays import Indices
from tilewise.game.constraints import Constraints
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.dominance import can_compare, dominators
from tilewise.solver.best.node import Node
from tilewise.solver.best.sieve import RulesOut, Sieve
from tilewise.solver.best.table import Table, build_table
from tilewise.solver.slices import complete


def batches(game: Game, guesses: list[int]) -> Iterator[list[int]]:
    """Put guesses together that have the same common letters."""
    words, counts = game.words.words, Counter(letter for word in game.candidates for letter in set(word))
    letters = {guess: sorted((-counts[each], each) for each in set(words[guess])) for guess in guesses}

    def split(alike: list[int], shared: int) -> Iterator[list[int]]:
        """Split guesses by their next letter. Those with a rare one stay together."""
        rest = alike
        if len(alike) > tuning.PROOF_BATCH and shared < game.words.length:
            parts = [list(part) for _, part in groupby(alike, lambda guess: letters[guess][: shared + 1])]
            rest = [guess for part in parts if len(part) < tuning.CLASSES_FROM for guess in part]
            for part in parts:
                yield from split(part, shared + 1) if len(part) >= tuning.CLASSES_FROM else ()
        for start in range(0, len(rest), tuning.PROOF_BATCH):
            yield rest[start : start + tuning.PROOF_BATCH]

    return split(sorted(guesses, key=letters.__getitem__), 0)


def sieve_for_openers(game: Game, bounds: Bounds, root: Node, guesses: Indices) -> RulesOut:
    """Set up a sieve for a batch of first guesses, on a table of equal weights that has every candidate."""
    shared = set.intersection(*map(set, game.words.spell(guesses)))
    if shared and can_compare(game.rules) and len(guesses) >= tuning.CLASSES_FROM:
        return ClassSieve(game, bounds, root, guesses, shared).rules_out
    return Sieve(bounds, root, guesses, game.words.patterns.matrix(game.likeliest, guesses)).rules_out


class ClassSieve(Sieve):
    """A sieve that looks at each group on the table of its class."""

    def __init__(self, game: Game, bounds: Bounds, root: Node, guesses: Indices, shared: set[str]) -> None:
        super().__init__(bounds, root, guesses, game.words.patterns.matrix(game.likeliest, guesses))
        self._game = game
        self._class_of = np.array(
            ["".join(sorted(shared & set(word))) for word in game.words.spell(game.likeliest)]
        )
        self._classes: dict[str, tuple[Indices, Table]] = {}

    def _fewest_collisions(self, group: Indices) -> tuple[int, int]:
        letters = str(self._class_of[group[0]])
        if letters not in self._classes:
            rows = np.flatnonzero(self._class_of == letters)
            self._classes[letters] = rows, self._table_for(letters, self._game.likeliest[rows])
        rows, table = self._classes[letters]
        collisions = table.collisions(tuple(rows.searchsorted(group).tolist()), slice(None))[0]
        return int(collisions.min()), int(collisions[: len(rows)].min())

    def _table_for(self, letters: str, candidates: Indices) -> Table:
        """Only the number of groups matters here, so even hard mode can do without dominated guesses."""
        words, probes = self._game.words, self._table.columns[self._legal]
        probes = self._game.rules.binding(Constraints(least=letters)).allowed(words, probes)
        probes = probes[dominators(words, probes, candidates)[probes] == probes]
        probes = probes[~np.isin(probes, candidates)]
        return complete(build_table(words, candidates, probes, self._table.meter, tuning.PROOF_WORDS))
