"""The published figures of each classic strategy, and a plain twin of each score."""

import math
from collections import Counter
from dataclasses import replace

import pytest

import tilewise
from tilewise import Options, WordList, new_game
from tilewise.feedback.wordle import pattern_of
from tilewise.solver import tuning
from tilewise.solver.letters import letter_counts
from tilewise.words.english import original_answers

CLASSIC = ["entropy", "prune", "minimax", "common", "letters", "positions"]
CLUES = {"gray": "aistndgo", "green": "e4, r5", "yellow": "r12, e35, f3"}


def ranking(game, strategy, digits=4, **options):
    suggestions = tilewise.suggest(game, Options(strategy, **options)).suggestions
    return [(each.rank, each.word, round(each.score, digits)) for each in suggestions]


def test_letters_with_clues():
    assert ranking(new_game("all", **CLUES), "letters") == [
        (1, "flyer", 17.6871),
        (2, "feyer", 17.0068),
        (2, "fumer", 17.0068),
        (4, "fever", 16.3265),
        (4, "fewer", 16.3265),
        (6, "ferer", 15.6463),
    ]


def test_letters_by_elimination():
    first = [(1, word, 0.0108) for word in ("aeros", "arose", "soare")]
    second = [(4, word, 0.0106) for word in ("aesir", "arise", "raise", "reais", "serai", "seria")]
    assert ranking(new_game("all"), "letters", limit=9) == first + second


def test_letters_by_slot():
    found = {word: score for _, word, score in ranking(new_game("all"), "letters", limit=3, elim_weight=0)}
    assert found == {"sanes": 0.0133, "sores": 0.0133, "sales": 0.0132}


@pytest.mark.parametrize("weight", [0, 0.4, 1])
def test_letters_sum_to_100_percent(weight):
    scores = ranking(new_game("all", rows="soare:01000"), "letters", 12, limit=0, elim_weight=weight)
    assert sum(score for _, _, score in scores) == pytest.approx(100)


def test_positions():
    assert ranking(new_game("original"), "positions", limit=6) == [
        (1, "saine", 1542),
        (2, "soare", 1528),
        (3, "saice", 1512),
        (4, "slane", 1480),
        (5, "slate", 1437),
        (5, "soily", 1437),
    ]


def test_positions_gives_nothing_for_a_guess_that_tells_nothing():
    scores = {
        word: score
        for _, word, score in ranking(new_game("original", rows="hatch:02222"), "positions", limit=0)
    }
    assert scores["hatch"] == 0 < scores["batch"]


def test_letter_tables():
    counts = letter_counts(new_game("original"))

    def leaders(slot):
        return [
            (each.letter, each.slots[slot]) for each in sorted(counts, key=lambda each: -each.slots[slot])[:5]
        ]

    assert leaders(0) == [("s", 366), ("c", 198), ("b", 173), ("t", 149), ("p", 142)]
    assert leaders(4) == [("e", 424), ("y", 364), ("t", 253), ("r", 212), ("l", 156)]
    holding = [(each.letter, each.words) for each in counts[:5]]
    assert holding == [("e", 1056), ("a", 909), ("r", 837), ("o", 673), ("t", 667)]


def test_prune():
    every = ranking(new_game("original"), "prune", 10, pool="candidates", limit=0)
    assert [*every[:5], every[-1]] == [
        (1, "raise", 0.9736497348),
        (2, "arise", 0.9724726989),
        (3, "irate", 0.9724495613),
        (4, "arose", 0.9714811377),
        (5, "alter", 0.9697659643),
        (2315, "fuzzy", 0.6303754741),
    ]
    assert tilewise.next_guess(new_game("original"), "prune") == "roate"


def test_entropy_openers():
    every = ranking(new_game("original"), "entropy", 3, limit=0)
    assert every[:3] == [(1, "soare", 5.886), (2, "roate", 5.883), (3, "raise", 5.878)]
    assert {word: score for _, word, score in every}["arise"] == 5.821
    assert len(every) == 12_972


@pytest.mark.parametrize(
    ("rows", "count", "word", "bits"),
    [
        ("soare:00000", 183, "clint", 5.509),
        ("soare:00000 clint:01102", 2, "light", 1),
        ("soare:00000 clint:01102", 2, "limit", 1),
        ("arise:00000", 168, "mulch", 5.212),
        ("arise:00000 mulch:00000", 16, "goody", 3.25),
        ("arise:00000 mulch:00000 goody:02202", 4, "blitz", 2),
        ("arise:00000 mulch:00000 goody:02202 blitz:00001", 1, "woozy", 0),
    ],
)
def test_entropy_in_a_game(rows, count, word, bits):
    game = new_game("original", rows=rows)
    assert len(game.candidates) == count
    assert (1, word, bits) in ranking(game, "entropy", 3, limit=0)


def test_entropy_over_all_answers():
    result = tilewise.benchmark(new_game("original"), "entropy", opener="soare")
    assert (result.games, result.worst, result.lost) == (2315, 6, 0)
    assert result.total == pytest.approx(8020, abs=5)


def test_minimax():
    *leaders, sixth = ranking(new_game("original"), "minimax", limit=6)
    assert leaders == [(1, word, 168) for word in ("arise", "raise", "aesir", "reais", "serai")]
    assert sixth[0] == 6


@pytest.mark.long  # The next test also plays the whole list by this strategy.
def test_common_beats_the_published_bot():
    result = tilewise.benchmark(new_game("all", hard=True), "common", targets=sorted(original_answers()))
    assert result.mean < 4.013
    assert result.lost / result.games < 0.026


def test_common_over_candidates_only():
    strategy, targets = Options("common", pool="candidates"), sorted(original_answers())
    result = tilewise.benchmark(new_game("all", hard=True), strategy, opener="tares", targets=targets)
    won = [len(game.guesses) for game in result.played if not game.lost]
    assert (round(sum(won) / len(won), 2), result.lost) == (3.85, 27)


def test_the_published_bots_game():
    patterns = [pattern_of(guess, "snoop") for guess in ("tares", "music", "shown", "snoop")]
    assert patterns == ["00001", "00100", "20201", "22222"]


def test_common_runs_from_entropy_to_frequency():
    game = new_game("all", rows="tares:00001")
    assert tilewise.next_guess(game, Options("common", frequency_weight=0)) == tilewise.next_guess(
        game, "entropy"
    )
    commonest = max(game.candidates, key=lambda word: game.words.frequency[game.words.index[word]])
    assert tilewise.next_guess(game, Options("common", frequency_weight=1)) == commonest


def plain_score(strategy, game, guess):
    shares, sizes = Counter(), Counter()
    for answer in game.candidates:
        shares[pattern_of(guess, answer)] += game.chance(answer)
        sizes[pattern_of(guess, answer)] += 1
    return {
        "entropy": -sum(share * math.log2(share) for share in shares.values()),
        "prune": 1 - sum(share**2 for share in shares.values()),
        "minimax": max(sizes.values()),
    }[strategy]


@pytest.mark.parametrize("strategy", ["entropy", "prune", "minimax"])
def test_scores_agree_with_their_definitions_under_a_prior(strategy):
    game = new_game("open", rows="crane:00102")
    for each in tilewise.suggest(game, Options(strategy, limit=0)).suggestions[::1000]:
        assert each.score == pytest.approx(plain_score(strategy, game, each.word))


@pytest.mark.parametrize("strategy", CLASSIC)
def test_asking_for_one_suggestion_changes_nothing(strategy):
    start = new_game("open")
    for answer in ("light", "sassy", "woozy", "kefir", "hatch"):
        game = start.play("soare", answer).play("clint", answer)
        assert ranking(game, strategy, limit=1) == ranking(game, strategy, limit=5)[:1]


@pytest.mark.parametrize("strategy", CLASSIC)
def test_hard_mode_pool_and_struck_words(strategy):
    game = new_game("original", rows="crane:20100", hard=True)
    words = [word for _, word, _ in ranking(game, strategy, limit=0)]
    assert not any(map(game.violation, words))
    assert {word for _, word, _ in ranking(game, strategy, limit=0, pool="candidates")} == set(
        game.candidates
    )
    assert tilewise.next_guess(replace(game, struck=frozenset(words[:1])), strategy) != words[0]


@pytest.mark.parametrize("strategy", CLASSIC)
@pytest.mark.parametrize("rules", [{}, {"hard": True}, {"boards": 4}])
def test_every_game_ends_and_no_guess_repeats(strategy, rules):
    game = new_game(new_game("open").words.top(1500), **rules)
    for played in tilewise.benchmark(game, strategy, games=15).played:
        assert played.solved
        assert len(set(played.guesses)) == len(played.guesses)


@pytest.mark.parametrize("strategy", CLASSIC)
def test_a_boards_last_word_comes_first(strategy):
    game = new_game("original", boards=2).play("soare", "sower", "jiffy").play("sewer", "sower", "jiffy")
    assert tilewise.next_guess(game, strategy) == "sower"


def test_a_very_large_list_is_screened(monkeypatch):
    game = new_game(WordList.from_words("some", sorted(original_answers())[::2]))
    exact = ranking(game, "entropy", limit=3)
    monkeypatch.setattr(tuning, "EXACT_PAIRS", 1000)
    assert ranking(game, "entropy", limit=3) == exact
    assert len(ranking(game, "entropy", limit=0)) == 500
