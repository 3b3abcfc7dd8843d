"""Whether a clue shows its word or a relative of it. This goes by spelling alone."""

import re
from itertools import accumulate

from tilewise.words.spelling import normalize

_TOKEN = re.compile(r"[^\W\d_]+")
_ROOT = 3
_ENDINGS = re.compile(r"(ing|ish|ous|ful|est|ed|en|er|or|es|al|ic|ly|th|ie|[eisy])$")
# Nobody takes these for a part of a longer word.
_GLUE = re.compile(
    "the|and|for|not|are|was|has|had|his|her|its|you|can|but|who|how|any|all|from|that|with|than|this"
)
# Relatives whose spelling hides it.
_FAMILIES = (
    "two twice twin; three third thrice; five fifth; one once; thief theft thieve; mouse mice; louse lice; "
    "teach taught; catch caught; think thought; long length; speak speech spoke; die death dead dying; "
    "lie lying; tie tying; young youth; fly flight flew; see sight seen; high height; choose choice; "
    "live alive life; give gift; good well better; strong strength; dry drought; money monetary; "
    "moon lunar; nose nasal; join joint; say said; do does done doing; use using usage; ice icy icing; "
    "age aging; go going goner; be being; bear birth born"
)
_KIN = [frozenset(family.split()) for family in _FAMILIES.split(";")]


def gives_away(text: str, word: str) -> bool:
    """Say whether text holds a word, even spelt out or backwards, or plainly a relative of it."""
    tokens = _TOKEN.findall(normalize(text))
    runs = (run for start in range(len(tokens)) for run in accumulate(tokens[start:]))
    return any(run in {word, word[::-1]} for run in runs) or any(_is_relative(each, word) for each in tokens)


def _is_relative(token: str, word: str) -> bool:
    """Say whether one word is in the other, or both have one root: SUN and SUNNY, BAKES and BAKER."""
    if token == word or (len(word) >= _ROOT and word in token):
        return True
    if _GLUE.fullmatch(token):
        return False
    if len(token) >= _ROOT and (word.startswith(token) or word.endswith(token)):
        return True
    return bool(_roots(token) & _roots(word)) or any({token, word} <= family for family in _KIN)


def _roots(word: str) -> set[str]:
    """Return a word with and without its ending, with double letters as one and Y as I."""
    forms = (word, _ENDINGS.sub("", word), word.removesuffix("s"))
    return {re.sub(r"(.)\1$", r"\1", form).replace("y", "i") for form in forms if len(form) >= _ROOT}
