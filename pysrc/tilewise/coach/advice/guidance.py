"""Advice in a player's words: why the first word leads, which few others are real choices, and the trap ahead."""

import math
from collections.abc import Generator
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np

from tilewise.coach.advice.plausible import plausible
from tilewise.coach.advice.trap import TrapWarning, warn_of_trap
from tilewise.coach.explore.sacrifice import letters_tested
from tilewise.game.availability import supports
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import Message, listed, percent, say, say_count, sentences
from tilewise.solver.advice import Advice, Advising, Suggestion, board_for
from tilewise.solver.any_order import chance_by_next
from tilewise.solver.groups import entropy
from tilewise.solver.slices import converted

Kind: TypeAlias = Literal["likeliest", "safest", "most_telling"]

_CERTAIN = 1 - 1e-9
_ALMOST_SURE, _ALMOST_ALWAYS, _USUALLY = 0.99, 0.95, 0.7
_WORTH_A_TRY = 0.08
"""With this chance to be the answer, a word is spoken of as a try, and not only as a test of letters."""
_LIKELIER_BY = 0.02
_MORE_BITS = 0.1
_COSTLY = 0.1
"""Safety that takes fewer extra guesses than this is as good as free."""
_COMPARED = 10
"""The choices are among this many of the first suggestions, so that each is also a good guess."""


@dataclass(frozen=True)
class Choice:
    """A word that beats the first suggestion in some way, and a sentence on what it does."""

    word: str
    kinds: tuple[Kind, ...]
    text: str


@dataclass(frozen=True)
class Guidance:
    """`text` says why to play the first suggestion. It is `doubtful` if only very rare words fit the rows.

    `by_next` is its chance to win by the guess after it, where one board has true colours and a fixed answer.
    `safety_cost` is the extra guesses that protecting a streak takes on average.
    """

    text: str
    by_next: float | None = None
    doubtful: bool = False
    safety_cost: float | None = None
    choices: tuple[Choice, ...] = ()
    trap: TrapWarning | None = None


@dataclass(frozen=True)
class ExplainedAdvice(Advice):
    """Advice with its `guidance`, which a won game has none of."""

    guidance: Guidance | None = None


@dataclass(frozen=True)
class _Prospect:
    """What a guess does to one board. `most_left` and `usually_left` count likely words."""

    word: str
    chance: float
    by_next: float
    bits: float
    most_left: int
    usually_left: int


Explaining: TypeAlias = Generator[ExplainedAdvice | None, None, ExplainedAdvice]
"""Work in slices that may yield early advice, and returns its final advice."""


def explaining(game: Game, options: Options, work: Advising) -> Explaining:
    """Explain each advice that some work gives. Only the last waits for the search for a trap."""
    advice = yield from converted(work, lambda each: _explained(game, options, each))
    if advice.guidance is None or advice.guidance.doubtful:
        return advice
    trap = yield from warn_of_trap(game, options.pool, advice.suggestions[0])
    return replace(advice, guidance=replace(advice.guidance, trap=trap))


def _explained(game: Game, options: Options, advice: Advice) -> ExplainedAdvice:
    given = {each.name: getattr(advice, each.name) for each in fields(Advice)}
    return ExplainedAdvice(**given, guidance=_guidance(game, options, advice) if advice.suggestions else None)


def _guidance(game: Game, options: Options, advice: Advice) -> Guidance:
    leader = advice.suggestions[0]
    if len(game.open_boards) > 1:
        return Guidance(_why_on_several_boards(game, leader.word))
    board = game.open_boards[0]
    if board.rows and board.words.rare[board.fitting].all():
        return Guidance(say("Only very rare {term.words} fit these colours."), doubtful=True)
    if not game.rules.feedback.certain:
        return Guidance(_why_despite_lies(leader.chance))
    lead = _prospect(board, leader.word)
    if game.rules.adversarial:
        return Guidance(_why_against_adversary(leader, lead))
    left = math.inf if game.guesses_left is None else game.guesses_left
    quickest = min(advice.suggestions, key=lambda each: each.score)
    cost = (
        leader.score - quickest.score if options.objective == "worst" and advice.unit == "guesses" else None
    )
    text = _why_safety(board, cost, quickest) if cost and cost >= _COSTLY else _why(board, lead, left)
    if game.boards > 1:
        text = sentences(say("For board {board}.", board=game.each_board.index(board) + 1), text)
    return Guidance(
        text,
        by_next=lead.by_next,
        safety_cost=cost,
        choices=_choices(board, advice.suggestions[:_COMPARED], lead, left),
    )


@lru_cache(4 * _COMPARED)
def _prospect(board: Game, word: str) -> _Prospect:
    """It is cached, because each slice of a search explains much the same words."""
    words, likeliest = board.words, board.likeliest
    chances, is_other = board.chance_of[likeliest], likeliest != words.index[word]
    _, firsts, group = np.unique(words.codes_of(word, likeliest), return_index=True, return_inverse=True)
    weights = np.bincount(group, chances).astype(np.float64)
    likely_in = np.bincount(group, is_other & (np.arange(len(likeliest)) < len(plausible(board))))
    return _Prospect(
        word,
        chance=board.win_chance(word),
        by_next=chance_by_next(board, word) if words.has_other_orders else float(chances[firsts].sum()),
        bits=float(entropy(weights[None])[0]),
        most_left=max(int(likely_in.max()), 1),
        usually_left=max(round(float(weights @ likely_in)), 1),
    )


def _why(board: Game, prospect: _Prospect, guesses_left: float) -> Message:
    chance = percent(prospect.chance)
    if prospect.chance >= _CERTAIN and board.words.has_other_orders and len(board.fitting) > 1:
        return say("What is left is one sum in several orders, and the game takes any of them.")
    if prospect.chance >= _CERTAIN:
        return say("The only {term.word} on our list that fits.")
    if prospect.chance >= _ALMOST_SURE:
        return say("Almost surely the answer.")
    if guesses_left == 1:
        return say("Your last guess. It wins {chance} of the time.", chance=chance)
    if prospect.chance < _WORTH_A_TRY:
        return _what_it_tests(board, prospect)
    if prospect.by_next >= _CERTAIN:
        return say("Wins now {chance} of the time, and otherwise shows the answer.", chance=chance)
    if prospect.by_next >= _ALMOST_ALWAYS:
        return say("Wins now {chance} of the time, and almost always by the next guess.", chance=chance)
    if prospect.by_next >= _USUALLY:
        return say("Wins now {chance} of the time, and usually by the next guess.", chance=chance)
    return say_count(
        "Wins now {chance} of the time, or leaves up to {count} likely {term.word}.",
        "Wins now {chance} of the time, or leaves up to {count} likely {term.words}.",
        prospect.most_left,
        chance=chance,
    )


def _what_it_tests(board: Game, prospect: _Prospect) -> Message:
    tested = supports(board.words, "sacrifice") and letters_tested(board.words, prospect.word, board.fitting)
    if not tested:
        return say_count(
            "Narrows it down to about {count} likely {term.word}.",
            "Narrows it down to about {count} likely {term.words}.",
            prospect.usually_left,
        )
    letters = listed(map(board.words.show, tested))
    if prospect.by_next >= _ALMOST_ALWAYS:
        return say("Tests {letters}, so the next guess almost always wins.", letters=letters)
    if prospect.by_next >= _USUALLY:
        return say("Tests {letters}, so the next guess usually wins.", letters=letters)
    return say_count(
        "Tests {letters}, and leaves about {count} likely {term.word}.",
        "Tests {letters}, and leaves about {count} likely {term.words}.",
        prospect.usually_left,
        letters=letters,
    )


def _why_safety(board: Game, cost: float, quickest: Suggestion) -> Message:
    word = board.words.show(quickest.word)
    return say("Safer than {word}, but takes about {cost:.1f} more guesses on average.", word=word, cost=cost)


def _why_on_several_boards(game: Game, word: str) -> Message:
    number = board_for(game, word) or 0
    chance, board = game.each_board[number].chance(word), number + 1
    if chance >= _CERTAIN:
        return say("Certain for board {board}: no other {term.word} on our list fits it.", board=board)
    if chance >= _ALMOST_SURE:
        return say("Almost surely the answer of board {board}.", board=board)
    if chance >= _WORTH_A_TRY:
        return say(
            "A try for board {board}: right {chance} of the time.", board=board, chance=percent(chance)
        )
    return say("Tests {term.letters} for all the open boards at once.")


def _why_despite_lies(chance: float) -> Message:
    if chance >= _WORTH_A_TRY:
        return say("Wins now {chance} of the time.", chance=percent(chance))
    return say("Narrows down the {term.words} left, whichever tile lies.")


def _why_against_adversary(leader: Suggestion, prospect: _Prospect) -> Message:
    if leader.chance >= _CERTAIN:
        return say("The only {term.word} left.")
    if leader.worst:
        return say_count(
            "Corners it in {count} guess, counting this one.",
            "Corners it in {count} guesses, counting this one.",
            leader.worst,
        )
    return _what_it_leaves(prospect)


def _what_it_leaves(prospect: _Prospect) -> Message:
    return say_count(
        "Leaves at most {count} likely {term.word}, whatever the colours.",
        "Leaves at most {count} likely {term.words}, whatever the colours.",
        prospect.most_left,
    )


def _choices(
    board: Game, suggestions: tuple[Suggestion, ...], lead: _Prospect, guesses_left: float
) -> tuple[Choice, ...]:
    """Find the words that clearly beat the leader. One word can do so in several ways, and is listed once."""
    found: list[tuple[Kind, str, Message]] = []
    unstruck = (
        word
        for word in board.words.spell(board.likeliest[: len(board.struck) + 1])
        if word not in board.struck
    )
    likeliest = _prospect(board, next(unstruck, lead.word))
    if likeliest.chance >= max(_WORTH_A_TRY, lead.chance + _LIKELIER_BY):
        found.append(("likeliest", likeliest.word, _why(board, likeliest, guesses_left)))
    # With two guesses left the leader already puts the win first, and a test comes too late.
    if guesses_left > 2 and lead.chance < _ALMOST_SURE:
        prospects = [lead, *(_prospect(board, each.word) for each in suggestions[1:])]
        if safest := _safest(suggestions, prospects):
            found.append(("safest", *safest))
        telling = max(prospects, key=lambda each: each.bits)
        if telling.bits >= lead.bits + _MORE_BITS:
            found.append(("most_telling", telling.word, _what_it_tests(board, telling)))
    choices: dict[str, Choice] = {}
    for kind, word, text in found:
        earlier = choices.get(word, Choice(word, (), text))
        choices[word] = Choice(word, (*earlier.kinds, kind), earlier.text)
    return tuple(choices.values())


def _safest(suggestions: tuple[Suggestion, ...], prospects: list[_Prospect]) -> tuple[str, Message] | None:
    """The safest word has the shortest longest game, where that is known, and then the fewest words left at worst."""
    safest, prospect = min(
        zip(suggestions, prospects, strict=True),
        key=lambda pair: (pair[0].worst or math.inf, pair[1].most_left),
    )
    if safest is suggestions[0]:
        return None
    if safest.worst and safest.worst != suggestions[0].worst:
        return safest.word, say_count(
            "Finds any {term.word} on our list within {count} guess.",
            "Finds any {term.word} on our list within {count} guesses.",
            safest.worst,
        )
    return safest.word, _what_it_leaves(prospect)
