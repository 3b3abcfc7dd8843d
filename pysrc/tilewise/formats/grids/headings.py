"""Find the headings in a text, such as `Wordle 1,109 4/6*`, and tell which game each is of."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from tilewise.errors import TilewiseError, quoted
from tilewise.game.grid import Title
from tilewise.game.presets import GAMES
from tilewise.messages import say
from tilewise.words.languages import ENGLISH, LANGUAGES

USUAL_LIMIT = 6
WORDLE = Title("Wordle", "wordle", ENGLISH)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_WITHOUT_LETTERS = (
    *("worldle", "globle", "flagle", "tradle", "travle", "heardle", "bandle", "framed", "moviedle"),
    *("actorle", "costcodle", "connections", "strands", "waffle"),
)
# How each game names itself. Of two names that start at the same place, the earlier in this table is taken.
_TITLES = {
    "wordle peaks": Title("Wordle Peaks", "peaks", ENGLISH),
    "nerdlegame": Title("Nerdle", "nerdle", ENGLISH),
    r"la palabra del d[ií]a": Title("Wordle (ES)", "wordle", "es"),
    r"le mot(?: \(@wordlefr\))?": Title("Le Mot", "wordle", "fr"),
    "w[öo]rdl": Title("Wördl", "wordle", "de"),
    r"(?:joguei )?term(?:\.ooo|o)": Title("Termo", "wordle", "pt"),
    "par🇮🇹le": Title("Parle", "wordle", "it"),
    "woordle": Title("Woordle", "wordle", "nl"),
    "ordlig": Title("Ordlig", "wordle", "sv"),
    **{game.title: Title(game.title, name, ENGLISH) for name, game in GAMES.items() if game.title.isalnum()},
    **{name: Title(name.title(), name, letters=False) for name in _WITHOUT_LETTERS},
}
_KNOWN = re.compile(
    rf"(?<![^\W_])(?:daily )?(?P<kind>(?:sequence|rescue|mini|micro|maxi|speed|instant|weekly|\d+-board) )?"
    rf"(?:{'|'.join(f'({name})' for name in _TITLES)})(?![^\W\d_]|\.[a-z]|['’]s)",
    re.IGNORECASE,
)
_LANGUAGE_CODES = {name.lower(): code for code, each in LANGUAGES.items() for name in (code, each.title)}
_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’٬\s]\d{3}){1,2}|\d{1,6})(?![\d\u20e3])"
_NUMBER_SIGN = r"(?:[#№]|\b(?i:n[°º]|no\.?|nr\.?|puzzle #?|day))"
_AFTER_NAME = re.compile(rf"(?P<edition>\D{{0,24}}?){_NUMBER_SIGN}? ?{_NUMBER}(?P<rest>.*)")
_UNKNOWN = re.compile(
    rf"(?:(?<![^\W_])(?P<name>[^\W\d_]{{3,20}}) )?(?P<sign>{_NUMBER_SIGN})? ?(?<!\d){_NUMBER}\W*$"
)
_DATE = re.compile(
    rf"(\d\d?)-({'|'.join(MONTHS)})-(\d{{4}})|\(?\d{{1,4}}[-./]\d\d?[-./]\d{{2,4}}\)?", re.IGNORECASE
)
# Dordle writes 4&6/7. A star that starts a word is the start of bold type.
_SCORE = re.compile(
    r"(?<![\w/&])(?P<score>(?:\d\d?|[xX?])(?:&(?:\d\d?|[xX]))?) ?/ ?(?P<limit>\d\d?|∞)(?![\d/])"
    r"(?P<stars> ?(?:\\?\*){1,3}(?!\w))?"
)
_SCORE_IN_WORDS = re.compile(r"\W*(?:in )?[1-6xX]\b\W*")
_BETWEEN_TILES = re.compile(r"[^\n⬛⬜🟥-🟫]{3,}+")
_LETTERS = re.compile(r"[^\W\d_]")
_LONGEST_TITLE = 80


class Heading(NamedTuple):
    """What a heading says. A score that stands by itself has a `title` with no name.

    `score` is as it was written, such as `4/6`, and is empty if there is none. `guesses` is None unless it is a win.
    A heading is `wordy` if talk stands between its parts, and `unsure` if it may be no game's at all.
    """

    title: Title = Title()
    number: int | None = None
    day: date | None = None
    score: str = ""
    guesses: int | None = None
    lost: bool = False
    limit: int | None = None
    hard: bool = False
    wordy: bool = False
    unsure: bool = False

    @property
    def rows(self) -> int | None:
        """The number of rows that its grid should have."""
        return self.limit if self.lost else self.guesses

    def __str__(self) -> str:
        puzzle = self.day or ("" if self.number is None else f"{self.number:,}")
        return " ".join(filter(None, (self.title.name, str(puzzle), self.score)))


class Found(NamedTuple):
    """A heading and its place in a text."""

    start: int
    end: int
    heading: Heading


def parse_number(number: object) -> int:
    """Read a puzzle's number as a heading writes it, such as 1109, `1,109` or `#1.109`."""
    if found := re.fullmatch(rf"#?{_NUMBER}", str(number).strip()):
        return _number(found)
    raise TilewiseError("bad_option", say("{text} is not the number of a puzzle.", text=quoted(str(number))))


def names_a_game(text: str) -> bool:
    """Say whether a text is a game's name and no more."""
    return _KNOWN.fullmatch(text) is not None


def headings_in(text: str) -> list[Found]:
    """Return the headings of a text, in order."""
    found: list[Found] = []
    for piece in _BETWEEN_TILES.finditer(text):
        offset = piece.start()
        for start, end, heading in _in_piece(piece[0]):
            if found and _completes(found[-1], heading, text, offset + start):
                first = found.pop()
                whole = heading._replace(
                    title=first.heading.title,
                    number=first.heading.number,
                    day=first.heading.day,
                    unsure=first.heading.unsure,
                )
                found.append(Found(first.start, offset + end, whole))
            else:
                found.append(Found(offset + start, offset + end, heading))
    return [each for each in found if each.heading.title.name or not each.heading.unsure]


def _completes(first: Found, score: Heading, text: str, start: int) -> bool:
    """Word500 and Duotrigordle put the score on the line under the name."""
    if first.heading.score or score.title.name or not score.score or start - first.end > _LONGEST_TITLE:
        return False
    return re.fullmatch(r"(?i)\W*?\n\s*(?:.*(?:score|guesses) ?[:=] ?)?", text[first.end : start]) is not None


@lru_cache(512)
def _in_piece(piece: str) -> tuple[Found, ...]:
    """A day's few headings come again and again, so each is read once."""
    if "/" in piece and (scored := tuple(_scored(piece))):
        return scored
    start = max(0, len(piece) - _LONGEST_TITLE)
    named = _named(piece[start:])
    if named is None or not named.heading.title.name:
        return ()
    heading, rest = named.heading, piece[start + named.end :]
    if heading.number is not None and _SCORE_IN_WORDS.fullmatch(rest):
        return (Found(start + named.start, len(piece), heading._replace(score=rest.strip(), wordy=True)),)
    is_whole = heading.number is not None or heading.day or (not heading.title.letters and named.start < 3)
    return (Found(start + named.start, start + named.end, heading),) if is_whole and not heading.wordy else ()


def _scored(piece: str) -> Iterator[Found]:
    done = 0
    for score in _SCORE.finditer(piece):
        start = max(done, score.start() - _LONGEST_TITLE)
        named = _named(piece[start : score.start()]) or Found(score.start() - start, 0, Heading())
        # The stars of bold type come in pairs, around the heading or within it. An odd one marks hard mode.
        opening = piece[done : start + named.start]
        stars = len(opening) - len(opening.rstrip("*")) + piece.count("*", start + named.start, score.end())
        is_hard = bool(score["stars"]) and stars % 2 == 1
        yield Found(
            start + named.start, score.end(), _with_score(named.heading, score)._replace(hard=is_hard)
        )
        done = score.end()


def _with_score(heading: Heading, found: re.Match[str]) -> Heading:
    boards = found["score"].upper().split("&")
    limit = int(found["limit"]) if found["limit"].isdecimal() else None
    guesses = max(map(int, boards)) if all(map(str.isdecimal, boards)) else None
    return heading._replace(
        score=f"{'&'.join(boards)}/{found['limit']}",
        guesses=guesses if guesses and guesses <= (limit or guesses) else None,
        lost="X" in boards,
        limit=limit,
        # With no name, only a score out of six is more likely a game's than a date or a fraction.
        unsure=heading.unsure if heading.title.name else limit != USUAL_LIMIT,
    )


@lru_cache(512)
def _named(text: str) -> Found | None:
    """Read the game and the puzzle from the text before a score, or from the end of a line that has none."""
    dated = _DATE.search(text)
    text = text if dated is None else text.replace(dated[0], " " * len(dated[0]))
    *_, known = None, *_KNOWN.finditer(text)
    if known is None:
        return _unknown(text)
    title, after = _title_of(known), text[known.end() :]
    if dated and dated[1]:
        level = after.strip(" ,")
        title = title._replace(name=f"{title.name} ({level})") if level else title
        return Found(known.start(), len(text), Heading(title, day=_day(dated)))
    numbered = _AFTER_NAME.match(after)
    title, talk = _edition(title, numbered["edition"] if numbered else after, numbered=bool(numbered))
    wordy = _LETTERS.search(talk + (numbered["rest"] if numbered else "")) is not None
    end = known.end() + (numbered.end("number") if numbered else 0)
    return Found(known.start(), end, Heading(title, _number(numbered) if numbered else None, wordy=wordy))


def _title_of(known: re.Match[str]) -> Title:
    title = next(title for title, name in zip(_TITLES.values(), known.groups()[1:], strict=True) if name)
    if known["kind"]:
        return Title(known["kind"].capitalize() + title.name, letters=title.letters)
    return title


def _edition(title: Title, words: str, *, numbered: bool) -> tuple[Title, str]:
    """Tell `Wordle (ES) 12` and `Wordle Junior 12`, which are other games, from `Wordle today 12`, which is talk."""
    edition = words.strip(" *_,:#()-–—")
    if code := _LANGUAGE_CODES.get(edition.lower()):
        return title._replace(name=f"{title.name} ({code.upper()})", language=code), ""
    is_flag = re.fullmatch("[🇦-🇿]{2}", edition)
    is_name = ("(" in words or (numbered and edition[:1].isupper())) and edition.lower() not in (
        "today",
        "archive",
    )
    if edition and (is_flag or is_name):
        return Title(f"{title.name} ({edition})", letters=title.letters), ""
    return title, edition


def _unknown(text: str) -> Found | None:
    """Any word before a number may be a game. It surely is if it ends as Wordle does, or the number has its sign."""
    found = _UNKNOWN.search(text)
    if found is None:
        return None
    name = found["name"] or ""
    is_sure = name.lower().endswith("dle") or bool(found["sign"] and name[:1].isupper())
    if name.lower() == "puzzle" or not (is_sure or name[:1].isupper()):
        name = ""
    heading = Heading(Title(name.capitalize()), _number(found), unsure=not is_sure)
    return Found(found.start() if name else found.start("number"), found.end("number"), heading)


def _number(found: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", found["number"]))


def _day(dated: re.Match[str]) -> date | None:
    with suppress(ValueError):
        return date(int(dated[3]), MONTHS.index(dated[2].lower()) + 1, int(dated[1]))
    return None
