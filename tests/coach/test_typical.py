import random
import re
from collections import Counter

import numpy as np
import pytest

import tilewise
from tilewise import difficulty, new_game, review
from tilewise.coach.typical.fit import MODEL
from tilewise.coach.typical.model import mean_of
from tilewise.coach.typical.player import simulate, vocabulary
from tilewise.feedback.wordle import pattern_of
from tools.typical import RECALLS, Crowd, cross_validated, errors, fit, read_crowd, trial_of


def played_at_random(answer, games):
    """The slow twin: throw dice for every guess."""
    people, draw, scores = vocabulary(), random.Random(1), Counter()
    words = people.known.words
    weight = dict(zip(words, people.traits.weights(MODEL.recall).tolist(), strict=True))
    after = {}
    for guess in draw.choices(words, people.opener_weights.tolist(), k=games):
        if guess not in after:
            codes = people.known.patterns.of_guess(guess, people.known.answers)
            after[guess] = people.known.spell(np.flatnonzero(codes == codes[words.index(answer)]))
        left, score, latest = after[guess], 1, guess
        while latest != answer and score < 7:
            (latest,), score = draw.choices(left, [weight[word] for word in left]), score + 1
            left = [word for word in left if pattern_of(latest, word) == pattern_of(latest, answer)]
        scores[score] += 1
    return [scores[score] / games for score in range(1, 8)]


@pytest.mark.parametrize("answer", ["watch", "train"])
def test_the_simulation_agrees_with_games_played_at_random(answer):
    assert simulate(answer, MODEL.recall) == pytest.approx(played_at_random(answer, 2000), abs=0.04)


def test_the_fit_holds_on_puzzles_that_it_has_not_seen():
    crowd = read_crowd()
    trials = {MODEL.recall: trial_of(crowd, MODEL.recall)}
    correlation, error, beaten = errors(crowd, cross_validated(crowd, trials))
    assert (correlation > 0.8, error < 0.24, beaten < 0.07) == (True, True, True)
    assert fit(crowd, trials, np.arange(len(crowd.answers))) == MODEL, "Run python -m tools.typical"


@pytest.mark.long
def test_the_stored_model_is_the_best_of_all_that_the_tool_tries():
    crowd = read_crowd()
    trials = {recall: trial_of(crowd, recall) for recall in RECALLS}
    assert fit(crowd, trials, np.arange(len(crowd.answers))) == MODEL


def test_the_library_gives_the_fitted_estimates():
    crowd = read_crowd()
    some = Crowd(crowd.answers[::6], crowd.shares[::6])
    shares = np.array([list(difficulty(word).histogram.values()) for word in some.answers])
    assert errors(some, Crowd(some.answers, shares))[1] < 0.27


@pytest.mark.parametrize("word", ["adieu", "xylyl", "jazzy", "aahed", "train", "qajaq"])
def test_any_accepted_word_has_a_whole_estimate(word):
    found = difficulty(f" {word.upper()} ")
    shares = list(found.histogram.values())
    assert (found.word, list(found.histogram)) == (word, [1, 2, 3, 4, 5, 6, 7])
    assert (sum(shares), mean_of(shares)) == pytest.approx((1, found.mean), abs=1e-3)
    assert min(shares) >= 0
    assert 3 < found.mean < 6.5
    assert found.reasons
    assert "estimate" in found.sentence
    fewest, most = re.search(r"need (\d)(?: (?:or|to) (\d))?", found.sentence).groups()
    assert sum(shares[int(fewest) - 1 : int(most or 7)]) > 0.5


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("watch", "It has look-alikes: MATCH, CATCH, PATCH and BATCH also fit _ATCH."),
        ("mummy", "It repeats M, and people try repeats late."),
        ("jazzy", "Few words have J or Z."),
        ("cynic", "Its spelling is unusual: few words have YN."),
        ("parer", "It is not a common word."),
        (
            "caper",
            "It is one of a crowd: 31 other everyday words fit _A_ER, such as WATER, LATER, PAPER and LAYER.",
        ),
        ("train", "It is a popular opener."),
    ],
)
def test_the_reasons(word, reason):
    assert reason in difficulty(word).reasons


@pytest.mark.parametrize("word", ["xxxxx", "planet", "señor", 5])
def test_anything_else_is_refused(word):
    with pytest.raises(tilewise.TilewiseError) as refusal:
        difficulty(word)
    assert refusal.value.code == "bad_word"


def test_a_review_says_whom_the_player_beat():
    start = new_game("original")
    typical, shares = review(start, guesses="crane moist shady").typical, difficulty("shady").histogram
    assert (typical.histogram, typical.tied) == (shares, shares[3])
    assert typical.beaten == pytest.approx(shares[4] + shares[5] + shares[6] + shares[7])
    assert typical.sentence.endswith(f"You beat about {5 * round(20 * typical.beaten)}% of them.")
    lost = review(start, "watch", guesses="stare match patch hatch batch catch").typical
    assert (lost.beaten, lost.sentence.endswith("lose, as you did.")) == (0, True)
    assert review(start, "shady", guesses="crane").typical is None
