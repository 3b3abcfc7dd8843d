"""The library: all that `import tilewise` offers. The page never downloads this folder."""

from tilewise.api.chat import could_have_been, read_chat
from tilewise.api.coaching import check_word, groups, hints, lies, repair, review, sacrifice
from tilewise.api.games import new_game, read_words
from tilewise.api.links import Shared, make_link, open_link, share_text
from tilewise.api.notebook import add_views
from tilewise.api.proving import prove_openers
from tilewise.api.solving import benchmark, next_guess, play, suggest
from tilewise.api.trees import check_tree, tree, write_tree
from tilewise.api.words import define, history, read_history, replay
from tilewise.errors import TilewiseError
from tilewise.features.benchmark import Benchmark, Played
from tilewise.features.explain import Explanation, Group
from tilewise.features.group import Chat, Day, Result, RowWords, Standing
from tilewise.features.hints.check import Verdict
from tilewise.features.hints.ladder import Ladder
from tilewise.features.hints.steps import Hint, Step
from tilewise.features.lies import Lie
from tilewise.features.repair.report import Diagnosis, Repair
from tilewise.features.review import Move, Review
from tilewise.features.review.skill import Judgement
from tilewise.features.sacrifice import Sacrifices
from tilewise.features.tree_check import TreeCheck
from tilewise.features.trees import DecisionTree
from tilewise.feedback.rule import Feedback
from tilewise.lists.definitions import Sense
from tilewise.lists.history import History, Use
from tilewise.lists.words import WordList
from tilewise.rules.game import Game
from tilewise.rules.rows import Row
from tilewise.rules.rules import Rules
from tilewise.settings import Options
from tilewise.solver.advice import Advice, Suggestion
from tilewise.solver.best.proof.running import Opener, Proof
from tilewise.solver.best.tree import Tree

__all__ = [
    "Advice",
    "Benchmark",
    "Chat",
    "Day",
    "DecisionTree",
    "Diagnosis",
    "Explanation",
    "Feedback",
    "Game",
    "Group",
    "Hint",
    "History",
    "Judgement",
    "Ladder",
    "Lie",
    "Move",
    "Opener",
    "Options",
    "Played",
    "Proof",
    "Repair",
    "Result",
    "Review",
    "Row",
    "RowWords",
    "Rules",
    "Sacrifices",
    "Sense",
    "Shared",
    "Standing",
    "Step",
    "Suggestion",
    "TilewiseError",
    "Tree",
    "TreeCheck",
    "Use",
    "Verdict",
    "WordList",
    "benchmark",
    "check_tree",
    "check_word",
    "could_have_been",
    "define",
    "groups",
    "hints",
    "history",
    "lies",
    "make_link",
    "new_game",
    "next_guess",
    "open_link",
    "play",
    "prove_openers",
    "read_chat",
    "read_history",
    "read_words",
    "repair",
    "replay",
    "review",
    "sacrifice",
    "share_text",
    "suggest",
    "tree",
    "write_tree",
]

add_views()
