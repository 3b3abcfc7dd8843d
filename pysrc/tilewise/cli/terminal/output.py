"""Everything that reaches the terminal. Text is never read as markup, and colour is never the only signal."""

import codecs
import io
import json
import re
import sys
from collections.abc import Sequence
from functools import reduce
from operator import or_

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from tilewise.api import Game, Row, TilewiseError, Voice, json_value

_TILE_STYLES = {
    "0": "bold #ffffff on #787c7e",
    "1": "bold #000000 on #c9b458",
    "2": "bold #000000 on #6aaa64",
}
_STAND_INS = dict(zip("🟩🟧🟨🟦🟪⬛⬜🟥🔽🔼✓█·−’", "GGYYY...v^*#--'", strict=True)) | {"…": "...", "→": "->"}
# Line ends, fixed spaces, the joiners and tags inside emoji, and emoji that are newer than this Python.
_HARMLESS = re.compile("[\n\u00a0\u202f\u200c\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]")
_RICH_ROWS = 300


class PlainConsole(Console):
    """A console that shows text as it is."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def prepare_streams() -> None:
    """Show stand-ins for the characters that a terminal lacks, and take a closed stream as empty."""
    for name in ("stdin", "stdout", "stderr"):
        setattr(sys, name, getattr(sys, name) or io.TextIOWrapper(io.BytesIO()))
    codecs.register_error("tilewise", _stand_in)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "tilewise"), (sys.stderr, "tilewise")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(char, "?") for char in error.object[error.start : error.end]), error.end


def printable(text: str) -> str:
    """Replace the control characters in a text, but for line ends, so that it cannot steer the terminal."""
    return "".join(char if char.isprintable() or _HARMLESS.match(char) else "?" for char in text)


def echo(*parts: RenderableType, style: str | None = None, aside: bool = False) -> None:
    """Print a line, on standard error if it is `aside`."""
    safe = (printable(part) if isinstance(part, str) else part for part in parts)
    PlainConsole(stderr=aside).print(*safe, style=style)


def warn(message: str, *notes: str) -> None:
    """Print a warning or an error on standard error, with any further lines under it."""
    echo("tilewise: " + message.replace("\n", " "), aside=True)
    for note in notes:
        echo(f"  {note}", aside=True)


def warn_of(error: TilewiseError, *more: str) -> None:
    """Print an error with its notes, such as repairs, and `more` lines after them."""
    warn(error.message, *getattr(error, "__notes__", ()), *more)


def print_json(*results: object, game: Game | None = None) -> None:
    """Print results as one JSON object, with words as the `game`'s list writes them."""
    spoken = (game.words.voice, game.words.spelling.written) if game else (Voice(), str)
    parts = [json_value(result, *spoken) for result in results]
    sys.stdout.write(json.dumps(reduce(or_, parts)) + "\n")


def worded(game: Game, sentence: str) -> str:
    """Word a sentence for its game. In Nerdle, it speaks of equations and symbols."""
    return str(json_value(sentence, game.words.voice))


def tiles(row: Row, game: Game) -> Text:
    """Draw a row as coloured tiles, or as the word and its digits where those are not Wordle's colours or none show."""
    console, guess = PlainConsole(), game.words.show(row.guess)
    if console.no_color or console.color_system is None or not game.rules.feedback.additive:
        return Text(f"{guess} {row.pattern}")
    boards = [_board_tiles(guess, pattern) for pattern in row.patterns]
    across = max(console.width // (boards[0].cell_len + 2), 1)
    lines = (Text("  ").join(boards[first : first + across]) for first in range(0, len(boards), across))
    return Text("\n").join(lines).append(f"  {row.pattern}", "dim")


def _board_tiles(guess: str, pattern: str) -> Text:
    if not pattern:
        return Text("   " * len(guess))
    pairs = zip(guess, pattern, strict=True)
    return Text.assemble(*((f" {letter} ", _TILE_STYLES[colour]) for letter, colour in pairs))


def print_table(headers: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> None:
    """Print a table. A header that starts with `>` marks a column of numbers, set to the right."""
    if len(rows) > _RICH_ROWS:
        _print_long_table(headers, [[printable(str(cell)) for cell in row] for row in rows])
        return
    table = Table(box=None, pad_edge=False)
    for header in headers:
        table.add_column(
            header.lstrip(">"), justify="right" if header.startswith(">") else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) if isinstance(cell, str) else cell for cell in row))
    console = PlainConsole()
    if console.is_terminal:
        console.print(table)
        return
    # A pipe or a file gets whole lines, with no padding at their ends.
    for line in console.render_lines(table, console.options.update_width(1000), pad=False):
        sys.stdout.write("".join(segment.text for segment in line).rstrip() + "\n")


def _print_long_table(headers: Sequence[str], rows: list[list[str]]) -> None:
    """Rich needs seconds to lay out thousands of rows."""
    lines = [[header.lstrip(">") for header in headers], *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    fits = [str.rjust if header.startswith(">") else str.ljust for header in headers]
    for line in lines:
        cells = (fit(cell, width) for fit, cell, width in zip(fits, line, widths, strict=True))
        sys.stdout.write("  ".join(cells).rstrip() + "\n")


def prompt(question: str) -> str:
    """Read a line. The output gets a line end even if no terminal echoes one, or the player leaves."""
    line_ended = False
    try:
        line = input(question)
        line_ended = sys.stdin.isatty()
        return line
    finally:
        if not line_ended:
            echo()
