"""Sentences on how a game and its advice stand, for the terminal and the notebook."""

import math

from tilewise.coach.advice.plausible import plausible
from tilewise.errors import counted
from tilewise.game.game import Game
from tilewise.messages import fine_percent
from tilewise.solver.advice import Advice, Reason
from tilewise.words.spelling import capital

ESTIMATE_NOTE = "A score with ~ is an estimate."
_REASONS = {
    "time": "the time ran out",
    "interrupted": "it was interrupted",
    "too_large": "the list has too many words for one table in memory",
}
_SHOWN_CANDIDATES = 12
_NEARLY_SURE = 0.999
_AMONG = {"everyday": " among everyday words", "candidates": " among the words left"}


def words_left_text(board: Game) -> str:
    """Say how many words are left on one board, and name the likeliest."""
    if board.won:
        return f"Solved in {len(board.rows)}."
    count, shown = len(board.fitting), board.likeliest[:_SHOWN_CANDIDATES]
    if not board.rows and not board.clues:
        return f"{counted(count, 'possible answer')}."
    noun = "equation" if board.words.spelling.equations else "word"
    likely, words = len(plausible(board)), board.words.spell(shown)
    rare = " ".join(words[likely:])
    named = "; ".join(filter(None, [" ".join(words[:likely]), rare and f"rare: {rare}"]))
    among = f", {likely:,} of them plausible" * (len(shown) <= likely < count)
    return f"{counted(count, noun)} left{among}: {named}{' …' * (count > len(shown))}"


def ending(game: Game) -> str:
    """Say how a game that was played to its end went."""
    if not game.won:
        return f"Not solved in {counted(len(game.rows), 'guess')}."
    late = f", which is a loss: the game allows {game.guess_limit}" * (game.outcome == "lost")
    return f"Solved in {len(game.rows)}{late}."


def among_pool(pool: str) -> str:
    """Return what follows "proven best" when only some words were compared."""
    return _AMONG.get(pool, "")


def advice_notes(advice: Advice, *, always_chance: bool, pool: str = "all") -> list[str]:
    """Say how far advice can be trusted. The chance to win is left out when it is all but sure, unless asked for."""
    notes, chance = [], advice.win_chance
    if advice.proven and advice.suggestions:
        among = "" if advice.rescue else among_pool(pool)
        notes.append(f"{capital(advice.suggestions[0].word)} is proven best{among}.")
    if advice.rescue:
        notes.append(f"{capital(advice.suggestions[0].word)} is no everyday word, but it loses less often.")
    if chance is not None and (always_chance or chance < _NEARLY_SURE):
        shown, estimate = fine_percent(chance), any(first.estimate for first in advice.suggestions[:1])
        hedge = ("about " if shown[0].isdigit() else "estimated at ") * estimate
        notes.append(f"The chance to win in the guesses left is {hedge}{shown}.")
    if advice.lower_bound is not None and not advice.proven:
        notes += bound_notes(advice.lower_bound, advice.reason, chance)
    return notes


def bound_notes(lower_bound: float, reason: Reason | None, win_chance: float | None) -> list[str]:
    """Say why a proof stopped short, and what it has shown. The bound is rounded down, so that it stays true."""
    losses = ", with the penalty for lost games" * (win_chance != 1)
    stopped = [f"The proof stopped because {_REASONS[reason]}."] if reason else []
    return [*stopped, f"No plan averages under {math.floor(lower_bound * 1e4) / 1e4:,.4f} guesses{losses}."]
