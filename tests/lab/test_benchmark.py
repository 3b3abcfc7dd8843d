from collections import Counter

import pytest

import tilewise
from tilewise import TilewiseError, WordList, new_game
from tilewise.lab.samples import MAX_GAMES, choose_games

SMALL = new_game("original").words.top(1000)


@pytest.mark.parametrize("rules", [{}, {"hard": True}, {"boards": 3}])
def test_the_walk_plays_the_same_games_as_one_by_one(rules):
    game = new_game(SMALL, **rules)
    for played in tilewise.benchmark(game, "prune", opener="crane", games=25).played:
        alone = tilewise.play(game, *played.answers, strategy="prune", opener="crane")
        assert played.guesses == tuple(row.guess for row in alone.rows)


def test_each_position_is_advised_once_and_targets_stay_hidden():
    seen = Counter()

    def likeliest(game):
        seen[game.rows] += 1
        assert game.rows or len(game.candidates) == 2315
        return game.candidates[0]

    result = tilewise.benchmark(new_game("original"), likeliest, targets=["light", "might", "LIGHT"])
    assert set(seen.values()) == {1}
    assert [each.answers for each in result.played] == [("light",), ("might",), ("light",)]
    assert len(seen) < result.total


def test_play_goes_on_past_the_limit():
    family = WordList.from_words("family", [f"{letter}ight" for letter in "eflmnrstw"])
    result = tilewise.benchmark(new_game(family), "letters")
    assert result.histogram == dict.fromkeys(range(1, 10), 1)
    assert (result.total, result.mean, result.worst, result.lost) == (45, 5, 9, 3)
    assert len(result.hardest(1)[0].guesses) == 9


def test_a_target_that_is_not_an_answer_is_lost():
    result = tilewise.benchmark(new_game("original"), "positions", targets="light kazoo zzzzz")
    assert [each.answers for each in result.unsolved] == [("kazoo",), ("zzzzz",)]
    assert (result.games, result.lost, result.mean) == (3, 2, result.total)


def test_a_function_that_never_wins_is_stopped():
    result = tilewise.benchmark(new_game("original"), lambda game: "fuzzy", targets=["light"])
    assert (result.lost, result.total, len(result.played[0].guesses)) == (1, 0, 50)


@pytest.mark.parametrize(
    ("guess", "cause"), [("zzzzz", "Not in word list"), ("fuzzy", "must be L"), (None, "NoneType")]
)
def test_a_function_is_held_to_the_rules(guess, cause):
    with pytest.raises(TilewiseError, match=cause):
        tilewise.play(new_game("original", hard=True), "light", strategy=lambda game: guess, opener="lunch")


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (["zzzzz"], "not on the word list"),
        (["aahed"], "never the answer"),
        (["light", "limit"], "one answer a board"),
    ],
)
def test_an_answer_that_cannot_be_played(answers, cause):
    with pytest.raises(TilewiseError, match=cause):
        tilewise.play(new_game("original"), *answers)


def test_samples_repeat_and_follow_the_prior():
    game = new_game(WordList.from_words("two", [], {"aaa": 9, "bbb": 1}))
    drawn = choose_games(game, None, 1000, seed=1)
    assert drawn == choose_games(game, None, 1000, seed=1) != choose_games(game, None, 1000, seed=2)
    assert drawn.count(("aaa",)) == pytest.approx(900, abs=30)
    assert tilewise.benchmark(game, "entropy").weighted_mean == pytest.approx(1.1)


def test_boards_get_different_answers():
    games = choose_games(new_game("original", boards=4), ["light", "limit", "woozy", "crane"], 20)
    assert all(len(set(answers)) == 4 for answers in games)


@pytest.mark.parametrize(("targets", "count"), [(None, 0), (None, MAX_GAMES + 1), ([], None)])
def test_bad_samples(targets, count):
    with pytest.raises(TilewiseError, match=r"sample has|too few"):
        choose_games(new_game("original"), targets, count)


@pytest.mark.parametrize("rows", ["soare:00000/00200", "soare:00000/02000 woozy:00000/22222"])
def test_each_board_of_a_game_under_way_draws_from_its_own_candidates(rows):
    game = new_game("original", boards=2, rows=rows)
    result = tilewise.benchmark(game, "entropy", games=10)
    assert not result.unsolved
    for played in result.played:
        assert all(
            word in board.candidates for word, board in zip(played.answers, game.each_board, strict=True)
        )


def test_absurdle_is_one_game_against_the_adversary():
    game = tilewise.new_game("original", absurdle=True)
    (played,) = tilewise.benchmark(game, "entropy", opener="soare", games=100).played
    assert played.guesses == ("soare", "clint", "dumpy", "buggy", "fuzzy")
