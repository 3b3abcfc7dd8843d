"""Find the command that the arguments name, and read its options."""

import argparse
import pkgutil
import re
from importlib import import_module
from typing import NoReturn, Protocol, cast

from tilewise.api import TilewiseError, quoted
from tilewise.cli import commands

_DASHED_PATTERN = re.compile(r"-[-.bgxy012/]{2,}", re.IGNORECASE)


class Command(Protocol):
    """A module of `tilewise.cli.commands`."""

    def configure(self, parser: argparse.ArgumentParser) -> None:
        """Add the command's arguments."""

    def run(self, args: argparse.Namespace) -> int | None:
        """Do the work, and return an exit status other than 0 if there is one."""


class UsageError(TilewiseError):
    """Arguments that do not make a command: exit status 2."""


def usage_error(message: str) -> UsageError:
    """Make the error for arguments that do not go together."""
    return UsageError("usage", message)


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None, epilog: str | None = None) -> None:
        # An abbreviation that works today would break when a later release adds a similar option.
        layout = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, formatter_class=layout, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise usage_error(f"{message[:1].upper()}{message[1:300]}. See {self.prog} --help.")


def command_names() -> list[str]:
    """Return the name of every command."""
    return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


def parse_command(arguments: list[str]) -> tuple[Command, argparse.Namespace]:
    """Return the command and its arguments. Only that command's module is imported."""
    name = next((argument for argument in arguments if argument != "--json"), "")
    if name not in command_names():
        _without_command(name)
    command = _load(name)
    parser = _Parser(f"tilewise {name}", command.__doc__)
    parser.add_argument("--json", action="store_true", help="print only JSON")
    command.configure(parser)
    rest = arguments.copy()
    rest.remove(name)
    # A pattern such as `--y-g` is no option, and argparse takes anything with a space in it for a value.
    return command, parser.parse_intermixed_args(
        [f" {text}" if _DASHED_PATTERN.fullmatch(text) else text for text in rest]
    )


def _load(name: str) -> Command:
    return cast("Command", import_module(f"{commands.__name__}.{name}"))


def _without_command(first: str) -> NoReturn:
    if first in {"-h", "--help", "help", "--version"}:
        _overview().parse_args(["--help" if first == "help" else first])
    problem = f"There is no command {quoted(first)}" if first and first[0] != "-" else "Start with a command"
    raise usage_error(f"{problem}: choose from {', '.join(command_names())}. See tilewise --help.")


def _overview() -> argparse.ArgumentParser:
    lines = [f"  {name:<11}{(_load(name).__doc__ or ' ').splitlines()[0]}" for name in command_names()]
    epilog = "\n".join(["commands:", *lines, "", "Each has its own help: tilewise suggest --help"])
    parser = _Parser("tilewise", "A Wordle assistant. Try: tilewise suggest crane:00102", epilog)
    parser.usage = "tilewise COMMAND [options]"
    parser.add_argument("--version", action="version", version=f"tilewise {_version()}")
    return parser


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("tilewise")
    except PackageNotFoundError:
        return "(not installed)"
