"""Which features make sense in which games. A feature asks here, and is absent where it would be wrong."""

from typing import Literal, TypeAlias

from tilewise.errors import TilewiseError
from tilewise.messages import say, sentences
from tilewise.words.word_list import WordList

Feature: TypeAlias = Literal["clues", "grids", "pictures", "sacrifice", "history", "groups", "tree"]

_NEED_WORDS_AND_COLOURS: dict[Feature, str] = {
    "clues": say("Clues need words with Wordle's true colours."),
    "grids": say("Friends' grids need words with Wordle's true colours."),
    "sacrifice": say("Sacrifice words need a game of words with Wordle's true colours."),
    "history": say("The real puzzles need words with Wordle's true colours."),
}
_NEED_COLOURS: dict[Feature, str] = {
    "pictures": say("Reading a picture needs tiles with Wordle's true colours.")
}
_NEED_THE_TRUTH: dict[Feature, str] = {
    "groups": say("A guess's groups need feedback that is always true."),
    "tree": say("A decision tree needs feedback that is always true."),
}


def unsupported(words: WordList) -> dict[Feature, str]:
    """Return the features that make no sense on a game's list, each with what it needs."""
    is_like_wordle = words.feedback.names_letters and not words.spelling.equations
    return (
        ({} if is_like_wordle else _NEED_WORDS_AND_COLOURS)
        | ({} if words.feedback.names_letters else _NEED_COLOURS)
        | ({} if words.feedback.certain else _NEED_THE_TRUTH)
    )


def supports(words: WordList, feature: Feature) -> bool:
    """Say whether a feature makes sense on a game's list, which carries its feedback rule."""
    return feature not in unsupported(words)


def require(words: WordList, feature: Feature) -> None:
    """Refuse a feature that makes no sense on a game's list."""
    if not (need := unsupported(words).get(feature)):
        return
    if words.spelling.equations:
        cause = say("This game has equations, not words.")
    else:
        cause = say("The game {name} does not give that.", name=words.feedback.name)
    raise TilewiseError("not_in_this_game", sentences(need, cause))
