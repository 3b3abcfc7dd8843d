"""The options for a player's own word files."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tilewise.api.own_words import OwnList, WordList, read_word_files
from tilewise.cli.parser import usage_error
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress


def add_own_word_options(parser: ArgumentParser) -> None:
    """Add the files and the folding of accents."""
    add = parser.add_argument_group(
        "your own words (text, CSV or JSON, with or without frequencies)"
    ).add_argument
    add("--words", type=Path, metavar="FILE", help="the accepted guesses, in place of --list")
    add("--answers", type=Path, metavar="FILE", help="the possible answers (default: every word)")
    add("--fold-accents", action="store_true", help="treat é as e, in the files and in what you type")
    add("--keep-letters", default="", metavar="LETTERS", help="never fold these, such as ñ")


def own_word_list(args: Namespace) -> WordList | None:
    """Return the words of the files, if there are any."""
    own = own_list(args)
    return own.words if own else None


def own_list(args: Namespace) -> OwnList | None:
    """Read the files, if any, and say what was assumed and what was skipped."""
    if args.keep_letters and not args.fold_accents:
        raise usage_error("--keep-letters needs --fold-accents.")
    if args.words is None and args.answers is None:
        if args.fold_accents:
            raise usage_error(
                "--fold-accents needs --words or --answers. With --language, use --accents fold."
            )
        return None
    with progress("Reading the words"):
        own = read_word_files(
            args.words,
            args.answers,
            length=args.length,
            fold_accents=args.fold_accents,
            keep_letters=args.keep_letters,
            settings=vars(args),
            rows=vars(args).get("rows") or (),
        )
    for note in own.notes:
        warn(note)
    return own
