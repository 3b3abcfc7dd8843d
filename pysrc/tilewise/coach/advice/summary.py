"""Sentences on how a game and its advice stand, for the terminal and the notebook."""

import math

from tilewise.coach.advice.plausible import last_used, plausible
from tilewise.game.game import Game
from tilewise.messages import fine_percent, say, say_count
from tilewise.solver.advice import Advice, Reason

ESTIMATE_NOTE = say("A score with ~ is an estimate.")
_STOPPED = {
    "time": say("The proof stopped because the time ran out."),
    "interrupted": say("The proof stopped because it was interrupted."),
    "too_large": say("The proof stopped because the list has too many words for one table in memory."),
}
_SHOWN_CANDIDATES = 12
_NEARLY_SURE = 0.999


def words_left_text(board: Game) -> str:
    """Say how many words are left on one board, and name the likeliest."""
    count, likely = len(board.fitting), len(plausible(board))
    if board.won:
        return say("Solved in {count}.", count=len(board.rows))
    if not board.rows and not board.clues:
        return say_count("{count} possible answer.", "{count} possible answers.", count)
    named = _likeliest_words(board, likely)
    if _SHOWN_CANDIDATES <= likely < count:
        message = say(
            "{count} {term.words} left, {likely} of them plausible: {words}",
            count=count,
            likely=likely,
            words=named,
        )
    else:
        message = say_count(
            "{count} {term.word} left: {words}", "{count} {term.words} left: {words}", count, words=named
        )
    return message.spoken_by(board.words.voice)


def _likeliest_words(board: Game, likely: int) -> str:
    """List the first few. An everyday word is unlikely because it has been the answer, and not because it is rare."""
    words = board.words
    shown = words.spell(board.likeliest[:_SHOWN_CANDIDATES])
    used = [word for word in shown[likely:] if last_used(words, word)]
    rare = [word for word in shown[likely:] if word not in used]
    first, past, others = (
        " ".join(map(words.spelling.written, each)) for each in (shown[:likely], used, rare)
    )
    lists = (
        first,
        past and say("past answers: {words}", words=past),
        others and say("rare: {words}", words=others),
    )
    listing = "; ".join(filter(None, lists))
    return f"{listing} …" if len(board.fitting) > len(shown) else listing


def ending(game: Game) -> str:
    """Say how a game that was played to its end went."""
    count = len(game.rows)
    if not game.won:
        return say_count("Not solved in {count} guess.", "Not solved in {count} guesses.", count)
    if game.outcome == "lost":
        return say(
            "Solved in {count}, which is a loss: the game allows {limit}.",
            count=count,
            limit=game.guess_limit,
        )
    return say("Solved in {count}.", count=count)


def advice_notes(advice: Advice, *, always_chance: bool) -> list[str]:
    """Say how far advice can be trusted. The chance to win is left out when it is all but sure, unless asked for."""
    if not advice.suggestions:
        return []
    notes, first, chance = [], advice.suggestions[0], advice.win_chance
    word = advice.spelling.show(first.word)
    if advice.proven:
        notes.append(_proven_note(word, "all" if advice.rescue else advice.pool))
    if advice.rescue:
        notes.append(say("{word} is no everyday word, but it loses less often.", word=word))
    if chance is not None and (always_chance or chance < _NEARLY_SURE):
        notes.append(_chance_note(chance, estimate=first.estimate))
    if advice.lower_bound is not None and not advice.proven:
        notes += bound_notes(advice.lower_bound, advice.reason, chance)
    return notes


def _proven_note(word: str, pool: str) -> str:
    if pool == "everyday":
        return say("{word} is proven best among everyday words.", word=word)
    if pool == "candidates":
        return say("{word} is proven best among the words left.", word=word)
    return say("{word} is proven best.", word=word)


def _chance_note(chance: float, *, estimate: bool) -> str:
    if estimate:
        return say(
            "The chance to win in the guesses left is estimated at {chance}.", chance=fine_percent(chance)
        )
    return say("The chance to win in the guesses left is {chance}.", chance=fine_percent(chance))


def bound_notes(lower_bound: float, reason: Reason | None, win_chance: float | None) -> list[str]:
    """Say why a proof stopped short, and what it has shown. The bound is rounded down, so that it stays true."""
    bound = math.floor(lower_bound * 1e4) / 1e4
    if win_chance == 1:
        shown = say("No plan averages under {bound:,.4f} guesses.", bound=bound)
    else:
        shown = say(
            "No plan averages under {bound:,.4f} guesses, with the penalty for lost games.", bound=bound
        )
    return [_STOPPED[reason], shown] if reason else [shown]
