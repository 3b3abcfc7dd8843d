"""Advice in a player's words. Each figure is checked against plain counting."""

from collections import defaultdict

import pytest

import tilewise
from tilewise.api.advice import status
from tilewise.api.advice import trap as urgent_trap
from tilewise.feedback.wordle import pattern_of
from tilewise.messages import Voice
from tilewise.serializer import json_value

DAY = "2026-08-21"


def game_of(*rows, **settings):
    return tilewise.new_game(settings.pop("list", "original"), rows=rows, **settings)


def groups(game, guess):
    found = defaultdict(list)
    for word in game.candidates:
        found[pattern_of(guess, word)].append(word)
    return list(found.values())


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (["soare:00000", "clint:01102"], "Wins now 50% of the time, and otherwise shows the answer."),
        (["soare:00000", "clint:01102", "light:22222"], None),
        (["salet:00111", "title:11012"], "The only word on our list that fits."),
        ([f"{first}atch:02222" for first in "bchlm"], "Your last guess. It wins 50% of the time."),
    ],
)
def test_one_sentence_says_why(rows, text):
    guidance = tilewise.suggest(game_of(*rows)).guidance
    assert (guidance and guidance.text) == text


def test_a_word_that_only_tests_says_what_it_tests_and_leaves():
    game = game_of("soare:00000")
    advice = tilewise.suggest(game, "entropy")
    sizes = [len(group) for group in groups(game, "clint")]
    left = round(sum(size * size for size in sizes) / sum(sizes))
    assert advice.guidance.text == f"Tests C, L, I, N and T, and leaves about {left} likely words."
    assert advice.guidance.by_next == pytest.approx(len(sizes) / sum(sizes))


@pytest.mark.parametrize(
    "rows", [["taser:01010", "plank:00100"], ["crane:00200"], ["slate:00001", "diner:12020"]]
)
def test_each_choice_really_beats_the_leader(rows):
    game = game_of(*rows, list="nyt", date=DAY)
    advice = tilewise.suggest(game, pool="everyday")
    leader, choices = advice.suggestions[0], advice.guidance.choices
    likely = {each.word for each in status(game).boards[0].candidates if not each.rare}

    def at_worst(word):
        worst = next(each.worst for each in advice.suggestions if each.word == word)
        return worst or 99, max(len(likely.intersection(group) - {word}) for group in groups(game, word))

    kinds = [kind for choice in choices for kind in choice.kinds]
    assert choices
    assert len(kinds) == len(set(kinds))
    assert leader.word not in [choice.word for choice in choices]
    for choice in choices:
        if "likeliest" in choice.kinds:
            assert choice.word == game.candidates[0]
        if "safest" in choice.kinds:
            assert at_worst(choice.word) < at_worst(leader.word)
        if "most_telling" in choice.kinds:
            assert tilewise.groups(game, choice.word).bits > tilewise.groups(game, leader.word).bits


def test_the_likeliest_word_is_a_choice_unless_it_is_struck():
    rows = ["taser:01100", "scalp:20200"]
    game = game_of(*rows, list="nyt", date=DAY, hard=True)
    assert tilewise.suggest(game, objective="worst").guidance.choices[0].word == "shady"
    struck = game_of(*rows, list="nyt", date=DAY, hard=True, struck=["shady"])
    assert "shady" not in [each.word for each in tilewise.suggest(struck, objective="worst").guidance.choices]


def test_safety_has_a_price_and_each_word_keeps_its_own_score():
    game = game_of("taser:01100", "scalp:20200", list="nyt", date=DAY, hard=True)
    usual, safe = tilewise.suggest(game).suggestions[0], tilewise.suggest(game, objective="worst")
    shady = next(each for each in safe.suggestions if each.word == "shady")
    assert usual.word == "shady"
    assert shady.score == pytest.approx(usual.score, abs=0.2)
    assert safe.guidance.safety_cost == pytest.approx(safe.suggestions[0].score - shady.score)
    assert safe.guidance.text.startswith("Safer than SHADY")


def test_only_rare_words_are_no_promise():
    game = game_of("taser:02100", "scalp:20200", "swank:20200", list="nyt", date=DAY)
    guidance = tilewise.suggest(game).guidance
    assert (guidance.doubtful, guidance.text) == (True, "Only very rare words fit these colours.")


@pytest.mark.parametrize(("misses", "can_lose"), [([], False), (["soare:00000", "dicty:00100"], True)])
def test_a_trap_is_seen_before_it_can_lose_the_game(misses, can_lose):
    game = game_of(*misses, "cinch:00222")
    trap = tilewise.suggest(game).guidance.trap
    assert (trap.shape, len(trap.family), trap.can_lose) == ("_unch", 5, can_lose)
    assert bool(urgent_trap(game)) == can_lose
    assert len({pattern_of(trap.breaker, word) for word in trap.family}) >= 4


@pytest.mark.parametrize(
    ("name", "rows"), [("open", ("crane:00000", "sight:02222")), ("nyt", ("taser:00022", "lingo:00001"))]
)
def test_a_trap_names_no_second_word_while_the_advised_one_tests_it(name, rows):
    game = game_of(*rows, list=name, date=DAY)
    advice = tilewise.suggest(game, pool="everyday")
    assert advice.guidance.trap.breaker == advice.suggestions[0].word


def test_a_trap_names_no_second_word_while_the_advised_one_cannot_lose():
    game = game_of("taser:10000", "point:00102", list="nyt", date="2026-12-31")
    advice = tilewise.suggest(game, pool="everyday")
    trap, advised = advice.guidance.trap, advice.suggestions[0]
    assert (trap.can_lose, trap.breaker, advised.word in trap.family, advised.worst) == (True, None, True, 4)
    assert trap.text.endswith(f"{advised.word.upper()} is still safe.")


def test_a_trap_names_its_breaker_when_the_advised_word_does_not_test_it():
    advice = tilewise.suggest(game_of("cinch:00222"), pool="candidates")
    trap = advice.guidance.trap
    advised, breaker = (
        {pattern_of(guess, word) for word in trap.family}
        for guess in (advice.suggestions[0].word, trap.breaker)
    )
    assert (len(advised), len(breaker)) == (2, 5)


def test_surprising_odds_have_a_reason():
    game = game_of("fixer:00020", list="nyt", date=DAY)
    reasons = {each.word: each.reason for each in status(game, 0).boards[0].candidates}
    assert [reasons[word] for word in ("token", "notes", "loved", "bowel")] == [
        "used",
        "ends_in_s",
        "ends_in_ed",
        None,
    ]


def test_status_says_whether_the_last_row_can_be_to_blame():
    assert status(game_of("soare:00000", "sound:20000")).boards[0].earlier_rows_fit
    assert not status(game_of("soare:00000", "sound:20000", "clint:00000")).boards[0].earlier_rows_fit


@pytest.mark.parametrize("name", ["quordle", "absurdle", "fibble", "peaks", "word500", "nerdle"])
def test_every_game_has_a_sentence_in_its_own_terms(name):
    game = tilewise.new_game(game=name)
    game = game.play(game.candidates[0], *game.candidates[50 : 50 + game.boards])
    text = json_value(tilewise.suggest(game, "entropy"), Voice(guess="equation"))["guidance"]["text"]
    assert text.endswith(".")
    assert "word" not in text
