"""Which features make sense in which games. A feature asks here, and is absent where it would be wrong."""

from typing import Literal, TypeAlias

from tilewise.errors import TilewiseError
from tilewise.feedback.rule import Feedback
from tilewise.words.word_list import WordList

Feature: TypeAlias = Literal[
    "hints", "review", "repair", "clues", "grids", "pictures", "sacrifice", "history", "groups", "tree"
]

_READS_LETTERS: dict[Feature, str] = {
    "hints": "Hints need",
    "review": "A review needs",
    "repair": "Repair needs",
    "clues": "Clues need",
    "grids": "Friends' grids need",
    "pictures": "Reading a picture needs",
    "sacrifice": "Sacrifice words need",
    "history": "The real puzzles need",
}
_SPLITS_ANSWERS: dict[Feature, str] = {"groups": "A guess's groups need", "tree": "A decision tree needs"}


def lacking(feedback: Feedback, *, equations: bool) -> dict[Feature, str]:
    """Return the features that a game goes without, each with the cause."""
    causes: dict[Feature, str] = {}
    if equations or not feedback.names_letters:
        need = (
            "words, not equations"
            if equations
            else f"Wordle's true colours, which {feedback.name} does not give"
        )
        causes |= {feature: f"{needs} {need}." for feature, needs in _READS_LETTERS.items()}
    if not feedback.certain:
        need = f"feedback that is always true, which {feedback.name} does not give"
        causes |= {feature: f"{needs} {need}." for feature, needs in _SPLITS_ANSWERS.items()}
    return causes


def offers(words: WordList, feature: Feature) -> bool:
    """Say whether a feature makes sense on a game's list, which carries its feedback rule."""
    return feature not in lacking(words.feedback, equations=words.spelling.equations)


def require(words: WordList, feature: Feature) -> None:
    """Refuse a feature that makes no sense on a game's list."""
    if cause := lacking(words.feedback, equations=words.spelling.equations).get(feature):
        raise TilewiseError("not_in_this_game", cause)
