"""How hard a word is for a typical player."""

from tilewise.coach.typical.difficulty import Difficulty, difficulty_of
from tilewise.errors import TilewiseError
from tilewise.words.manifest import load_list

__all__ = ["Difficulty", "difficulty"]


def difficulty(word: str) -> Difficulty:
    """Estimate how many guesses people need when a word that Wordle accepts is the answer, and say why."""
    accepted = load_list()
    answer = accepted.parse(word)
    if objection := accepted.objection(answer):
        raise TilewiseError("bad_word", objection)
    return difficulty_of(answer)
