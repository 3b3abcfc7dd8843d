"""Rows, and how people type them: `soare:01102`, `SOARE bygbb` or the game's emoji."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.game.settings import MAX_ROWS
from tilewise.messages import say, say_count
from tilewise.words.spelling import EQUATION, normalize, parse_guess

BOARD_SEPARATOR = "/"

_SIGNS = {GREY: "0bx.-_\u2013⬛⬜◼◻", YELLOW: "1y🟨🟦🟪", GREEN: "2g🟩🟧"}
# Phones turn typed dots and hyphens into an ellipsis and a dash.
COLOURS = {sign: colour for colour, signs in _SIGNS.items() for sign in signs} | {"…": "000", "\u2014": "00"}
_NAMES = {
    "grey": GREY,
    "gray": GREY,
    "absent": GREY,
    "yellow": YELLOW,
    "present": YELLOW,
    "green": GREEN,
    "correct": GREEN,
}
_MAX_TEXT = 20_000


@dataclass(frozen=True)
class Row:
    """A guess with its pattern in digits. With several boards, `pattern` joins one a board with `/`.

    A `false_win` is all green, but the game went on: in Fibble, that can be the lie.
    """

    guess: str
    pattern: str
    false_win: bool = field(default=False, repr=False, kw_only=True)

    def __str__(self) -> str:
        return f"{self.guess}:{self.pattern}"

    @property
    def patterns(self) -> tuple[str, ...]:
        """One pattern a board, empty for a board that was solved earlier."""
        return tuple(self.pattern.split(BOARD_SEPARATOR))

    @property
    def solved(self) -> bool:
        """Whether the row won its one board."""
        return self.pattern == GREEN * len(self.guess) and not self.false_win


def is_colours(text: str) -> bool:
    """Say whether text has only the signs of colours."""
    return all(sign in COLOURS for sign in normalize(text))


def parse_colours(text: str) -> str:
    """Read colours, typed as digits, letters or emoji."""
    signs = normalize(text).replace(" ", "")
    if unknown := [sign for sign in signs if sign not in COLOURS]:
        message = say(
            "{sign} in {text} is not a colour: use 0 or b for grey, 1 or y, 2 or g.",
            sign=quoted(unknown[0]),
            text=quoted(text),
        )
        raise TilewiseError("bad_pattern", message)
    return "".join(COLOURS[sign] for sign in signs)


def parse_pattern(text: str, length: int) -> str:
    """Read the colours of one board."""
    if len(pattern := parse_colours(text)) != length:
        message = say_count(
            "The pattern {text} has {count} colour, but the {term.word} has {length} {term.letters}.",
            "The pattern {text} has {count} colours, but the {term.word} has {length} {term.letters}.",
            len(pattern),
            text=quoted(text),
            length=length,
        )
        raise TilewiseError("bad_pattern", message)
    return pattern


def make_row(guess: str, colours: str | Iterable[object]) -> Row:
    """Make a row from a guess and its colours: as a person typed them, or as a list of tiles or of boards."""
    word, pattern = parse_guess(guess), _as_text(colours)
    parts = pattern.split(BOARD_SEPARATOR)
    if len(parts) == 1:
        return Row(word, parse_pattern(pattern, len(word)))
    return Row(word, BOARD_SEPARATOR.join(part.strip() and parse_pattern(part, len(word)) for part in parts))


def _as_text(colours: object) -> str:
    if isinstance(colours, str):
        return colours
    if not isinstance(colours, Iterable):
        message = say(
            "{value} is not a pattern: give text such as '01102', or a list of colours.",
            value=quoted(repr(colours)),
        )
        raise TilewiseError("bad_pattern", message)
    texts = (_as_text(part) if isinstance(part, Iterable) else str(part) for part in colours)
    parts = [_NAMES.get(text.lower(), text) for text in texts]
    return ("" if all(len(normalize(part)) == 1 for part in parts) else BOARD_SEPARATOR).join(parts)


def parse_rows(texts: Iterable[str]) -> tuple[Row, ...]:
    """Read rows, however they are spread over `texts` and separated by spaces, commas or line ends."""
    text = " ".join(texts)
    if len(text) > _MAX_TEXT:
        message = say("That is more text than {limit} rows, the limit, can hold.", limit=MAX_ROWS)
        raise TilewiseError("too_large", message)
    tokens = re.findall(rf"{EQUATION}|[^\s,;:=]+", normalize(text))[::-1]
    rows = []
    while tokens:
        guess = tokens.pop()
        if not tokens:
            message = say(
                "{text} is not a row: give a word and its colours, as in soare:01102.", text=quoted(guess)
            )
            raise TilewiseError("bad_row", message)
        rows.append(make_row(guess, _take_pattern(tokens, len(guess))))
    return tuple(rows)


def _take_pattern(tokens: list[str], length: int) -> str:
    """Pop a pattern, whose tiles may have been typed with spaces between them."""
    pattern = tokens.pop()
    while tokens and len(pattern) < length and tokens[-1] in COLOURS:
        pattern += tokens.pop()
    return pattern
