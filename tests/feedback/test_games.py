"""The feedback rules that ship, each against a slow and obvious twin."""

import hashlib
import math
import re
from collections import Counter, defaultdict
from functools import cache

import numpy as np
import pytest

import tilewise
from tilewise.feedback.fibble import FIBBLE
from tilewise.feedback.patterns import encode
from tilewise.feedback.peaks import PEAKS
from tilewise.feedback.word500 import WORD500
from tilewise.feedback.wordle import pattern_of
from tilewise.words import equations
from tilewise.words.manifest import load_list


@pytest.mark.parametrize(
    ("rule", "guess", "answer", "pattern"),
    [
        (PEAKS, "mummy", "musky", "22102"),
        (WORD500, "crane", "cheer", "21100"),
        (WORD500, "geese", "abide", "20000"),
    ],
)
def test_a_pattern(rule, guess, answer, pattern):
    assert rule.pattern_of(guess, answer) == pattern


@pytest.mark.parametrize("length", [5, 7])
@pytest.mark.parametrize("rule", [PEAKS, WORD500], ids=lambda rule: rule.name)
def test_a_table_agrees_with_its_function(rule, length):
    words = load_list("all", length).top(60).under(rule)
    every, some = np.arange(60), np.array([3, 17, 40])
    slow = np.array([[encode(rule.pattern_of(guess, answer)) for guess in words] for answer in words])
    assert (words.patterns.matrix(every) == slow).all()
    assert (words.patterns.matrix(some, some) == slow[some][:, some]).all()
    stranger = "é" * length
    assert words.patterns.of_guess(words.words[9], every).tolist() == slow[:, 9].tolist()
    assert words.patterns.of_guess(stranger, some[:1])[0] == encode(rule.pattern_of(stranger, words.words[3]))


def test_the_order_of_a_word500_row_means_nothing():
    first, second = (
        tilewise.new_game("original", game="word500", rows=f"crane:{row}") for row in ("21100", "01012")
    )
    assert first.candidates == second.candidates
    assert "cheer" in first.candidates


def test_nerdle_has_the_published_answers():
    lines = "".join(f"{each}\n" for each in equations.answers())
    assert len(equations.answers()) == 17_723
    assert hashlib.sha256(lines.encode()).hexdigest().startswith("8789ee0df8627951")
    assert all(map(equations.is_true, equations.answers()[::20]))


@pytest.mark.parametrize("guess", ["01+02=03", "0*1234=0", "5-10=-05", "-1+10=09", "3/2*4=+6", "2*-3+9=3"])
def test_other_true_equations_are_guesses(guess):
    game = tilewise.new_game(game="nerdle")
    assert game.words.accepts(guess)
    assert guess not in game.words


@pytest.mark.parametrize(
    "guess", ["12+35=48", "1234/0=0", "2+3*4=20", "100/33=3", "2**3=008", "1+10=9+2", "1+1=2"]
)
def test_false_equations_are_not(guess):
    assert not tilewise.new_game(game="nerdle").words.accepts(guess)


def unordered(equation):
    """What is left of a sum without the order of its terms, and of the factors in each."""
    terms = re.findall(r"([-+])([^-+]+)", "+" + equation.partition("=")[0])
    return tuple(sorted((sign, tuple(sorted(re.findall(r"[*/]\d+", "*" + term)))) for sign, term in terms))


def test_equations_are_alike_if_only_their_order_differs():
    sums, firsts = equations.answers(), {}
    slow = [firsts.setdefault(unordered(each), place) for place, each in enumerate(sums)]
    assert equations.first_orders(sums).tolist() == slow


def test_the_search_is_exact_on_equations_in_any_order():
    game = tilewise.new_game(game="nerdle").play("48-32=16", "12+35=47")
    left = tuple(game.candidates)
    alike = cache(unordered)

    @cache
    def fewest(answers):
        """No plan does better than to win the most answers at once, and the rest next."""
        best, floor = math.inf, 2 * len(answers) - max(Counter(map(alike, answers)).values())
        for guess in (*answers, *game.words):
            groups = defaultdict(list)
            for answer in answers:
                groups[pattern_of(guess, answer)] += [answer] * (alike(answer) != alike(guess))
            parts = [tuple(group) for group in groups.values() if group]
            if parts != [answers] and len(answers) + sum(map(len, parts)) < best:
                best = min(best, len(answers) + sum(map(fewest, parts)))
            if best == floor:
                break
        return best

    advice = tilewise.suggest(game, limit=1)
    assert len(left) > 8
    assert advice.proven
    assert advice.suggestions[0].score * len(left) == pytest.approx(fewest(left))


def wrong_slots(guess, shown, answer):
    return [slot for slot, true in enumerate(pattern_of(guess, answer)) if true != shown[slot]]


def test_fibble_lies_on_one_tile_which_can_make_it_all_green():
    rows = Counter(FIBBLE.shown("light", "might", turn) for turn in range(300))
    assert {len(wrong_slots("light", row, "might")) for row in rows} == {1}
    assert len(rows) == 10
    assert "22222" in rows
    assert FIBBLE.shown("might", "might", 0) == "22222"
    assert "light" not in tilewise.new_game("original", game="fibble", rows="light:02222").candidates


LIED_TO = tilewise.new_game("open", game="fibble", top_n=900, rows="later:00100 sound:01000")


def test_the_likeliest_lie_has_the_most_of_the_chance():
    for row, lie in zip(LIED_TO.rows, tilewise.lies(LIED_TO), strict=True):
        chances = Counter()
        for word in LIED_TO.candidates:
            (slot,) = wrong_slots(row.guess, row.pattern, word)
            chances[slot] += LIED_TO.chance(word)
        assert (lie.slot, pytest.approx(lie.chance)) == chances.most_common(1)[0]
        assert lie.colour != row.pattern[lie.slot]


def rows_shown(game, guess):
    """Map each row that may be shown to the chance of each answer with it."""
    rows = defaultdict(list)
    for word in game.candidates:
        true = pattern_of(guess, word)
        lies = [true[:at] + lie + true[at + 1 :] for at in range(5) for lie in "012" if lie != true[at]]
        for row in ["won"] if word == guess else lies:
            rows[row].append(game.chance(word) / (1 if word == guess else 10))
    return rows.values()


def test_entropy_counts_only_what_a_row_tells_of_the_answer():
    def bits(chances):
        return -sum(chance * math.log2(chance / sum(chances)) for chance in chances)

    doubt = bits([LIED_TO.chance(word) for word in LIED_TO.candidates])
    for each in tilewise.suggest(LIED_TO, "entropy", limit=5).suggestions:
        assert each.score == pytest.approx(doubt - sum(map(bits, rows_shown(LIED_TO, each.word))))


def test_with_two_guesses_left_the_chance_to_win_is_the_highest():
    game = LIED_TO.under(guesses=4)
    advice = tilewise.suggest(game, limit=0)
    chances = [sum(map(max, rows_shown(game, each.word))) for each in advice.suggestions[:30]]
    assert advice.win_chance == pytest.approx(chances[0]) == max(chances)
