"""Short definitions from WordNet, in the format that `tilewise.words.definitions` reads."""

import re
from collections import Counter
from collections.abc import Iterable

from tilewise.words.data import read_entries
from tilewise.words.definitions import HEADING, PARTS, STEM, WRITTEN
from tools.wordlists import sources
from tools.wordlists.inflections import stems
from tools.wordlists.wordnet import PARTS_OF_SPEECH, Meaning, irregular_stems, meanings

_ENDINGS = {"s": ("noun", "verb"), "ed": ("verb",), "ing": ("verb",), "er": ("adj",), "est": ("adj",)}
_LETTER = {
    part: letter
    for letter, name in PARTS.items()
    for part in PARTS_OF_SPEECH
    if PARTS_OF_SPEECH[part] == name
}
_LONG = 90
# WordNet ranks some sexual senses first without a label. They stay, but never lead.
_DELICATE = re.compile(
    r"\b(sex|sexual\w*|penis|genital\w*|vagina|vulva|prostitut\w+|homosexual\w*|masturbat\w+)\b"
)


def definition_lines(words: Iterable[str], most: int) -> list[str]:
    """Return a line for each word that WordNet knows, with up to `most` senses, and one for each of their stems."""
    fields: dict[str, list[str]] = {}
    inflections = {word: _stem_of(word) for word in words}
    for word in {*inflections, *(stem[0] for stem in inflections.values() if stem)}:
        fields[word] = [_field(meaning) for meaning in _chosen(word, most)]
    for word, stem in inflections.items():
        if stem:
            # TEARS is first of all TEAR's plural, while NAKED owes little to any verb.
            leads = _uses(*stem) > _uses(word, PARTS_OF_SPEECH)
            reference = f"{STEM}{''.join(_LETTER[part] for part in stem[1])} {stem[0]}"
            fields[word].insert(0 if leads else len(fields[word]), reference)
    for word, written in read_entries(WRITTEN).items():
        if word in inflections:
            fields[word] = _beside_written(fields[word], written)
    return [HEADING, *("\t".join([word, *fields[word]]) for word in sorted(fields) if fields[word])]


def _beside_written(fields: list[str], written: str) -> list[str]:
    """Keep only what a written definition leaves out: the first sense of each other part of speech."""
    covered = {sense[0] for sense in written.split("\t")}
    firsts = {field[0]: field for field in reversed(fields)}
    return [field for field in fields if firsts[field[0]] == field and covered.isdisjoint(field.split()[0])]


def _chosen(word: str, most: int) -> list[Meaning]:
    """Choose the commonest senses, and the first of each part of speech. A crude one is a last resort."""
    senses = meanings().get(word) or [each for each in meanings().get(word.title(), ()) if not each.instance]
    clean = [each for each in senses if not each.crude] or senses[:1]
    sizes = Counter(each.part for each in clean)
    ordered = sorted(
        clean,
        key=lambda each: (bool(_DELICATE.search(_text(each))), -each.uses, each.rank, -sizes[each.part]),
    )
    firsts = list({each.part: each for each in reversed(ordered)}.values())
    others = [each for each in ordered if each not in firsts][: max(0, most - len(firsts))]
    return [each for each in ordered if each in firsts or each in others]


def _stem_of(word: str) -> tuple[str, list[str]] | None:
    """Return the commonest word that this one inflects, with the parts of speech in which it does."""
    parts: dict[str, list[str]] = {}
    regular = ((stem, part) for end, kinds in _ENDINGS.items() for stem in stems(word, end) for part in kinds)
    for stem, part in (*irregular_stems().get(word, ()), *regular):
        if stem != word and any(each.part == part for each in _chosen(stem, 1)):
            parts.setdefault(stem, []).append(part)
    if not parts or (word in meanings() and not _is_plain_inflection(word)):
        return None
    stem = max(
        parts, key=lambda stem: (stem in meanings(), _is_regular(word, stem), _uses(stem, parts[stem]))
    )
    return stem, sorted(set(parts[stem]))


def _is_plain_inflection(word: str) -> bool:
    """Say whether a word with senses of its own is an inflection too. CHAOS and OFFER only look like one."""
    ends_so = word.endswith(("s", "ed", "ing")) and not word.endswith(("eed", "us", "is", "os", "as"))
    return ends_so or (word in irregular_stems() and not word.endswith("er"))


def _is_regular(word: str, stem: str) -> bool:
    """Tell HOPED's stem HOPE from HOP, whose past tense is HOPPED, and ROBES's ROBE from ROB."""
    return stem.endswith("e") and word.startswith(stem[:-1]) and sources.frequencies().get(stem, 0) > 2


def _uses(word: str, parts: Iterable[str]) -> int:
    return sum(each.uses for each in meanings().get(word, ()) if each.part in parts)


def _field(meaning: Meaning) -> str:
    return f"{_LETTER[meaning.part]} {'(offensive) ' * meaning.crude}{_text(meaning)}"


def _text(meaning: Meaning) -> str:
    """Drop the examples and, from a long definition, the clauses after the first."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,? *)?"', meaning.gloss)[0].strip(" ;:").replace("`", "'")
    while (
        len(text) > _LONG
        and (shorter := text.rpartition(";")[0])
        and shorter.count("(") == shorter.count(")")
    ):
        text = shorter.strip()
    return " ".join(text.split())
