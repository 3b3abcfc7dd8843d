"""Advice in Nerdle, where `35+12=47` also wins if the answer is `12+35=47`.

The main search counts on a guess winning against one answer at most, so Nerdle has this small one. Its answers are
equally likely, and nearly every group is solved within two guesses, so a simple bound leaves few guesses to try.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice, Advising, ranked
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import Sliced, converted

_MOST_CANDIDATES = 300
_FIRST_TRIES, _LATER_TRIES = 40, 12
_LOST_GAME = 10_000
"""What a lost game costs, in guesses: enough to put the chance to win first."""
_BLOCK_CELLS = 300_000


@dataclass(frozen=True)
class Result:
    """What a plan comes to over all its candidates: the guesses, the games that are `lost`, and the longest game."""

    guesses: int
    lost: int
    worst: int

    @property
    def cost(self) -> int:
        """The number that the search keeps lowest."""
        return self.guesses + _LOST_GAME * self.lost


def can_plan(game: Game) -> bool:
    """Say whether this search is the one for a position."""
    return _matters(game) and len(game.fitting) <= _MOST_CANDIDATES


def _matters(game: Game) -> bool:
    return game.words.has_other_orders and game.boards == 1 and not game.rules.adversarial


def advise(game: Game, options: Options, main_search: Callable[[Game, Options], Advising]) -> Advising:
    """Rank guesses by the guesses to go. The `main_search` stands in where this one cannot serve.

    Its plans still win, and sometimes sooner than it says. So nothing that it finds is proven here.
    """
    if can_plan(game) and options.objective == "mean":
        return _planned_advice(game, options)
    if not _matters(game):
        return main_search(game, options)
    return converted(main_search(game, options), lambda each: replace(each, proven=False, lower_bound=None))


def _planned_advice(game: Game, options: Options) -> Advising:
    """The candidates are few and nearly always hold a good guess, so they make the early advice."""
    planner, guesses = Planner(game, options.pool), guess_pool(game, options.pool)
    candidates = np.intersect1d(guesses, game.fitting)
    early = yield from _ranking(game, planner, candidates, replace(options, limit=1))
    if options.limit == 1 and early.suggestions[0].score == 1:
        return early
    yield replace(early, proven=False, progress=0.2)
    return (yield from _ranking(game, planner, guesses, options))


def _ranking(game: Game, planner: "Planner", guesses: Indices, options: Options) -> Sliced[Advice]:
    size = len(game.fitting)
    bounds = yield from planner.bounds(game.fitting, guesses, planner.left)
    order = np.lexsort((-game.win_chance_of[guesses], bounds)).tolist()
    wanted = min(options.limit or _FIRST_TRIES, _FIRST_TRIES)
    found: dict[int, Result] = {}
    for place in order[:_FIRST_TRIES]:
        if len(found) >= wanted and bounds[place] >= sorted(each.cost for each in found.values())[wanted - 1]:
            break
        found[place] = yield from planner.result_of(game.words.words[guesses[place]])
    # The guesses that were not tried come last, with their bounds as estimates.
    costs = (bounds + max(each.cost for each in found.values())).astype(np.float64)
    scores = bounds % _LOST_GAME / size
    for place, result in found.items():
        costs[place], scores[place] = result.cost, result.guesses / size
    results = {game.words.words[guesses[place]]: result for place, result in found.items()}
    suggestions = tuple(
        replace(each, worst=results[each.word].worst)
        if each.word in results
        else replace(each, estimate=True)
        for each in ranked(game, guesses, scores, options.limit, costs=costs)
    )
    best = results[suggestions[0].word]
    unchecked = order[len(found) :] if planner.is_exact else order
    return Advice(
        suggestions,
        proven=not unchecked or bool(best.cost <= bounds[unchecked[0]]),
        win_chance=1 - best.lost / size if game.guesses_left != 0 else 0.0,
        searched=len(found),
    )


class Planner:
    """Finds good plans from one position. They are the best ones for as long as it `is_exact`."""

    def __init__(self, game: Game, pool: str = "all") -> None:
        self._game, self._words = game, game.words
        # Hard mode always allows a candidate, so later guesses keep to those.
        self._only_candidates = game.hard or pool == "candidates"
        self._known: dict[tuple[bytes, int], Result] = {}
        self.is_exact = not game.hard
        self.left = game.guesses_left or 0
        """The guesses that are left. From 0 down, no more games can be lost."""

    def result_of(self, guess: str) -> Sliced[Result]:
        """Return what a guess comes to, when good play follows it."""
        return self._after(self._game.fitting, guess, self.left)

    def _after(self, candidates: Indices, guess: str, left: int) -> Sliced[Result]:
        groups = defaultdict(list)
        codes = self._words.codes_of(guess, candidates)
        for candidate, code in zip(candidates.tolist(), codes.tolist(), strict=True):
            groups[code].append(candidate)
        won = len(groups.pop(self._words.patterns.solved, ()))
        guesses, lost, worst = len(candidates), (len(candidates) - won) * (left == 1), 0
        for group in groups.values():
            result = yield from self._best(np.array(group), left - 1)
            guesses, lost, worst = guesses + result.guesses, lost + result.lost, max(worst, result.worst)
        return Result(guesses, lost, worst + 1)

    def _best(self, candidates: Indices, left: int) -> Sliced[Result]:
        if np.ptp(self._words.first_order[candidates]) == 0:
            return Result(len(candidates), 0, 1)
        key = candidates.tobytes(), left
        if key not in self._known:
            first_orders = self._words.first_order
            winners = np.flatnonzero(np.isin(first_orders, first_orders[candidates], kind="table"))
            best = yield from self._best_of(
                candidates, candidates if self._only_candidates else winners, left
            )
            # A guess that cannot win takes at least two guesses for each candidate.
            if best.cost > 2 * len(candidates) and left != 1 and not self._only_candidates:
                best = yield from self._best_of(candidates, np.arange(len(self._words)), left, best)
            self._known[key] = best
        return self._known[key]

    def _best_of(
        self, candidates: Indices, guesses: Indices, left: int, best: Result | None = None
    ) -> Sliced[Result]:
        bounds = yield from self.bounds(candidates, guesses, left)
        for tried, place in enumerate(np.argsort(bounds, kind="stable")[: _LATER_TRIES + 1].tolist()):
            if best and bounds[place] >= best.cost:
                break
            if tried == _LATER_TRIES:
                self.is_exact = False
                break
            result = yield from self._after(candidates, self._words.words[guesses[place]], left)
            best = result if best is None or result.cost < best.cost else best
        assert best is not None
        return best

    def bounds(self, candidates: Indices, guesses: Indices, left: int) -> Sliced[Indices]:
        """Return the least that each guess can cost: all that is not won by the next guess takes a third."""
        size, first_orders, table = len(candidates), self._words.first_order, self._words.patterns
        parts, step = [], max(_BLOCK_CELLS // size, 1)
        for start in range(0, len(guesses), step):
            some = guesses[start : start + step]
            wins = first_orders[some, None] == first_orders[candidates]
            codes = np.where(wins, table.solved, table.matrix(candidates, some).T)
            now, by_next = wins.sum(axis=1), _won_by_next(codes, first_orders[candidates])
            lost = {1: size - now, 2: size - by_next}.get(left, 0)
            parts.append(3 * size - now - by_next + _LOST_GAME * lost)
            yield
        return np.concatenate(parts)


def _won_by_next(codes: Codes, first_orders: Indices) -> Indices:
    """For each row of `codes` [guesses, candidates], add up the most that one guess can win in each of its groups."""
    kinds, kind_of, sizes = np.unique(first_orders, return_inverse=True, return_counts=True)
    shift = len(kinds).bit_length()
    keys = np.sort(codes.astype(np.int32) << shift | kind_of.astype(np.int32), axis=1)
    total = np.zeros(len(codes), np.intp)
    # Orders of one answer are now neighbours. Count the groups with at least one of them, at least two, and so on.
    for run in range(int(sizes.max())):
        last = keys[:, run:]
        reached = np.where(last == keys[:, : keys.shape[1] - run], last >> shift, -1)
        total += np.count_nonzero(np.diff(np.maximum.accumulate(reached, axis=1), axis=1, prepend=-1), axis=1)
    return total


def chance_by_next(game: Game, guess: str) -> float:
    """Return the chance to have won by the guess after this one."""
    codes = game.words.codes_of(guess, game.fitting)
    return float(_won_by_next(codes[None], game.words.first_order[game.fitting])[0] / len(game.fitting))
