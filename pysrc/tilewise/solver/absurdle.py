"""Absurdle's adversary, which keeps as many words as it can, and the search for a short win against it."""

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import GREEN, YELLOW
from tilewise.rules.game import Game
from tilewise.solver.advice import best_first
from tilewise.solver.groups import groups_of, largest, score_guesses
from tilewise.solver.screening import screen
from tilewise.solver.slices import Sliced

_BRANCHES = 60
_BEAM_CANDIDATES = 10_000
_BEAM = 600
_SCREEN_ABOVE = 3_000


def adversary_pattern(game: Game, guess: str) -> str:
    """Return the pattern that keeps the largest group.

    A tie goes to fewer greens, then fewer yellows, then the lower digits, so it never concedes on a tie.
    """
    groups = groups_of(game.words, game.words.parse(guess), game.fitting)
    if not groups:
        raise TilewiseError("contradiction", "No word on this list fits.")
    return min(
        groups,
        key=lambda pattern: (-len(groups[pattern]), pattern.count(GREEN), pattern.count(YELLOW), pattern),
    )


def shortest_win(game: Game, opener: str | None = None) -> Sliced[tuple[str, ...]]:
    """Search for few guesses that beat the adversary, following at each step the lines that leave the fewest words."""
    start, game = len(game.rows), game.under(absurdle=True)
    beam = [_reply(game, opener) if opener else game]
    while len(beam[0].fitting) > 1:
        beam = yield from _next_beam(beam)
    last = beam[0] if beam[0].won else _reply(beam[0], beam[0].candidates[0])
    return tuple(row.guess for row in last.rows[start:])


def _reply(game: Game, guess: str) -> Game:
    return game.add(guess, adversary_pattern(game, guess))


def _next_beam(beam: list[Game]) -> Sliced[list[Game]]:
    """Extend each line by its best guesses, and return the lines with the fewest words, as many as work allows."""
    lines: list[tuple[float, Game, str]] = []
    for game in beam:
        guesses = game.legal
        if len(game.fitting) > _SCREEN_ABOVE:
            guesses = yield from screen(game.words, guesses, game.fitting, keep=500, size=300)
        sizes = yield from score_guesses(game.words, guesses, game.fitting, None, largest)
        order, _ = best_first(game, guesses, sizes, _BRANCHES)
        lines += zip(
            sizes[order].tolist(), [game] * len(order), game.words.spell(guesses[order]), strict=True
        )
        if sizes.min() == 1:
            break
    lines.sort(key=lambda line: line[0])
    affordable = int(np.searchsorted(np.cumsum([size for size, _, _ in lines]), _BEAM_CANDIDATES))
    kept = lines[: 1 if lines[0][0] == 1 else min(max(affordable, 1), _BEAM)]
    return [_reply(game, guess) for _, game, guess in kept]
