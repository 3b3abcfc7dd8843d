from collections import Counter

from tilewise import new_game
from tilewise.coach.advice.status import likely_patterns
from tilewise.feedback.wordle import pattern_of


def test_each_board_has_the_patterns_of_its_candidates_likeliest_first():
    game = new_game("original", boards=2).play("soare", "light", "crane")
    for board, patterns in zip(game.each_board, likely_patterns(game, "CLINT"), strict=True):
        counts = Counter(pattern_of("clint", word) for word in board.candidates)
        assert sorted(patterns) == sorted(counts)
        assert [counts[pattern] for pattern in patterns] == sorted(counts.values(), reverse=True)


def test_a_solved_board_has_none_and_nor_has_one_that_no_word_fits():
    game = new_game("original", boards=3).add("crane", "22222/22221/22202")
    assert likely_patterns(game, "crate") == [[], [], ["22202", "22222"]]
