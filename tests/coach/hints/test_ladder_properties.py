"""What every ladder promises, over seeded games. Hints are judged by their text, as a player reads them."""

import random
import re
from itertools import product

import pytest

from tilewise.api.hints import hints as climb
from tilewise.coach.advice.plausible import plausible
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.serializer import dumps
from tilewise.words.history import packaged_history
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList
from tools.bench._readings import reading
from tools.bench.hints import verdicts

FEW_LETTERS = "aeilnrst"
QUICK = Options("positions")


def games(words, count):
    """Yield unfinished games with their answers. Half the guesses are candidates, so many games get close."""
    rng = random.Random(5)
    for _ in range(count):
        answer, game = rng.choices(words.words, words.prior)[0], Game(words).under(hard=rng.random() < 0.3)
        for _ in range(rng.randint(1, 4)):
            guess = rng.choice(game.candidates if rng.random() < 0.5 else words.spell(game.legal))
            game = game if guess == answer else game.play(guess, answer)
        yield game, answer


def facts_of(game, *answers):
    return [hint for hint in climb(game, 4, answer=answers).hints[1:] if not hint.advice]


@pytest.fixture(scope="module")
def real_games():
    return [*games(load_list("nyt"), 120), *games(load_list("open", 6), 20), *games(load_list("open", 4), 20)]


def test_facts_are_true_of_a_known_answer(real_games):
    told = [(hint, answer) for game, answer in real_games for hint in facts_of(game, answer)]
    assert len(told) > 2.5 * len(real_games)
    for hint, answer in told:
        assert reading(hint.text)(answer), (hint.text, answer)
        assert hint.chance == 1
        assert "likely" not in hint.text


def test_a_fact_states_its_chance_exactly_when_it_is_uncertain(real_games):
    for game, _ in real_games:
        chances = dict(zip(game.candidates, game.chance_of[game.likeliest], strict=True))
        for hint in facts_of(game):
            true_of = list(filter(reading(hint.text), chances))
            assert hint.chance == pytest.approx(sum(chances[word] for word in true_of))
            assert hint.chance >= 0.9
            stated = re.search(r"(\d+)% likely", hint.text)
            assert bool(stated) == (len(true_of) < len(chances)), hint.text
            assert not stated or abs(int(stated[1]) - 100 * hint.chance) <= 1


def test_facts_about_unknown_real_answers_are_true_nine_times_in_ten():
    facts = [verdict for _, verdict in verdicts(packaged_history(), 50) if verdict is not None]
    assert len(facts) > 100
    assert sum(facts) >= 0.9 * len(facts)


def test_advice_is_about_what_is_still_in_doubt(real_games):
    told = [(g, hint) for g, _ in real_games for hint in climb(g, 4).hints if hint.advice]
    assert {hint.step.kind for _, hint in told} == {"letter", "place"}
    for game, hint in told:
        named, slot = re.findall(r"\b[A-Z]\b", hint.text), re.search(r"\d", hint.text)
        tiles = [word[int(slot[0]) - 1] if slot else word for word in game.candidates]
        assert all({letter.lower() in each for each in tiles} == {True, False} for letter in named)
        assert named
        assert (hint.chance, hint.letters, hint.slot) == (1, "", None)


def test_the_good_guess_helps_and_is_none_of_the_likeliest_answers(real_games):
    guessed = 0
    for game, _ in real_games[:60]:
        hints = climb(game, 5, strategy=QUICK).hints
        for word in hints[-1].words:
            assert word not in game.candidates[:5]
            assert game.chance(word) < 0.02
            assert game.violation(word) is None
            assert len({game.play(word, answer).rows for answer in game.candidates[:40]}) > 1
            guessed += 1
    assert guessed > 20


def test_uncertain_facts_agree_with_each_other(real_games):
    for game, _ in real_games:
        tests = [reading(hint.text) for hint in facts_of(game)]
        assert any(all(test(word) for test in tests) for word in game.candidates)


@pytest.mark.parametrize("known", [False, True])
def test_each_fact_is_news_and_never_spells_the_word(known):
    """Against every string that fits the rows, which is all that a player can deduce without a word list."""
    strings = WordList.from_words("strings", map("".join, product(FEW_LETTERS, repeat=5)))
    words = WordList.from_words("few", [word for word in load_list("all").words if word in strings])
    told = 0
    for game, answer in games(words, 100):
        conceivable = Game(strings, game.rows).candidates
        for hint in facts_of(game, *[answer] * known):
            left = list(filter(reading(hint.text), conceivable))
            assert 1 < len(left) < len(conceivable), (game.rows, hint.text)
            conceivable, told = left, told + 1
    assert told > 120


def test_a_known_answer_comes_only_at_the_top(real_games):
    guessed = 0
    for game, answer in real_games[:60]:
        ladder = climb(game, 5, answer=answer, strategy=QUICK)
        assert not re.search(f'"{answer}"|{answer.upper()}', dumps(ladder))
        assert ladder.next.kind == "answer"
        for hint in (hint for hint in ladder.hints if hint.words):
            after, facts = game.play(hint.words[0], answer), [each for each in ladder.hints if each.claim]
            likely = game.words.spell(plausible(after))
            left = sum(all(reading(fact.text)(word) for fact in facts) for word in likely)
            assert (f"it leaves {left:,} " if answer in likely else "narrows things down") in hint.text
            assert len(after.fitting) < len(game.fitting)
            assert game.violation(hint.words[0]) is None
            guessed += 1
    assert guessed > 20


def test_climbing_only_adds_the_step_that_was_announced(real_games):
    for game, _ in real_games[:15]:
        ladder = climb(game, 0)
        assert ladder.hints == ()
        while ladder.next:
            higher = climb(game, ladder.next.level, strategy=QUICK)
            assert (higher.hints[:-1], higher.hints[-1].step) == (ladder.hints, ladder.next)
            ladder = higher
        assert ladder.hints[-1].words[0] == game.candidates[0]
