"""List the short words of a Hunspell dictionary, with the forms that its affixes give. Compounds are left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

_NOT_A_WORD = ("NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX")
# No affix shortens a word by more letters than this.
_MOST_STRIPPED = 5


@dataclass(frozen=True)
class Affix:
    """Where a word meets the `condition`, `strip` gives way to `add`. The result may take the affixes in `flags`."""

    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]

    def applied(self, word: str) -> str | None:
        """Return the new form, if the affix fits."""
        if self.is_prefix:
            fits = word.startswith(self.strip) and self.condition.match(word)
            return self.add + word[len(self.strip) :] if fits else None
        fits = word.endswith(self.strip) and self.condition.search(word)
        return word[: len(word) - len(self.strip)] + self.add if fits else None


@dataclass(frozen=True)
class Form:
    """A word in the case that the dictionary gives it. A headword is listed itself; the rest come from affixes."""

    word: str
    is_headword: bool


class Dictionary:
    """The rules of an `.aff` file, for words of up to `longest` letters."""

    def __init__(self, aff: str, longest: int) -> None:
        lines = [line.split() for line in aff.splitlines()]
        options = {line[0]: line[1] for line in lines if len(line) > 1}
        self._longest, self._flag_form = longest, options.get("FLAG")
        self._forbidden = options.get("FORBIDDENWORD")
        self._incomplete = {options[name] for name in _NOT_A_WORD if name in options}
        self._affixes: defaultdict[str, list[Affix]] = defaultdict(list)
        for line in lines:
            if len(line) > 4 and line[0] in ("PFX", "SFX") and line[2] not in ("Y", "N"):
                self._add(*line[:5])

    def forms(self, dic: str) -> Iterator[Form]:
        """Yield the words of a `.dic` file."""
        entries = [re.split(r"\t| \w\w:", line)[0].strip().partition("/") for line in dic.splitlines()[1:]]
        short = [
            (word, self._flags(flags))
            for word, _, flags in entries
            if len(word) <= self._longest + _MOST_STRIPPED
        ]
        forbidden = {word for word, flags in short if self._forbidden in flags}
        for word, flags in short:
            if self._forbidden not in flags:
                yield from (
                    form
                    for form in self._of_entry(word, flags)
                    if form.is_headword or form.word not in forbidden
                )

    def _of_entry(self, headword: str, flags: frozenset[str], depth: int = 0) -> Iterator[Form]:
        if len(headword) <= self._longest and not flags & self._incomplete:
            yield Form(headword, is_headword=depth == 0)
        for affix in (affix for flag in flags for affix in self._affixes[flag]) if depth < 2 else ():
            is_short = len(headword) - len(affix.strip) + len(affix.add) <= self._longest
            if is_short and (word := affix.applied(headword)):
                # A prefix leaves the headword's suffixes open, and "add nothing" is how French gives a headword.
                inherited = self._suffixes(flags) if affix.is_prefix else frozenset()
                for form in self._of_entry(word, affix.flags | inherited, depth + 1):
                    yield Form(form.word, is_headword=depth == 0 and form.word == headword)

    def _suffixes(self, flags: frozenset[str]) -> frozenset[str]:
        return frozenset(
            flag for flag in flags if any(not affix.is_prefix for affix in self._affixes[flag][:1])
        )

    def _add(self, kind: str, flag: str, strip: str, addition: str, condition: str) -> None:
        add, _, flags = addition.partition("/")
        strip, add = (text if text != "0" else "" for text in (strip, add))
        if len(add) <= self._longest and (add.isalpha() or not add):
            pattern = re.compile(condition.replace("-", r"\-") + ("" if kind == "PFX" else "$"))
            self._affixes[flag].append(Affix(kind == "PFX", strip, add, pattern, self._flags(flags)))

    def _flags(self, text: str) -> frozenset[str]:
        if self._flag_form == "num":
            return frozenset(text.split(","))
        return frozenset(re.findall("..", text) if self._flag_form == "long" else text)
