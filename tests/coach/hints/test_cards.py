"""The cards and the nudge, as the page takes them: one at a time, each request carrying all that went before."""

import random
import re
from dataclasses import asdict

import pytest

from tilewise import TilewiseError, hints, new_game
from tilewise.api.hints import colour_rows, hint_cards
from tilewise.coach.advice.plausible import plausible
from tilewise.game.presets import GAMES
from tilewise.serializer import dumps
from tilewise.words.clues import clue_for
from tools.bench._readings import reading

FACTS = ["vowels", "repeats", "first", "last"]


class Player:
    def __init__(self, game, *answers, **more):
        self.game, self.taken, self.more = game, [], {"answer": answers, "strategy": "entropy", **more}

    @property
    def hand(self):
        return hint_cards(self.game, self.taken, **self.more)

    @property
    def cards(self):
        return {card.kind: card.tells for card in self.hand.cards}

    def take(self, kind):
        self.taken.append({"kind": kind, "board": self.hand.board})
        given = self.hand.given[-1]
        self.taken[-1]["claim"] = given.claim and asdict(given.claim)
        return given.hint

    def nudges(self):
        while "nudge" in self.cards:
            yield self.take("nudge")


def classic(rows="", **settings):
    return new_game("original", rows=rows, **settings)


@pytest.fixture(scope="module")
def positions():
    """Real answers, after a popular opener and up to two likely words."""
    rng, start = random.Random(2), new_game()
    found = []
    for answer in rng.sample(start.words.history.answers[:1500], 25):
        game = start.play(rng.choice(["adieu", "stare", "audio"]), answer)
        for _ in range(rng.randrange(3)):
            game = game.play(rng.choice(game.candidates[:5]), answer)
        found += [] if game.won else [(game, answer)]
    return found


def test_the_cards_need_no_rows_and_tell_nothing_until_they_are_taken():
    hand = hint_cards(classic(), answer="geese")
    assert [card.kind for card in hand.cards] == [*FACTS, "meaning", "answer"]
    assert dumps(hand) == dumps(hint_cards(classic(), answer="crypt"))


@pytest.mark.parametrize(
    ("answer", "values"),
    [("geese", [3, True, "g", "e"]), ("crypt", [0, False, "c", "t"]), ("zelda", [2, False, "z", "a"])],
)
@pytest.mark.parametrize("order", [FACTS, FACTS[::-1]])
def test_a_card_says_the_same_in_any_order(answer, values, order):
    player = Player(classic(), answer)
    told = {kind: player.take(kind) for kind in order}
    assert [told[kind].value for kind in FACTS] == values
    assert all(reading(hint.text)(answer) and hint.chance == 1 for hint in told.values())
    assert not player.cards.keys() & FACTS


def test_a_card_says_how_much_it_would_tell():
    assert Player(classic("might:02222"), "light").cards.items() >= {
        ("first", "the_word"),
        ("last", "what_rows_show"),
        ("repeats", "news"),
    }
    player = Player(classic("crane:00102"), "ladle")
    assert player.cards["repeats"] == "news"
    assert player.take("nudge").text == "The word has a repeated letter."
    assert player.cards["repeats"] == "what_hints_show"


def test_the_clue_card_holds_the_written_clue_and_a_friends_own():
    assert Player(classic(), "ladle").take("meaning").text == clue_for("ladle")
    assert {"clue", "meaning"} <= Player(classic(), "ladle", clue="Soup").cards.keys()
    assert "meaning" not in Player(classic(), "ladle", clue=clue_for("ladle")).cards
    assert Player(new_game("open", length=6), "garden").cards["meaning"] == "a_definition"


def test_without_the_answer_only_news_is_offered():
    assert list(Player(classic()).cards) == ["guess"]
    player = Player(classic("soare:00000 clint:01102"))
    assert list(player.cards) == ["first", "nudge", "count", "guess", "likely"]
    assert player.take("first").text == "The word starts with L."


def test_each_nudge_is_true_and_new_and_none_spells_the_word(positions):
    told = 0
    for game, answer in positions:
        player = Player(game, answer)
        first = player.take("first")
        nudges = list(player.nudges())
        assert all(reading(nudge.text)(answer) for nudge in nudges)
        assert len({hint.claim for hint in (first, *nudges)}) == len(nudges) + 1
        placed = {hint.slot for hint in nudges if len(hint.letters) == 1 and hint.slot is not None}
        placed |= {slot for row in game.rows for slot, colour in enumerate(row.pattern) if colour == "2"}
        assert len(placed | {0}) < 5 or not nudges
        # NUDGE has been an answer.
        values = re.sub(r'"(kind|title)": "[^"]*"', "", dumps(player.hand))
        assert not re.search(rf"\b{answer}\b", values, re.IGNORECASE)
        told += len(nudges)
    assert told > 2 * len(positions)


def test_the_first_nudge_in_an_open_position_helps_and_leaves_a_choice(positions):
    wide = [(game, answer) for game, answer in positions if len(plausible(game)) > 30]
    assert len(wide) > 3
    for game, answer in wide:
        nudge = Player(game, answer).take("nudge")
        left = list(filter(reading(nudge.text), game.candidates))
        assert len(left) > 1
        assert sum(map(game.chance, left)) <= 0.7
        assert nudge.slot != 0


def test_a_nudge_builds_on_cards_and_on_earlier_rows():
    game = classic("crane:00000")
    assert Player(game, "puppy").take("nudge").text == "The word has a repeated letter."
    player = Player(game, "puppy")
    player.take("repeats")
    letter = player.take("nudge")
    assert letter.letters in "puy"
    player.game = game.play("moist", "puppy")
    assert player.hand.given[1].hint == letter
    assert player.take("nudge").claim != letter.claim
    player.game = player.game.play("pulpy", "puppy")
    assert [bool(given) for given in player.hand.given[:2]] == [True, False], "The rows show the letter now."


def test_the_good_guess_and_the_count_build_on_the_cards():
    player = Player(classic(), "light")
    player.take("first")
    player.take("vowels")
    [guess] = player.take("guess").words
    assert guess != "light"
    assert (guess[0], sum(map(guess.count, "aeiou"))) == ("l", 1)
    player = Player(classic("soare:00000"), "light")
    player.take("first")
    starting = sum(word[0] == "l" for word in player.game.candidates)
    assert player.take("count").text == f"183 words still fit. Your hints leave {starting} of them."


def test_a_fact_by_the_odds_goes_when_the_rows_turn_against_it():
    player = Player(new_game(["cat", "cot", "cut", "bit"], rows=[]))
    player.taken = [{"kind": "nudge", "claim": {"about": "letters", "letters": "c", "slot": 0, "least": 1}}]
    player.game = player.game.play("cat", "bit")
    assert player.hand.given == (None,)


def test_rows_that_do_not_fit_are_named_and_left_out():
    hand = hint_cards(classic("soare:00000 clint:00000"), [{"kind": "count"}], answer="light")
    assert (hand.misfit, hand.given[0].hint.text) == (1, "183 words still fit.")


def test_hints_about_one_board_say_nothing_of_another():
    player = Player(classic(boards=2), "jolly", "crank", board=0)
    assert player.take("first").value == "j"
    player.more["board"] = 1
    assert (player.hand.given, player.cards["first"]) == ((None,), "news")


@pytest.mark.parametrize("answer", ["speed", "eight", "grass"])
def test_a_recent_answer_is_called_that_and_never_rare(answer):
    game = new_game(date="2026-08-22").play("crony", answer)
    assert Player(game, answer).take("count").text.endswith("it was the answer lately.")


def test_the_count_is_the_main_screens(positions):
    for game, answer in positions:
        for answers in ((), (answer,)):
            count = re.search(r"[\d,]+", Player(game, *answers).take("count").text)[0]
            assert count == f"{len(plausible(game)):,}"


def shared_letters(guess, answer):
    count = len(set(guess) & set(answer))
    return "2" * len(guess) if guess == answer else ("1" * count).ljust(len(guess), "0")


@pytest.mark.parametrize("name", [*(name for name in GAMES if name != "absurdle"), "own"])
def test_every_game_has_true_hints_with_no_code_for_it(name):
    settings = {"feedback": shared_letters} if name == "own" else {"game": name}
    start = new_game(**settings) if name == "nerdle" else new_game(**settings, top_n=400)
    opener, *answers = random.Random(4).sample(start.candidates, start.boards + 1)
    player = Player(start.play(opener, *answers), *answers)
    answer = answers[player.hand.board]
    assert {"repeats", "first", "last", "nudge", "count", "answer"} <= player.cards.keys()
    assert ("vowels" in player.cards) == (name != "nerdle")
    assert (player.take("first").value, player.take("last").value) == (answer[0], answer[-1])
    for nudge in player.nudges():
        tiles = answer if nudge.slot is None else answer[nudge.slot]
        assert set(nudge.letters) & set(tiles) or (not nudge.letters and len(set(answer)) < len(answer))
    assert hints(player.game, 6, strategy="entropy").hints[-1].kind == "likely"


def test_advice_about_colours_is_only_for_colours_that_name_letters():
    for name in ("fibble", "peaks", "word500"):
        game = new_game(game=name, top_n=400).play("later", "light")
        assert not any(hint.advice for hint in hints(game, 4).hints)
    with pytest.raises(TilewiseError, match="no vowels"):
        hints(new_game(game="nerdle"), ask="vowels", answer="12+35=47")


def test_a_game_that_lies_is_not_coloured_from_its_answer():
    game = new_game(game="fibble", top_n=400, rows="later:20101 might:02222")
    found = colour_rows(game, "light")
    assert (found.exact, found.rows, found.misfit) == (False, ("later:20101", "might:02222"), 1)


@pytest.mark.parametrize(
    "taken",
    [
        "first",
        [{"kind": "secret"}],
        [{"kind": "nudge", "claim": {"about": "letters", "letters": "a", "least": 1, "slot": 5}}],
        [{"kind": "nudge", "claim": {"about": "colour", "letters": "", "least": 1}}],
        [{"kind": "nudge"}] * 1001,
    ],
)
def test_damaged_hints_are_refused(taken):
    with pytest.raises(TilewiseError):
        hint_cards(classic(), taken, answer="light")


def test_the_library_speaks_of_an_equation_in_nerdle():
    ladder = hints(new_game(game="nerdle"), ask="first", answer="12+35=47")
    assert ladder.hints[0].text == "The equation starts with 1."
