"""Rule out many guesses at once, because their large groups overlap. This is bound 7 of docs/search.md."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Codes, Indices, machine_words
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.node import LAST_TWO, Node
from tilewise.solver.groups import group_cells

RulesOut: TypeAlias = Callable[[int, float], bool]
"""Given a guess and a cutoff, says whether the guess is shown to cost that much or more."""


def sieve_for(bounds: Bounds, node: Node, columns: Indices) -> RulesOut:
    """Set up a sieve for the columns that a proof has yet to rule out, unless there are too few for it to pay."""
    if bounds.table.uniform and len(node.subset) >= tuning.SIEVE_FROM and len(columns) >= tuning.SIEVE_MOVES:
        return Sieve(bounds, node, columns, bounds.table.codes[list(node.subset)][:, columns]).rules_out
    return no_sieve


def no_sieve(_guess: int, _cutoff: float) -> bool:
    """Rule nothing out."""
    return False


class Sieve:
    """Bounds for `guesses`, which are known by any numbers and have these `codes`, at a node of equal weights.

    A guess starts with its one-step bound. Each of its largest groups has a rise: the guesses that the group is known
    to take beyond that bound. A look at one group gives rises to all the groups that overlap it.
    """

    def __init__(self, bounds: Bounds, node: Node, guesses: Indices, codes: Codes) -> None:
        self._table, self._rows = bounds.table, np.array(node.subset)
        self._legal = bounds.legal.columns(node.legal, node.subset)
        self._candidates = (
            self._rows if isinstance(self._legal, slice) else self._legal.searchsorted(self._rows)
        )
        # A rise counts collisions, and with two guesses left each of them is also a lost game.
        self._price = 1 + bounds.penalty * (node.left - 1 == LAST_TWO)
        share = tuning.HARD_SIEVE_GROUPS if bounds.legal.narrows else tuning.SIEVE_GROUPS
        patterns, followed = self._table.words.patterns, int(share * len(codes) ** 0.5) + 1
        groups, self._members = _largest_groups(codes, patterns.bins, followed)
        may_win = (codes == patterns.solved).any(axis=0)
        self._one_step = bounds.of(node, (len(codes) - groups).astype(np.float64), may_win.astype(np.float64))
        self._lower_bounds = self._one_step.copy()
        self._place_of = dict(zip(guesses.tolist(), range(len(guesses)), strict=True))
        # `_members` and `_rises` hold only the guesses that may still need a look: those at the places `_open`.
        self._open, self._asked = np.arange(len(guesses)), np.zeros(len(guesses), np.bool_)
        self._rises = np.zeros(self._members.shape[1:], np.int16)
        self._looked_at: set[bytes] = set()
        self._next_tidying = tuning.SIEVE_TIDYING
        self._table.meter.add(tuning.SIEVE, codes.size, len(guesses))

    def rules_out(self, guess: int, cutoff: float) -> bool:
        """Say whether a guess costs `cutoff` or more, from the groups so far or else from a look at its own."""
        if (place := self._place_of.get(guess)) is None:
            return False
        if self._lower_bounds.item(place) < cutoff and not self._asked.item(place):
            one_step, self._asked[place] = self._one_step.item(place), True
            rise = self._rise_of(int(self._open.searchsorted(place)), (cutoff - one_step) / self._price)
            self._lower_bounds[place] = one_step + self._price * rise
            if len(self._looked_at) >= self._next_tidying:
                self._drop_settled(cutoff)
        return bool(self._lower_bounds.item(place) >= cutoff)

    def _rise_of(self, at: int, needed: float) -> int:
        """Look at an open guess's groups until they have risen as `needed`, or that seems out of reach."""
        rises: list[int] = self._rises[:, at].tolist()
        if sum(rises) >= needed:
            return sum(rises)
        members = self._members[:, :, at].T.copy()
        sizes = np.bitwise_count(members).sum(axis=1).tolist()
        hopes = {
            group: _usual_rise(size)
            for group, size in enumerate(sizes)
            if size >= tuning.SIEVE_SMALLEST and members[group].tobytes() not in self._looked_at
        }
        while sum(rises) < needed:
            gains = {group: max(hope - rises[group], 0) for group, hope in hopes.items()}
            if not gains or sum(rises) + tuning.SIEVE_HOPE * sum(gains.values()) < needed:
                break
            best = max((gain / (sizes[each] + tuning.LOOK_ROWS), each) for each, gain in gains.items())[1]
            del hopes[best]
            self._look_at(members[best])
            rises = self._rises[:, at].tolist()
        return sum(rises)

    def _look_at(self, members: Codes) -> None:
        """No guess splits this group more than `most` ways, so in any part of it all but so many collide."""
        self._looked_at.add(members.tobytes())
        group = self._rows[np.unpackbits(members.view(np.uint8)).nonzero()[0]]
        of_any, of_candidates = self._fewest_collisions(group)
        most = len(group) - of_any
        # The one-step bound assumes a next guess that both splits best and may win. Where only a word that cannot win
        # splits best, one of the two is lost, which costs one more guess.
        only_probes = self._price == 1 and of_candidates > of_any
        shared = np.bitwise_count(self._members & members[:, None, None]).sum(axis=0, dtype=np.int16)
        np.maximum(self._rises, shared - (most - only_probes), out=self._rises)
        self._table.meter.add(tuning.SIEVE_LOOK, self._members.size)

    def _fewest_collisions(self, group: Indices) -> tuple[int, int]:
        """Return the fewest collisions in a group after any guess, and after one that may be an answer."""
        collisions = self._table.collisions(tuple(group.tolist()), self._legal)[0]
        return int(collisions.min()), int(collisions[self._candidates].min())

    def _drop_settled(self, cutoff: float) -> None:
        """Stop following the guesses that are done with. One that would win a tie needs a guess more to be."""
        bounds = self._one_step[self._open] + self._price * self._rises.sum(axis=0)
        settled = self._asked[self._open] | (bounds >= cutoff + 1)
        self._lower_bounds[self._open], self._asked[self._open] = bounds, settled
        kept = np.flatnonzero(~settled)
        self._open = self._open[kept]
        self._members, self._rises = self._members.take(kept, axis=-1), self._rises.take(kept, axis=-1)
        self._next_tidying = len(self._looked_at) + tuning.SIEVE_TIDYING


def _usual_rise(size: int) -> float:
    scale, power = tuning.USUAL_GROUPS
    return max(size - scale * float(size**power), 0) + 1


def _largest_groups(codes: Codes, bins: int, count: int) -> tuple[Indices, Codes]:
    """Count each guess's groups in `codes` [candidates, guesses], and list the members of its `count` largest.

    A member is a bit, in an array [words of 64 bits, largest groups, guesses].
    """
    totals, blocks = [], []
    for cells, groups in group_cells(codes, bins):
        sizes = np.bincount(cells.ravel(), minlength=cells.shape[1] * groups)
        by_guess, ranks = sizes.reshape(-1, groups), np.zeros(len(sizes), np.uint8)
        totals.append(np.count_nonzero(by_guess, axis=1))
        for rank in range(1, count + 1):
            largest = by_guess.argmax(axis=1) + np.arange(len(by_guess)) * groups
            ranks[largest[sizes[largest] > 0]] = rank
            sizes[largest] = 0
        blocks.append(ranks[cells].T)
    ranked = np.ascontiguousarray(np.concatenate(blocks))
    members = [machine_words(np.packbits(ranked == rank, axis=1)).T for rank in range(1, count + 1)]
    return np.concatenate(totals), np.ascontiguousarray(np.stack(members, axis=1))
