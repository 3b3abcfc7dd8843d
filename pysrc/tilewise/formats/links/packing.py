"""Packing: a link's fields, scrambled so that no word shows. This hides spoilers, and is not secrecy.

A packed text is a version, a length, a checksum and then one symbol for each character of the fields.
`web/js/features/links/packing.js` is its twin, and `docs/links.md` is the specification.
"""

import re
from collections.abc import Iterator

from tilewise.errors import TilewiseError
from tilewise.messages import say

VERSION = 1
# Without vowels the symbols spell nothing, and without punctuation no chat app trims them.
SYMBOLS = "0123456789bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ"
PLAIN = "0123456789abcdefghijklmnopqrstuvwxyz=&:,/%-._~+;!*"

_BASE = len(SYMBOLS)
_LENGTH_DIGITS, _CHECK_DIGITS = 3, 5
_HEADER = 1 + _LENGTH_DIGITS + _CHECK_DIGITS
_WORD = 2**32


def pack(fields: str) -> str:
    """Scramble fields that are written as in an address."""
    plain = fields.lower().replace("'", "%27").replace("(", "%28").replace(")", "%29")
    check = _checksum(plain)
    body = ((PLAIN.index(char) + key) % _BASE for char, key in zip(plain, _keys(check), strict=False))
    header = SYMBOLS[VERSION] + _write(len(plain), _LENGTH_DIGITS) + _write(check, _CHECK_DIGITS)
    return header + "".join(SYMBOLS[value] for value in body)


def unpack(packed: str) -> str:
    """Recover the fields. Whatever follows the stated length is ignored."""
    symbols = re.split(f"[^{SYMBOLS}]", packed, maxsplit=1)[0]
    if symbols and _read(symbols[0]) != VERSION:
        raise newer_link() if symbols[0] in "23456789" else _damaged()
    end = _HEADER + _read(symbols[1 : 1 + _LENGTH_DIGITS])
    if len(symbols) < end:
        # Letters or digits after the break mean that the link was changed there, not cut.
        raise _damaged() if re.match("[a-zA-Z0-9]", packed[len(symbols) :]) else _cut_short()
    check = _read(symbols[1 + _LENGTH_DIGITS : _HEADER])
    body = zip(symbols[_HEADER:end], _keys(check), strict=False)
    fields = "".join(PLAIN[(SYMBOLS.index(symbol) - key) % _BASE] for symbol, key in body)
    if _checksum(fields) != check:
        raise _damaged()
    return fields


def newer_link() -> TilewiseError:
    """Make the error for a link that this version cannot know."""
    return TilewiseError(
        "newer_link", say("This link is from a newer version of Tilewise. Update, then open it again.")
    )


def _cut_short() -> TilewiseError:
    return TilewiseError("short_link", say("This link is cut short. Copy all of it, or ask for it again."))


def _damaged() -> TilewiseError:
    return TilewiseError("bad_link", say("This link was changed on its way. Ask for it again."))


def _checksum(fields: str) -> int:
    """Return the 32-bit FNV-1a hash, cut to the digits that the header has for it."""
    state = 2_166_136_261
    for byte in fields.encode():
        state = (state ^ byte) * 16_777_619 % _WORD
    return state % int(_BASE**_CHECK_DIGITS)


def _keys(state: int) -> Iterator[int]:
    """Yield shifts that depend on the checksum, so that links for the same word do not look alike."""
    while True:
        state = (state * 1_664_525 + 1_013_904_223) % _WORD
        yield (state >> 16) % _BASE


def _write(number: int, digits: int) -> str:
    return "".join(SYMBOLS[number // _BASE**power % _BASE] for power in reversed(range(digits)))


def _read(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * _BASE + SYMBOLS.index(symbol)
    return number
