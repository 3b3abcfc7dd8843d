"""Read the rows of a screenshot, or the patterns of a pasted share grid.

tilewise read board.png
tilewise read *.jpg shared.txt --json
"""

from argparse import ArgumentParser, Namespace

from tilewise.cli import options
from tilewise.cli.files.reading import paste_in, read_bytes
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError
from tilewise.formats.grids import Grid, Paste
from tilewise.formats.picture import Doubt, Reading, read_screenshot
from tilewise.formats.picture.reading import MAX_PICTURE_BYTES
from tilewise.words.spelling import capital
from tilewise.words.word_list import WordList


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("files", nargs="+", metavar="FILE", help="a picture or a text; - is standard input")
    options.add_game_options(parser, variants=False)


def run(args: Namespace) -> int:
    """Report on every file, and fail at the end if any could not be read."""
    words, status = options.words_for(args, "pictures"), 0
    for name in args.files:
        with progress("Reading"):
            found = _read(name, words)
        status |= isinstance(found, TilewiseError)
        if args.json:
            print_json({"file": name, **_as_json(found)})
        else:
            _show(name, found, titled=len(args.files) > 1)
    return status


def _read(name: str, words: WordList) -> Reading | Paste | TilewiseError:
    # Every command is imported to list them, and Pillow is slow to import.
    from tilewise.cli.files.pictures import decode_picture, is_picture

    try:
        data = read_bytes(name, MAX_PICTURE_BYTES)
        if not data:
            return TilewiseError("bad_file", "The file is empty.")
        if not is_picture(data):
            return paste_in(data)
        if len(data) > MAX_PICTURE_BYTES:
            return TilewiseError(
                "too_large", f"The picture is over {MAX_PICTURE_BYTES // 10**6} MB, the limit."
            )
        return read_screenshot(decode_picture(data), words)
    except TilewiseError as error:
        if error.code == "not_text":
            return TilewiseError("bad_file", "The file is damaged, or is neither a picture nor plain text.")
        return error
    except OSError as error:
        return TilewiseError("bad_file", f"Cannot read the file: {error.strerror or error}.")


def _as_json(found: Reading | Paste | TilewiseError) -> dict[str, object]:
    if isinstance(found, TilewiseError):
        return {"error": found.to_json()}
    if isinstance(found, Reading):
        return dict(found.to_json())
    grids = [_grid_json(grid) for grid in found.grids]
    return (
        grids[0]
        | ({"grids": grids} if len(grids) > 1 else {})
        | ({"notes": found.notes} if found.notes else {})
    )


def _grid_json(grid: Grid) -> dict[str, object]:
    """Only a grid from a chat has a name."""
    return {key: value for key, value in grid.to_json().items() if key != "name" or value}


def _show(name: str, found: Reading | Paste | TilewiseError, *, titled: bool) -> None:
    if isinstance(found, TilewiseError):
        advice = [
            f"If the picture is whole, add --length {length}."
            for length in [found.details.get("length")]
            if length
        ]
        warn(f"{name}: {found.message}", *advice)
        return
    if titled:
        echo(name.replace("\n", " "), style="bold")
    if isinstance(found, Reading):
        for row in found.rows:
            echo(tiles(row))
        for warning in [*(_describe(doubt, found) for doubt in found.doubts), *found.warnings]:
            warn(f"{name}: {warning}")
    else:
        for note in found.notes:
            warn(f"{name}: {note}")
        for grid in found.grids:
            heading = "Grid" if grid.number is None else f"Puzzle {grid.number:,}"
            heading += f" from {grid.name}" if grid.name else ""
            echo(f"{heading}{', hard mode' if grid.hard else ''}: {' '.join(grid.patterns)}")


def _describe(doubt: Doubt, reading: Reading) -> str:
    parts = " and ".join(
        part for part, unsure in (("letter", doubt.letter), ("colour", doubt.colour)) if unsure
    )
    guess = capital(reading.rows[doubt.row].guess)
    place = f"tile {doubt.column + 1} in row {doubt.row + 1}"
    if doubt.board is not None:
        place += f" of board {doubt.board + 1}"
    return f"Check the {parts} of {place} ({guess[doubt.column]} of {guess})."
