"""Work out from a file's letters how its words are spelt."""

import re
from collections import Counter
from dataclasses import replace
from typing import get_args

from tilewise.words.hangul import SYLLABLES, Hangul, split_syllables
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH, Spelling

# One Turkish name in a list of another language must not change every I.
_LEAST_TURKISH_SHARE = 0.1


def spelling_of(sample: str, chosen: Spelling, length: int | None) -> Spelling:
    """Add to the player's choices what the words show: Turkish capitals, final letters and Korean tiles."""
    turkish, others = len(re.findall("[ıİğĞ]", sample)), len(re.findall("[iI]", sample))
    dotless = chosen.dotless or turkish > _LEAST_TURKISH_SHARE * others
    korean = SYLLABLES.findall(sample)
    hangul = max(get_args(Hangul), key=lambda tiles: _playable(korean, tiles, length))
    finals = re.search("[ςΣךםןףץ]" if chosen.fold else "[ςΣ]", sample) is not None
    return replace(chosen, dotless=dotless, hangul=hangul, finals=finals)


def assumptions(spelling: Spelling, chosen: Spelling) -> list[str]:
    """Say what `spelling_of` added."""
    notes = {
        "Read as Turkish: I is the capital of ı, and İ of i.": spelling.dotless != chosen.dotless,
        "Korean is read with one jamo a tile.": spelling.hangul == "jamo",
        "Korean is read with one key a tile, so ㅘ is ㅗ and ㅏ.": spelling.hangul == "keys",
    }
    return [note for note, applies in notes.items() if applies]


def _playable(words: list[str], tiles: Hangul, length: int | None) -> int:
    """Count the words of the length, or of the commonest length that can be played."""
    lengths = Counter(len(split_syllables(word, tiles)) for word in words)
    return lengths[length] if length else max(lengths[each] for each in range(MIN_LENGTH, MAX_LENGTH + 1))
