"""The library: every name that `import tilewise` offers. The page never downloads this folder."""

from tilewise.api import Game, Options, Row, TilewiseError
from tilewise.api.advice import (
    Advice,
    Choice,
    ExplainedAdvice,
    Guidance,
    Lie,
    Suggestion,
    TrapWarning,
    lies,
    next_guess,
    suggest,
)
from tilewise.api.chat import Chat, Day, Result, RowWords, Standing, Table, could_have_been, read_chat
from tilewise.api.difficulty import Difficulty, difficulty
from tilewise.api.explore import Explanation, Group, Sacrifice, Sacrifices, groups, sacrifice
from tilewise.api.games import Feedback, Rules, WordList, new_game
from tilewise.api.hints import Hint, Ladder, Step, Verdict, check_word, hints
from tilewise.api.history import History, Use, history, read_history
from tilewise.api.lab import (
    Benchmark,
    Comparison,
    Pair,
    Played,
    benchmark,
    compare,
    pattern_matrix,
    play,
    replay,
)
from tilewise.api.lexicon import Sense, define
from tilewise.api.links import Shared, make_link, open_link, review_link
from tilewise.api.own_words import read_words
from tilewise.api.proving import Opener, Proof, prove_openers
from tilewise.api.repair import Diagnosis, Repair, Tile, repair
from tilewise.api.review import Judgement, Lesson, Move, Review, Yardstick, review
from tilewise.api.share_text import share_text
from tilewise.api.trees import DecisionTree, Tree, TreeCheck, check_tree, tree, write_tree
from tilewise.library.notebook import add_views

__all__ = [
    "Advice",
    "Benchmark",
    "Chat",
    "Choice",
    "Comparison",
    "Day",
    "DecisionTree",
    "Diagnosis",
    "Difficulty",
    "ExplainedAdvice",
    "Explanation",
    "Feedback",
    "Game",
    "Group",
    "Guidance",
    "Hint",
    "History",
    "Judgement",
    "Ladder",
    "Lesson",
    "Lie",
    "Move",
    "Opener",
    "Options",
    "Pair",
    "Played",
    "Proof",
    "Repair",
    "Result",
    "Review",
    "Row",
    "RowWords",
    "Rules",
    "Sacrifice",
    "Sacrifices",
    "Sense",
    "Shared",
    "Standing",
    "Step",
    "Suggestion",
    "Table",
    "Tile",
    "TilewiseError",
    "TrapWarning",
    "Tree",
    "TreeCheck",
    "Use",
    "Verdict",
    "WordList",
    "Yardstick",
    "benchmark",
    "check_tree",
    "check_word",
    "compare",
    "could_have_been",
    "define",
    "difficulty",
    "groups",
    "hints",
    "history",
    "lies",
    "make_link",
    "new_game",
    "next_guess",
    "open_link",
    "pattern_matrix",
    "play",
    "prove_openers",
    "read_chat",
    "read_history",
    "read_words",
    "repair",
    "replay",
    "review",
    "review_link",
    "sacrifice",
    "share_text",
    "suggest",
    "tree",
    "write_tree",
]

add_views()
