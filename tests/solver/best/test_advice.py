"""`best` as a player meets it, on the real lists."""

from dataclasses import replace

import pytest

import tilewise
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.rules import Rules
from tilewise.game.settings import Options
from tilewise.solver import openers, tuning
from tilewise.solver.best import advise_best
from tilewise.solver.openers import rank_openers
from tilewise.solver.slices import complete, reporting
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


def game(name, rows="", **rules):
    return Game(load_list(name), parse_rows([rows]), rules=Rules().changed(**rules))


def best(position, **options):
    return complete(advise_best(position, Options(**options)))


def test_two_words_left():
    advice = best(game("original", "soare:00000 clint:01102"), limit=3)
    ranking = [(each.word, each.rank, each.score, each.possible) for each in advice.suggestions]
    assert ranking == [("light", 1, 1.5, True), ("limit", 1, 1.5, True), ("abhor", 3, 2, False)]
    assert advice.proven


def test_a_family_gets_a_word_that_tests_several_of_it():
    assert len(set(best(game("open", "drill:02222")).suggestions[0].word) & set("bfgkpt")) >= 3


def test_the_last_guess_says_its_chance():
    advice = best(game("original", "xxxxx:00000 " * 4 + "drill:02222"))
    assert (advice.suggestions[0].word, advice.win_chance) == ("frill", pytest.approx(1 / 3))


def test_a_family_that_no_guess_breaks_is_proven_with_little_work():
    words = WordList.from_words("family", [letter + "ab" for letter in "cdefghijklmnopqrstuv"])
    advice = best(Game(words), limit=1, effort=0.002)
    assert (advice.suggestions[0].score, advice.win_chance, advice.proven) == (10.5, pytest.approx(0.3), True)


def test_a_score_without_a_plan_is_marked_as_an_estimate():
    position = game("original", "crane:00100")
    assert all(each.estimate for each in next(filter(None, advise_best(position, Options()))).suggestions)
    assert [each.estimate for each in best(position, limit=400).suggestions[::399]] == [False, True]


def test_a_long_search_reports_its_progress(monkeypatch):
    monkeypatch.setattr(tuning, "REPORT_WORK", 5_000)
    shares = []
    work = advise_best(game("nyt", "cloud:00000"), Options())
    advice = complete(reporting(work, lambda early: shares.append(early.progress)))
    assert len(shares) > 10
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] < advice.progress == 1


def test_more_openers_than_were_searched_are_ranked_on_one_scale(monkeypatch):
    start = Game(load_list("all").top(30))
    searched = best(start, limit=6)
    monkeypatch.setattr(tuning, "RUNNERS_UP", 2)
    raced = complete(rank_openers(start, Options(limit=6)))
    assert [each.score for each in raced.suggestions] == pytest.approx(
        [each.score for each in searched.suggestions]
    )
    assert raced.proven
    assert not any(each.estimate for each in raced.suggestions)
    assert all(each.estimate for each in complete(rank_openers(start, Options(limit=0))).suggestions)


def test_the_openers_that_race_include_one_that_estimates_underrate():
    start = game("original")
    assert "slant" not in start.words.spell(complete(openers.promising_openers(start, 100)))
    assert "slant" in start.words.spell(complete(openers._entrants(start, 20, "all")))


def test_limit_0_lists_every_legal_guess_once():
    position = game("original", "salet:00100", hard=True)
    suggestions = best(position, limit=0, book=False).suggestions
    assert sorted(each.word for each in suggestions) == position.words.spell(position.legal)
    assert [each.rank for each in suggestions] == sorted(each.rank for each in suggestions)


def test_early_advice_is_never_called_proven_and_the_search_repeats_exactly():
    position = game("nyt", "cloud:00000")
    early = [advice for advice in advise_best(position, Options()) if advice]
    assert len(early) > 1
    assert all(len(advice.suggestions) == 10 and not advice.proven for advice in early)
    assert best(position) == best(position)


def test_too_little_work_gives_advice_without_proof():
    advice = best(game("original", "cloud:00000"), effort=0.01)
    assert not advice.proven
    assert advice.suggestions[0].score * 557 == pytest.approx(1616, rel=0.04)


@pytest.mark.parametrize("rows", ["", "soare:00000 clint:01102", "crane:00100"])
def test_a_struck_word_is_not_suggested(rows):
    position = game("original", rows)
    first = best(position, limit=1).suggestions[0].word
    suggestions = best(replace(position, struck=frozenset({first}))).suggestions
    assert first not in [each.word for each in suggestions]
    assert (len(suggestions), suggestions[0].rank) == (10, 1)


def test_a_certain_board_is_played_first():
    position = game("original", boards=2).play("soare", "light", "crane").play("limit", "light", "crane")
    position = position.play("tight", "light", "crane")
    assert best(position).suggestions[0].word in ("light", "crane")


def test_the_search_chose_salet_and_the_book_agrees_with_the_search():
    for hard, total in ((False, 7920), (True, 8122)):
        first = best(game("original", hard=hard)).suggestions[0]
        assert (first.word, first.score * 2315) == ("salet", pytest.approx(total))
    position = game("original", "salet:00001")
    assert best(position) == best(position, book=False)


def test_a_family_with_many_rare_words_is_proven_among_everyday_words():
    position = tilewise.new_game("nyt", date="2026-08-21", rows="slate:00001 diner:00022")
    advice = best(position, pool="everyday")
    assert (len(position.candidates), advice.suggestions[0].word, advice.proven) == (88, "worry", True)
