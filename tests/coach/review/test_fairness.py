import random

import pytest

import tilewise
from tilewise import new_game, review
from tilewise.words.manifest import load_list

DAY = "2026-08-01"
PRAISE = {"test_word", "good_pick", "hard_mode_trap"}


def test_nobody_is_marked_down_for_forgetting_a_past_answer():
    game = new_game(date=DAY, rows="slate:00000 crony:00102 podgy:02002")
    assert game.chance("bobby") > 5 * game.chance("mommy")
    skills = {word: review(game, guesses=word).moves[-1].skill for word in ("mommy", "bobby", "hobby")}
    assert skills == dict.fromkeys(skills, 99)


def answers(seed, count):
    """Draw from the original answers, most of which have been used by the day."""
    words = load_list("original")
    return random.Random(seed).sample(words.spell(words.answers), count)


@pytest.mark.parametrize("count", [1, pytest.param(15, marks=pytest.mark.long)])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("pool", ["all", "everyday"])
@pytest.mark.parametrize("knows", ["open", "nyt"])
def test_a_perfect_player_scores_90_on_every_row_with_or_without_the_history(knows, pool, hard, count):
    for answer in answers(f"{knows} {pool} {hard}", count):
        played = tilewise.play(new_game(knows, date=DAY, hard=hard), answer, pool=pool)
        for move in review(new_game(date=DAY, hard=hard, rows=played.rows)).moves:
            assert move.skill >= 90, (played.rows, move.guess)
            assert move.skill < 95 or move.by_history or move.lesson is None or move.lesson.kind in PRAISE


def test_a_rare_word_that_makes_the_win_certain_is_not_marked_down():
    game = new_game(date=DAY, hard=True, rows="salet:12000 raspy:02200 basic:02200")
    assert tilewise.suggest(game).suggestions[0].word == "massa"
    assert review(game, guesses="massa mason").moves[3].skill == 99


def test_the_better_move_never_relies_on_the_past_answers():
    game = new_game(date=DAY, rows="adieu:00100 lions:22100")
    assert game.chance("litho") > game.chance("limbo") / 2
    assert review(game, "limbo", guesses="lingo").moves[-1].best == "limbo"


def test_a_move_that_only_the_past_answers_excuse_keeps_its_score_and_still_teaches():
    move = review(new_game(date=DAY), guesses="stare batch catch hatch match watch").moves[3]
    assert (move.skill >= 80, move.by_history, move.lesson.kind) == (True, True, "look_alikes")
    assert move.sentence.startswith("A good move if you remember the past answers.")
    assert not review(new_game(date=DAY), guesses="adieu clint light").moves[1].by_history


def test_a_winning_guess_is_not_lectured_on_averages():
    move = review(new_game("open"), guesses="qajaq fuzzy hover").moves[-1]
    assert (move.skill < 80, move.lesson) == (True, None)
    assert "It paid off, though" in move.sentence


def test_the_best_move_is_an_everyday_word_unless_another_pool_is_named():
    start = new_game("original")
    assert review(start, guesses="crane light").moves[0].best != "salet"
    assert review(start, guesses="crane light", pool="all").moves[0].best == "salet"


def test_nobody_is_marked_down_for_not_seeing_an_obscure_word():
    moves = review(new_game(date=DAY), guesses="arise cloud plumb glyph").moves
    assert (moves[2].skill, moves[2].lesson) == (None, None)
    assert "only unusual answers such as GLYPH" in moves[2].sentence


def test_a_familiar_word_is_not_wasted_because_the_list_lacks_it():
    start = new_game("original", rows="crane:00000 moist:11100")
    assert start.chance("gizmo") == 0
    assert review(start.play("gizmo", "limbo")).moves[-1].skill >= 90


def test_a_poor_move_is_still_marked_down():
    assert review(new_game(date=DAY), guesses="crane fuzzy shady").moves[1].skill < 60


def test_a_game_that_breaks_hard_mode_is_reviewed_as_a_normal_one():
    rows = "batch:02222 climb:10000 hatch:02222 watch:22222"
    hard, normal = (review(new_game("original", rows=rows, hard=hard)) for hard in (True, False))
    assert hard.note == "CLIMB breaks hard mode, so this game is reviewed as a normal one."
    assert (hard.moves, hard.solver, normal.note) == (normal.moves, normal.solver, None)


def test_a_game_that_breaks_only_ultra_hard_mode_is_reviewed_in_hard_mode():
    result = review(new_game("original", ultra=True), guesses="stare stone smoke")
    assert result.note == "STONE breaks ultra hard mode, so this game is reviewed in hard mode."
    assert (result.game.hard, result.game.rules.ultra) == (True, False)


def test_the_unusual_answer_that_a_review_names_did_fit():
    moves = review(new_game(date=DAY), guesses="crane bills fills hills pills").moves
    assert "only unusual answers such as" in moves[2].sentence
    assert moves[2].sentence.split("such as ")[1][1:5] == "ILLS"


def test_the_opener_that_we_advise_loses_nothing():
    opener = tilewise.suggest(new_game(), pool="everyday").suggestions[0].word
    move = review(new_game(), guesses=[opener, "light"]).moves[0]
    assert (move.skill, move.cost) == (99, 0)
