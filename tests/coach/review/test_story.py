"""The headline, and a review in every kind of game."""

import pytest

from tilewise import new_game
from tilewise.api.review import review, with_guesses
from tilewise.game.presets import GAMES


def headline(guesses, answers="", **settings):
    return next(review.sliced(new_game("original", **settings), answers, guesses=guesses)).headline


@pytest.mark.parametrize(
    ("guesses", "answer", "story"),
    [
        ("train", "", "Won in 1: your opener, TRAIN, was the answer."),
        ("slate plate", "", "Won in 2 after a lucky start: SLATE left just 2 words."),
        ("crane shady", "", "Won in 2 with a lucky pick: SHADY was one of 49 words."),
        ("crane moist shady", "", "Won in 3, and MOIST set it up by cutting 49 words to 4."),
        ("soare clint light", "", "Won in 3, with some luck: the colours of CLINT cut 183 words to 2."),
        ("crane brain drain grain", "", "Won in 4, after 2 misses among look-alikes that fit _RAIN."),
        ("audio stare crate react", "", "Won in 4, though REACT was the only likely word left after STARE."),
        (
            "soare soare soare soare clint light",
            "",
            "A narrow escape: on your last guess, you picked LIGHT from 2 words.",
        ),
        (
            "soare soare soare soare clint light",
            "limit",
            "Lost on the last guess, which had 2 words to choose from.",
        ),
        (
            "stare match patch hatch batch catch",
            "watch",
            "Lost to look-alikes: 5 of your guesses went on words that fit _ATCH.",
        ),
        (
            "soare soare soare soare clint might light",
            "",
            "Lost with 2 words left and a last guess, MIGHT, that did not fit the clues.",
        ),
        ("soare clint", "light", "After 2 guesses, you are down to 2 words."),
    ],
)
def test_the_headline_tells_the_story(guesses, answer, story):
    assert headline(guesses, answer) == story


@pytest.mark.parametrize(
    ("guesses", "story"),
    [
        ("light pound", "Won in 2, and every guess solved a board."),
        (
            "crane light pound",
            "Won in 3: after CRANE on row 1, you solved a board with each of the next 2 guesses.",
        ),
        ("light crane pound", "Won in 3, with the first board solved on row 1."),
        ("light crane", "After 2 guesses, you have solved 1 of 2 boards."),
        (
            "light crane jumpy found found found found",
            "Lost with 1 of 2 boards solved, and 1 word still in play.",
        ),
    ],
)
def test_the_story_of_several_boards(guesses, story):
    assert headline(guesses, "light pound", boards=2) == story


def vowels(guess, answer):
    kinds = (
        2 if mine == its else int((mine in "aeiou") == (its in "aeiou"))
        for mine, its in zip(guess, answer, strict=True)
    )
    return "".join(map(str, kinds))


@pytest.mark.parametrize(
    "settings", [*({"game": name} for name in GAMES), {"feedback": vowels}], ids=[*GAMES, "own"]
)
def test_every_game_has_a_review(settings):
    is_equation = settings.get("game") == "nerdle"
    start = new_game(**settings, top_n=0 if is_equation else 200)
    answers = start.words.spell(start.likeliest[: start.boards])
    opener = start.words.words[start.likeliest[-1]]
    result = review(with_guesses(start, [opener, opener, answers[0]], answers), answers)
    first, again, _ = result.moves
    assert result.headline
    assert all(move.sentence and 0 <= move.skill <= 99 for move in result.moves)
    assert again.skill < 95
    assert (first.luck is None) == start.absurdle
    assert result.solver.won
    assert (result.typical is not None) == (settings == {"game": "wordle"})


def test_luck_averages_a_half_where_the_colours_lie():
    start = new_game(game="fibble", top_n=60)
    rule, guess, total = start.rules.feedback, start.candidates[0], 0
    for answer in start.candidates:
        games = [start.add(guess, pattern) for pattern in rule.lies_about(rule.pattern_of(guess, answer))]
        lucks = [next(review.sliced(game if answer == guess else game.played_on())).luck for game in games]
        total += start.chance(answer) * sum(lucks) / len(lucks)
    assert total == pytest.approx(49.5, abs=0.5)
