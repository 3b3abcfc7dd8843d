"""Decision trees as files: our JSON, the bot leaderboard's lines, and Alex Selby's text."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from textwrap import dedent

from tilewise.errors import TilewiseError, quoted
from tilewise.formats.text import decode_text
from tilewise.game.game import Game
from tilewise.game.rows import parse_pattern
from tilewise.game.settings import MAX_ROWS
from tilewise.lab.trees.building import DecisionTree, Line, follow
from tilewise.lab.trees.checking import Claim, TreeCheck, check_claims
from tilewise.messages import say, sentences
from tilewise.solver.best.tree import Tree, require_tree
from tilewise.words.word_list import WordList

MAX_BYTES = 32_000_000

_TO_LETTERS, _TO_DIGITS = str.maketrans("012", "BYG"), str.maketrans("BYG", "012")
_MARK = re.compile(r"([BYG]+)(\d{1,3})", re.IGNORECASE)
# What a chat or a spreadsheet puts around a file: a code fence, or the line that names its separator.
_WRAPPING = re.compile(r"^(```\w*|sep=.)[ \t\r]*$", re.MULTILINE)
_CELL = re.compile(r"[^\s,;\"']+")


def as_lines(tree: DecisionTree) -> str:
    """Write one game a line, such as `salet,brond,aback`."""
    return "".join(dict.fromkeys(",".join(row.guess for row in line) + "\n" for line in tree.lines))


def as_text(tree: DecisionTree) -> str:
    """Write each guess with its colours and number. A line leaves blank the start that it shares with the one above."""
    lines, above = [], [""]
    for cells in map(_cells, tree.lines):
        shared = list(takewhile(lambda pair: pair[0] == pair[1], zip(cells, above, strict=False)))
        lines.append(" ".join([*(" " * len(cell) for cell, _ in shared), *cells[len(shared) :]]) + "\n")
        above = cells
    return "".join(lines)


FORMATS: dict[str, Callable[[DecisionTree], str]] = {"text": as_text, "lines": as_lines}


def _cells(line: Line) -> list[str]:
    marked = ((row.guess, f"{row.pattern.translate(_TO_LETTERS)}{turn}") for turn, row in enumerate(line, 1))
    return [cell for pair in marked for cell in pair]


def check_file(game: Game, content: str | bytes) -> TreeCheck:
    """Verify a tree in any of the three formats, as played from a position."""
    require_tree(game)
    if len(content) > MAX_BYTES:
        raise TilewiseError(
            "too_large", say("A tree's file has at most {size} MB.", size=MAX_BYTES // 1_000_000)
        )
    text = _WRAPPING.sub("", decode_text(content) if isinstance(content, bytes) else content)
    unread: list[str] = []
    if text.lstrip().startswith(("{", "[")):
        lines = follow(game, _read_json(game.words, text, unread))
        claims = [_claim_of(line) for line in dict.fromkeys(lines)]
    else:
        claims = list(_read_lines(game.words, text, unread))
        if not claims:
            raise TilewiseError("bad_tree", sentences(say("The file holds no tree."), *unread[:1]))
    return check_claims(game, claims, unread)


def _claim_of(line: Line) -> Claim:
    return Claim(None, tuple(row.guess for row in line), tuple(row.pattern for row in line))


def _read_lines(words: WordList, text: str, unread: list[str]) -> Iterator[Claim]:
    lines = dedent(text.expandtabs()).split("\n")
    above = ""
    for number, line in enumerate(lines, 1):
        if not (cells := _CELL.findall(line)) or line.lstrip().startswith("#"):
            continue
        if marked := any(map(_MARK.fullmatch, cells)):
            blank = len(line) - len(line.lstrip())
            above = above[:blank].ljust(blank) + line[blank:]
        try:
            yield _claim(words, number, _CELL.findall(above) if marked else cells, marked=marked)
        except TilewiseError as error:
            unread.append(say("Line {line}: {problem}", line=number, problem=error.message))


def _claim(words: WordList, line: int, cells: Sequence[str], *, marked: bool) -> Claim:
    guesses = cells[::2] if marked else cells
    if len(guesses) > MAX_ROWS:
        raise _too_deep()
    if marked and len(cells) % 2:
        raise TilewiseError("bad_tree", say("Each word needs its colours and number, as in salet BBYBG1."))
    patterns = tuple(_pattern(mark, turn) for turn, mark in enumerate(cells[1::2], 1)) if marked else None
    return Claim(line, tuple(map(words.parse, guesses)), patterns)


def _pattern(mark: str, turn: int) -> str:
    match = _MARK.fullmatch(mark)
    if not match or int(match[2]) != turn:
        raise TilewiseError(
            "bad_tree",
            say("Expected colours and the number {turn}, but found {text}.", turn=turn, text=quoted(mark)),
        )
    return match[1].upper().translate(_TO_DIGITS)


def _read_json(words: WordList, text: str, unread: list[str]) -> Tree:
    def noting_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        repeated = (key for key, count in Counter(key for key, _ in pairs).items() if count > 1)
        unread.extend(say("One position has {key} twice.", key=quoted(key)) for key in repeated)
        return dict(pairs)

    try:
        value = json.loads(text, object_pairs_hook=noting_repeats)
    except (ValueError, RecursionError) as error:
        raise TilewiseError(
            "bad_tree", say("The file starts like JSON, but is not: {cause}.", cause=str(error))
        ) from None
    return _node(words, value.get("tree", value) if isinstance(value, dict) else value, MAX_ROWS)


def _node(words: WordList, value: object, room: int) -> Tree:
    fields = value if isinstance(value, dict) else {}
    guess, children = fields.get("guess"), fields.get("children", {})
    if not isinstance(guess, str) or not isinstance(children, dict):
        raise TilewiseError(
            "bad_tree", say('Each position in JSON has a "guess", and "children" by pattern.')
        )
    if not room:
        raise _too_deep()
    read = {
        parse_pattern(key, words.length): _node(words, child, room - 1) for key, child in children.items()
    }
    return Tree(words.parse(guess), read)


def _too_deep() -> TilewiseError:
    return TilewiseError("too_large", say("A game has at most {rows} rows.", rows=MAX_ROWS))
