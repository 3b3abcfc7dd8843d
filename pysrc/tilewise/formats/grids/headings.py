"""Find the headings in a message, such as `Wordle 1,109 4/6*`, and tell Wordle's from other games'."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say
from tilewise.words.spelling import normalize

# These games' squares stand for distances, songs or groups of words, never for letters.
_NOT_WORD_GAMES = (
    *("worldle", "globle", "flagle", "tradle", "travle", "heardle", "bandle", "framed", "moviedle"),
    *("actorle", "costcodle", "connections", "strands", "waffle"),
)
_NO_TILE = r"\d⬛⬜🟨🟩🟦🟧"
_GAME = rf"(?P<game>{'|'.join(_NOT_WORD_GAMES)}|[^\W\d_]{{0,20}}dle|[^\W\d_]{{3,20}}(?= (?:#|n[°º] ?)\d))"
_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’\s]\d{3}){1,2}|\d{1,6})"
# A star that starts a word is the start of bold type.
_SCORE = (
    r"(?<![\w/])(?P<score>[1-9]\d?|[x?]) ?/ ?(?P<limit>[1-9]\d?|∞)(?![\d/])(?P<stars> ?(?:\\?\*){1,3}(?!\w))?"
)
_START = r"(?<![^\W\d_])"
_SCORED = re.compile(
    rf"{_START}{_GAME}\b(?=[^/]{{0,64}}+/)[^\n{_NO_TILE}]{{0,24}}{_NUMBER}?"
    rf"(?: \([\d.-]{{8,10}}\))?[^{_NO_TILE}]{{0,12}}?{_SCORE}"
)
_TITLE = re.compile(
    rf"^\W{{0,4}}(?:daily )?{_GAME}(?:(?:\npuzzle)? ?(?:#|n[°º])? ?{_NUMBER}(?![\d/])|(?<=connections)$)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Heading:
    """What a heading says. `rows` is the number of guesses made, and `won` is None if there is no score."""

    game: str = ""
    number: int | None = None
    hard: bool = False
    rows: int | None = None
    limit: int | None = None
    won: bool | None = None

    @property
    def is_wordle(self) -> bool:
        """Whether it names Wordle itself."""
        return self.game == "Wordle"

    def is_other(self, beside_wordle: bool) -> bool:
        """Say whether it belongs to a game that is not the player's."""
        is_clone = bool(self.game) and not self.is_wordle
        return self.game.lower() in _NOT_WORD_GAMES or (is_clone and beside_wordle)


def parse_number(number: object) -> int:
    """Read a puzzle's number as a heading writes it, such as 1109, `1,109` or `#1.109`."""
    if found := re.fullmatch(rf"#?{_NUMBER}", str(number).strip()):
        return int(re.sub(r"\D", "", found["number"]))
    raise TilewiseError("bad_option", say("{text} is not the number of a puzzle.", text=quoted(str(number))))


def sections(message: str) -> Iterator[tuple[Heading, str]]:
    """Cut a message at each heading."""
    text, heading, start = normalize(message), Heading(), 0
    for found in sorted(
        [*_SCORED.finditer(text), *_TITLE.finditer(text)], key=lambda found: found.start("game")
    ):
        if found.start("game") >= start:
            yield heading, text[start : found.start()]
            heading, start = _heading(found.groupdict()), found.end()
    yield heading, text[start:]


def _heading(parts: dict[str, str]) -> Heading:
    game = parts["game"].capitalize()
    number = int(re.sub(r"\D", "", parts["number"])) if parts["number"] else None
    if "score" not in parts:
        return Heading(game, number)
    score, limit = (int(parts[name]) if parts[name].isdecimal() else None for name in ("score", "limit"))
    # Two stars close bold type; an odd one is the mark of hard mode.
    hard = (parts["stars"] or "").count("*") % 2 == 1
    return Heading(game, number, hard, limit if parts["score"] == "x" else score, limit, score is not None)
