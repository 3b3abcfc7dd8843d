"""The library's links open as they were made, and the command line makes the same ones."""

import json

import pytest

from tilewise import Feedback, Rules, TilewiseError, make_link, new_game, open_link
from tilewise.cli.main import main


@pytest.mark.parametrize("readable", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        {"rows": "soare:00000", "hard": True, "struck": "clint", "friends": "00100"},
        {"words": "open", "length": 6, "top_n": 500, "ultra": True, "guesses": 4},
        {"date": "2023-05-01", "rows": "soare:00000"},
        {"date": "2031-05-01"},
        {"words": "original", "rows": "soare:00000/22222 clint:01102/"},
        {"words": "all", "gray": "aise", "green": "e4", "yellow": "r12, e3, f", "absurdle": True},
    ],
)
def test_a_position_comes_back_whole(settings, readable):
    game = new_game(**settings)
    opened = open_link(make_link(game, readable=readable, site="https://example.org/#old")).game
    assert (opened.rows, opened.rules, opened.clues) == (game.rows, game.rules, game.clues)
    assert (opened.struck, opened.friends, opened.words.digest) == (
        game.struck,
        game.friends,
        game.words.digest,
    )


def test_a_link_with_hints_holds_the_answer_and_not_the_rows():
    link = make_link(new_game(rows="soare:00000", hard=True), answer="light", level=6)
    shared = open_link(link)
    assert "light" not in link
    assert (shared.kind, shared.answers, shared.level) == ("hints", ("light",), 5)
    assert (shared.game.rows, shared.game.hard) == ((), False)


def test_the_command_line_makes_the_same_link(capsys):
    main(["link", "soare:00000", "--list", "original", "--level", "2", "--json"])
    link = json.loads(capsys.readouterr().out)["link"]
    assert link == make_link(new_game("original", rows="soare:00000"), level=2)


def test_a_private_list_must_be_the_senders():
    game = new_game(["añejo", "anexo"]).play("anexo", "añejo")
    link = make_link(game)
    assert open_link(link, game.words).game.candidates == ["añejo"]
    for words in (None, new_game(["anexo"]).words):
        with pytest.raises(TilewiseError, match="private word list"):
            open_link(link, words)


def test_no_link_pretends_to_hold_a_rule_of_your_own():
    exact = Feedback("exact", lambda guess, answer: "2" * 5 if guess == answer else "0" * 5)
    with pytest.raises(TilewiseError, match="feedback rule"):
        make_link(new_game("original", rules=Rules(feedback=exact)))


def test_a_link_offers_the_cards_that_its_sender_chose():
    game = new_game()
    assert open_link(make_link(game, answer="light", cards="Last, first")).cards == ("first", "last")
    assert open_link(make_link(game, answer="light", cards=[])).cards == ()
    assert "answer" in open_link(make_link(game, answer="light")).cards
    with pytest.raises(TilewiseError, match="but not 'middle'"):
        make_link(game, answer="light", cards="middle")
