"""Two strategies on the same games."""

import random
from xml.etree.ElementTree import fromstring

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import tilewise
from tilewise import Benchmark, Comparison, Options, Played, TilewiseError, new_game
from tilewise.lab.comparison import mean_interval
from tilewise.serializer import json_value

SMALL = new_game("original", top_n=1000)


def made_up(*pairs):
    """Compare games that took these numbers of guesses, where None is one that was never solved."""

    def side(lengths):
        games = (
            Played((f"w{number}",), ("crane",) * (length or 50), bool(length), (length or 50) > 6)
            for number, length in enumerate(lengths)
        )
        return Benchmark(tuple(games), "made up")

    return Comparison(tuple(map(side, zip(*pairs, strict=True))))


def test_each_side_is_its_own_benchmark_and_the_interval_is_the_paired_one():
    chosen = {"games": 60, "seed": 4}
    result = tilewise.compare(SMALL, "entropy", "letters", **chosen)
    assert result.benchmark == tuple(
        tilewise.benchmark(SMALL, name, **chosen) for name in ("entropy", "letters")
    )
    a, b = (np.array([len(game.guesses) for game in each.played]) for each in result.benchmark)
    assert result.difference == pytest.approx(a.mean() - b.mean())
    assert result.interval == pytest.approx(tuple(stats.ttest_rel(a, b).confidence_interval(0.95)))
    assert (result.wins, result.ties, result.losses) == ((a < b).sum(), (a == b).sum(), (a > b).sum())
    gaps = [abs(pair.difference) for pair in result.most_different(100)]
    assert gaps == sorted(gaps, reverse=True)
    assert (gaps[0], min(gaps)) == (abs(a - b).max(), 1)


@pytest.mark.parametrize("count", [2, 3, 5, 30, 100, 2315, 200_000])
def test_the_interval_is_students_at_any_size(count):
    values = np.arange(count) % 3
    expected = stats.t.interval(0.95, count - 1, values.mean(), stats.sem(values))
    assert np.ptp(mean_interval(values)) == pytest.approx(np.ptp(expected), rel=1e-6)
    assert np.mean(mean_interval(values)) == pytest.approx(values.mean())


def test_95_samples_in_100_have_the_true_difference_in_their_interval():
    whole = tilewise.compare(SMALL, "entropy", "letters")
    differences, generator = [pair.difference for pair in whole.pairs], random.Random(1)
    intervals = [mean_interval(generator.choices(differences, k=100)) for _ in range(1000)]
    assert 930 <= sum(low <= whole.difference <= high for low, high in intervals) <= 970


def test_a_strategy_against_itself_is_all_ties():
    result = tilewise.compare(SMALL, "prune", "prune", games=20, seed=None)
    assert (result.difference, result.interval, result.ties, result.most_different()) == (0, (0, 0), 20, ())


@pytest.mark.parametrize(
    ("pairs", "said"),
    [
        (
            [(3, 4)] * 10 + [(3, 3)] * 10,
            "A took 0.5000 fewer guesses than B on average. That is unlikely to be luck",
        ),
        (
            [(4, 3)] * 3 + [(3, 4)] * 2,
            "B took 0.2000 fewer guesses than A on average. That could be the luck",
        ),
        ([(3, 4)] * 3, "too few games to rule out luck"),
        ([(3, 4), (None, 5)], "B solved 1 game that the other did not. The average leaves it out. A took"),
        ([(None, None)], "no game that both solved"),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(pairs, said):
    assert said in made_up(*pairs).verdict


def test_an_unsolved_game_is_a_loss_and_has_no_difference():
    result = made_up((None, 6), (3, 4), (None, None), (5, None), (3, 3))
    assert (result.wins, result.ties, result.losses, result.difference) == (2, 2, 1, -0.5)
    assert [pair.difference for pair in result.most_different()] == [None, None, -1]


def test_one_game_has_no_interval():
    result = tilewise.compare(SMALL.under(absurdle=True), "minimax", "letters")
    assert (result.games, result.interval) == (1, None)
    assert json_value(result)["interval"] is None
    assert "None" not in repr(result) + result._repr_html_()


def test_with_unequal_chances_the_weighted_difference_is_given_too():
    game = new_game({"batch": 20, "catch": 1, "hatch": 1, "match": 1})
    result = tilewise.compare(game, lambda game: game.candidates[0], lambda game: max(game.candidates))
    assert (result.difference, result.weighted_difference) == (0, pytest.approx((29 - 86) / 23))
    assert "weighted by its chance, A took 2.4783 fewer than B" in result.verdict


def test_each_side_can_have_its_own_opener_and_options():
    result = tilewise.compare(
        SMALL, Options("letters", elim_weight=0), lambda game: game.candidates[0],
        opener=("crane", "about"), pool="candidates", games=5,
    )  # fmt: skip
    assert [(each.strategy, each.opener) for each in result.benchmark] == [
        ("letters", "crane"),
        ("<lambda>", "about"),
    ]


@pytest.mark.parametrize(
    ("b", "keywords", "cause"),
    [
        ("nonsense", {}, "must be one of"),
        ("letters", {"opener": ("crane", "cran")}, "4 letters"),
        ("letters", {"opener": ("crane",)}, "a pair"),
        (min, {"pool": "all"}, "no effect"),
        ("letters", {"until": 5}, "needs a first day"),
        ("letters", {"since": 5, "games": 3}, "no targets and no sample"),
        ("letters", {"jobs": -1}, "0 or more"),
    ],
)
def test_a_slip_is_refused_before_any_game_is_played(b, keywords, cause):
    with pytest.raises(TilewiseError, match=cause):
        tilewise.compare(SMALL, lambda game: pytest.fail("A has played."), b, **keywords)


def test_the_real_puzzles_are_paired_by_day():
    result = tilewise.compare(new_game(), "letters", "positions", opener="slate", since=1887, until=1889)
    assert result.benchmark[0] == tilewise.replay(1887, 1889, "letters", opener="slate")
    assert [(each["date"], each["answer"]) for each in result.records] == [
        ("2026-08-19", "grill"),
        ("2026-08-20", "murky"),
        ("2026-08-21", "trace"),
    ]


def test_pandas_takes_the_records_as_they_are():
    result = tilewise.compare(SMALL, "entropy", "letters", targets="light about zzzzz")
    games, pairs = pd.DataFrame(result.benchmark[0].records), pd.DataFrame(result.records)
    assert list(games) == ["strategy", "answer", "guesses", "solved", "lost", "words"]
    assert (games.guesses.mean(), games.lost.sum()) == (result.benchmark[0].mean, 1)
    assert pairs.difference.mean() == (pairs.guesses_a - pairs.guesses_b).mean() == result.difference


def test_a_notebook_draws_both_histograms_and_keeps_a_name_as_text():
    def first(game):
        return game.candidates[0]

    first.__name__ = "<b>&"
    result = tilewise.compare(SMALL, "entropy", first, games=30)
    drawn = fromstring(result._repr_html_())
    assert all(text in " ".join(drawn.itertext()) for text in ("<b>&", result.verdict))
    bars = [each.get("title") for each in drawn.iterfind(".//div[@title]")]
    for each in result.benchmark:
        assert {f"{count / 30:.1%}" for count in each.histogram.values()} <= set(bars)
