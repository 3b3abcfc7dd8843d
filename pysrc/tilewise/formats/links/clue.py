"""The short clue that a sender may write into a hint link. `web/js/features/links/secrets.js` has its twin."""

import re

from tilewise.errors import TilewiseError

MAX_CLUE = 100

# Control characters and changes of writing direction could make a clue look like more than its text.
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
_PLAIN = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789")


def read_clue(text: str) -> str:
    """Return a clue as one line of text."""
    clue = _GAPS.sub(" ", text).strip()
    if len(clue) > MAX_CLUE:
        raise TilewiseError("too_large", f"A clue has at most {MAX_CLUE} characters, not {len(clue):,}.")
    return clue


def clue_field(clue: str) -> str:
    """Write a clue's field, or "" for none. Capitals are escaped, since packing would lose them."""
    escaped = (chr(byte) if byte in _PLAIN else f"%{byte:02x}" for byte in read_clue(clue).encode())
    return clue and f"clue={''.join(escaped).replace('%20', '+')}"
