"""The trap: a family of look-alikes (LUNCH, MUNCH, HUNCH) that would use up guesses if tried one by one."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.coach.explore.sacrifice import letters_tested
from tilewise.game.availability import supports
from tilewise.game.game import Game
from tilewise.messages import say, say_count, sentences
from tilewise.solver.advice import Suggestion, best_first
from tilewise.solver.groups import entropy, groups_of, largest, score_guesses
from tilewise.solver.pools import guess_pool, probe_pool
from tilewise.solver.slices import Sliced

_FAMILY_SHARE = 0.5
_EARLY_FAMILY, _EARLY_SHARE = 4, 0.2
"""A family of this size, with this share of the chance, is pointed out even while there are guesses to spare."""
_MOST_CANDIDATES = 200


@dataclass(frozen=True)
class Trap:
    """A family, likeliest first, and its `shape`, such as `_unch`.

    `breaker` is the guess that best splits it, unless hard mode allows none that does better than a member.
    It `tests` those letters, and `leaves` at most that many of the family.
    """

    shape: str
    family: tuple[str, ...]
    breaker: str | None = None
    tests: str = ""
    leaves: int = 0


@dataclass(frozen=True, kw_only=True)
class TrapWarning(Trap):
    """A trap and its sentence. Unless it `can_lose` the game already, it is only a way to waste guesses.

    It also has no `breaker` when the advised word is one of the family and is sure to win in time.
    """

    can_lose: bool
    text: str


def find_trap(game: Game, pool: str = "all") -> Sliced[Trap | None]:
    """Return the trap if trying the likely words one by one could lose a game that has guesses to spare."""
    shape, family = _heaviest_family(game)
    if not _can_lose(game, family):
        return None
    return _trap(game, shape, family, (yield from _breaker(game, family, pool)))


def warn_of_trap(game: Game, pool: str, advised: Suggestion) -> Sliced[TrapWarning | None]:
    """Point out a trap early. The `advised` word is its breaker, unless it does no better than a member.

    Even then no other word is named, if the plan that starts with the advised one cannot lose.
    """
    shape, family = _heaviest_family(game)
    can_lose = _can_lose(game, family)
    if not can_lose and (len(family) < _EARLY_FAMILY or game.chance_of[family].sum() < _EARLY_SHARE):
        return None
    # The advice has weighed the whole game, and a second word beside it would only contradict it.
    trap = _trap(game, shape, family, advised.word)
    is_sure = can_lose and advised.worst is not None and advised.worst <= (game.guesses_left or 0)
    safe_try = advised.word if is_sure and not trap.breaker else None
    if not (trap.breaker or safe_try):
        trap = _trap(game, shape, family, (yield from _breaker(game, family, pool)))
    return TrapWarning(
        **vars(trap), can_lose=can_lose, text=_warning(game, trap, safe_try, can_lose=can_lose)
    )


def _warning(game: Game, trap: Trap, safe_try: str | None, *, can_lose: bool) -> str:
    size, shape = len(trap.family), game.words.show(trap.shape)
    if can_lose:
        warning = say_count(
            "Trap: {size} words fit {shape}, with {count} guess left.",
            "Trap: {size} words fit {shape}, with {count} guesses left.",
            game.guesses_left or 0,
            size=size,
            shape=shape,
        )
        if safe_try:
            return sentences(warning, say("{word} is still safe.", word=game.words.show(safe_try)))
        return sentences(warning, None if trap.breaker else say("No allowed word tests them."))
    warning = say_count(
        "Trap ahead: {count} word fits {shape}.", "Trap ahead: {count} words fit {shape}.", size, shape=shape
    )
    return sentences(warning, trap.breaker and say("{word} tests them.", word=game.words.show(trap.breaker)))


def _can_lose(game: Game, family: Indices) -> bool:
    return len(family) > (game.guesses_left or 0) and float(game.chance_of[family].sum()) >= _FAMILY_SHARE


def _trap(game: Game, shape: str, family: Indices, breaker: str) -> Trap:
    members, leaves = tuple(game.words.spell(family)), _most_left(game, breaker, family)
    if leaves >= len(family) - 1:
        return Trap(shape, members)
    return Trap(shape, members, breaker, letters_tested(game.words, breaker, family), leaves)


def _most_left(game: Game, guess: str, family: Indices) -> int:
    return max(map(len, groups_of(game.words, guess, family).values()))


def _heaviest_family(game: Game) -> tuple[str, Indices]:
    """Find the words that differ in one slot only. Rare words count only if there are no others.

    The family is empty where no trap can be: on the last guess, on several boards, or among very many words.
    """
    is_open = game.boards == 1 and not game.won and (game.guesses_left or 0) >= 2
    if not (is_open and supports(game.words, "sacrifice") and 0 < len(game.fitting) <= _MOST_CANDIDATES):
        return "", game.fitting[:0]
    likely = game.likeliest[~game.words.rare[game.likeliest]]
    families: dict[str, list[int]] = {}
    for number in (likely if len(likely) else game.likeliest).tolist():
        word = game.words.words[number]
        for slot in range(len(word)):
            families.setdefault(f"{word[:slot]}_{word[slot + 1 :]}", []).append(number)
    shape = max(families, key=lambda shape: (game.chance_of[families[shape]].sum(), len(families[shape])))
    return shape, np.array(families[shape])


def _breaker(game: Game, family: Indices, pool: str) -> Sliced[str]:
    """Return the guess that leaves the fewest of the family; of those, the one in the pool that tells the most."""
    guesses = guess_pool(game)
    worst = yield from score_guesses(game.words, guesses, family, None, largest)
    guesses = guesses[worst == worst.min()]
    preferred = np.intersect1d(guesses, guess_pool(game, probe_pool(pool)), assume_unique=True)
    guesses = preferred if len(preferred) else guesses
    bits = yield from score_guesses(game.words, guesses, game.fitting, game.chance_of[game.fitting], entropy)
    return game.words.spell(guesses[best_first(game, guesses, -bits, 1)[0]])[0]
