"""A strategy written out: what it plays in every position that it can reach."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.game.settings import MAX_ROWS
from tilewise.messages import say
from tilewise.solver.best.tree import Tree, plan_tree, require_tree
from tilewise.solver.groups import groups_of
from tilewise.solver.player import Player, is_over
from tilewise.solver.slices import Sliced
from tilewise.words.spelling import PLAIN_SPELLING, Spelling

Line: TypeAlias = tuple[Row, ...]
"""One game's way through a tree."""


@dataclass(frozen=True)
class DecisionTree:
    """A tree with its score. `total` and `worst` count guesses from the position on, and `lost` games pass the limit.

    A tree that is cut to a depth keeps the score of the whole. Its `lines` are cut, and each stands once.
    `weighted_mean` weighs each game by its answer's chance, as advice does.
    """

    tree: Tree
    games: int
    total: int
    worst: int
    lost: int
    weighted_mean: float
    proven: bool
    lines: tuple[Line, ...] = field(repr=False)
    spelling: Spelling = field(default=PLAIN_SPELLING, compare=False, repr=False)


def decision_tree(game: Game, player: Player, depth: int | None = None) -> Sliced[DecisionTree]:
    """Work out a player's tree from a position. For `best` it is the plan that was scored."""
    require_tree(game)
    opener = player.opener and game.words.parse(player.opener)
    if opener and (broken := game.violation(opener)):
        raise TilewiseError("bad_guess", breaks_rule(game, opener, broken))
    if player.options.strategy == "best" and not player.choose:
        tree = yield from plan_tree(game, replace(player.options, limit=1), opener)
    else:
        tree = yield from _played_out(game, player, opener)
    won = (line for line in follow(game, tree) if line[-1].solved)
    lines = sorted(won, key=lambda line: [row.pattern for row in line])
    cut = tuple(dict.fromkeys(line[:depth] for line in lines))
    return DecisionTree(
        _cut(tree, depth), len(game.fitting), *tally(game, lines), tree.proven, cut, game.words.spelling
    )


def follow(game: Game, tree: Tree) -> list[Line]:
    """Play each candidate through a tree with the plain scorer, as far as the tree goes."""
    return [_line_to(answer, tree, game) for answer in game.words.spell(game.fitting)]


def breaks_rule(game: Game, guess: str, violation: str) -> str:
    """Say that a guess breaks hard mode, with the game's own objection."""
    shown = game.words.show(guess)
    if game.rules.ultra:
        return say("{guess} breaks ultra hard mode ({violation}).", guess=shown, violation=violation)
    return say("{guess} breaks hard mode ({violation}).", guess=shown, violation=violation)


def tally(game: Game, lines: Sequence[Line]) -> tuple[int, int, int, float]:
    """Return the guesses of all games, those of the longest, the games past the limit, and the weighted mean."""
    lengths, left = [len(line) for line in lines], game.guesses_left
    lost = sum(left is not None and each > left for each in lengths)
    chances = game.chance_of[[game.words.index[line[-1].guess] for line in lines]]
    mean = float(np.average(lengths, weights=chances / chances.max())) if lines else 0.0
    return sum(lengths), max(lengths, default=0), lost, mean


def _line_to(answer: str, tree: Tree, game: Game) -> Line:
    row = Row(tree.guess, game.rules.feedback.pattern_of(tree.guess, answer))
    child = None if row.solved else tree.children.get(row.pattern)
    return (row, *_line_to(answer, child, game)) if child else (row,)


def _played_out(game: Game, player: Player, opener: str | None = None) -> Sliced[Tree]:
    guess = opener or (yield from player.guess(game))
    children = {}
    for pattern in groups_of(game.words, guess, game.fitting):
        after = game.add(guess, pattern)
        if not is_over(after):
            children[pattern] = yield from _played_out(after, player)
        elif not after.won:
            message = say(
                "The strategy does not find {answer} in {rows} rows.",
                answer=game.words.show(after.candidates[0]),
                rows=MAX_ROWS,
            )
            raise TilewiseError("bad_guess", message)
    return Tree(guess, children)


def _cut(tree: Tree, depth: int | None) -> Tree:
    if depth is None:
        return tree
    kept = tree.children.items() if depth > 1 else ()
    return replace(tree, children={pattern: _cut(child, depth - 1) for pattern, child in kept})
