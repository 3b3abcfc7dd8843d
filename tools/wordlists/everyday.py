"""Which words an ordinary speaker knows, and would not mind being told to play."""

from tools.wordlists import sources
from tools.wordlists.inflections import stems
from tools.wordlists.wordnet import meanings

# The larger the spelling list that a word needs, the more often it must be written, in Zipf, to count.
_LEAST_FREQUENCY = {10: 2.2, 20: 2.2, 35: 2.2, 40: 2.4, 50: 3.0}


def is_everyday(word: str) -> bool:
    """Say whether a word is in a small American spelling list, is in real use, and is not crude."""
    level = sources.scowl_levels("english", "american").get(word)
    if level not in _LEAST_FREQUENCY or sources.frequencies().get(word, 0.0) < _LEAST_FREQUENCY[level]:
        return False
    # A name's frequency says nothing of the plain word that is spelt like it, as with BATES and STEIN.
    mostly_a_name = level > 35 and word.title() in sources.spoken_counts()
    return not mostly_a_name and not _may_offend(word)


def _may_offend(word: str) -> bool:
    """Err on the safe side: a word that is left out is still played when it is the likely answer."""
    forms = (word, *(stem for ending in ("s", "ed", "ing") for stem in stems(word, ending)))
    return word in sources.profanities() or any(
        form in sources.obscenities()
        or sources.offensiveness().get(form, 0) > 0
        or any(each.crude for each in meanings().get(form, ()))
        for form in forms
    )
