"""Lessons: what a row can teach, with the words that show it.

Each function here returns its lesson only after checking every claim in it against the position. A fault is named
only in a move that is faulty without the past answers, and the better word in a lesson is always the row's best
move. Praise for a split is left out where less familiar words spoilt it, as the counts beside it would deny it.
"""

from collections.abc import Callable

from tilewise.coach.review.left import count_in_words, family_of, likely_words
from tilewise.coach.review.overlooked import is_a_try, overlooked_clue
from tilewise.coach.review.results import GOOD, NEAR_BEST, Lesson
from tilewise.coach.review.turn import Turn
from tilewise.coach.typical.player import looks_plural
from tilewise.messages import listed, say, say_count, sentences
from tilewise.words.manifest import entry_of

_FEW = 12
"""Up to so many words, a lesson names them. With more, it counts them."""
_FAMILY = 3
_CLEARLY_FEWER = 0.8


def lesson_of(turn: Turn) -> Lesson | None:
    """Return the first lesson that a move deserves."""
    return next(filter(None, (find(turn) for find in _possible_lessons(turn))), None)


def _possible_lessons(turn: Turn) -> list[Callable[[Turn], Lesson | None]]:
    """List the lessons that suit a move's skill and its game, the most telling first."""
    game, judgement = turn.game, turn.judgement
    # Few people remember the past answers, so a move that only they excuse still has something to teach.
    is_good, is_best = (
        judgement.is_at_least(skill) and not judgement.by_history for skill in (GOOD, NEAR_BEST)
    )
    is_faulty = judgement.skill is not None and not is_best
    if len(game.open_boards) > 1:
        return [_certain_board] if is_faulty else []
    # Where colours lie, no guess is sure to tell two words apart.
    splits = game.rules.feedback.certain and game.guesses_left != 1
    suitable = {
        _hopeless_last_guess: True,
        _played_before: is_faulty,
        _only_word_passed_up: is_faulty,
        _sure_win_passed_up: is_faulty and splits,
        _test_word: is_good and splits,
        _look_alikes: is_faulty and splits,
        _overlooked: is_faulty,
        _unlikely_answer: is_faulty,
        _weak_split: is_faulty and not is_good and splits and turn.likely_after > 0,
        _ruled_out: is_faulty and not is_good,
        _hard_mode_trap: is_best and splits,
        _good_pick: is_best and splits,
    }
    return [find for find, suits in suitable.items() if suits]


def _hopeless_last_guess(turn: Turn) -> Lesson | None:
    if turn.game.guesses_left != 1 or not turn.broken_row:
        return None
    opening = say("A last guess must be able to win, and {guess} could not.", guess=turn.show(turn.guess))
    return Lesson("last_guess", sentences(opening, _why_not_the_answer(turn), _still_fitting(turn)))


def _played_before(turn: Turn) -> Lesson | None:
    """Where colours lie, the same guess may get another lie, and so tell something new."""
    if not turn.game.rules.feedback.certain or all(row.guess != turn.guess for row in turn.board.rows):
        return None
    return Lesson("ruled_out", say("You had already played {guess}.", guess=turn.show(turn.guess)))


def _only_word_passed_up(turn: Turn) -> Lesson | None:
    if not turn.broken_row or turn.viewpoints.only_word(turn.board) != turn.best:
        return None
    if len(turn.board.fitting) == 1:
        opening = say("You passed up a sure win: only {word} fitted.", word=turn.show(turn.best))
    else:
        opening = say(
            "You passed up an almost sure win: {word} was the only likely {term.word} left.",
            word=turn.show(turn.best),
        )
    return Lesson("sure_win", sentences(opening, _why_not_the_answer(turn) if is_a_try(turn) else None))


def _sure_win_passed_up(turn: Turn) -> Lesson | None:
    """With two guesses left, a word that tells all the others apart makes the last one certain."""
    words = turn.familiar
    if turn.game.guesses_left != 2 or not 1 < len(words) <= _FEW or turn.most_left(turn.best, words) > 1:
        return None
    if len(alike := turn.groups(turn.guess, words)[0]) == 1:
        return None
    text = say(
        "{best} would have told {words} apart, for a sure win whichever of them it was. "
        "{guess} risked the game: it gets the same colours from {alike}.",
        best=turn.show(turn.best),
        words=turn.name(words),
        guess=turn.show(turn.guess),
        alike=turn.name(alike),
    )
    return Lesson("sure_win", text)


def _certain_board(turn: Turn) -> Lesson | None:
    """With several boards, a known word has to be played some time, and sooner tells more about the others."""
    boards = turn.game.each_board
    certain = [turn.viewpoints.only_word(board) for board in boards]
    if turn.best not in certain or any(likely_words(board) == [turn.guess] for board in boards):
        return None
    text = say(
        "{word} was the only likely {term.word} on board {board}. "
        "Play such a {term.word} at once: it is needed anyway, and its colours help with the other boards.",
        word=turn.show(turn.best),
        board=certain.index(turn.best) + 1,
    )
    return Lesson("sure_win", text)


def _look_alikes(turn: Turn) -> Lesson | None:
    family = family_of(turn.guess, turn.familiar)
    if (
        turn.guess not in family.words
        or len(family.words) < _FAMILY
        or 2 * len(family.words) < len(turn.familiar)
    ):
        return None
    most = turn.most_left(turn.best, family.words)
    if most >= turn.most_left(turn.guess, family.words) or len(turn.groups(turn.guess, family.words)) > 2:
        return None
    opening = say(
        "{words} all fitted {shape}, and guessing them tests only one at a time.",
        words=turn.name(family.words),
        shape=turn.show(family.shape),
    )
    return Lesson("look_alikes", sentences(opening, _would_have_left(turn, most)))


def _would_have_left(turn: Turn, most: int) -> str:
    if most == 1:
        return say("{best} would have told them all apart.", best=turn.show(turn.best))
    return say("{best} would have left at most {count} of them.", best=turn.show(turn.best), count=most)


def _overlooked(turn: Turn) -> Lesson | None:
    if not (lesson := overlooked_clue(turn)):
        return None
    return Lesson(lesson.kind, sentences(lesson.text, _still_fitting(turn) if is_a_try(turn) else None))


def _unlikely_answer(turn: Turn) -> Lesson | None:
    """Only English is known to avoid such answers."""
    entry, guess = entry_of(turn.game.words), turn.guess
    is_inflected = looks_plural(guess) or guess.endswith("ed")
    if not (entry and entry.english and is_inflected and turn.game.rows) or turn.broken_row:
        return None
    if turn.viewpoints.is_answer_like(guess) or turn.row_against(turn.best) or len(turn.familiar) > _FEW:
        return None
    if turn.board.win_chance(turn.best) <= turn.board.win_chance(guess):
        return None
    text = say(
        "{guess} fitted, but plurals in -S and past tenses in -ED are hardly ever the answer. {best} was likelier.",
        guess=turn.show(guess),
        best=turn.show(turn.best),
    )
    return Lesson("unlikely_answer", text)


def _weak_split(turn: Turn) -> Lesson | None:
    if 1 < len(words := turn.familiar) <= _FEW:
        alike = turn.groups(turn.guess, words)[0]
        if turn.most_left(turn.best, words) >= len(alike):
            return None
        opening = say(
            "{guess} could not tell {words} apart.", guess=turn.show(turn.guess), words=turn.name(alike)
        )
        return Lesson(
            "weak_split", sentences(opening, _would_have_left(turn, turn.most_left(turn.best, alike)))
        )
    own, best = (max(round(turn.mean_left(word)), 1) for word in (turn.guess, turn.best))
    if turn.game.rules.adversarial or best > min(_CLEARLY_FEWER * own, own - 2):
        return None
    counts = say(
        "Of {words}, {guess} leaves about {own} on average, and {best} only about {fewer}.",
        words=count_in_words(turn.board),
        guess=turn.show(turn.guess),
        own=own,
        best=turn.show(turn.best),
        fewer=best,
    )
    return Lesson(
        "weak_split" if turn.game.rows else "weak_opener", sentences(counts, _letters_to_test(turn))
    )


def _letters_to_test(turn: Turn) -> str | None:
    """Name the untried letters of the best move that more of the likely words have than any of the guess's."""
    if not turn.game.rules.feedback.names_letters:
        return None
    tried = {letter for row in turn.board.rows for letter in row.guess}
    own, best = (
        set(word) - set(other) - tried for word, other in ((turn.guess, turn.best), (turn.best, turn.guess))
    )
    holders = {letter: sum(letter in word for word in turn.likely) for letter in own | best}
    rarest = min(sorted(own), key=holders.__getitem__, default=None)
    commoner = [letter for letter in sorted(best) if rarest and holders[letter] > holders[rarest]]
    if not (rarest and commoner):
        return None
    return say(
        "{best} tests {letters}, commoner than {rarest} in those {term.words}.",
        best=turn.show(turn.best),
        letters=listed(map(turn.show, commoner)),
        rarest=turn.show(rarest),
    )


def _ruled_out(turn: Turn) -> Lesson | None:
    if not turn.broken_row or turn.row_against(turn.best) or len(turn.likely) > _FEW:
        return None
    return Lesson("ruled_out", sentences(_why_not_the_answer(turn), _still_fitting(turn)))


def _test_word(turn: Turn) -> Lesson | None:
    """Praise a guess that could not win, if it split the words better than any of them would have."""
    words, guess = turn.familiar, turn.show(turn.guess)
    if not turn.broken_row or len(words) < _FAMILY:
        return None
    if len(words) > _FEW:
        if not turn.judgement.is_at_least(NEAR_BEST) or turn.game.rules.adversarial:
            return None
        text = say(
            "A well-judged test: {guess} could not win, but of {words} it leaves only about {count} on average.",
            guess=guess,
            words=count_in_words(turn.board),
            count=max(round(turn.mean_left(turn.guess)), 1),
        )
        return Lesson("test_word", text)
    most = turn.most_left(turn.guess, words)
    if turn.likely_after > most or any(turn.most_left(word, words) <= most for word in words):
        return None
    text = say_count(
        "A well-judged test: {guess} could not win, but it told {words} apart, as none of them could have.",
        "A well-judged test: {guess} could not win, but it was sure to leave at most {count} of {words}.",
        most,
        guess=guess,
        words=turn.name(words),
    )
    return Lesson("test_word", text)


def _good_pick(turn: Turn) -> Lesson | None:
    words = turn.familiar
    if turn.guess not in words or not _FAMILY <= len(words) <= _FEW or turn.most_left(turn.guess, words) > 1:
        return None
    worse = max(words, key=lambda word: turn.most_left(word, words))
    if turn.likely_after > 1 or turn.most_left(worse, words) == 1:
        return None
    text = say(
        "A shrewd pick: {guess} could win, and would also tell {others} apart. {worse} would not have done both.",
        guess=turn.show(turn.guess),
        others=turn.name([word for word in words if word != turn.guess]),
        worse=turn.show(worse),
    )
    return Lesson("good_pick", text)


def _hard_mode_trap(turn: Turn) -> Lesson | None:
    """Excuse the first guess at a family, if the rules allowed nothing better."""
    board, family = turn.board, family_of(turn.guess, turn.familiar)
    if not board.hard or turn.guess not in family.words or len(family.words) < _FAMILY:
        return None
    already_played = family_of(turn.guess, [row.guess for row in board.rows]).words
    if len(family.words) < len(turn.familiar) or len(already_played) > 1:
        return None
    if any(len(turn.groups(word, family.words)) > 2 for word in board.words.spell(board.legal)):
        return None
    excuse = say(
        "{words} all fitted {shape}, and hard mode allowed no guess that tests more than one of them.",
        words=turn.name(family.words),
        shape=turn.show(family.shape),
    )
    # A trap that the opener sprang could not have been avoided.
    advice = say("The time to test such {term.letters} is before the others turn {term.green}.")
    return Lesson("hard_mode_trap", sentences(excuse, advice if len(board.rows) > 1 else None))


def _why_not_the_answer(turn: Turn) -> str:
    if lesson := overlooked_clue(turn, only_slips=False):
        return lesson.text
    source = (turn.broken_row or turn.board.rows[0]).guess
    return say(
        "If {guess} were the answer, {source} would have had other colours.",
        guess=turn.show(turn.guess),
        source=turn.show(source),
    )


def _still_fitting(turn: Turn) -> str:
    words = turn.familiar or turn.likely
    if len(words) > _FEW:
        example = turn.best if turn.best in words else words[0]
        return say("{word}, for one, fitted every clue.", word=turn.show(example))
    if set(words) >= set(turn.likely):
        return say("{words} fitted every clue.", words=turn.name(words))
    return say("Of the everyday {term.words}, {words} fitted every clue.", words=turn.name(words))
