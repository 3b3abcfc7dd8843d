"""Search a large position for the plan that loses the fewest words, whatever it costs in guesses."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.solver import tuning
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.legal import EVERY_COLUMN
from tilewise.solver.best.node import LAST_TWO, Node
from tilewise.solver.best.scope import Scope, open_search
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import Survey, survey_of
from tilewise.solver.groups import partition, score_codes
from tilewise.solver.plan import Plan
from tilewise.solver.slices import Sliced
from tilewise.solver.tuning import Pass
from tilewise.words.word_list import WordList

NO_LOSS = tuning.WIN_FIRST / 2
"""A cutoff that a plan is under if, and only if, it loses no word."""

_SHORT_MAX = 65_535
"""Whole numbers up to this are sorted by radix, which is several times quicker."""


class SafeSearch(Search):
    """A search on equal weights that replaces a plan only by one that loses fewer words.

    Losses come from a few families, so it learns which candidates are to blame, and searches their groups first.
    """

    def __init__(self, bounds: Bounds) -> None:
        super().__init__(bounds)
        self.margin = NO_LOSS
        self._blame = [0.0] * len(self.table.weights)

    def solve(self, node: Node, cutoff: float) -> Sliced[Plan | None]:
        """Solve a node, and blame its candidates if some are lost."""
        plan = yield from super().solve(node, cutoff)
        if plan is None or plan.lost:
            for row in node.subset:
                self._blame[row] += 1 / node.weight
        return plan

    def _in_order(self, children: dict[int, Node]) -> Iterable[tuple[int, Node]]:
        return sorted(children.items(), key=lambda child: -sum(map(self._blame.__getitem__, child[1].subset)))

    def _bound(self, node: Node) -> None:
        """Bound only a node whose bound counts losses. The others' would rule nothing out."""
        if 0 < node.left <= LAST_TWO:
            super()._bound(node)

    def _width_for(self, _node: Node, _cutoff: float) -> float:
        return self.width

    def _by_bound(self, node: Node, limit: float) -> Iterator[tuple[float, int]]:
        if node.left <= LAST_TWO:
            return super()._by_bound(node, limit)
        return ((0.0, column) for column in self.by_pairs(node))

    def by_pairs(self, node: Node) -> list[int]:
        """Order columns by their pairs in a group, fewest first: one large group loses more than many small ones."""
        columns, bounds = self.legal.of_pool(node, *self.bounds.under(node, math.inf))
        columns = columns[
            np.minimum(bounds, _SHORT_MAX).astype(np.uint16).argsort(kind="stable")[: tuning.SAFE_MOVES]
        ]
        codes = self.table.codes.take(node.subset, axis=0)[:, columns]
        self.meter.add(tuning.SAFE_ORDER, len(bounds), codes.size)
        pairs = score_codes(codes, self.table.words.patterns.bins, None, _sum_of_squares)
        return list(columns[pairs.argsort(kind="stable")].tolist())


def _sum_of_squares(sizes: Floats) -> Floats:
    total: Floats = (sizes * sizes).sum(axis=1)
    return total


@dataclass
class SafeRoot:
    """The plan that loses the fewest words so far, with the true `survey` and one that counts all words alike."""

    survey: Survey
    evened: Survey
    search: SafeSearch
    best: Plan | None = None

    def lose_fewest(self, left: int, passes: Iterable[Pass]) -> Sliced[None]:
        """Improve `best` until it loses nothing. The guesses that are best for the likely words get the first try."""
        # These are the guesses that an earlier move's search tried here, so its plan is found again.
        by_pairs = self.search.table.columns[self.search.by_pairs(self.node(left))]
        by_pairs = by_pairs[np.isin(by_pairs, self.survey.pool)].tolist()
        for width, breadth in passes:
            likely = self.survey.shortlist[: min(breadth, tuning.SAFE_FAVOURITES)].tolist()
            for guess in dict.fromkeys(likely + self.evened.shortlist[:breadth].tolist() + by_pairs[:width]):
                cutoff = self.best.cost - NO_LOSS if self.best else math.inf
                self.best = (yield from self.plan_for(guess, left, width, cutoff)) or self.best
                if self.best and not self.best.lost:
                    return

    def shorten(self) -> Sliced[None]:
        """Give a `best` that loses nothing a smaller worst case, with one of the likely words' best guesses."""
        width, breadth = tuning.SAFE_QUICK_PASS
        for guess in self.survey.shortlist[:breadth].tolist():
            while self.best and self.best.worst > 1:
                if not (plan := (yield from self.plan_for(guess, self.best.worst - 1, width))):
                    break
                self.best = plan

    def plan_for(self, guess: int, left: int, width: int, cutoff: float = NO_LOSS) -> Sliced[Plan | None]:
        """Look for a plan that starts with `guess`, by default one that always finishes in `left` guesses."""
        words, candidates = self.evened.game.words, self.evened.candidates
        self.search.width, codes = width, words.patterns.of_guess(words.words[guess], candidates).tolist()
        return self.search.evaluate(self.node(left), guess, codes, cutoff)

    def node(self, left: int) -> Node:
        """Return the position of all the candidates."""
        return self.search.node(tuple(range(len(self.survey.candidates))), left, EVERY_COLUMN)


def open_safe_root(survey: Survey) -> Sliced[SafeRoot]:
    """Set the search up. The candidates keep their order, so that a plan still plays the likelier of a pair first."""
    game, count = survey.game, len(survey.candidates)
    evened = yield from survey_of(
        replace(game, words=_with_equal_priors(game.words)), survey.options, survey.meter
    )
    evened = replace(evened, candidates=survey.candidates)
    most = max(tuning.SAFE_CELLS // count - count, tuning.CORE_PROBES)
    search = yield from open_search(evened, Scope(count, most), tuning.WIN_FIRST)
    return SafeRoot(survey, evened, SafeSearch(search.bounds))


@lru_cache(1)
def _with_equal_priors(words: WordList) -> WordList:
    return replace(words, prior=(words.prior > 0) / len(words.answers))


def guesses_taken(words: WordList, candidates: Indices, plan: Plan | None) -> Indices:
    """Count the guesses that a plan takes for each of the `candidates`, which come likeliest first."""
    if plan is None:
        return np.arange(1, len(candidates) + 1)
    counts = np.ones(len(candidates), np.intp)
    for code, places in partition(words.patterns.of_guess(words.words[plan.guess], candidates)):
        if code != words.patterns.solved:
            counts[places] += guesses_taken(words, candidates[places], plan.children.get(code))
    return counts


def lost_words(words: WordList, candidates: Indices, plan: Plan | None, left: int) -> list[int]:
    """List the candidates that a plan does not find in `left` guesses."""
    return list(candidates[guesses_taken(words, candidates, plan) > left].tolist())
