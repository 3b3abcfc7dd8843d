"""The story of a game in one sentence. It needs no search, so it is ready before any row is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.coach.review.left import Family, count_in_words, family_of, likely_left, likely_words
from tilewise.coach.review.results import LUCKY, Move, positions
from tilewise.coach.review.viewpoints import Viewpoints
from tilewise.game.game import Game
from tilewise.game.played import agrees, as_played
from tilewise.messages import say, say_count

_LONG_ODDS = 5
"""A win from so many likely words is a lucky one."""
_FAVOURITE = 0.5
"""Unless the word had this chance."""
_FEW = 10


@dataclass(frozen=True)
class _Story:
    """A game on one board up to its real end. `stages` has the start, and the position after each row."""

    game: Game
    stages: list[Game]
    moves: Sequence[Move]
    answer: str | None
    viewpoints: Viewpoints

    @property
    def score(self) -> int:
        return len(self.game.rows)

    def guess(self, row: int) -> str:
        return self.game.words.show(self.game.rows[row].guess)

    def look_alikes(self) -> Family | None:
        """Return the wrong guesses that were one letter off the answer, if several could still have been it."""
        misses = {
            row.guess: before
            for before, row in zip(self.stages, self.game.rows, strict=False)
            if not row.solved
        }
        family = family_of(self.answer or self.game.rows[-1].guess, list(misses))
        return family if sum(bool(misses[word].chance(word)) for word in family.words) > 1 else None


def headline(game: Game, moves: Sequence[Move], answer: str | None, viewpoints: Viewpoints) -> str:
    """Say where a game was won, lost or lucky. The `answer` is that of the first board."""
    game = as_played(game)
    if game.boards > 1:
        return _of_boards(game)
    if game.outcome == "playing":
        return say_count(
            "After {count} guess, you are down to {words}.",
            "After {count} guesses, you are down to {words}.",
            len(game.rows),
            words=count_in_words(game),
        )
    story = _Story(game, positions(game), moves, answer, viewpoints)
    return _of_win(story) if game.won else _of_loss(story)


def _of_win(story: _Story) -> str:
    score, last = story.score, story.stages[-2]
    if score == 1:
        return say("Won in 1: your opener, {word}, was the answer.", word=story.guess(0))
    if family := story.look_alikes():
        return say(
            "Won in {score}, after {count} misses among look-alikes that fit {shape}.",
            score=score,
            count=len(family.words),
            shape=story.game.words.show(family.shape),
        )
    is_likely = story.answer in likely_words(last)
    if not is_likely and not story.game.rules.adversarial:
        return say(
            "Won in {score} against the odds: we had thought {word} unlikely.",
            score=score,
            word=story.guess(-1),
        )
    is_long_shot = likely_left(last) >= _LONG_ODDS and last.chance(story.game.rows[-1].guess) < _FAVOURITE
    if is_long_shot and not story.game.rules.adversarial:
        return say(
            "Won in {score} with a lucky pick: {word} was one of {words}.",
            score=score,
            word=story.guess(-1),
            words=count_in_words(last),
        )
    if last.guesses_left == 1 and likely_left(last) > 1:
        return say(
            "A narrow escape: on your last guess, you picked {word} from {words}.",
            word=story.guess(-1),
            words=count_in_words(last),
        )
    return _of_late_find(story) or _of_turning_point(story)


def _of_late_find(story: _Story) -> str | None:
    earlier = range(1, story.score - 1)
    row = next(
        (row for row in earlier if story.viewpoints.only_word(story.stages[row]) == story.answer), None
    )
    if row is None:
        return None
    return say(
        "Won in {score}, though {word} was the only likely {term.word} left after {guess}.",
        score=story.score,
        word=story.guess(-1),
        guess=story.guess(row - 1),
    )


def _of_turning_point(story: _Story) -> str:
    """The turning point is the row that cut the words most sharply. Any opener does that, so it must leave few."""
    misses = story.moves[: story.score - 1]
    rows = range(0 if misses[0].likely_after <= _FEW or len(misses) == 1 else 1, len(misses))
    row = max(rows, key=lambda row: misses[row].likely_before / misses[row].likely_after)
    move, guess, left = misses[row], story.guess(row), count_in_words(story.stages[row + 1])
    is_lucky = (move.luck or 0) >= LUCKY
    if move.likely_after >= move.likely_before:
        return say("Won in {score} with {word}.", score=story.score, word=story.guess(-1))
    if row == 0 and is_lucky:
        return say(
            "Won in {score} after a lucky start: {guess} left just {words}.",
            score=story.score,
            guess=guess,
            words=left,
        )
    before = count_in_words(story.stages[row])
    if is_lucky:
        return say(
            "Won in {score}, with some luck: the colours of {guess} cut {words} to {count}.",
            score=story.score,
            guess=guess,
            words=before,
            count=move.likely_after,
        )
    return say(
        "Won in {score}, and {guess} set it up by cutting {words} to {count}.",
        score=story.score,
        guess=guess,
        words=before,
        count=move.likely_after,
    )


def _of_loss(story: _Story) -> str:
    last, guess = story.stages[-2], story.game.rows[-1].guess
    if not all(agrees(last, row, guess) for row in last.rows):
        return say(
            "Lost with {words} left and a last guess, {guess}, that did not fit the clues.",
            words=count_in_words(last),
            guess=story.guess(-1),
        )
    if family := story.look_alikes():
        return say(
            "Lost to look-alikes: {count} of your guesses went on {term.words} that fit {shape}.",
            count=len(family.words),
            shape=story.game.words.show(family.shape),
        )
    likely = likely_words(last)
    if story.answer and story.answer not in likely:
        return say(
            "Lost to {term.a_word} that we had thought unlikely: {word}.", word=last.words.show(story.answer)
        )
    if len(likely) == 1:
        return say(
            "Lost on the last guess: {guess} fitted the clues, but was not the answer.", guess=story.guess(-1)
        )
    return say("Lost on the last guess, which had {words} to choose from.", words=count_in_words(last))


def _of_boards(game: Game) -> str:
    boards, solved, score = game.boards, game.boards - len(game.open_boards), len(game.rows)
    if game.outcome == "playing":
        return say_count(
            "After {count} guess, you have solved {solved} of {boards} boards.",
            "After {count} guesses, you have solved {solved} of {boards} boards.",
            score,
            solved=solved,
            boards=boards,
        )
    if not game.won:
        return say(
            "Lost with {solved} of {boards} boards solved, and {words} still in play.",
            solved=solved,
            boards=boards,
            words=count_in_words(game),
        )
    hits = {len(board.rows) for board in game.each_board}
    misses = [row for row in range(1, score + 1) if row not in hits]
    if not misses:
        return say("Won in {score}, and every guess solved a board.", score=score)
    if (run := score - misses[-1]) == 1:
        return say("Won in {score}, with the first board solved on row {row}.", score=score, row=min(hits))
    return say(
        "Won in {score}: after {guess} on row {row}, you solved a board with each of the next {count} guesses.",
        score=score,
        guess=game.words.show(game.rows[misses[-1] - 1].guess),
        row=misses[-1],
        count=run,
    )
