"""Absurdle's adversary, which keeps as many words as it can, and the search for a short win against it."""

from collections.abc import Generator
from dataclasses import replace

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import GREEN, YELLOW
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, best_first, ranked
from tilewise.solver.groups import groups_of, largest, score_guesses
from tilewise.solver.pools import guess_pool
from tilewise.solver.shortlist import shortlist
from tilewise.solver.slices import Sliced, quietly, reporting

_SURELY_SHORTEST = 3
"""No line of this length misses a shorter win: that would need a guess which leaves one word, and all were tried."""


def adversary_pattern(game: Game, guess: str) -> str:
    """Return the pattern that keeps the largest group.

    A tie goes to fewer greens, then fewer yellows, then the lower digits, so it never concedes on a tie.
    """
    groups = groups_of(game.words, game.words.parse(guess), game.fitting)
    if not groups:
        raise TilewiseError("contradiction", say("No {term.word} on this list fits."))
    return min(
        groups,
        key=lambda pattern: (-len(groups[pattern]), pattern.count(GREEN), pattern.count(YELLOW), pattern),
    )


def advise_against_adversary(game: Game, options: Options) -> Advising:
    """Rank guesses by the guesses to go, this one included, on the shortest line found that beats the adversary."""
    guesses, sizes = yield from _words_kept(
        game, options.pool, every=not 0 < options.limit <= tuning.RUNNERS_UP
    )
    order, _ = best_first(game, guesses, sizes, min(options.limit or tuning.RUNNERS_UP, tuning.RUNNERS_UP))
    lengths: dict[str, int] = {}
    yield replace(_ranking(game, guesses, sizes, lengths, options.limit), progress=0.0)
    for word in game.words.spell(guesses[order]):
        lengths[word] = 1 + len((yield from quietly(_shortest_line(_reply(game, word), options.pool, 1))))
    early = _ranking(game, guesses, sizes, lengths, options.limit)
    if min(lengths.values()) <= _SURELY_SHORTEST:
        return replace(early, proven=len(game.fitting) <= tuning.ADVERSARY_EXACT_UP_TO)
    work = _shortest_line(game, options.pool, tuning.BEAM_LINES)
    line = yield from reporting(work, lambda done: replace(early, progress=done / min(lengths.values())))
    lengths[line[0]] = min(len(line), lengths.get(line[0], len(line)))
    return _ranking(game, guesses, sizes, lengths, options.limit)


def shortest_win(game: Game, opener: str | None = None) -> Sliced[tuple[str, ...]]:
    """Search for few guesses that beat the adversary, following at each step the lines that leave the fewest words."""
    game, first = game.under(absurdle=True), (opener,) if opener else ()
    start = _reply(game, opener) if opener else game
    return first + (yield from quietly(_shortest_line(start, "all", tuning.BEAM_LINES)))


def _ranking(game: Game, guesses: Indices, sizes: Floats, lengths: dict[str, int], limit: int) -> Advice:
    """Rank by the `lengths` of the lines found, and the other guesses after them by an estimate from `sizes`."""
    estimates = 2 + np.ceil(np.log2(sizes) / tuning.ADVERSARY_BITS_PER_GUESS)
    scores, searched = (
        np.maximum(estimates, max(lengths.values(), default=0)),
        np.zeros(len(guesses), np.bool_),
    )
    places = guesses.searchsorted([game.words.index[word] for word in lengths])
    scores[places], searched[places] = list(lengths.values()), True
    # Among lines of one length, the one that leaves fewer words is easier to finish.
    costs = (2 * scores - searched) * (len(game.fitting) + 1) + sizes
    return Advice(
        tuple(
            replace(each, worst=lengths.get(each.word), estimate=each.word not in lengths)
            for each in ranked(game, guesses, scores, limit, costs=costs)
        )
    )


def _reply(game: Game, guess: str) -> Game:
    return replace(game.add(guess, adversary_pattern(game, guess)), struck=frozenset())


def _words_kept(game: Game, pool: str, *, every: bool = False) -> Sliced[tuple[Indices, Floats]]:
    """Return the guesses worth scoring, ascending, and how many words the adversary keeps after each."""
    guesses = guess_pool(game, pool)
    if len(game.fitting) > tuning.ADVERSARY_EXACT_UP_TO and not every:
        guesses = yield from shortlist(game, guesses, tuning.ADVERSARY_QUOTA)
    return guesses, (yield from score_guesses(game.words, guesses, game.fitting, None, largest))


def _shortest_line(position: Game, pool: str, width: int) -> Generator[float | None, None, tuple[str, ...]]:
    """Return the guesses that win from a position. Early results count the guesses searched."""
    beam, start = [position], len(position.rows)
    while len(beam[0].fitting) > 1:
        lines: list[tuple[float, Game, str]] = []
        for number, game in enumerate(beam):
            if number % tuning.BEAM_REPORT == 0:
                yield len(game.rows) - start + number / len(beam)
            guesses, sizes = yield from _words_kept(game, pool)
            order, _ = best_first(game, guesses, sizes, min(tuning.ADVERSARY_BRANCHES, width))
            lines += zip(
                sizes[order].tolist(), [game] * len(order), game.words.spell(guesses[order]), strict=True
            )
            if sizes.min() == 1:
                break
        beam = _next_beam(lines, width)
    last = beam[0] if beam[0].won else _reply(beam[0], beam[0].candidates[0])
    return tuple(row.guess for row in last.rows[start:])


def _next_beam(lines: list[tuple[float, Game, str]], width: int) -> list[Game]:
    """Play the lines that leave the fewest words, as many as work allows."""
    lines.sort(key=lambda line: line[0])
    affordable = int(np.searchsorted(np.cumsum([size for size, _, _ in lines]), tuning.BEAM_CANDIDATES))
    kept = lines[: 1 if lines[0][0] == 1 else min(max(affordable, 1), width)]
    return [_reply(game, guess) for _, game, guess in kept]
