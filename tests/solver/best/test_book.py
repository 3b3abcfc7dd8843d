"""The opening books, and the days that they serve."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.book import book_path, look_up, read_book
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import complete
from tilewise.words.history import History, packaged_history
from tilewise.words.manifest import load_list
from tools import book as tool

BOOK = read_book(book_path("nyt", hard=False))
OPENER, DAY, UNTIL = BOOK.openers[0], date.fromisoformat(BOOK.day), date.fromisoformat(BOOK.until)
KNOWN = packaged_history().before(UNTIL + timedelta(1))


def game_on(day, history=KNOWN):
    return Game(load_list("nyt", history=history.before(day)))


def booked(game):
    return look_up(game, protect=False)


@pytest.mark.parametrize("edition", tool.EDITIONS, ids=lambda edition: edition.path.stem)
def test_each_book_is_fresh_and_has_a_legal_move_for_every_pattern(edition):
    assert not edition.is_stale
    book = read_book(edition.path)
    start = book.as_made(edition.game)
    assert look_up(start, protect=False, pool=edition.pool).suggestions[0].word == book.openers[0]
    if not tool.EFFORTS[edition.name, edition.pool].final:
        return
    for pattern in groups_of(start.words, book.openers[0], start.fitting).keys() - {"22222"}:
        after = start.add(book.openers[0], pattern)
        assert after.violation(look_up(after, protect=False, pool=edition.pool).suggestions[0].word) is None


def test_the_book_serves_a_player_with_newer_answers_but_where_they_change_the_position():
    start = game_on(DAY)
    groups = groups_of(start.words, OPENER, start.fitting)
    small = (start.add(OPENER, pattern) for pattern in groups if pattern != "22222")
    touched = next(each for each in small if 0.3 < each.chance_of.max() < 0.6 and len(each.fitting) > 9)
    later = game_on(DAY + timedelta(1), KNOWN.knowing({DAY: touched.candidates[0]}))
    assert booked(later).suggestions[0].word == OPENER
    advice, before = booked(later.add(OPENER, "00000")), booked(start.add(OPENER, "00000"))
    assert [each.word for each in advice.suggestions] == [each.word for each in before.suggestions]
    assert not advice.proven
    assert booked(replace(later, rows=touched.rows)) is None


def test_the_book_never_serves_a_day_whose_answer_it_knows():
    archive = game_on(UNTIL)
    assert booked(archive.add(OPENER, "00000")) is None
    timeless = read_book(book_path("open", hard=False)).openers
    assert sorted(each.word for each in booked(archive).suggestions) == sorted(timeless)


def test_an_archive_puzzle_keeps_an_opener_that_leads_for_its_safety():
    game = game_on(UNTIL).under(hard=True)
    safest = read_book(book_path("open", hard=True, pool="everyday")).openers[0]
    assert look_up(game, protect=False, pool="everyday").suggestions[0].word == safest


def test_a_longer_history_leaves_the_books_in_use_and_a_changed_one_does_not(monkeypatch):
    edition = tool.Edition("nyt", False, "all")
    monkeypatch.setattr(tool, "packaged_history", lambda: KNOWN.extended("gizmo").extended("zzxqy"))
    assert not edition.is_stale
    monkeypatch.setattr(tool, "packaged_history", lambda: History((*KNOWN.answers[:-1], "gizmo")))
    assert edition.is_stale


def test_fewer_words_have_no_book():
    assert booked(Game(load_list().top(500))) is None


def test_a_computed_book_reads_back(tmp_path):
    game = Game(load_list("all").top(25))
    book = tool.compute_book(game, [], tool.Efforts(40, 1, 1, 1))
    (tmp_path / "book.json").write_text(book.dumps())
    assert read_book(tmp_path / "book.json") == book
    assert book.openers[0] == complete(advise_best(game, Options())).suggestions[0].word
