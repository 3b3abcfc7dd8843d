"""Korean is written in blocks of two or three letters, the jamo, and most of its games put one on a tile."""

import re
import unicodedata
from functools import cache
from typing import Literal, TypeAlias

Hangul: TypeAlias = Literal["syllables", "jamo", "keys"]
"""What a tile holds. `keys` are jamo, with those that take two keys, such as ㅘ, on two tiles."""

SYLLABLES = re.compile("[가-힣]+")
_COMPOUNDS = """
    ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ
    ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ
"""
_KEYS = str.maketrans({compound[0]: compound[1:] for compound in _COMPOUNDS.split()})


def split_syllables(text: str, into: Hangul) -> str:
    """Write the Korean of a text with one character for each tile."""
    if into == "syllables":
        return text
    jamo = SYLLABLES.sub(lambda found: "".join(map(_letter, unicodedata.normalize("NFD", found[0]))), text)
    return jamo.translate(_KEYS) if into == "keys" else jamo


@cache
def _letter(jamo: str) -> str:
    """Unicode has a consonant twice, for the start and the end of a block. A keyboard has it once."""
    return unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(jamo).split()[-1]}")
