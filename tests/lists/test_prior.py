import hashlib

import pytest

from tilewise.lists.data import data_path
from tilewise.lists.english import nyt_list, original_answers
from tilewise.lists.history import UNDATED_UNTIL, History
from tilewise.lists.manifest import load_list
from tilewise.lists.prior import COUNTED_UNTIL

PAST = frozenset(data_path("past-answers.txt").read_text().split())
UNUSED = sorted(original_answers() - PAST)
COUNTED_DAYS = (COUNTED_UNTIL - UNDATED_UNTIL).days


def share(history, chosen):
    words = nyt_list(history)
    return sum(words.prior[words.index[word]] for word in chosen)


def test_the_shares_of_the_three_kinds():
    assert share(History(), UNUSED) == pytest.approx(0.743, abs=0.001)
    assert share(History(), PAST) == pytest.approx(0.086, abs=0.001)
    assert nyt_list(History()).prior.min() > 2e-7
    assert load_list("open").prior.min() > 2e-7


def test_the_prior_is_the_same_to_the_last_bit_on_every_platform():
    assert (
        hashlib.sha256(nyt_list(History()).prior.astype("<f8").tobytes()).hexdigest()[:16]
        == "d41d464eb86d3a7e"
    )


def test_the_editor_shuns_some_original_answers():
    assert share(History(), ["plane"]) > 3 * share(History(), ["slave"]) > 0


def test_a_repeat_grows_likelier_as_it_rests():
    history = History(tuple(UNUSED[:300]))
    assert share(history, ["cigar"]) > share(history, UNUSED[:1]) > share(history, UNUSED[299:300]) > 0


def test_the_shares_follow_the_editor():
    counted = tuple(UNUSED[:COUNTED_DAYS])
    new_words = sorted(set(load_list("all").words) - original_answers() - PAST)
    assert share(History((*counted, *new_words[:115])), new_words[115:]) == pytest.approx(0.58, abs=0.01)
    assert share(History((*counted, *sorted(PAST)[:115])), PAST.union(counted)) == pytest.approx(
        0.54, abs=0.01
    )


@pytest.mark.parametrize("left", [0, 3])
def test_the_last_original_answers_do_not_swallow_the_prior(left):
    prior = nyt_list(History(tuple(UNUSED[left:]))).prior
    assert prior.sum() == pytest.approx(1)
    assert 0 < prior.min() < prior.max() < 0.05


def test_an_answer_that_is_not_on_the_list_joins_it_in_order():
    words = nyt_list(History(("mzzzz", "aaaaa", "mzzzz")))
    assert list(words.words) == sorted({*load_list("all").words, "aaaaa", "mzzzz"})
    assert words.frequency[words.index["laser"]] == 4.2
