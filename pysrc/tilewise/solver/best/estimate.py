"""Expected guesses without search: first advice, the order of the search, and the cost of what it leaves out."""

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.best.meter import Meter
from tilewise.solver.groups import entropy, group_cells, group_weights, groups_of, pattern_blocks
from tilewise.solver.slices import Sliced
from tilewise.words.word_list import WordList


def heaviest_first(words: WordList, candidates: Indices) -> Indices:
    """Order candidates by falling prior."""
    return candidates[np.argsort(-words.prior[candidates], kind="stable")]


def collisions_and_misses(
    words: WordList, guesses: Indices, candidates: Indices, meter: Meter
) -> Sliced[tuple[Floats, Floats]]:
    """For each of the ascending `guesses`, return the share that collides, and estimate the wrong guesses to follow.

    Only one word of a group can be guessed next, so all the others cost a miss: that much is certain. Each bit of
    doubt beyond what that miss settles adds a fraction of a guess. For groups of one or two equal words this is exact.
    """
    lightest_first = heaviest_first(words, candidates)[::-1]
    shares = words.prior[lightest_first] / words.prior[lightest_first].sum()
    doubt = entropy(shares[None])[0]
    per_bit = tuning.GUESSES_PER_BIT_UNDER.get(words.feedback.name, tuning.GUESSES_PER_BIT)
    collisions, misses = [np.zeros(0)], [np.zeros(0)]
    for codes in pattern_blocks(words, guesses, lightest_first):
        for cells, groups in group_cells(codes, words.patterns.bins):
            leaders, repeated = np.zeros(cells.shape[1] * groups), shares.repeat(cells.shape[1])
            leaders[cells.ravel()] = repeated
            collided = 1 - leaders.reshape(-1, groups).sum(axis=1)
            bits_left = doubt - entropy(group_weights(cells, groups, repeated))
            collisions.append(collided)
            misses.append(collided + per_bit * (bits_left - 2 * collided))
            meter.add(tuning.ESTIMATE, cells.size, leaders.size)
            if meter.pause_due():
                yield
    return np.concatenate(collisions), np.concatenate(misses)


def expected_guesses(game: Game, guesses: Indices, meter: Meter) -> Sliced[Floats]:
    """Estimate the expected guesses, this one included, of ascending `guesses` on one board."""
    _, misses = yield from collisions_and_misses(game.words, guesses, game.fitting, meter)
    return 2 - game.chance_of[guesses] + misses


def rare_word_guesses(group_size: Floats) -> Floats:
    """Estimate the guesses to find an unlikely word in a group, where the likelier ones come first."""
    bits = np.log2(np.maximum(group_size, 2) / 2)
    guesses: Floats = 1 + np.minimum(group_size - 1, 1) + tuning.RARE_GUESSES_PER_BIT * bits
    return guesses


def rare_word_risk(group_size: Floats, left: int, *, hard: bool) -> Floats:
    """Estimate the chance of not finding that word in `left` guesses."""
    if left <= 1:
        return (group_size > left).astype(np.float64)
    constant, per_guess = tuning.HARD_RISK_OFFSET if hard else tuning.RISK_OFFSET
    log_odds = tuning.RISK_SLOPE * np.log2(group_size) / left - (constant + per_guess * left)
    risk: Floats = (group_size > left) / (1 + np.exp(-log_odds))
    return risk


def estimated_win_chance(game: Game, guess: str, left: int) -> float:
    """Estimate the chance to win in `left` guesses with `guess` first. Each group's likeliest words are safe."""
    if left <= 1:
        return left * game.chance(guess)
    groups = groups_of(game.words, guess, game.likeliest).values()
    risks = rare_word_risk(np.array([len(group) for group in groups], np.float64), left - 1, hard=game.hard)
    return 1 - float(risks @ np.array([game.chance_of[group[left - 1 :]].sum() for group in groups]))
