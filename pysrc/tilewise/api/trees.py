"""Decision trees: work one out, write it as a file's text, or verify anyone's."""

from os import PathLike
from typing import Any

from tilewise.api import arguments
from tilewise.api.advice import AnyStrategy, player_of
from tilewise.api.question import question
from tilewise.game.game import Game
from tilewise.lab.trees.building import DecisionTree, decision_tree
from tilewise.lab.trees.checking import TreeCheck
from tilewise.lab.trees.files import FORMATS, MAX_BYTES, check_file
from tilewise.serializer import dumps
from tilewise.solver.best.tree import Tree
from tilewise.solver.slices import Sliced

__all__ = ["FORMATS", "MAX_BYTES", "DecisionTree", "Tree", "TreeCheck", "check_tree", "tree", "write_tree"]


@question
def tree(
    game: Game,
    strategy: AnyStrategy = "best",
    *,
    opener: str | None = None,
    depth: int | None = None,
    **options: Any,
) -> Sliced[DecisionTree]:
    """Work out what a strategy plays in every position from here, and keep the first `depth` guesses."""
    if depth is not None and arguments.whole("depth", depth) < 1:
        raise arguments.refusal("depth", "1 or more", depth)
    return decision_tree(arguments.fitting_game_of(game), player_of(strategy, opener, options), depth)


def write_tree(tree: DecisionTree, form: str = "text") -> str:
    """Write a tree as Alex Selby's `text`, the leaderboard's `lines`, or `json`."""
    writers = {**FORMATS, "json": dumps}
    if form not in list(writers):
        raise arguments.refusal("form", "text, lines or json", form)
    text = writers[form](arguments.checked("tree", tree, DecisionTree, "the result of tree()"))
    return tree.spelling.written(text)


def check_tree(game: Game, tree: DecisionTree | str | bytes | PathLike[str]) -> TreeCheck:
    """Verify and score a tree, or a file's text, bytes or `Path` in any of the three forms."""
    content = dumps(tree) if isinstance(tree, DecisionTree) else arguments.content_of("tree", tree)
    return check_file(arguments.fitting_game_of(game), content)
