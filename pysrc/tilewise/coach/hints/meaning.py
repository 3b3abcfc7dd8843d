"""Clues to what a known answer means: a friend's own, the part of speech, and a definition."""

import re

from tilewise.coach.hints.relatives import TOKEN, gives_away, may_be_relative
from tilewise.coach.hints.steps import CLUE, MEANING, PART, Hint
from tilewise.game.played import wider_list
from tilewise.messages import listed
from tilewise.words.definitions import Sense, senses_of
from tilewise.words.manifest import entry_of
from tilewise.words.word_list import WordList

BLANK = "___"

_UNFIT = re.compile(r"\(offensive\)|fuck|placed in (sub)?(family|genus)")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_SHORT, _ROOM = 90, 120
_TELLING = re.compile(r"\b(?!relat|associat|connect|belong|character|some|having|with|that|used)[a-z]{4,}")
_FEWEST_TELLING = 2
"""A definition with a blank in it needs this many words of substance, unlike "relating to ___"."""


def meaning_hints(words: WordList, answer: str, clue: str = "") -> tuple[Hint, ...]:
    """Return the clues that exist, in the order in which to take them. `clue` is the sender's, from a link."""
    hints = [Hint(CLUE, f"Your friend says: “{clue}”")] if clue else []
    senses = (
        [each for each in senses_of(answer) if not _UNFIT.search(each.text)] if _is_english(words) else []
    )
    if senses:
        parts = dict.fromkeys(_a(sense.part) for sense in senses)
        hints.append(Hint(PART, f"It can be {listed(parts, 'or')}."))
    if definition := _definition(answer, senses):
        hints.append(Hint(MEANING, definition))
    return tuple(hints)


def _is_english(words: WordList) -> bool:
    """PAIN on a French list is not what an English dictionary says."""
    entry = entry_of(words)
    return entry.english if entry else wider_list(words) is not None


def _definition(answer: str, senses: list[Sense]) -> str:
    """Give the commonest fair sense, and that of a second part of speech if there is room."""
    hidden, sentences = {answer, *(sense.of for sense in senses)}, dict[str, str]()
    for sense in senses:
        if text := _fair_text(sense.text, hidden):
            lead = f"As {_a(sense.part)}" if sense.of == answer else f"It is a form of {_a(sense.part)}"
            sentences.setdefault(sense.part, f"{lead}: {text}.")
    return _within_room(list(sentences.values()), " ", _ROOM)


def _fair_text(text: str, hidden: set[str]) -> str:
    """Keep the clauses that hide nothing or, failing those, that still say something around one blank."""
    clauses = (_masked(clause.strip(" .:,"), hidden) for clause in _trimmed(text).split(";"))
    fair = [each for each in clauses if each and not any(gives_away(each, word) for word in hidden)]
    whole = [each for each in fair if BLANK not in each]
    gapped = [
        each for each in fair if each.count(BLANK) == 1 and len(_TELLING.findall(each)) >= _FEWEST_TELLING
    ]
    return _within_room(whole or gapped, "; ", _SHORT)


def _within_room(parts: list[str], gap: str, room: int) -> str:
    both = gap.join(parts[:2])
    return both if len(both) <= room else parts[0]


def _trimmed(text: str) -> str:
    """Drop the asides of a long definition, and any that would be cut in two."""
    return _ASIDE.sub(lambda aside: "" if len(text) > _SHORT or ";" in aside[0] else aside[0], text)


def _masked(clause: str, hidden: set[str]) -> str:
    def mask(token: re.Match[str]) -> str:
        return BLANK if any(may_be_relative(token[0].lower(), word) for word in hidden) else token[0]

    return TOKEN.sub(mask, clause)


def _a(part: str) -> str:
    return f"{'an' if part.startswith('a') else 'a'} {part}"
