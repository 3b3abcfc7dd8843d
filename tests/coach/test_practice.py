"""Choosing a practice word, and refereeing guesses."""

import pytest

from tilewise.api.practice import play_practice
from tilewise.coach.practice import pick_answers
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


def play_guess(game, word, answers):
    return play_practice(game, word, answers).game


@pytest.mark.parametrize(("name", "length"), [("nyt", 5), ("all", 5), ("open", 7)])
def test_the_words_are_varied_likely_and_familiar(name, length):
    words = load_list(name, length)
    picks = [words.index[pick_answers(Game(words), seed)[0]] for seed in range(200)]
    assert len(set(picks)) > 180
    assert not words.rare[picks].any()
    assert (words.frequency[picks] >= 2).mean() > 0.9


def test_a_seed_repeats_and_each_board_has_its_own_word():
    game = Game(WordList.from_words("own", ["cat", "cot", "cut", "dog"])).under(boards=4)
    assert pick_answers(game, 1) == pick_answers(game, 1)
    assert sorted(pick_answers(game, 1)) == ["cat", "cot", "cut", "dog"]
    with pytest.raises(TilewiseError, match="too few"):
        pick_answers(Game(game.words).under(boards=8))


def test_a_solved_board_sits_later_guesses_out():
    game, answers = Game(load_list("original")).under(boards=2), ("crane", "light")
    game = play_guess(play_guess(game, "CRANE", answers), "might", answers)
    assert list(map(str, game.rows)) == ["crane:22222/00000", "might:/02222"]


def test_the_adversary_keeps_the_largest_group():
    game = play_guess(Game(load_list("original")).under(absurdle=True), "terns", ())
    assert (game.rows[0].pattern, len(game.fitting)) == ("00000", 256)


def test_a_friends_word_can_be_played_though_it_is_not_on_the_list():
    assert play_guess(Game(load_list("original")), "zelda", ("zelda",)).outcome == "won"


@pytest.mark.parametrize(
    ("played", "guess", "message"),
    [
        ([], "zzzzz", "ZZZZZ is not on the word list."),
        (["might"], "crane", "2nd letter must be I"),
        (["light"], "light", "This game is over."),
        (["might"] * 6, "light", "This game is over."),
    ],
)
def test_refusals_are_those_of_the_real_game(played, guess, message):
    game = Game(load_list("original")).under(hard=True)
    for word in played:
        game = play_guess(game, word, ("light",))
    with pytest.raises(TilewiseError) as refusal:
        play_guess(game, guess, ("light",))
    assert refusal.value.message == message
