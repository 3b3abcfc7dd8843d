"""The decision tree of `best`: the plan that was scored, written out to the end of every game."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tilewise.arrays import Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode
from tilewise.game.availability import require
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import say
from tilewise.solver.best.choice import advise_best
from tilewise.solver.groups import groups_of
from tilewise.solver.plan import Plan
from tilewise.solver.slices import Sliced, quietly
from tilewise.words.word_list import WordList


@dataclass(frozen=True)
class Tree:
    """Play `guess`, and then the child for its pattern. The pattern that wins has no child.

    `proven` says that no tree is better: after an opener that was given, none with that opener.
    """

    guess: str
    children: Mapping[str, "Tree"]
    proven: bool = field(default=False, repr=False)


def require_tree(game: Game) -> None:
    """Refuse a position that has no decision tree."""
    require(game.words, "tree")
    if game.boards > 1 or game.rules.adversarial:
        raise TilewiseError("bad_option", say("A decision tree needs one board with a fixed answer."))
    if game.won:
        raise TilewiseError("game_over", say("The game is won, so there is no tree."))


def plan_tree(
    game: Game, options: Options, opener: str | None = None, depth: float = math.inf
) -> Sliced[Tree]:
    """Return `depth` guesses of the plan behind the first suggestion, or of the best that starts with `opener`.

    Where advice has no plan for every candidate, as in the book, each later position is searched by itself.
    """
    require_tree(game)
    guess, advice = opener, None
    if guess is None:
        advice = yield from quietly(advise_best(game, options))
        if advice.plan:
            return _written_out(game.words, game.likeliest, advice.plan, depth, proven=advice.proven)
        guess = advice.suggestions[0].word
    children, game = {}, replace(game, struck=frozenset())
    for pattern in groups_of(game.words, guess, game.fitting) if depth > 1 else ():
        if not (after := game.add(guess, pattern)).won:
            children[pattern] = yield from plan_tree(after, replace(options, limit=1), None, depth - 1)
    proven = advice.proven if advice else depth > 1 and all(child.proven for child in children.values())
    return Tree(guess, children, proven)


def _written_out(
    words: WordList, candidates: Indices, plan: Plan | None, depth: float, *, proven: bool
) -> Tree:
    """Spell out a plan for `candidates`, likeliest first. Without one they are played in that order."""
    guess = words.words[plan.guess if plan else candidates[0]]
    children = {
        pattern: _written_out(
            words, group, plan and plan.children.get(encode(pattern)), depth - 1, proven=proven
        )
        for pattern, group in (groups_of(words, guess, candidates).items() if depth > 1 else ())
        if encode(pattern) != words.patterns.solved
    }
    return Tree(guess, children, proven)
