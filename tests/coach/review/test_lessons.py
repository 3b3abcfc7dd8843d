"""No lesson can be false. Each sentence is read back as text, and checked by brute force against the position."""

import random
import re
from collections import Counter
from itertools import chain
from typing import get_args

import pytest

import tilewise
from tilewise.api.review import with_guesses
from tilewise.coach.advice.plausible import plausible
from tilewise.coach.review.left import likely_left
from tilewise.coach.review.lessons import lesson_of
from tilewise.coach.review.results import Judgement, LessonKind
from tilewise.coach.review.turn import Turn
from tilewise.coach.review.viewpoints import viewpoints_of

WORD, LIST, SHAPE = "([A-Z]{5})", r"((?:[A-Z]{5}(?:, | and )?)+(?:\d+ more)?)", "([A-Z_]{5})"
COUNT, LETTER = r"([\d,]+)(?: likely)?", "([A-Z])"


class Reader:
    """Knows the answers that fit by trying each one, and what the last list of words was."""

    def __init__(self, game, guess):
        self.game, self.guess, self.board = game, guess, game.open_boards[0]
        self.rule, self.them = game.rules.feedback, []
        self.rows = {row.guess: row.pattern for row in self.board.rows}
        self.likely = game.words.spell(plausible(self.board))

    def fits(self, word, board=None):
        return all(self.agrees(row.guess, row.pattern, word) for row in (board or self.board).rows)

    def agrees(self, guess, pattern, word):
        return self.rule.pattern_of(guess, word) in self.rule.readings(pattern)

    def fitting(self):
        return [word for word in self.game.words.spell(self.game.words.answers) if self.fits(word)]

    def words(self, text):
        self.them = re.findall("[a-z]{5}", text)
        return self.them if all(map(self.fits, self.them)) else pytest.fail(f"{text} do not all fit")

    def most(self, guess, words):
        return max(Counter(self.rule.pattern_of(guess, word) for word in words).values())

    def mean(self, guess):
        patterns = {word: self.rule.pattern_of(guess, word) for word in self.likely}
        sizes, chances = Counter(patterns.values()), {word: self.board.chance(word) for word in self.likely}
        total = sum(chances[word] * sizes[patterns[word]] for word in self.likely if word != guess)
        return max(round(total / sum(chances.values())), 1)

    def tile(self, source, slot):
        return source[int(slot) - 1], self.rows[source][int(slot) - 1]

    def colours(self, source, letter):
        return {colour for each, colour in zip(source, self.rows[source], strict=True) if each == letter}

    def holders(self, letter):
        return sum(letter in word for word in self.likely)

    def is_family(self, words, shape):
        return all(re.fullmatch(shape.replace("_", "."), word) for word in self.words(words))

    def is_hopeless(self, word):
        return word == self.guess and not self.fits(word)


def number(text):
    return int(text.replace(",", ""))


CLAIMS = {
    f"A last guess must be able to win, and {WORD} could not": lambda r, guess: (
        r.game.guesses_left == 1 and r.is_hopeless(guess)
    ),
    f"You had already played {WORD}": lambda r, guess: guess == r.guess and guess in r.rows,
    f"You passed up a sure win: only {WORD} fitted": lambda r, word: r.fitting() == [word] != [r.guess],
    f"You passed up an almost sure win: {WORD} was the only likely word left": lambda r, word: (
        r.likely == [word] and r.is_hopeless(r.guess)
    ),
    f"{WORD} would have told {LIST} apart, for a sure win whichever of them it was": lambda r, best, words: (
        r.most(best, r.words(words)) == 1 and r.game.guesses_left == 2
    ),
    f"{WORD} risked the game: it gets the same colours from {LIST}": lambda r, guess, words: (
        r.most(guess, r.words(words)) == len(r.them) >= r.game.guesses_left
    ),
    rf"{WORD} was the only likely word on board (\d)": lambda r, word, board: (
        r.game.words.spell(plausible(each := r.game.each_board[int(board) - 1])) == [word] != [r.guess]
        and r.fits(word, each)
        and not each.won
    ),
    "Play such a word at once: .*": lambda r: len(r.game.open_boards) > 1,
    f"{LIST} all fitted {SHAPE}, and guessing them tests only one at a time": lambda r, words, shape: (
        r.is_family(words, shape) and r.most(r.guess, r.them) >= len(r.them) - 1
    ),
    f"{WORD} would have told them all apart": lambda r, best: r.most(best, r.them) == 1,
    rf"{WORD} would have left at most (\d+) of them": lambda r, best, most: r.most(best, r.them) <= int(most),
    f"{WORD} used {LETTER} again, though it was grey in {WORD} and so is not in the word": (
        lambda r, guess, letter, source: (
            letter in guess
            and r.colours(source, letter) == {"0"}
            and not any(letter in w for w in r.fitting())
        )
    ),
    rf"{WORD} kept {LETTER} in slot (\d), though it was yellow there in {WORD} and so must move": (
        lambda r, guess, letter, slot, source: (
            r.tile(source, slot) == (letter, "1") == (guess[int(slot) - 1], "1")
        )
    ),
    f"{WORD} left out {LETTER}, though it was yellow in {WORD} and so is in the word": (
        lambda r, guess, letter, source: letter not in guess and "1" in r.colours(source, letter)
    ),
    rf"{WORD} has no {LETTER} in slot (\d), though it was green there in {WORD}": (
        lambda r, guess, letter, slot, source: (
            r.tile(source, slot) == (letter, "2") != (guess[int(slot) - 1], "2")
        )
    ),
    f"{WORD}, for one, fitted every clue": lambda r, word: r.fits(word),
    f"{LIST} fitted every clue": lambda r, words: r.words(words),
    f"Of the everyday words, {LIST} fitted every clue": lambda r, words: r.words(words),
    f"{WORD} fitted, but plurals in -S and past tenses in -ED are hardly ever the answer": lambda r, guess: (
        r.fits(guess) and guess.endswith(("s", "ed"))
    ),
    f"{WORD} was likelier": lambda r, best: r.board.chance(best) > r.board.chance(r.guess),
    f"{WORD} could not tell {LIST} apart": lambda r, guess, words: (
        r.most(guess, r.words(words)) == len(r.them) > 1
    ),
    f"Of {COUNT} words, {WORD} leaves about {COUNT} on average, and {WORD} only about {COUNT}": (
        lambda r, total, guess, own, best, fewer: (
            len(r.likely) == number(total) and r.mean(guess) == number(own) > number(fewer) == r.mean(best)
        )
    ),
    f"{WORD} tests ([A-Z, and]+), commoner than {LETTER} in those words": (
        lambda r, best, letters, rarest: (
            rarest in r.guess
            and all(
                each in best and r.holders(each) > r.holders(rarest)
                for each in re.findall(r"\b\w\b", letters)
            )
        )
    ),
    f"If {WORD} were the answer, {WORD} would have had other colours": lambda r, guess, source: any(
        row.guess == source and not r.agrees(source, row.pattern, guess) for row in r.board.rows
    ),
    f"A well-judged test: {WORD} could not win, but of {COUNT} words it leaves only about {COUNT} on average": (
        lambda r, guess, total, mean: (
            r.is_hopeless(guess) and (len(r.likely), r.mean(guess)) == (number(total), number(mean))
        )
    ),
    f"A well-judged test: {WORD} could not win, but it told {LIST} apart, as none of them could have": (
        lambda r, guess, words: (
            r.is_hopeless(guess)
            and r.most(guess, r.words(words)) == 1
            and ("more" in words or all(r.most(word, r.them) > 1 for word in r.them))
        )
    ),
    rf"A well-judged test: {WORD} could not win, but it was sure to leave at most (\d+) of {LIST}": (
        lambda r, guess, most, words: r.is_hopeless(guess) and r.most(guess, r.words(words)) <= int(most)
    ),
    f"A shrewd pick: {WORD} could win, and would also tell {LIST} apart": lambda r, guess, words: (
        r.fits(guess) and r.most(guess, r.words(words)) == 1
    ),
    f"{WORD} would not have done both": lambda r, worse: r.fits(worse) and r.most(worse, r.fitting()) > 1,
    f"{LIST} all fitted {SHAPE}, and hard mode allowed no guess that tests more than one of them": (
        lambda r, words, shape: (
            r.is_family(words, shape)
            and r.game.hard
            and all(r.most(word, r.them) >= len(r.them) - 1 for word in r.game.words.spell(r.game.legal))
        )
    ),
    "The time to test such letters is before the others turn green": lambda r: r.game.hard,
}
STARTS = [
    {},
    {},
    {},
    {"hard": True},
    {"game": "peaks"},
    {"game": "fibble"},
    {"game": "word500"},
    {"boards": 2},
]
TRAPS = ["watch", "light", "pound", "shake", "brain", "hands", "cover"]


def random_turns(seed):
    """Play carelessly, and claim any skill and any best move: a lesson must check its own facts."""
    draw = random.Random(seed)
    game = tilewise.new_game("open", top_n=2500, **STARTS[seed % len(STARTS)])
    every = game.words.words
    answers = [draw.choice(TRAPS if draw.random() < 0.5 else every) for _ in range(game.boards)]
    viewpoints = viewpoints_of(game.words, [])
    while game.outcome == "playing":
        fitting = game.open_boards[0].candidates
        near = [word for word in every if sum(map(str.__eq__, word, fitting[0])) >= 3]
        played = [row.guess for row in game.rows] or every
        for _ in range(8):
            guess, best = (
                draw.choice(draw.choice([every, every, fitting, fitting, near, played])) for _ in range(2)
            )
            if guess != best:
                left = likely_left(game.play(guess, *answers))
                yield Turn(game, guess, left, Judgement(best, draw.choice([20, 85, 99])), viewpoints)
        game = game.play(draw.choice(draw.choice([every, fitting, fitting, near])), *answers)


def rare_turns():
    """Add the positions that careless play seldom reaches."""
    for guesses, answer, best, skill in [
        ("crane brain", "grain", "debit", 50),
        ("raise count pound", "wound", "bumpy", 50),
        ("slate might night", "tight", "fight", 99),
        ("audio stare crate", "react", "react", 0),
        ("crane brain debit", "grain", "digit", 99),
    ]:
        after = with_guesses(tilewise.new_game("open", hard=answer == "tight"), guesses, answer)
        judgement, viewpoints = Judgement(best, skill), viewpoints_of(after.words, [])
        yield Turn(after.undo(), after.rows[-1].guess, likely_left(after), judgement, viewpoints)


def test_every_sentence_of_every_lesson_is_true():
    kinds, claims = set(), set()
    for turn in chain(rare_turns(), *map(random_turns, range(64))):
        if lesson := lesson_of(turn):
            kinds.add(lesson.kind)
            reader = Reader(turn.game, turn.guess)
            for sentence in lesson.text.removesuffix(".").split(". "):
                claim, found = next(
                    (each, found) for each in CLAIMS if (found := re.fullmatch(each, sentence))
                )
                claims.add(claim)
                assert CLAIMS[claim](reader, *map(str.lower, found.groups())), (turn.game.rows, lesson)
    assert kinds == set(get_args(LessonKind))
    assert claims == set(CLAIMS)


@pytest.mark.parametrize(
    ("guesses", "answer", "row", "kind", "shown"),
    [
        ("stare stone", "smoke", 2, "grey_reused", "STONE used T again, though it was grey in STARE"),
        (
            "adieu clint might",
            "light",
            3,
            "yellow_ignored",
            "MIGHT left out L, though it was yellow in CLINT",
        ),
        ("heart trace", "eater", 2, "yellow_unmoved", "TRACE kept A in slot 3"),
        ("crane brain", "grain", 2, "look_alikes", "all fitted _RAIN"),
        ("audio stare crate trace", "react", 4, "sure_win", "only REACT fitted"),
        ("stare match patch hatch batch", "watch", 5, "sure_win", "BATCH risked the game"),
        ("heart trace taper later water cater", "eater", 6, "last_guess", "CATER could not"),
        ("crane brain digit", "grain", 3, "test_word", "DIGIT could not win"),
        ("audio", "react", 1, "weak_opener", "AUDIO leaves about"),
    ],
)
def test_a_real_game_gets_its_lesson(guesses, answer, row, kind, shown):
    lesson = tilewise.review(tilewise.new_game("open"), answer, guesses=guesses).moves[row - 1].lesson
    assert (lesson.kind, shown in lesson.text) == (kind, True), lesson


def test_a_second_opener_is_not_scolded_for_the_clues_that_it_sets_aside():
    move = tilewise.review(tilewise.new_game("open"), guesses="crane moist shady").moves[1]
    assert move.skill < 95
    assert move.lesson is None


def test_a_past_answer_that_is_not_counted_is_marked_in_a_lesson():
    game = tilewise.new_game(date="2026-08-01")
    before, move = tilewise.review(game, guesses="stare batch catch hatch match watch").moves[1:3]
    named = set(re.findall(".atch", move.lesson.text.lower())) - {"_atch"}
    marked = set(re.findall(r"(\w+) \(a past answer\)", move.lesson.text.lower()))
    assert marked == named - set(before.words[0]) == {"latch", "patch"}


@pytest.mark.parametrize(
    ("guesses", "could_avoid"), [("stare share snare", False), ("slate might night tight", True)]
)
def test_a_trap_that_the_opener_sprang_gets_no_advice_on_avoiding_it(guesses, could_avoid):
    lesson = tilewise.review(tilewise.new_game("open", hard=True), guesses=guesses).moves[-2].lesson
    assert (lesson.kind, "The time to test" in lesson.text) == ("hard_mode_trap", could_avoid)
