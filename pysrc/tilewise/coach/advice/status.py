"""How a position stands: the words left, the doubtful rows, the likeliest lies and the colours that can come next."""

from dataclasses import dataclass

import numpy as np

from tilewise.coach.advice.plausible import OddsReason, last_used, odds_reason, plausible
from tilewise.feedback.patterns import decode
from tilewise.game.game import Game, Outcome
from tilewise.game.played import found_word, wrong_row
from tilewise.words.english import original_answers


@dataclass(frozen=True)
class Candidate:
    """`used` is the last day on which it was the answer. A `rare` word is not among the plausible ones.

    A `reason` is given where the chance may surprise a player.
    """

    word: str
    chance: float
    rare: bool
    original: bool
    used: str | None
    reason: OddsReason | None


@dataclass(frozen=True)
class BoardStatus:
    """`likely` counts the plausible candidates. With `only_rare`, none was plausible before the rows.

    Unless the `earlier_rows_fit` some word, no colours of the last row could mend the board.
    """

    count: int
    likely: int
    only_rare: bool
    solved: bool
    candidates: tuple[Candidate, ...]
    earlier_rows_fit: bool


@dataclass(frozen=True)
class Violation:
    """Hard mode's objection to a row, counted from 0."""

    row: int
    message: str


@dataclass(frozen=True)
class Lie:
    """The tile in `slot` of `row`, both from 0, has this `chance` to lie. Its likelier truth is `colour`."""

    row: int
    slot: int
    colour: str
    chance: float


@dataclass(frozen=True)
class Status:
    """A position. `unknown` has the rows whose word is not on the list, and `objection` says that of the last.

    In a won game, `rows_disagree` if a word that was found would have coloured one of them otherwise.
    """

    outcome: Outcome
    guess_limit: int | None
    guesses_left: int | None
    length: int
    alphabet: str
    unknown: tuple[int, ...]
    objection: str | None
    violations: tuple[Violation, ...]
    boards: tuple[BoardStatus, ...]
    lies: tuple[Lie, ...]
    win_may_be_a_lie: bool
    rows_disagree: bool


def status_of(game: Game, limit: int) -> Status:
    """Describe a position, with up to `limit` candidates a board, or all for 0."""
    objections = enumerate(map(game.row_violation, range(len(game.rows))))
    return Status(
        outcome=game.outcome,
        guess_limit=game.guess_limit,
        guesses_left=game.guesses_left,
        length=game.words.length,
        alphabet=game.words.alphabet,
        unknown=tuple(number for number, row in enumerate(game.rows) if not game.words.accepts(row.guess)),
        objection=game.words.objection(game.rows[-1].guess) if game.rows else None,
        violations=tuple(Violation(number, message) for number, message in objections if message),
        boards=tuple(_board_status(board, limit) for board in game.each_board),
        lies=likeliest_lies(game),
        win_may_be_a_lie=game.win_may_be_a_lie,
        rows_disagree=game.won
        and wrong_row(game, [found_word(board) or "" for board in game.each_board]) is not None,
    )


def _board_status(board: Game, limit: int) -> BoardStatus:
    shown, likely, originals = board.likeliest[: limit or None], len(plausible(board)), original_answers()
    chances = zip(board.words.spell(shown), board.chance_of[shown].tolist(), strict=True)
    candidates = tuple(
        Candidate(
            word,
            chance,
            place >= likely,
            word in originals,
            last_used(board.words, word),
            odds_reason(board.words, word),
        )
        for place, (word, chance) in enumerate(chances)
    )
    only_rare = bool(board.words.rare[board.fitting].all())
    earlier_rows_fit = len(board.fitting) > 0 or len(board.undo().fitting) > 0
    return BoardStatus(len(board.fitting), likely, only_rare, board.won, candidates, earlier_rows_fit)


def likeliest_lies(game: Game) -> tuple[Lie, ...]:
    """Return the likeliest lie of each row, given all the rows. A game that tells the truth has none."""
    if game.rules.feedback.certain or not len(game.fitting):
        return ()
    return tuple(_likeliest_lie(game, number) for number, row in enumerate(game.rows) if not row.solved)


def _likeliest_lie(game: Game, number: int) -> Lie:
    row, length = game.rows[number], game.words.length
    truths = np.bincount(game.words.patterns.of_guess(row.guess, game.fitting), game.chance_of[game.fitting])
    wrong = np.zeros((length, 3))
    for code in np.flatnonzero(truths).tolist():
        for slot, colour in enumerate(decode(code, length)):
            wrong[slot, int(colour)] += truths[code] * (colour != row.pattern[slot])
    slot = int(wrong.sum(axis=1).round(12).argmax())
    return Lie(number, slot, str(wrong[slot].argmax()), round(float(wrong[slot].sum()), 12))


def likely_patterns(game: Game, guess: str) -> list[list[str]]:
    """Return, for each board, the patterns that a guess can get next, likeliest first.

    A solved board has none, and nor has a game whose colours may lie.
    """
    word, certain = game.words.parse(guess), game.rules.feedback.certain
    return [[] if board.won or not certain else _patterns(board, word) for board in game.each_board]


def _patterns(board: Game, guess: str) -> list[str]:
    words = board.words
    weights = np.bincount(words.codes_of(guess, board.fitting), words.prior[board.fitting])
    codes = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
    return [decode(code, words.length) for code in codes.tolist()]
