"""How results draw themselves in a notebook. All text goes through `_tag`, which escapes it."""

from collections.abc import Iterable, Sequence
from html import escape

from tilewise.api import Game, Row, fine_percent, say_count, sentences
from tilewise.api.advice import Advice
from tilewise.api.lab import Benchmark, Comparison
from tilewise.api.review import Review
from tilewise.api.summary import ESTIMATE_NOTE, advice_notes, words_left_text

_SHOWN_SUGGESTIONS = 30
_CELL = "text-align:left;padding:2px 8px"
_COLOURS = {
    "0": ("grey", "background:#6b6f73;color:#fff"),
    "1": ("yellow", "background:#f0bc3c;color:#000;border-radius:50%"),
    "2": ("green", "background:#217a4b;color:#fff"),
}
_TILE = "display:inline-block;width:1.8em;margin:1px;font:bold 1em/1.8 sans-serif;text-align:center;border-radius:3px;"


class _Html(str):
    """Text that is already markup."""

    __slots__ = ()


def _tag(name: str, *children: object, **attributes: str) -> _Html:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    content = "".join(child if isinstance(child, _Html) else escape(str(child)) for child in children)
    return _Html(f"<{name}{written}>{content}</{name}>")


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> _Html:
    lines = (_tag("tr", *(_tag("td", cell, style=_CELL) for cell in row)) for row in rows)
    return _tag("table", _tag("tr", *(_tag("th", each, style=_CELL) for each in headings)), *lines)


def _tiles(row: Row, guess: str) -> _Html:
    boards = (map(_tile, guess, pattern) for pattern in row.patterns)
    return _tag(
        "div", *(_tag("span", *tiles, style="margin-right:1em;white-space:nowrap") for tiles in boards)
    )


def _tile(letter: str, colour: str) -> _Html:
    name, style = _COLOURS[colour]
    return _tag("span", letter, title=name, style=_TILE + style)


def _game(game: Game) -> _Html:
    def draw(row: Row) -> _Html:
        guess = game.words.show(row.guess)
        return _tiles(row, guess) if game.rules.feedback.additive else _tag("pre", f"{guess} {row.pattern}")

    boards = (
        _tag("div", *map(draw, board.rows), _tag("p", words_left_text(board)), style="max-width:24em")
        for board in game.each_board
    )
    state = "" if game.outcome == "playing" else f": {game.outcome}"
    title = _tag("p", _tag("b", f"A game on {game.words.name}{state}"))
    return _tag("div", title, _tag("div", *boards, style="display:flex;flex-wrap:wrap;gap:1em"))


def _advice(advice: Advice) -> _Html:
    shown = advice.suggestions[:_SHOWN_SUGGESTIONS]
    columns = {
        "Rank": [str(each.rank) for each in shown],
        "Word": [advice.spelling.show(each.word) for each in shown],
        "Score": [f"{'~' * each.estimate}{each.score:.4g}" for each in shown],
    }
    if not advice.adversarial:
        columns["Chance"] = [fine_percent(each.chance) * each.possible for each in shown]
    notes = advice_notes(advice, always_chance=True)
    if any(each.estimate for each in shown):
        notes.append(ESTIMATE_NOTE)
    if len(shown) < len(advice.suggestions):
        notes.append(f"These are the first of {len(advice.suggestions):,}.")
    return _tag("div", _table(list(columns), zip(*columns.values(), strict=True)), _tag("p", " ".join(notes)))


def _review(review: Review) -> _Html:
    rows = (
        (
            _tiles(move.row, review.game.words.show(move.row.guess)),
            f"{move.likely_after:,}",
            _score(move.judgement.skill),
            _score(move.luck),
            sentences(move.sentence, move.lesson.text if move.lesson else None),
        )
        for move in review.moves
    )
    totals = f"Skill {_score(review.skill)}, luck {_score(review.luck)}. {review.note or ''}"
    return _tag(
        "div",
        _tag("p", _tag("b", review.headline)),
        _tag("p", review.typical.sentence if review.typical else ""),
        _table(["Row", "Words left", "Skill", "Luck", ""], rows),
        _tag("p", totals),
    )


def _score(score: int | None) -> str:
    return "–" if score is None else str(score)


def _benchmark(result: Benchmark) -> _Html:
    hardest = (
        f"{result.spelling.show('+'.join(each.answers))} ({len(each.guesses)})"
        for each in result.hardest(5)
        if each.answers
    )
    return _tag(
        "div",
        _tag("p", _tag("b", _figures(result))),
        _histograms({"Games": result}),
        _tag("p", "Hardest: ", ", ".join(hardest) or "none"),
        *(_tag("p", note) for note in result.notes),
    )


def _comparison(result: Comparison) -> _Html:
    sides = dict(zip("AB", result.benchmark, strict=True))
    lines = [f"{side} is {each.strategy}. {_figures(each)}" for side, each in sides.items()]
    if result.interval:
        low, high = result.interval
        lines.append(f"A - B: {result.difference:+.4f} guesses, 95% interval {low:+.4f} to {high:+.4f}")
    lines.append(f"Games for A: wins {result.wins:,}, ties {result.ties:,}, losses {result.losses:,}")
    show = sides["A"].spelling.show
    games = [
        (
            show("+".join(pair.answers)),
            *(show(" ".join(each.guesses)) if each.solved else "unsolved" for each in (pair.a, pair.b)),
        )
        for pair in result.most_different(5)
    ]
    return _tag(
        "div",
        _tag("p", _tag("b", result.verdict)),
        *(_tag("div", line) for line in lines),
        _histograms(sides),
        _table(["Differ most", "A", "B"], games) if games else "",
    )


def _figures(result: Benchmark) -> str:
    games = say_count("{count} game", "{count} games", result.games)
    return f"{games}: mean {result.mean:.4f}, worst {result.worst}, lost {result.lost:,}"


def _histograms(results: dict[str, Benchmark]) -> _Html:
    """Draw benchmarks of the same games on one scale, with a row even for a number of guesses that none took."""
    counts, games = (
        [each.histogram for each in results.values()],
        max(each.games for each in results.values()),
    )
    lengths = {length for each in counts for length in each}
    tallest = max((count for each in counts for count in each.values()), default=1)

    def cells(count: int) -> tuple[str, _Html]:
        style = f"width:{16 * count / tallest:.2f}em;height:1em;background:#217a4b"
        return f"{count:,}", _tag("div", style=style, title=f"{count / games:.1%}")

    rows = (
        (length, *(cell for each in counts for cell in cells(each.get(length, 0))))
        for length in range(min(lengths, default=1), max(lengths, default=0) + 1)
    )
    return _table(["Guesses", *(heading for name in results for heading in (name, ""))], rows)


def add_views() -> None:
    """Give each class its view from here, so that the page, which shares the classes, never downloads this."""
    for drawn, view in {
        Game: _game,
        Advice: _advice,
        Review: _review,
        Benchmark: _benchmark,
        Comparison: _comparison,
    }.items():
        setattr(drawn, "_repr_html_", view)  # noqa: B010
