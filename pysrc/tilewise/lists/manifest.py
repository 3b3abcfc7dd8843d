"""The word lists that come with Tilewise."""

from tilewise.errors import TilewiseError, quoted
from tilewise.lists.english import english_list, known_history, nyt_list, original_list
from tilewise.lists.words import WordList

LISTS = {
    "nyt": "Today's New York Times game: any accepted word, with past answers less likely.",
    "open": "Archive puzzles and clones: any accepted word, with no knowledge of past answers.",
    "original": "The first Wordle: its 2,315 answers, equally likely.",
    "all": "Every accepted word, equally likely.",
}
LENGTHS = range(4, 9)


def load_list(name: str = "nyt", length: int = 5) -> WordList:
    """Return a list of `LISTS`. Only five letters have a history: at other lengths `nyt` is like `open`."""
    if name not in LISTS:
        raise TilewiseError(
            "unknown_list", f"There is no list {quoted(name)}. Choose from {', '.join(LISTS)}."
        )
    if length not in LENGTHS:
        raise TilewiseError("bad_length", f"The English lists have 4 to 8 letters, not {length}.")
    if name == "original" and length != 5:
        raise TilewiseError("bad_length", f"The original list has only words of 5 letters, not {length}.")
    if name == "nyt" and length == 5:
        return nyt_list(known_history())
    return original_list() if name == "original" else english_list(name, length)
