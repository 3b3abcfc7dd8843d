import pytest

from tilewise import TilewiseError, new_game
from tilewise.coach.advice.trap import find_trap
from tilewise.coach.explore.sacrifice import sacrifices
from tilewise.coach.explore.why import explain
from tilewise.feedback.wordle import pattern_of
from tilewise.solver.slices import complete


def scoring(points, *arguments):
    found = complete(sacrifices(new_game("all"), *arguments, limit=100))
    assert found.suggestions[0].score == points
    return [each.word for each in found.suggestions if each.score == points]


def test_letters():
    words = scoring(3, "H, m l l")
    assert len(words) == 23
    assert {"mahal", "whelm", "lymph"} <= set(words)


def test_letters_and_positions():
    assert " ".join(scoring(4, "hml", "h1")) == "halma halms hamal hamel haulm helms hemal hilum holme holms"


def test_a_letter_in_two_positions():
    assert all(word[0] == word[4] == "t" for word in scoring(3, "t", "t1, t5"))


def test_no_letters_and_no_rows():
    with pytest.raises(TilewiseError, match="Give the letters"):
        complete(sacrifices(new_game("all"), " "))


def test_rows_alone_find_the_letters_that_matter():
    found = complete(sacrifices(new_game("open", rows="drill:02222")))
    assert len(found.tests[0]) >= 3
    assert set(found.tests[0]) <= set("bfgkpt") & set(found.suggestions[0].word)


def test_hard_mode_limits_the_sacrifice():
    game = new_game("original", rows="crane:20000", hard=True)
    assert all(each.word[0] == "c" for each in complete(sacrifices(game, "hml")).suggestions)


def trap(rows, words="original", **rules):
    return complete(find_trap(new_game(words, rows=rows, **rules)))


def test_a_family_that_outnumbers_the_guesses_is_a_trap():
    found = trap("soare:00000 dicty:00100 cinch:00222")
    assert (found.shape, found.family) == ("_unch", ("bunch", "hunch", "lunch", "munch", "punch"))
    assert len({pattern_of(found.breaker, word) for word in found.family}) == 5
    assert found.leaves == 1
    assert len(found.tests) >= 4


def test_hard_mode_can_leave_no_way_out():
    found = trap("soare:00000 dicty:00100 gunch:02222", hard=True)
    assert (found.shape, found.breaker) == ("_unch", None)


@pytest.mark.parametrize(
    "rows", ["", "soare:00000", "gunch:02222", "soare:00000 clint:01102", "lunch:22222", "qqqqq:22220"]
)
def test_no_trap(rows):
    assert trap(rows) is None


def test_rare_words_do_not_make_a_trap():
    game = new_game("open", rows="gunch:02222")
    assert len(game.candidates) > game.guesses_left
    assert complete(find_trap(game)) is None


def test_the_groups_of_a_word():
    found = explain(new_game("original"), "TERNS")
    assert (len(found.groups), found.worst_left, found.groups[0].pattern) == (110, 256, "00000")
    assert sum(group.count for group in found.groups) == 2315
    assert all(pattern_of("terns", word) == group.pattern for group in found.groups for word in group.words)
    assert explain(new_game("original"), "soare").bits == pytest.approx(5.886, abs=5e-4)


def test_a_win_leaves_no_word():
    found = explain(new_game("original", rows="soare:00000 clint:01102"), "light")
    assert (found.chance, found.expected_left, found.worst_left) == (0.5, 0.5, 1)


def test_slots_need_no_letters():
    best = complete(sacrifices(new_game("original"), positions="h1, t5")).suggestions[0]
    assert (best.word[0], best.word[4], best.score) == ("h", "t", 2)
