"""Run a command, and turn each way that it can fail into one clear line and an exit status."""

import os
import sys
from collections.abc import Sequence

from tilewise.api import TilewiseError, quoted
from tilewise.cli.files.history import known_history
from tilewise.cli.options.flags import warn_of_idle_options
from tilewise.cli.parser import UsageError, parse_command
from tilewise.cli.terminal.output import prepare_streams, print_json, warn_of

DONE, BAD_INPUT, BAD_USAGE, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tilewise` and return its exit status."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has all that it wants.
        _discard_output()
        return DONE
    except OSError as error:
        # Standard output itself has failed, as on a full disk, so even --json cannot report it there.
        _discard_output()
        warn_of(_explained(error))
        return BAD_INPUT
    return status


def _discard_output() -> None:
    """Python flushes once more as it ends, which must not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> int:
    try:
        command, args = parse_command(arguments)
        warn_of_idle_options(args)
        args.history = known_history()
        return command.run(args) or DONE
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else DONE
    except BrokenPipeError:
        raise
    except (TilewiseError, OSError, MemoryError) as error:
        _report(_explained(error), as_json="--json" in arguments)
        return BAD_USAGE if isinstance(error, UsageError) else BAD_INPUT


def _explained(error: TilewiseError | OSError | MemoryError) -> TilewiseError:
    if isinstance(error, TilewiseError):
        return error
    if isinstance(error, MemoryError):
        return TilewiseError("memory", "This machine ran out of memory.")
    subject = f"Cannot use {quoted(str(error.filename))}: " if error.filename else ""
    return TilewiseError("bad_file", f"{subject}{error.strerror or error}.")


def _report(error: TilewiseError, *, as_json: bool) -> None:
    if as_json:
        print_json({"error": error})
    else:
        sys.stdout.flush()
        warn_of(error)
