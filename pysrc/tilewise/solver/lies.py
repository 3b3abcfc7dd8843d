"""Advice where the feedback lies. A guess is judged by the rows that may be shown, each lie as likely as any other.

No plan can be proven, so the scores of `best` are estimates.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import decode, encode
from tilewise.feedback.rule import Feedback
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, best_first, ranked
from tilewise.solver.groups import entropy, group_cells, group_weights
from tilewise.solver.pools import guess_pool
from tilewise.solver.shortlist import sample, shortlist
from tilewise.solver.slices import Sliced

_BLOCK_CELLS = 400_000


@dataclass(frozen=True)
class Outlook:
    """For each guess: the `bits` that its row should tell, and the chance to have won `by_next` guess."""

    bits: Floats
    by_next: Floats


def most_information(game: Game, options: Options) -> Advising:
    """Rank guesses by what their rows tell of the answer. What they tell of the lie is worth nothing."""
    guesses = yield from _worth_a_look(game, options)
    bits = (yield from outlook(game, guesses, tuning.LIE_FINAL_SAMPLE)).bits
    sampled = len(game.fitting) > tuning.LIE_FINAL_SAMPLE
    return Advice(
        tuple(
            replace(each, estimate=sampled)
            for each in ranked(game, guesses, bits, options.limit, costs=-bits)
        )
    )


def fewest_guesses(game: Game, options: Options) -> Advising:
    """Rank guesses by an estimate of the guesses to go, and in the last two by the chance to win."""
    if options.objective == "worst":
        raise TilewiseError(
            "not_in_this_game", say("The smallest worst case needs feedback that is always true.")
        )
    guesses = yield from _worth_a_look(game, options)
    scores, wins = yield from prospects(game, guesses)
    costs = scores if wins is None else scores - tuning.WIN_FIRST * wins.round(9)
    suggestions = ranked(game, guesses, scores, options.limit, costs=costs)
    is_sure = len(game.fitting) == 1
    return Advice(
        tuple(replace(each, estimate=not (is_sure and each.possible)) for each in suggestions),
        win_chance=None if wins is None else min(float(wins.max()), 1.0),
    )


def prospects(game: Game, guesses: Indices) -> Sliced[tuple[Floats, "Floats | None"]]:
    """Estimate the guesses to go after each of the ascending `guesses` and, in the last two, the chance to win."""
    ahead = yield from outlook(game, guesses, tuning.LIE_FINAL_SAMPLE)
    wins = {1: game.chance_of[guesses], 2: ahead.by_next}.get(game.guesses_left or 0)
    return _guesses_to_go(game, guesses, ahead), wins


def _guesses_to_go(game: Game, guesses: Indices, ahead: Outlook) -> Floats:
    """A miss with the next guess is certain to cost one more. The doubt that it leaves costs some more."""
    doubt, missed = entropy(game.chance_of[game.fitting][None])[0], 1 - ahead.by_next
    more = tuning.LIE_GUESSES_PER_BIT * np.maximum(doubt - ahead.bits - 2 * missed, 0)
    scores: Floats = 2 - game.chance_of[guesses] + missed + more
    return scores


def _worth_a_look(game: Game, options: Options) -> Sliced[Indices]:
    """Shortlist by the true colours, which is cheap, and then by the rows shown for a sample of the candidates."""
    guesses = guess_pool(game, options.pool)
    if not 0 < options.limit <= tuning.LIE_FINALISTS:
        return guesses
    sampled = min(len(game.fitting), tuning.LIE_QUOTA.sample)
    guesses = yield from shortlist(
        game, guesses, tuning.LIE_QUOTA._replace(promising=tuning.LIE_PAIRS // sampled)
    )
    bits = (yield from outlook(game, guesses, sampled)).bits
    likely = np.intersect1d(guesses, game.likeliest[: tuning.LIE_QUOTA.likely])
    return np.union1d(guesses[best_first(game, guesses, -bits, tuning.LIE_FINALISTS)[0]], likely)


def outlook(game: Game, guesses: Indices, size: int) -> Sliced[Outlook]:
    """Weigh every lie about every candidate, or about a sample of `size` of them."""
    candidates, shares = sample(game.likeliest, game.chance_of[game.likeliest], size)
    patterns, lies = game.words.patterns, _lies(game.rules.feedback, game.words.length)
    ways = lies.shape[1]
    weights, heaviest = (shares / ways).repeat(ways), (game.chance_of[candidates] / ways).repeat(ways)
    bits, by_next, step = [], [], max(_BLOCK_CELLS // len(weights), 1)
    for start in range(0, len(guesses), step):
        true = patterns.matrix(candidates, guesses[start : start + step])
        shown = lies[true].transpose(0, 2, 1).reshape(len(weights), -1)
        for cells, groups in group_cells(shown, patterns.bins + 1):
            bits.append(entropy(group_weights(cells, groups, weights.repeat(cells.shape[1]))))
            by_next.append(_leaders(cells, groups, heaviest))
        yield
    hit = np.zeros(len(game.words))
    hit[candidates] = shares
    # A hit is never lied about: it is one row with all of its weight, not `ways` of them.
    told = np.concatenate(bits) - (1 - hit[guesses]) * np.log2(ways)
    return Outlook(np.maximum(told, 0), np.concatenate(by_next) + game.chance_of[guesses] * (1 - 1 / ways))


def _leaders(cells: Indices, groups: int, falling: Floats) -> Floats:
    """Add up the weight of the heaviest member of each group: the last to be written."""
    leaders = np.zeros(cells.shape[1] * groups)
    leaders[cells[::-1].ravel()] = falling[::-1].repeat(cells.shape[1])
    total: Floats = leaders.reshape(-1, groups).sum(axis=1)
    return total


@lru_cache(2)
def _lies(feedback: Feedback, length: int) -> Codes:
    """Tabulate the rows that may be shown: [true code, lies]. A lie that would look like a win has its own code."""
    bins = 3**length
    lies = (map(encode, feedback.lies_about(decode(code, length))) for code in range(bins - 1))
    rows = [[code for code in codes if code != bins - 1] for codes in lies]
    ways = max(map(len, rows))
    return np.array([row + [bins] * (ways - len(row)) for row in rows] + [[bins - 1] * ways], np.uint16)
