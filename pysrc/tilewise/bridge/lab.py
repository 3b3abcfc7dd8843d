"""The commands of the lab: benchmarks, comparisons, openers, a game to watch, and the cheat sheet."""

from collections.abc import Generator
from typing import Any

from tilewise.api import Sliced, arguments, lab
from tilewise.bridge.request import Request


def bench(request: Request) -> Generator[lab.GamesDone | None, None, lab.Benchmark]:
    """Play every answer, the `original` ones, a sample of `games` or the adversary."""
    return lab.benchmark.sliced(request.game(), request.options(), opener=_opener(request), **_games(request))


def compare(request: Request) -> Generator[lab.GamesDone | None, None, lab.Comparison]:
    """Play the same games with the `options` and `opener` of `a`, and with those of `b`."""
    a, b = request.part("a"), request.part("b")
    return lab.compare.sliced(
        request.game(), a.options(), b.options(), opener=(_opener(a), _opener(b)), **_games(request)
    )


def openers(request: Request) -> Generator[lab.Advice | None, None, lab.Advice]:
    """Rank the best first guesses, or the `worst`."""
    return lab.openers.sliced(request.game(), request.options(), **request.given("worst"))


def play(request: Request) -> Sliced[lab.Playback]:
    """Play against `answers`, one a board. With none, play the Absurdle adversary, or draw by `seed`."""
    given = request.given("answers", "seed")
    return lab.watch.sliced(request.game(), strategy=request.options(), opener=_opener(request), **given)


def cheat_sheet(request: Request) -> Generator[lab.CheatSheet | None, None, lab.CheatSheet]:
    """List what to play after each colouring of the `opener`."""
    return lab.cheat_sheet.sliced(request.game(), request.options(), opener=_opener(request))


def _opener(request: Request) -> Any:
    return request["opener"] or None


def _games(request: Request) -> dict[str, Any]:
    targets = lab.original_targets() if arguments.flag("original", request["original"]) else None
    return {"targets": targets, **request.given("games", "seed")}


COMMANDS = {"bench": bench, "compare": compare, "openers": openers, "play": play, "cheat_sheet": cheat_sheet}
