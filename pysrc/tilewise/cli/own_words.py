"""The options for a player's own word files."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tilewise.cli.output import warn
from tilewise.cli.parser import usage_error
from tilewise.formats.word_file.entries import MAX_BYTES, Folding
from tilewise.formats.word_file.own_list import WordFile, read_own_list
from tilewise.lists.manifest import load_list
from tilewise.lists.spelling import normalize
from tilewise.lists.words import WordList
from tilewise.rules.rows import parse_rows
from tilewise.settings import GameSettings
from tilewise.solver.slices import complete

_TYPED_WORDS = (
    *("rows", "hidden", "answer", "opener", "why", "check", "strike"),
    *("letters", "positions", "gray", "green", "yellow"),
)


def add_own_word_options(parser: ArgumentParser) -> None:
    """Add the files and the folding of accents."""
    add = parser.add_argument_group(
        "your own words (text, CSV or JSON, with or without frequencies)"
    ).add_argument
    add("--words", type=Path, metavar="FILE", help="the accepted guesses, in place of --list")
    add("--answers", type=Path, metavar="FILE", help="the possible answers (default: every word)")
    add("--fold-accents", action="store_true", help="treat é as e, in the files and in what you type")
    add("--keep-letters", type=normalize, default="", metavar="LETTERS", help="never fold these, such as ñ")


def folding_from(args: Namespace) -> Folding:
    """Return what is done to accents, in the files and in all that the player types."""
    return Folding(args.fold_accents, args.keep_letters)


def own_word_list(args: Namespace) -> WordList | None:
    """Read the files, if any, and say what was skipped. Folding also changes the words in `args`."""
    if args.keep_letters and not args.fold_accents:
        raise usage_error("--keep-letters needs --fold-accents.")
    if args.words is None and args.answers is None:
        if args.fold_accents:
            raise usage_error("--fold-accents needs --words or --answers.")
        return None
    folding = folding_from(args)
    _fold_typed_words(args, folding)
    answers = args.answers and _file(args.answers)
    length = _length(args)
    if args.words is None:
        length = complete(read_own_list(answers, None, length, folding)).words.length
    guesses = _file(args.words) if args.words else load_list(args.list or GameSettings.list, length or 5)
    own = complete(read_own_list(guesses, answers, length, folding))
    for note in own.notes:
        warn(note)
    return own.words


def _file(path: Path) -> WordFile:
    with path.open("rb") as file:
        return WordFile(str(path), file.read(MAX_BYTES + 1))


def _length(args: Namespace) -> int | None:
    """The rows tell the length, if the option does not."""
    rows = parse_rows(vars(args).get("rows") or ())
    return len(rows[0].guess) if args.length is None and rows else args.length


def _fold_typed_words(args: Namespace, folding: Folding) -> None:
    for name in _TYPED_WORDS if folding.accents else ():
        value = vars(args).get(name)
        if isinstance(value, str):
            setattr(args, name, folding.fold(normalize(value)))
        elif isinstance(value, list):
            setattr(args, name, [folding.fold(normalize(text)) for text in value])
