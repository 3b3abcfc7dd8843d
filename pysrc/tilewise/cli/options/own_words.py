"""The options for a player's own word files."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress
from tilewise.formats.own_words.files import MAX_BYTES, WordFile
from tilewise.formats.own_words.own_list import OwnList, read_own_list
from tilewise.game.rows import parse_rows
from tilewise.game.settings import GameSettings, chosen
from tilewise.game.setup import list_for
from tilewise.solver.slices import complete
from tilewise.words.hangul import SYLLABLES
from tilewise.words.languages import LANGUAGES
from tilewise.words.spelling import Spelling, normalize
from tilewise.words.word_list import WordList


def add_own_word_options(parser: ArgumentParser) -> None:
    """Add the files and the folding of accents."""
    add = parser.add_argument_group(
        "your own words (text, CSV or JSON, with or without frequencies)"
    ).add_argument
    add("--words", type=Path, metavar="FILE", help="the accepted guesses, in place of --list")
    add("--answers", type=Path, metavar="FILE", help="the possible answers (default: every word)")
    add("--fold-accents", action="store_true", help="treat é as e, in the files and in what you type")
    add("--keep-letters", type=normalize, default="", metavar="LETTERS", help="never fold these, such as ñ")


def own_word_list(args: Namespace) -> WordList | None:
    """Return the words of the files, if there are any."""
    own = own_list(args)
    return own.words if own else None


def own_list(args: Namespace) -> OwnList | None:
    """Read the files, if any, and say what was assumed and what was skipped."""
    if args.keep_letters and not args.fold_accents:
        raise usage_error("--keep-letters needs --fold-accents.")
    language = LANGUAGES.get(args.language)
    if args.words is None and args.answers is None:
        if args.fold_accents:
            raise usage_error(
                "--fold-accents needs --words or --answers. With --language, use --accents fold."
            )
        return None
    spelling = language.spelling(args.accents or GameSettings.accents) if language else Spelling()
    spelling = replace(spelling, fold=True, keep=args.keep_letters) if args.fold_accents else spelling
    guesses = _file(args.words) if args.words else partial(_usual_guesses, args)
    with progress("Reading the words"):
        own = complete(
            read_own_list(guesses, args.answers and _file(args.answers), _length(args, spelling), spelling)
        )
    for note in own.notes:
        warn(note)
    return own


def _usual_guesses(args: Namespace, length: int) -> WordList:
    return list_for(GameSettings(**chosen(GameSettings, vars(args) | {"length": length, "top_n": 0})))


def _file(path: Path) -> WordFile:
    with path.open("rb") as file:
        return WordFile(str(path), file.read(MAX_BYTES + 1))


def _length(args: Namespace, spelling: Spelling) -> int | None:
    """The rows tell the length, if the option does not. How many tiles Korean takes is known only from the file."""
    typed = spelling.spell(" ".join(vars(args).get("rows") or ()))
    rows = () if SYLLABLES.search(typed) else parse_rows([typed])
    return len(rows[0].guess) if args.length is None and rows else args.length
