"""How hard a word is for people, why, and where a player's score stands among theirs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

import numpy as np

from tilewise.coach.typical.fit import MODEL
from tilewise.coach.typical.model import mean_of
from tilewise.coach.typical.player import GUESSES, LENGTH, POPULAR_OPENERS, looks_plural, vocabulary
from tilewise.feedback.wordle import WORDLE
from tilewise.game.game import Game
from tilewise.messages import listed, say, sentences
from tilewise.serializer import in_json
from tilewise.words.manifest import entry_of

LOSS = GUESSES + 1
_NOTABLE_GAP = 0.2
"""In guesses from the usual mean: a third of the real puzzles are further off than this on each side."""
_MANY_LOOK_ALIKES, _MANY_RELATIVES, _NAMED = 3, 12, 4
_RARE_LETTER, _COMMON_LETTER = 0.06, 0.16
"""Shares of the known words. The first leaves J, Q, V, X and Z, and the second the commonest dozen."""
_RARE_PAIR = 8
_MOST_EASY_REASONS = 3
_UNCOMMON_ZIPF, _COMMON_ZIPF = 2.8, 4.5


@dataclass(frozen=True)
class Difficulty:
    """An estimate of how people fare against a word.

    `histogram` has their share for each number of guesses. There and in `mean`, a loss counts as 7.
    """

    word: str
    mean: float
    histogram: dict[int, float]
    reasons: tuple[str, ...]
    sentence: str


@dataclass(frozen=True)
class Yardstick(Difficulty):
    """A word's difficulty, with the shares of people whom a player has `beaten` and `tied` with."""

    beaten: float
    tied: float

    @property
    @in_json
    def beaten_roughly(self) -> float:
        """The share beaten, as the sentence rounds it."""
        return _roughly(self.beaten) / 100


def difficulty_of(word: str) -> Difficulty:
    """Estimate the difficulty of an English word of five letters."""
    shares = _shares(word)
    mean = mean_of(shares)
    gap = mean - mean_of(MODEL.usual)
    hard, easy = tuple(_why_hard(word)), tuple(_why_easy(word))[:_MOST_EASY_REASONS]
    if gap > _NOTABLE_GAP:
        reasons = hard or tuple(_why_slow(word))
    else:
        reasons = (easy or hard) if gap < -_NOTABLE_GAP else hard or (easy if gap < 0 else ())
    return Difficulty(
        word,
        round(mean, 3),
        dict(enumerate(shares, 1)),
        reasons or (say("Nothing in its letters or its spelling stands out."),),
        sentences(_level(gap), _most_need(shares)),
    )


def compared_with_people(game: Game, answer: str | None) -> Yardstick | None:
    """Set a finished game beside people's. The model knows only Wordle itself, in English."""
    entry, rules = entry_of(game.words), game.rules
    is_wordle = (rules.feedback, rules.boards, rules.guess_limit) == (WORDLE, 1, GUESSES)
    if not (is_wordle and entry and entry.english and answer and game.outcome != "playing"):
        return None
    if len(answer) != LENGTH or not answer.isascii():
        return None
    found, score = difficulty_of(answer), len(game.rows) if game.outcome == "won" else LOSS
    beaten = round(sum(share for guesses, share in found.histogram.items() if guesses > score), 4)
    tied = found.histogram[score]
    sentence = sentences(found.sentence, _standing(score, beaten, tied))
    return Yardstick(**vars(replace(found, sentence=sentence)), beaten=beaten, tied=tied)


@lru_cache(8)
def _shares(word: str) -> tuple[float, ...]:
    """Round the shares, and let the largest make up the sum."""
    shares = [round(share, 4) for share in MODEL.shares(word)]
    shares[shares.index(max(shares))] = round(max(shares) + 1 - sum(shares), 4)
    return tuple(shares)


def _level(gap: float) -> str:
    if gap > 3 * _NOTABLE_GAP:
        return say("A very hard word, by our estimate.")
    if gap > _NOTABLE_GAP:
        return say("A hard word, by our estimate.")
    if gap < -_NOTABLE_GAP:
        return say("An easy word, by our estimate.")
    return say("An average word, by our estimate.")


def _most_need(shares: tuple[float, ...]) -> str:
    """Name the narrowest range of scores that holds over half of the people."""
    for width in range(2, LOSS + 1):
        total, start = max((sum(shares[start : start + width]), start) for start in range(LOSS - width + 1))
        if total > 1 / 2:
            break
    fewest, most = start + 1, start + width
    if most == LOSS:
        return say("Most people need {fewest} guesses or more, or lose.", fewest=fewest)
    if width == 2:
        return say("Most people need {fewest} or {most} guesses.", fewest=fewest, most=most)
    return say("Most people need {fewest} to {most} guesses.", fewest=fewest, most=most)


def _standing(score: int, beaten: float, tied: float) -> str:
    if score == LOSS:
        return say("About {lost}% of them lose, as you did.", lost=_percent(tied))
    if beaten >= 1 / 2:
        return say("You beat about {beaten}% of them.", beaten=_roughly(beaten))
    return say(
        "You beat about {beaten}% of them, and tied with {tied}%.",
        beaten=_roughly(beaten),
        tied=_percent(tied),
    )


def _roughly(share: float) -> int:
    """Write an estimate no more finely than it deserves."""
    return _percent(share, 5 if 0.1 < share < 0.9 else 1)


def _percent(share: float, step: int = 1) -> int:
    """Round a share, but never to none or all."""
    return min(max(step * round(100 * share / step), 1), 99)


def _why_hard(word: str) -> Iterator[str]:
    people = vocabulary()
    shape, others = _look_alikes(word)
    if len(others) >= _MANY_LOOK_ALIKES:
        named = listed(other.upper() for other in others[:_NAMED])
        yield say("It has look-alikes: {words} also fit {shape}.", words=named, shape=shape.upper())
    if repeated := sorted({letter.upper() for letter in word if word.count(letter) > 1}):
        yield say("It repeats {letters}, and people try repeats late.", letters=listed(repeated))
    rare = sorted({letter.upper() for letter in word if people.letter_shares[letter] < _RARE_LETTER})
    pair, count = people.rarest_pair(word)
    if rare:
        yield say("Few words have {letters}.", letters=listed(rare, "or"))
    elif count <= _RARE_PAIR and pair[0] != pair[1]:
        yield _odd_spelling(pair.upper())
    if people.traits_of([word]).frequency[0] < _UNCOMMON_ZIPF:
        yield say("It is not a common word.")


def _why_slow(word: str) -> Iterator[str]:
    """Explain a hard word that has none of the plainer traits."""
    shape, others = _look_alikes(word, 2)
    if len(others) >= _MANY_RELATIVES:
        yield say(
            "It is one of a crowd: {count} other everyday words fit {shape}, such as {words}.",
            count=len(others),
            shape=shape.upper(),
            words=listed(other.upper() for other in others[:_NAMED]),
        )
    else:
        yield say("In our simulated games, many other words go on fitting its colours.")


def _odd_spelling(pair: str) -> str:
    if pair.startswith(" "):
        return say("Few words start with {letter}.", letter=pair.strip())
    if pair.endswith(" "):
        return say("Few words end in {letter}.", letter=pair.strip())
    return say("Its spelling is unusual: few words have {pair}.", pair=pair)


def _why_easy(word: str) -> Iterator[str]:
    people = vocabulary()
    if word in POPULAR_OPENERS:
        yield say("It is a popular opener.")
    common = {letter for letter in word if people.letter_shares[letter] >= _COMMON_LETTER}
    if len(common) >= LENGTH - 1:
        letters = listed(letter.upper() for letter in dict.fromkeys(word) if letter in common)
        yield say("{letters} are common letters, which people try early.", letters=letters)
    if len(set(word)) == LENGTH:
        yield say("It repeats no letter.")
    if not _look_alikes(word)[1]:
        yield say("No everyday word is only one letter away from it.")
    if people.traits_of([word]).frequency[0] >= _COMMON_ZIPF:
        yield say("It is a very common word.")


def _look_alikes(word: str, gaps: int = 1) -> tuple[str, list[str]]:
    """Return the shape with so many gaps that most other known words fit, as in `_atch`, and those, commonest first."""
    known = vocabulary().known
    same = np.array([known.slots(letter) >> slot & 1 for slot, letter in enumerate(word)], np.bool_)
    families = {
        "".join(letter if slot in kept else "_" for slot, letter in enumerate(word)): np.flatnonzero(
            same[list(kept)].all(axis=0) & ~same.all(axis=0)
        ).tolist()
        for kept in reversed(list(combinations(range(LENGTH), LENGTH - gaps)))
    }
    shape, others = max(families.items(), key=lambda family: len(family[1]))
    others.sort(key=lambda number: (looks_plural(known.words[number]), -known.frequency[number]))
    return shape, [known.words[number] for number in others]
