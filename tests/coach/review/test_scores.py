from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from tilewise.api import json_value
from tilewise.coach.advice.plausible import plausible
from tilewise.coach.review.luck import luck
from tilewise.coach.review.results import positions
from tilewise.coach.review.reviewing import reviewing as review
from tilewise.coach.review.skill import judge
from tilewise.errors import TilewiseError
from tilewise.feedback.wordle import pattern_of
from tilewise.game.game import Game
from tilewise.game.rows import Row, parse_rows
from tilewise.game.rules import Rules
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.groups import groups_of
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import complete
from tilewise.solver.strategies import final_advice
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList

ANSWERS = ["light", "might", "night", "sight", "tight", "fight", "right", "wight", "crane", "crate", "pound"]
SMALL = WordList.from_words("own", ["forms", "swift", "jumpy"], dict.fromkeys(ANSWERS, 1))


def played(guesses, answers, words=SMALL, **rules):
    game = Game(words).under(boards=len(answers.split()), **rules)
    for guess in guesses.split():
        game = game.play(guess, *answers.split())
    return game


def reviewed(game, *answers):
    return json_value(complete(review(game, answers, "all")))


@cache
def fewest(candidates, first=None):
    """Expected guesses by trying everything, with no guess limit."""
    costs = []
    for guess in [first] if first else SMALL.words:
        groups = {}
        for word in candidates:
            groups.setdefault(pattern_of(guess, word), []).append(word)
        if first or len(groups) > 1 or guess in candidates:
            groups.pop("22222", None)
            costs.append(
                1 + sum(len(group) * fewest(tuple(group)) for group in groups.values()) / len(candidates)
            )
    return min(costs)


@pytest.mark.parametrize("guess", ["forms", "swift", "light", "crane", "xxxxt"])
def test_the_cost_is_that_of_brute_force(guess):
    cost = fewest(tuple(ANSWERS), guess) - fewest(tuple(ANSWERS))
    judgement = complete(judge(Game(SMALL), guess))
    assert judgement.cost == pytest.approx(cost)
    assert judgement.skill == round(99 * max(1 - cost, 0))


@pytest.mark.parametrize(("name", "hard"), [("original", False), ("original", True), ("nyt", False)])
def test_the_best_move_scores_99_and_a_wasted_one_0(name, hard):
    game = played("soare clint", "pilot", load_list(name), hard=hard).undo()
    best = complete(final_advice(game, Options(limit=1))).suggestions[0].word
    assert complete(judge(game, best)).skill == 99
    assert complete(judge(game, "soare")).skill <= 1


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("opener", ["adieu", "qajaq"])
def test_the_solvers_own_move_scores_well_in_a_large_position(opener, hard):
    game = played(opener, "hover", load_list("nyt"), hard=hard)
    move = complete(final_advice(game, Options(limit=1, pool="everyday"))).suggestions[0].word
    judgement = complete(judge(game, move, "everyday"))
    assert judgement.skill >= 97
    assert judgement.estimate


@pytest.mark.parametrize(("opener", "total"), [("salet", 7920), ("crane", 7930), ("soare", 8016)])
def test_an_openers_cost_is_near_that_of_its_best_tree(opener, total):
    judgement = complete(judge(Game(load_list("original")), opener))
    assert judgement.cost == pytest.approx((total - 7920) / 2315, abs=0.05 if opener == "soare" else 1e-9)


def test_without_work_for_a_search_the_verdict_is_a_marked_estimate(monkeypatch):
    game = played("jumpy swift light", "light")
    assert not any(row["estimate"] for row in reviewed(game)["rows"])
    monkeypatch.setattr(tuning, "COMPARE_WORK", 1)
    assert reviewed(game)["rows"][0]["estimate"]


def test_each_row_names_its_plausible_words_and_one_everyday_best_move():
    game = played("adieu tynde light", "light", load_list("nyt"))
    result = complete(review(game, (), "everyday"))
    for move, (before, after) in zip(result.moves[:2], pairwise(positions(game)), strict=False):
        assert game.words.index[move.judgement.best] in guess_pool(before, "everyday")
        assert move.sentence.count(move.judgement.best.upper()) == 1
        assert move.likely_after == len(plausible(after)) < move.after
        assert list(move.words[0]) == game.words.spell(plausible(after)[:200])
    assert result.moves[-1].words == ((),)


def test_giving_up_the_last_chance_scores_nothing():
    game = played("jumpy crane jumpy jumpy jumpy", "light")
    hopeless = complete(judge(game, "swift"))
    assert (hopeless.skill, hopeless.risk) == (0, pytest.approx(1 / 5))


@pytest.mark.parametrize("name", ["original", "nyt"])
@pytest.mark.parametrize("guess", ["clint", "fuzzy", "light"])
def test_luck_averages_a_half_over_all_answers(name, guess):
    game = Game(load_list(name)).add("soare", "00000")
    groups = groups_of(game.words, guess, game.fitting).items()
    lucks = [(game.chance_of[group].sum(), luck(game, Row(guess, pattern))) for pattern, group in groups]
    assert sum(share * score for share, score in lucks) == pytest.approx(49.5, abs=0.5)
    assert all(0 <= score <= 99 for _, score in lucks)


def test_fewer_words_left_is_luckier_and_a_win_is_luckiest():
    game = Game(load_list("original"))
    groups = groups_of(game.words, "crane", game.fitting)
    order = sorted(groups, key=lambda pattern: (pattern == "22222", -len(groups[pattern])))
    lucks = [luck(game, Row("crane", pattern)) for pattern in order]
    assert all(first <= second for first, second in pairwise(lucks))
    assert (lucks[0], lucks[-1]) == (round(99 * len(groups["00000"]) / 2315 / 2), 99)


def test_a_won_game():
    result = reviewed(played("crane swift might tight light light", "light"))
    assert [(row["before"], row["after"]) for row in result["rows"]] == [
        (11, 6),
        (6, 3),
        (3, 2),
        (2, 1),
        (1, 0),
    ]
    assert result["rows"][-1]["sentence"] == "Only LIGHT was left, and you played it."
    assert (result["outcome"], result["guesses"], result["answers"]) == ("won", 5, ["light"])
    assert result["solver"]["rows"][-1] == {
        "guess": "light",
        "pattern": "22222",
        "after": 0,
        "likely_after": 0,
    }
    assert result["skill"] == round(sum(row["skill"] for row in result["rows"]) / 5)


def test_early_results_have_the_headline_and_every_row_and_judge_the_last_first():
    early = list(filter(None, review(played("crane light", "light"), (), "all")))
    assert {each.headline for each in early} == {reviewed(played("crane light", "light"))["headline"]}
    judged = [[bool(move.sentence) for move in each.moves] for each in early]
    assert judged == [[False, False]] * 3 + [[False, True]]
    assert [each.solver is not None for each in early] == [False, True, True, True]


def test_a_lost_game_has_a_solvers_game_only_once_the_answer_is_known():
    game = played("crane might night sight tight fight", "light")
    unknown = reviewed(game)
    assert (unknown["outcome"], unknown["answers"], unknown["solver"]) == ("lost", [None], None)
    assert unknown["candidates"] == [["light", "wight"]]
    known = reviewed(game, " LIGHT ")
    assert known["rows"] == unknown["rows"]
    assert known["solver"]["rows"][-1]["guess"] == "light"
    assert reviewed(played("crane swift might tight jumpy jumpy", "light"))["answers"] == ["light"]


def test_hard_mode_binds_the_best_move():
    assert reviewed(played("might night", "night"))["rows"][1]["best"] in {"forms", "swift"}
    assert reviewed(played("might night", "night", hard=True))["rows"][1]["best"].endswith("ight")


def test_an_answer_that_the_list_lacks_is_admitted_with_a_note():
    words = WordList.from_words("own", ["añejo", "niñez", "señor"])
    result = reviewed(played("señor sueño", "sueño", words))
    assert result["note"] == "SUEÑO is not an answer on your list, so the review adds it."
    assert (result["start"], result["solver"]["rows"][-1]["guess"]) == (4, "sueño")


def test_an_answer_outside_the_original_list_moves_the_review_to_the_wider_one():
    game = played("hippo gizmo", "gizmo", load_list("original"))
    start = next(review(game, (), "all"))
    assert (start.game.words.name, start.answers) == ("nyt", ("gizmo",))


def test_another_length():
    words = load_list("open", 6).top(300)
    result = reviewed(played(f"{words.words[0]} {words.words[99]}", words.words[99], words))
    assert (result["start"], result["outcome"]) == (300, "won")


def test_several_boards():
    result = reviewed(played("swift crane xxxxx pound", "crane pound"))
    assert [row["before"] for row in result["rows"]] == [22, 4, 1, 1]
    assert [row["skill"] for row in result["rows"][2:]] == [0, 99]
    assert reviewed(played("xxxxx crane pound", "crane pound"))["rows"][0]["skill"] is None
    assert {"crane", "pound"} <= {row["guess"] for row in result["solver"]["rows"]}


def test_absurdle_has_no_luck_and_scores_the_words_left():
    result = reviewed(played("crane swift might tight light", "light", absurdle=True))
    assert result["luck"] is None
    assert all(row["luck"] is None and row["cost"] is None for row in result["rows"])
    assert result["rows"][-1]["skill"] == 99
    assert complete(judge(Game(SMALL).under(absurdle=True), "xxxxx")).skill == 0
    assert result["solver"]["outcome"] == "won"


def test_friends_grids_and_struck_words_change_nothing():
    game = played("crane light", "light")
    assert reviewed(replace(game, friends=("00000",), struck=frozenset(["forms"]))) == reviewed(game)


@pytest.mark.parametrize(
    ("rows", "answers", "code", "cause"),
    [
        ("", [], "no_rows", "nothing to review"),
        ("crane:00000", ["pound"], "bad_answer", "it colours CRANE 00020, not 00000"),
        ("crane:00000", ["light", "might"], "bad_answer", "one answer a board"),
        ("crane:00000", ["lights"], "bad_word", "6 letters"),
        ("crane:22000 light:22222", [], "contradiction", "No word fits"),
        ("crane:00000/ light:22222/00000", [], "bad_row", "no colours for board 2"),
    ],
)
def test_refusals(rows, answers, code, cause):
    with pytest.raises(TilewiseError, match=cause) as refusal:
        reviewed(Game(SMALL, parse_rows([rows]), rules=Rules().changed(boards=1 + ("/" in rows))), *answers)
    assert refusal.value.code == code
