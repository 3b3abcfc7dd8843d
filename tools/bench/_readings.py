"""What a hint's sentence claims, read from its words as a player reads it."""

import re
from collections.abc import Callable

_VOWELS = "aeiou"


def _vowels(word: str) -> int:
    return sum(map(word.count, _VOWELS))


def reading(text: str) -> Callable[[str], bool]:
    """Turn the sentence of a fact into a test of a word. A sentence of an unknown form is an error."""
    claim = re.sub(r" Y is not counted\.| That is .* likely, but not certain\.", "", text).removesuffix(".")
    named = [letter.lower() for letter in re.findall(r"\b[A-Z]\b", claim)]
    forms: dict[str, Callable[..., bool]] = {
        r"The word has (a|no) repeated letter": lambda w, kind: (len(set(w)) < len(w)) == (kind == "a"),
        r"The word has (\d+|no) vowels?": lambda w, count: _vowels(w) == int(count.replace("no", "0")),
        r"The word has at least 2 vowels": lambda w: _vowels(w) > 1,
        r"The word (does not )?starts? with a vowel": lambda w, negated: (w[0] in _VOWELS) != bool(negated),
        r"The word (does not )?ends? with a vowel": lambda w, negated: (w[-1] in _VOWELS) != bool(negated),
        r"The word (starts|ends) with [A-Z]": lambda w, end: w[0 if end == "starts" else -1] in named,
        r"Try a second .: it is in the word more than once": lambda w: w.count(named[0]) > 1,
        r"Try .*: (?:it|one of them) is in the word": lambda w: any(letter in w for letter in named),
        r"The (\d).. letter is .(?: or .)?": lambda w, slot: w[int(slot) - 1] in named,
    }
    [(test, match)] = [(how, found) for form, how in forms.items() if (found := re.fullmatch(form, claim))]
    return lambda word: test(word, *match.groups())
