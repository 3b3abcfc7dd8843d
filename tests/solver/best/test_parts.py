"""The fast parts of the search, each against a plain twin."""

import numpy as np
import pytest

from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.dominance import dominators
from tilewise.solver.best.estimate import heaviest_first
from tilewise.solver.best.legal import EVERY_COLUMN
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.scope import Scope, open_search
from tilewise.solver.best.shortcut import shortcut
from tilewise.solver.best.sieve import Sieve
from tilewise.solver.best.survey import survey_of
from tilewise.solver.best.table import build_table
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


@pytest.mark.parametrize("rows", ["salet:00110", "crane:02002", "drill:02222"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_dominator_splits_at_least_as_finely(rows, order):
    game = Game(load_list("original"), parse_rows([rows]))
    dominator = dominators(game.words, game.legal[::order], game.fitting)
    codes = game.words.patterns.matrix(game.fitting).astype(int)

    def groups(columns):
        return (np.diff(np.sort(columns, axis=0), axis=0) != 0).sum(axis=0)

    assert (groups(codes[:, dominator] * 243 + codes) == groups(codes[:, dominator])).all()
    assert (dominator[game.fitting] == game.fitting).all()
    assert (dominator[dominator] == dominator).all()
    assert len(set(dominator.tolist())) < 0.9 * len(game.words)


@pytest.mark.parametrize(("length", "size"), [(5, 14), (6, 20), (8, 24)])
def test_the_shortcut_gives_what_the_search_would(length, size):
    words = load_list("all", length).top(600)
    game = Game(WordList.from_words("some", words.words, dict.fromkeys(words.words[:size], 1)))
    searched = complete(advise_best(game, Options(limit=2))).suggestions[0]
    assert shortcut(game, Options(limit=1)).suggestions == (searched,)


def test_in_hard_mode_a_dominator_differs_only_in_letters_that_no_candidate_has():
    game = Game(load_list("original"), parse_rows(["salet:00000"])).under(hard=True)
    dominator = dominators(game.words, game.legal, game.fitting, hard=True)
    shapes = [word.translate(str.maketrans("salet", ".....")) for word in game.words.words]
    assert [shapes[word] for word in dominator] == shapes
    assert len(set(dominator.tolist())) < 1.05 * len(set(shapes))


@pytest.mark.parametrize(("name", "size"), [("original", 40), ("original", 600), ("nyt", 7), ("nyt", 600)])
def test_collisions_never_exceed_the_true_weight_and_are_exact_with_few_or_equal_ones(name, size):
    words = load_list(name)
    candidates = heaviest_first(words, words.answers[::3][:size])
    table = complete(build_table(words, candidates, np.arange(5000, 12900, 97), Meter()))
    group = tuple(range(0, size, 2))
    plain = []
    for column in range(len(table.columns)):
        leaders = {table.column(column)[member]: table.weights[member] for member in reversed(group)}
        plain.append(sum(table.weights[member] for member in group) - sum(leaders.values()))
    counts, unit = table.collisions(group, slice(None))
    assert (counts * unit <= np.array(plain) + 1e-9).all()
    assert (counts * unit).sum() == pytest.approx(sum(plain), rel=1e-9 if size < 64 or words.is_even else 0.1)
    some = np.arange(0, len(table.columns), 11)
    assert (table.collisions(group, some)[0] == counts[some]).all()


@pytest.mark.parametrize(("hard", "guesses", "rise"), [(False, 5, 3), (True, 6, 3), (False, 4, 3_000_000)])
def test_the_sieve_rules_out_many_guesses_and_none_that_their_own_groups_would_not(hard, guesses, rise):
    game = Game(load_list("original"), parse_rows(["salet:00020"])).under(hard=hard, guesses=guesses)
    survey = complete(survey_of(game, Options(), Meter()))
    search = complete(open_search(survey, Scope(len(game.fitting), 400), penalty_for(game)))
    node = search.node(tuple(range(len(game.fitting))), game.guesses_left, EVERY_COLUMN)
    columns, one_step = search.bounds.under(node, np.inf)
    table, raised = search.table, 0
    sieve = Sieve(search.bounds, node, columns, table.codes[:, columns])
    for column, bound in zip(columns.tolist(), one_step, strict=True):
        two_step = search.two_step_bound(node, table.guesses[column], table.column(column), np.inf)
        raised += sieve.rules_out(column, bound + rise)
        assert not sieve.rules_out(column, two_step + 1)
    assert raised > 0.9 * len(columns)
