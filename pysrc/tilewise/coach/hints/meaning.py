"""Clues to what a known answer means: a friend's own, the part of speech, and the written clue."""

import re

from tilewise.coach.hints.relatives import gives_away
from tilewise.coach.hints.steps import CLUE, MEANING, PART, Hint
from tilewise.game.played import wider_list
from tilewise.messages import listed, say
from tilewise.words.clues import clue_for
from tilewise.words.definitions import senses_of
from tilewise.words.manifest import entry_of
from tilewise.words.word_list import WordList

_UNFIT = re.compile(r"\(offensive\)|fuck|placed in (sub)?(family|genus)")
_PARTS = {
    "noun": say("a noun"),
    "verb": say("a verb"),
    "adjective": say("an adjective"),
    "adverb": say("an adverb"),
    "interjection": say("an interjection"),
    "preposition": say("a preposition"),
    "pronoun": say("a pronoun"),
    "conjunction": say("a conjunction"),
    "determiner": say("a determiner"),
}


def friends_clue(clue: str) -> Hint | None:
    """Pass on the clue that a link's sender wrote."""
    return Hint(CLUE, say("Your friend says: “{clue}”", clue=clue)) if clue else None


def part_of_speech(words: WordList, answer: str) -> Hint | None:
    """Name an English word's parts of speech."""
    senses = senses_of(answer) if _is_english(words) else ()
    parts = dict.fromkeys(_PARTS[sense.part] for sense in senses)
    return Hint(PART, say("It can be {parts}.", parts=listed(parts, "or"))) if parts else None


def written_clue(words: WordList, answer: str) -> Hint | None:
    """Give an English word's clue, if one has been written."""
    clue = clue_for(answer) if _is_english(words) else None
    # A translation of this message says that the clue is in English.
    return Hint(MEANING, say("{clue_in_english}", clue_in_english=clue)) if clue else None


def definition(words: WordList, answer: str) -> Hint | None:
    """Give an English word's commonest meaning that does not name it. It tells more than a clue does."""
    for sense in senses_of(answer) if _is_english(words) else ():
        if _UNFIT.search(sense.text) or gives_away(sense.text, answer) or gives_away(sense.text, sense.of):
            continue
        if sense.of == answer:
            return Hint(MEANING, say("A dictionary says: “{meaning}”.", meaning=sense.text))
        return Hint(MEANING, say("It is a form of a word that means “{meaning}”.", meaning=sense.text))
    return None


def _is_english(words: WordList) -> bool:
    """PAIN on a French list is not what an English dictionary says."""
    entry = entry_of(words)
    return entry.english if entry else wider_list(words) is not None
