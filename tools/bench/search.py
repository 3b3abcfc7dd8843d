"""How quick `best` is in the browser, with the opening book closed, beside the last release. It takes four minutes."""

import random
from collections.abc import Iterator, Mapping, Sequence

from tilewise.feedback.wordle import pattern_of
from tilewise.solver.groups import groups_of
from tilewise.words.manifest import load_list
from tools.bench._beside import RELEASE, both_sites, peoples_first_rows, spread
from tools.benchmarks import print_table
from tools.browser import Bridge, Reply, chromium

OPENERS = ("tarse", "crane", "adieu", "cloud", "fuzzy")
PATTERNS = 12
PEOPLES_ROWS = 30
GAMES = 100


def main() -> None:
    """Print the figures of both sites side by side."""
    with both_sites() as urls, chromium() as browser:
        bridges = [Bridge(browser.new_page(), url) for url in urls]
        rows = [
            *_figures(bridges),
            [f"heap after that and {GAMES} games", _memory_after_games(bridges[0]), ""],
        ]
    print_table(["measure", "now", RELEASE], rows)


def _figures(bridges: list[Bridge]) -> Iterator[list[str]]:
    _in_turns(
        bridges, [_request(name, ["slate:00110"], hard=False, limit=10) for name in ("nyt", "original")]
    )
    second_moves = {"people's openers": peoples_first_rows(PEOPLES_ROWS), "the largest": _second_moves()}
    for hard, mode in ((False, ""), (True, ", hard mode")):
        yield [f"every position after SALET on `original`{mode}", *_salet(bridges, hard=hard)]
        for name, rows in second_moves.items():
            sides = _in_turns(bridges, [_request("nyt", [row], hard=hard, limit=10) for row in rows])
            title = f"{len(rows)} second moves, {name}{mode}"
            yield [f"{title}: first advice", *(spread(list(map(_first_ms, side))) for side in sides)]
            yield [f"{title}: settled", *(spread([reply.ms for reply in side]) for side in sides)]
            yield [
                f"{title}: longest slice",
                *(spread([each.longest_slice_ms for each in side]) for side in sides),
            ]


def _in_turns(bridges: list[Bridge], requests: Sequence[Mapping[str, object]]) -> list[list[Reply]]:
    """Return each site's replies. The sites take turns, so that noise falls on both alike."""
    pairs = [[bridge.ask_all([request])[0] for bridge in bridges] for request in requests]
    return [list(side) for side in zip(*pairs, strict=True)]


def _request(name: str, rows: list[str], *, hard: bool, limit: int, book: bool = False) -> dict[str, object]:
    game = {"list": name, "rows": rows, "hard": hard}
    return {"command": "game.suggest", "game": game, "options": {"limit": limit, "book": book}}


def _salet(bridges: list[Bridge], *, hard: bool) -> Iterator[str]:
    words = load_list("original")
    groups = groups_of(words, "salet", words.answers)
    requests = [_request("original", [f"salet:{pattern}"], hard=hard, limit=1) for pattern in groups]
    for replies in _in_turns(bridges, requests):
        pairs = zip(replies, groups.values(), strict=True)
        total = sum((1 + reply.result["suggestions"][0]["score"]) * len(group) for reply, group in pairs)
        proven, seconds = (
            sum(reply.result["proven"] for reply in replies),
            sum(each.ms for each in replies) / 1000,
        )
        yield f"{total:,.0f} guesses, {proven} of {len(groups)} proven, {seconds:.1f} s"


def _second_moves() -> list[str]:
    """List the rows that leave the most words, after good openers and bad ones."""
    words, rows = load_list("nyt"), []
    for opener in OPENERS:
        largest = sorted(groups_of(words, opener, words.answers).items(), key=lambda group: -len(group[1]))
        rows += [f"{opener}:{pattern}" for pattern, _ in largest[:PATTERNS]]
    return rows


def _first_ms(reply: Reply) -> float:
    return reply.slices[0][0] if reply.slices else reply.ms


def _memory_after_games(bridge: Bridge) -> str:
    words, memory = load_list("nyt"), 0
    for answer in random.Random(1).choices(words.words, words.prior.tolist(), k=GAMES):
        rows: list[str] = []
        while not rows or not rows[-1].startswith(answer):
            (reply,) = bridge.ask_all([_request("nyt", rows, hard=False, limit=10, book=True)])
            guess, memory = reply.result["suggestions"][0]["word"], reply.memory
            rows.append(f"{guess}:{pattern_of(guess, answer)}")
    return f"{memory / 1e6:.0f} MB"
