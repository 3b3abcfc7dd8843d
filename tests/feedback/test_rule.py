"""The seam for other games' feedback, tried with rules that the package does not ship."""

from dataclasses import replace
from functools import cache

import pytest

from tilewise.errors import TilewiseError
from tilewise.feedback.peaks import PEAKS
from tilewise.feedback.rule import Feedback
from tilewise.feedback.word500 import WORD500
from tilewise.feedback.wordle import WORDLE, pattern_of
from tilewise.game.game import Game
from tilewise.game.rules import Rules
from tilewise.game.settings import Options
from tilewise.solver.slices import complete
from tilewise.solver.strategies import advise
from tilewise.words.manifest import load_list

WORDS = load_list("all").top(24)


def higher_or_lower(guess, answer):
    return "".join("2" if a == g else "0" if a < g else "1" for g, a in zip(guess, answer, strict=True))


def counts_only(guess, answer):
    return "".join(sorted(pattern_of(guess, answer)))


def in_any_order(shown):
    return ["".join(sorted(shown))]


def with_one_lie(shown):
    return [shown[:at] + true + shown[at + 1 :] for at in range(5) for true in "012" if true != shown[at]]


ALPHABET = Feedback("alphabet", higher_or_lower)
COUNTS = Feedback("counts", counts_only, in_any_order)
LIAR = replace(WORDLE, name="liar", readings=with_one_lie, certain=False)


def groups(feedback, guess, answers):
    found = {}
    for answer in answers:
        if answer != guess:
            found.setdefault(feedback.pattern_of(guess, answer), []).append(answer)
    return [tuple(group) for group in found.values()]


@cache
def fewest_guesses(feedback, answers):
    splits = (groups(feedback, guess, answers) for guess in WORDS.words)
    totals = (sum(fewest_guesses(feedback, each) for each in split) for split in splits if split != [answers])
    return len(answers) + min(totals)


@pytest.mark.parametrize("feedback", [ALPHABET, COUNTS, PEAKS, WORD500], ids=lambda feedback: feedback.name)
def test_the_search_is_exact_under_another_rule(feedback):
    advice = complete(advise(Game(WORDS, rules=Rules(feedback, guesses=10)), Options(limit=1)))
    assert advice.proven
    assert advice.suggestions[0].score * len(WORDS) == pytest.approx(fewest_guesses(feedback, WORDS.words))


def test_no_shortcut_hides_a_better_guess():
    game = Game(load_list("all").top(700), rules=Rules(ALPHABET))
    some, every = (complete(advise(game, Options("entropy", limit))).suggestions for limit in (3, 0))
    assert some == every[:3]


def test_rules_do_not_share_their_candidates():
    games = [Game(WORDS, rules=Rules(rule)).add("about", "10000") for rule in (WORDLE, ALPHABET, COUNTS)]
    for game, shown in zip(games, ("10000", "10000", "00001"), strict=True):
        fitting = [word for word in WORDS.words if game.rules.feedback.pattern_of("about", word) == shown]
        assert game.candidates == fitting
    assert games[0].candidates != games[2].candidates


def test_a_lie_keeps_the_answers_that_are_one_tile_away():
    def wrong_tiles(word):
        return sum(true != shown for true, shown in zip(pattern_of("about", word), "00001", strict=True))

    game = Game(WORDS, rules=Rules(LIAR)).add("about", "00001")
    assert game.candidates == [word for word in WORDS.words if wrong_tiles(word) == 1] != []


@pytest.mark.parametrize("feedback", [ALPHABET, LIAR], ids=lambda feedback: feedback.name)
def test_hard_mode_needs_rows_that_name_letters(feedback):
    with pytest.raises(TilewiseError, match="Wordle's colours"):
        Rules(feedback, "hard")


@pytest.mark.parametrize("pattern", ["0", "00300", "22222", 7])
def test_a_function_that_gives_no_pattern_is_named(pattern):
    game = Game(WORDS, rules=Rules(Feedback("broken", lambda guess, answer: pattern)))
    with pytest.raises(TilewiseError, match="The feedback for 'about'"):
        len(game.add("about", "00000").candidates)


def test_the_search_proves_nothing_of_a_game_that_lies():
    game = Game(WORDS, rules=Rules(LIAR))
    advice = complete(advise(game, Options()))
    assert not advice.proven
    assert {each.estimate for each in advice.suggestions} == {True}
    with pytest.raises(TilewiseError, match="always true"):
        complete(advise(game, Options("minimax")))
    assert complete(advise(game, Options("entropy"))).suggestions
