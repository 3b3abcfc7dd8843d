"""The `nyt` prior, which is learned from the answers before a day."""

import hashlib
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tilewise.words.english import nyt_list, original_answers, vocabulary
from tilewise.words.history import FILES_START, History, packaged_history
from tilewise.words.manifest import load_list
from tilewise.words.prior import Form, learned_prior

AUGUST = packaged_history().before(date(2026, 8, 22))
USED = set(AUGUST.answers)
UNUSED = sorted(original_answers() - USED)
NEW = sorted(set(load_list("all").words) - original_answers() - USED)


def share(history, chosen):
    words = nyt_list(history)
    return sum(words.prior[words.index[word]] for word in chosen)


def after(*answers):
    return History((*AUGUST.answers, *answers))


def test_the_shares_are_near_those_of_the_last_hundred_puzzles():
    last, earlier = AUGUST.answers[-100:], set(AUGUST.answers[:-100])
    repeats = sum(word in earlier for word in last)
    new = sum(word not in earlier | original_answers() for word in last)
    assert share(AUGUST, USED) == pytest.approx(repeats / 100, abs=0.03)
    assert share(AUGUST, NEW) == pytest.approx(new / 100, abs=0.03)
    assert nyt_list(AUGUST).prior.min() > 2e-7
    assert load_list("open").prior.min() > 2e-7


def test_the_prior_is_the_same_to_the_last_bit_on_every_platform():
    assert (
        hashlib.sha256(nyt_list(AUGUST).prior.astype("<f8").tobytes()).hexdigest()[:16] == "61daffcb3cf298f8"
    )


def test_the_editor_shuns_some_original_answers():
    assert share(AUGUST, ["river"]) > 3 * share(AUGUST, ["slave"]) > 0


def test_a_taste_that_was_fitted_to_later_answers_is_not_used():
    eve = packaged_history().before(FILES_START - timedelta(1))
    assert share(eve, ["river"]) == share(eve, ["slave"])


def test_repeats_come_from_where_earlier_repeats_did():
    early, later = AUGUST.answers[20:40], AUGUST.answers[600:620]
    assert share(AUGUST, early) > 10 * share(AUGUST, later)
    moved_on = after(*AUGUST.answers[550:600])
    assert share(moved_on, later) > 10 * share(moved_on, early)


def test_a_word_that_has_just_come_back_rests():
    assert share(AUGUST, ["cigar"]) < share(AUGUST, ["rebut"]) / 2


def test_the_first_answer_is_unlikely_on_the_second_day():
    second_day = History(("cigar",))
    assert share(second_day, ["cigar"]) < share(second_day, ["rebut"]) / 5


def test_the_shares_follow_the_editor():
    assert share(after(*NEW[:35]), NEW[35:]) == pytest.approx(0.56, abs=0.02)
    assert share(after(*AUGUST.answers[:35]), USED) == pytest.approx(0.56, abs=0.02)


def test_unknown_days_lower_the_share_of_unused_words_month_by_month_up_to_a_limit():
    gaps = 0, 29, 30, 120, 360, 3000
    shares = [share(AUGUST.before(AUGUST.day + timedelta(days)), UNUSED) for days in gaps]
    assert shares[0] == shares[1] > shares[2] > shares[3] > shares[4] == shares[5] > 0.6


def test_our_form_predicts_the_repeats_better_than_an_even_spread():
    words = vocabulary(AUGUST)
    days = [use.date for word in ("trace", "feign", "gripe", "flume") for use in AUGUST.uses(word)[1:]]
    for day in days:
        known, answer = AUGUST.before(day), words.index[AUGUST.before(day + timedelta(1)).answers[-1]]
        even = learned_prior(known, words, replace(Form(), reach=float("inf")))
        assert learned_prior(known, words)[answer] > 3 * even[answer]
    assert len(days) == 4


@pytest.mark.parametrize("history", [History(), after(*UNUSED[3:]), after(*UNUSED)])
def test_the_first_day_and_the_last_original_answers_leave_a_sound_prior(history):
    prior = nyt_list(history).prior
    assert prior.sum() == pytest.approx(1)
    assert 0 < prior.min() < prior.max() < 0.05


def test_an_answer_that_is_not_on_the_list_joins_it_in_order():
    words = nyt_list(after("mzzzz", "aaaaa", "mzzzz"))
    assert list(words.words) == sorted({*load_list("all").words, "aaaaa", "mzzzz"})
    assert words.frequency[words.index["laser"]] == 4.2
