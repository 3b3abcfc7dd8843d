"""The trap: a family of look-alikes (LUNCH, MUNCH, HUNCH) that outnumbers the guesses left."""

from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.coach.explore.sacrifice import letters_tested
from tilewise.game.availability import supports
from tilewise.game.game import Game
from tilewise.solver.advice import best_first
from tilewise.solver.groups import entropy, groups_of, largest, score_guesses
from tilewise.solver.pools import guess_pool, probe_pool
from tilewise.solver.slices import Sliced

_FAMILY_SHARE = 0.5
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


def find_trap(game: Game, pool: str = "all") -> Sliced[Trap | None]:
    """Return the trap if trying the likely words one by one could lose a game that has guesses to spare."""
    if not supports(game.words, "sacrifice"):
        return None
    left = game.guesses_left or 0
    if game.boards > 1 or game.won or left < 2 or not left < len(game.fitting) <= _MOST_CANDIDATES:
        return None
    shape, family = _heaviest_family(game)
    if len(family) <= left or game.chance_of[family].sum() < _FAMILY_SHARE:
        return None
    members, breaker = tuple(game.words.spell(family)), (yield from _breaker(game, family, pool))
    leaves = max(map(len, groups_of(game.words, breaker, family).values()))
    if leaves >= len(family) - 1:
        return Trap(shape, members)
    return Trap(shape, members, breaker, letters_tested(game.words, breaker, family), leaves)


def _heaviest_family(game: Game) -> tuple[str, Indices]:
    """Find the words that differ in one slot only. Rare words count only if there are no others."""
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
