"""Build, serve, test and measure Tilewise. Each command first installs what it needs."""

import argparse
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    dist = Path(__file__).resolve().parent / "dist"
    parser.add_argument("--out", type=Path, default=dist, help="the site's folder (default: dist)")
    parser.add_argument("--draft", action="store_true", help="build quickly, to try a change")
    commands = parser.add_subparsers(dest="command", title="commands (with none, build the site)")
    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--out", type=Path, default=argparse.SUPPRESS, help="the site's folder")
    serve.add_argument("--draft", action="store_true", default=argparse.SUPPRESS, help="build quickly")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: 8000)")
    test = commands.add_parser("test", help="run the checks")
    test.add_argument("--skip", action="append", default=[], metavar="NAME", help="leave this check out")
    for command in test, commands.add_parser("bench", help="print the figures that the docs quote"):
        command.add_argument("names", nargs="*", metavar="NAME", help="run only these")
    commands.add_parser("setup", help="install what the checks need, and build the site")
    commands.add_parser("lock", help="rewrite the locks in requirements/ from pyproject.toml")
    commands.add_parser("messages", help="rewrite locale/tilewise.pot from the sentences in the code")
    return parser.parse_args()


def perform(arguments: argparse.Namespace) -> None:
    """Run a command. Its modules are imported late, because they need what set-up installs."""
    if arguments.command == "test":
        from tools.checks import run_checks

        run_checks(arguments.names, arguments.out, arguments.skip)
    elif arguments.command == "bench":
        from tools.benchmarks import run_benchmarks

        run_benchmarks(arguments.names)
    elif arguments.command == "lock":
        from tools.locks import write_locks

        write_locks()
    elif arguments.command == "messages":
        from tools.catalogue import write_catalogue

        write_catalogue()
    elif arguments.command == "setup":
        from tools.checks import prepare_checks

        prepare_checks(arguments.out)
    else:
        from tools.server import serve_forever
        from tools.site import build_site

        print(f"Built {build_site(arguments.out, draft=arguments.draft)}", flush=True)
        if arguments.command == "serve":
            serve_forever(arguments.out, arguments.port)


def main() -> None:
    """Set up, then run the command."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Tilewise needs Python 3.11 or later. Get it from https://www.python.org/downloads/.")
    if sys.platform == "win32":
        sys.exit("The build needs Linux or macOS. On Windows, run it inside WSL.")
    from tools.environment import enter
    from tools.programs import BuildError

    arguments = parse_arguments()
    try:
        enter("site" if arguments.command in (None, "serve") else "checks")
        perform(arguments)
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
