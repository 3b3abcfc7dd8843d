"""Hints, and the check of a player's own word."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, get_args

from tilewise.api import arguments
from tilewise.api.question import question
from tilewise.api.sealed_words import puzzle_word
from tilewise.coach.hints import check
from tilewise.coach.hints.cards import FACT_CARDS, KINDS, Dealer, Hand, Taken, deal
from tilewise.coach.hints.check import Verdict
from tilewise.coach.hints.claims import Claim, Subject, has_vowels
from tilewise.coach.hints.guess import Guesser
from tilewise.coach.hints.knowledge import board_number, checked_answers, knowledge_of
from tilewise.coach.hints.ladder import Ladder, climb, take_each
from tilewise.coach.hints.steps import TOP_LEVEL, Hint, Step
from tilewise.errors import TilewiseError, quoted
from tilewise.game.daily import known_puzzle_day, puzzle_day, require_daily
from tilewise.game.game import Game
from tilewise.game.played import before_row, coloured, read_answers, wrong_row
from tilewise.game.settings import Options
from tilewise.messages import listed, say
from tilewise.solver.slices import Sliced
from tilewise.words.days import puzzle_number
from tilewise.words.spelling import parse_guess

__all__ = [
    "ASKS",
    "TOP_LEVEL",
    "Coloured",
    "Hand",
    "Hint",
    "Ladder",
    "Step",
    "Verdict",
    "Verdicts",
    "check_word",
    "colour_rows",
    "hint_cards",
    "hints",
    "shape_of",
]

ASKS = (*FACT_CARDS, "nudge")
"""What can be asked for by name."""
_MOST_TAKEN = 1_000

WordOf: TypeAlias = Callable[[Game], str | None]
"""Finds the answer of a daily game's puzzle, if it can."""


@dataclass(frozen=True)
class Verdicts:
    """What a check of one word found on each board."""

    verdicts: tuple[Verdict, ...]


@dataclass(frozen=True)
class Coloured:
    """A game's `rows` as its answers colour them, if they are `exact`. Where the game lies, the rows stay as they are.

    `misfit` is the first row, from 0, that the answers could not have given.
    """

    rows: tuple[str, ...]
    exact: bool
    misfit: int | None


@question
def hints(
    game: Game,
    level: int | None = None,
    *,
    answer: arguments.Words = (),
    board: int | None = None,
    strategy: str | Options = "best",
    today: bool | None = None,
    meaning: bool = False,
    likely_guess: bool = False,
    ask: arguments.Words = (),
    after: Iterable[Hint] = (),
    clue: str = "",
    kept_back: arguments.Words = (),
    word_of: WordOf = puzzle_word,
    **options: Any,
) -> Sliced[Ladder]:
    """Give the hints that you `ask` for by name, then those up to a `level` from 1 to 6. With neither, the level is 1.

    With an `answer` for each board, every hint is true of it. `today` takes the answer of the game's puzzle from
    `word_of`, which never uses the network unless you replace it. By default it does so if `ask` or `meaning` needs it.
    `meaning` adds clues to the answer's meaning, after a friend's own `clue`. `likely_guess` lets the good guess be a
    likely answer. Each hint builds on those before it, and on the earlier ones that it comes `after`.
    A nudge does not tell what is on the cards that are `kept_back`.
    """
    game, answers = arguments.game_of(game), arguments.words_of("answer", answer)
    asked, meaning = _asked(game, ask), arguments.flag("meaning", meaning)
    level, puzzle = _level(int(not asked) if level is None else level), None
    if arguments.flag("today", today):
        answers, puzzle = (
            (_todays_word(game, answers, word_of),),
            puzzle_number(puzzle_day(game)),
        )
    elif today is None and (asked or meaning) and not answers and (day := known_puzzle_day(game)):
        word = word_of(game)
        if word and not wrong_row(game, [word]):
            answers, puzzle = (word,), puzzle_number(day)
    if meaning and not answers:
        raise TilewiseError("bad_option", say("A clue to the meaning needs a known answer."), needs="answer")
    answers = checked_answers(game if answers else arguments.fitting_game_of(game), answers)
    if game.won:
        return Ladder()
    number = board_number(game, arguments.whole_or_none("board", board))
    dealer = _dealer(
        game, number, answers, arguments.options_of(strategy, **options), likely_guess, clue, kept_back
    )
    for earlier in arguments.items_of("earlier hints", after, "hints"):
        dealer.note(arguments.checked("earlier hint", earlier, Hint, "a Hint"))
    cards = yield from take_each(dealer, asked)
    note = _why_missing(game, asked, cards, is_known=bool(answers))
    if note and not (cards or level or answers):
        raise TilewiseError("bad_option", note, needs="answer")
    steps, following = yield from climb(dealer, level)
    clues = yield from take_each(dealer, ("clue", "part", "meaning") if meaning else ())
    return Ladder((*cards, *steps, *clues), following, number, puzzle, note)


def _level(level: object) -> int:
    if not 0 <= (number := arguments.whole("level", level)) <= TOP_LEVEL:
        message = say("The hint level is from 0 to {top}, not {level}.", top=TOP_LEVEL, level=number)
        raise TilewiseError("bad_option", message)
    return number


def _asked(game: Game, ask: object) -> list[str]:
    """Read the names of some cards. Only a nudge says more the second time."""
    names = [name.lower() for name in arguments.words_of("hints to ask for", ask)]
    if unknown := [name for name in names if name not in ASKS]:
        message = say("Ask for {choices}, not {name}.", choices=listed(ASKS, "or"), name=quoted(unknown[0]))
        raise TilewiseError("bad_option", message)
    if "vowels" in names and not has_vowels(game.words):
        raise TilewiseError("not_in_this_game", say("This game has no vowels."))
    return [name for place, name in enumerate(names) if name == "nudge" or name not in names[:place]]


def _todays_word(game: Game, answers: tuple[str, ...], word_of: WordOf) -> str:
    if answers:
        raise TilewiseError("bad_option", say("Ask for the day's word or give an answer, but not both."))
    require_daily(game)
    if word := word_of(game):
        return word
    message = say("This copy of Tilewise does not have the word of {day}.", day=puzzle_day(game))
    raise TilewiseError("not_published", message)


def _why_missing(game: Game, asked: list[str], given: list[Hint], *, is_known: bool) -> str | None:
    if len(given) == len(asked):
        return None
    if is_known or game.rules.adversarial:
        return say("There is no more to tell that is news and leaves the finding to you.")
    return say(
        "Tilewise does not know this game's answer, so it tells only what your rows make all but certain."
    )


def _dealer(
    game: Game,
    board: int,
    answers: tuple[str, ...],
    options: Options,
    likely_guess: object,
    clue: object,
    kept_back: object,
) -> Dealer:
    known = knowledge_of(game.each_board[board], answers[board] if answers else None)
    guesser = Guesser(game, answers, options, arguments.flag("likely_guess", likely_guess))
    return Dealer(
        known, guesser, arguments.text("clue", clue), arguments.words_of("cards kept back", kept_back)
    )


@question
def hint_cards(
    game: Game,
    taken: Iterable[Mapping[str, Any]] = (),
    *,
    answer: arguments.Words = (),
    board: int | None = None,
    strategy: str | Options = "best",
    likely_guess: bool = False,
    clue: str = "",
    kept_back: arguments.Words = (),
) -> Sliced[Hand]:
    """Give the hints that were `taken`, each with the fields of a `Taken`, and list the cards that are left.

    Cards need no rows, so rows from the first that does not fit the `answer` are left out, and that one is named.
    """
    game, answers = arguments.game_of(game), arguments.words_of("answer", answer)
    entries = arguments.items_of("hints taken", taken, "a list")
    if len(entries) > _MOST_TAKEN:
        raise TilewiseError("too_large", say("A game has at most {most} hints.", most=_MOST_TAKEN))
    misfit = _misfit(game, read_answers(game, answers)) if answers else None
    game = game if misfit is None else before_row(game, misfit)
    answers = checked_answers(game, answers)
    if game.won:
        return Hand(0, (None,) * len(entries))
    number = board_number(game, arguments.whole_or_none("board", board))
    dealer = _dealer(game, number, answers, arguments.options_of(strategy), likely_guess, clue, kept_back)
    hand = yield from deal(dealer, number, [_taken(game, entry) for entry in entries])
    return replace(hand, misfit=misfit)


def _taken(game: Game, value: object) -> Taken:
    fields = arguments.checked("hint taken", value, dict, "an object")
    if fields.get("kind") not in KINDS:
        raise arguments.refusal("kind of hint", listed(KINDS, "or"), fields.get("kind"))
    claim = None if fields.get("claim") is None else _claim(game, fields["claim"])
    return Taken(fields["kind"], arguments.count("board", fields.get("board", 0)), claim)


def _claim(game: Game, value: object) -> Claim:
    fields = arguments.checked("claim", value, dict, "an object")
    slot, most = (arguments.whole_or_none(name, fields.get(name)) for name in ("slot", "most"))
    letters, least = (
        arguments.text("letters", fields.get("letters")),
        arguments.count("least", fields.get("least")),
    )
    is_in_word = slot is None or (0 <= slot < game.words.length and fields.get("about") != "repeats")
    if fields.get("about") not in get_args(Subject) or not is_in_word:
        raise arguments.refusal("claim", "one that a hint has made", value)
    return Claim(fields["about"], letters, slot, least, most)


def colour_rows(game: Game, answer: arguments.Words) -> Coloured:
    """Give each row the colours that one answer a board would."""
    answers = read_answers(arguments.game_of(game), arguments.words_of("answer", answer))
    exact = game.rules.feedback.certain
    true = coloured(game, [row.guess for row in game.rows], answers) if exact else game
    return Coloured(tuple(map(str, true.rows)), exact, _misfit(game, answers))


def _misfit(game: Game, answers: tuple[str, ...]) -> int | None:
    return next((row for row in range(len(game.rows)) if wrong_row(before_row(game, row + 1), answers)), None)


def check_word(game: Game, word: str, board: int | None = None) -> tuple[Verdict, ...]:
    """Say for each open board, or for one, whether a word still fits, and if not, which clue it breaks."""
    verdicts = check.check_word(arguments.game_of(game), word)
    if board is None or game.won:
        return verdicts
    chosen = board_number(game, arguments.whole("board", board))
    return tuple(verdict for verdict in verdicts if verdict.board == chosen)


def shape_of(answer: arguments.Words) -> tuple[int, int]:
    """Return the number of boards and the length of the game that some answers are for."""
    first, *others = arguments.words_of("answer", answer) or ("",)
    return 1 + len(others), len(parse_guess(first))
