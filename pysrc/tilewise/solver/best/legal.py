"""Which columns of a table may be played: that depends on the pool, and in hard mode on the rows so far."""

from functools import lru_cache
from itertools import compress

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.feedback.patterns import GREY, decode
from tilewise.game.constraints import Constraints
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.solver import tuning
from tilewise.solver.best.bitsets import Columns
from tilewise.solver.best.node import Node
from tilewise.solver.best.table import Subset, Table
from tilewise.solver.pools import Pool

EVERY_COLUMN = 0


@lru_cache(1024)
def _coloured(code: int, length: int) -> list[bool]:
    return [colour != GREY for colour in decode(code, length)]


class LegalGuesses:
    """Sets of columns that the rules allow, each known by a number. A set is an integer with one bit a column.

    Bounds are taken over such a set, which may hold candidates that the pool does not allow. That can only lower them.
    """

    def __init__(self, table: Table, game: Game, pool: Pool) -> None:
        self._table, self._rules, self._pool = table, game.rules, pool
        self._free = pool.free(table.words)[table.columns]
        self._all_free, self._none_free = bool(self._free.all()), not self._free.any()
        self.narrows = game.rules.restricts_guesses and not self._none_free
        self._sets = [(1 << len(table.columns)) - 1]
        self._numbers = {self._sets[EVERY_COLUMN]: EVERY_COLUMN}
        self._meeting: dict[tuple[int, str], int] = {}
        self._meeting_one: dict[Constraints, int] = {}

    @property
    def bytes_used(self) -> int:
        """Roughly how many bytes the sets take."""
        return (len(self._sets) + len(self._meeting)) * (len(self._free) // 7 + tuning.NODE_BYTES)

    def after(self, legal: int, guess: int, code: int) -> int:
        """Return what the rules leave of the set `legal` when the word `guess` gets `code`."""
        word = self._table.words.words[guess]
        # Most rows differ only in grey letters, which ask nothing in hard mode.
        every_letter_counts = self._rules.ultra or self._rules.feedback.alphabetical
        key = code, word if every_letter_counts else "".join(compress(word, _coloured(code, len(word))))
        meeting = self._meeting.get(key)
        if meeting is None:
            meeting = self._meeting[key] = self._meet(
                self._rules.constraints(Row(word, decode(code, len(word))))
            )
        narrowed = self._sets[legal] & meeting
        number = self._numbers.setdefault(narrowed, len(self._sets))
        if number == len(self._sets):
            self._sets.append(narrowed)
        return number

    def columns(self, legal: int, subset: Subset) -> Columns:
        """Return the columns of a set. They always include the subset's own."""
        if self._none_free:
            return np.array(subset)
        if legal == EVERY_COLUMN:
            return slice(None)
        packed = np.frombuffer(self._sets[legal].to_bytes(len(self._free) // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0]

    def in_pool(self, node: Node, column: int) -> bool:
        """Say whether the pool allows a column in a position."""
        return self._all_free or bool(self._free[column]) or column in self._likely_enough(node)

    def of_pool(self, node: Node, columns: Indices, bounds: Floats) -> tuple[Indices, Floats]:
        """Keep the columns that the pool allows in a position, with their bounds."""
        if self._all_free:
            return columns, bounds
        allowed = self._free.copy()
        allowed[self._likely_enough(node)] = True
        return columns[allowed[columns]], bounds[allowed[columns]]

    def _likely_enough(self, node: Node) -> list[int]:
        weights = self._table.weights
        least = self._pool.least_weight(weights[node.subset[0]], node.weight)
        return [row for row in node.subset if weights[row] >= least]

    def _meet(self, constraints: Constraints) -> int:
        """Meet the constraints one at a time: there are few single ones, so each is worked out once."""
        table, columns = self._table, self._sets[EVERY_COLUMN]
        for part in constraints.parts():
            if part not in self._meeting_one:
                allowed = np.zeros(len(table.words), np.bool_)
                allowed[part.allowed(table.words, table.columns)] = True
                packed = np.packbits(allowed.take(table.columns), bitorder="little")
                self._meeting_one[part] = int.from_bytes(packed.tobytes(), "little")
            columns &= self._meeting_one[part]
        return columns
