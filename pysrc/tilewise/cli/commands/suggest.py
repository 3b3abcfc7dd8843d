"""Show the words that are left, and what to play next.

examples:
  tilewise suggest soare:00000 clint:01102
  tilewise suggest --gray aistndgo --green "e4, r5" --yellow "r12, e35, f3" --strategy letters
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.api import Game, Options, Row, advice, arguments, explore, fine_percent, say_count
from tilewise.api.summary import advice_notes, overview
from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.terminal.advice import print_suggestions
from tilewise.cli.terminal.output import echo, print_json, print_table, tiles
from tilewise.cli.terminal.position import print_position
from tilewise.cli.terminal.progress import watched

_SHOWN_GROUPS = 15
_SHOWN_WORDS = 6


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    options.add_rows(parser)
    options.add_limit(parser)
    add = parser.add_argument
    add("--seconds", type=flags.amount, metavar="S", help="let best search for up to this long")
    add("--strike", action="append", default=[], metavar="WORDS", help="never suggest these words")
    add("--why", metavar="WORD", help="also show the groups that this guess would make")
    add("--letter-table", action="store_true", help="also show the letters of the candidates, by slot")
    options.add_game_options(parser)
    options.add_strategy_options(parser)
    options.add_clue_options(parser)


def run(args: Namespace) -> None:
    """Print the candidates and the ranked guesses."""
    game = options.game_from(args)
    game = replace(game, struck=frozenset(map(game.words.parse, arguments.words_of("struck", args.strike))))
    guess = None if args.why is None else game.words.parse(args.why)
    chosen = options.options_from(args)
    options.warn_of_doubtful_rows(game)
    ranked = watched("Thinking", advice.suggest.sliced(game, chosen, seconds=args.seconds))
    position = watched("Checking", overview.sliced(game, chosen.pool))
    # Each of these has an entry for each open board.
    why = [explore.groups(board, guess) for board in game.open_boards if guess]
    letters = [explore.letter_table(board)[0].letters for board in game.open_boards if args.letter_table]
    if args.json:
        asked = {"why": why} if guess else {}, {"letter_table": letters} if args.letter_table else {}
        print_json(position, ranked, *asked, game=game)
        return
    print_position(game, position)
    if ranked.suggestions:
        _print_advice(game, ranked, chosen)
    for number, board in enumerate(game.open_boards):
        if guess:
            _print_groups(board, why[number])
        if args.letter_table:
            _print_letter_table(board, letters[number])


def _print_advice(game: Game, ranked: advice.ExplainedAdvice, chosen: Options) -> None:
    echo()
    print_suggestions(game, ranked.suggestions, ranked.unit)
    if ranked.guidance:
        _print_guidance(game, ranked.suggestions[0].word, ranked.guidance)
    shown = ranked if game.outcome == "playing" else replace(ranked, win_chance=None)
    if notes := advice_notes(shown, always_chance=chosen.objective == "worst"):
        echo("\n" + "\n".join(notes))
    if ranked.rescue:
        return
    if better := watched("Comparing", advice.obscure_word.sliced(game, ranked.suggestions[0].score, chosen)):
        echo(f"{game.words.show(better.word)}, an obscure word, is better by {better.margin:.2f} guesses.")


def _print_guidance(game: Game, leader: str, guidance: advice.Guidance) -> None:
    echo(f"\n{game.words.show(leader)}: {guidance.text}")
    for choice in guidance.choices:
        kinds = ", ".join(kind.replace("_", " ") for kind in choice.kinds)
        echo(f"{game.words.show(choice.word)} ({kinds}): {choice.text}")
    if guidance.trap and not guidance.trap.can_lose:
        echo(guidance.trap.text)


def _print_groups(board: Game, why: explore.Explanation) -> None:
    """Print the largest groups that a guess would make. An adversary keeps the largest, so none has a chance."""
    by_chance, groups = not board.rules.adversarial, why.groups
    echo()
    echo(
        say_count(
            "{word} makes {count} group ({bits:.2f} bits).",
            "{word} makes {count} groups ({bits:.2f} bits).",
            len(groups),
            word=board.words.show(why.word),
            bits=why.bits,
        )
    )
    if by_chance:
        echo(f"Words left: {why.expected_left:,.1f} on average, {why.worst_left:,} at worst.")
    else:
        echo(f"Words left: {why.worst_left:,}.")
    rows = [
        (
            tiles(Row(why.word, group.pattern), board),
            f"{group.count:,}",
            fine_percent(group.chance) if by_chance else "",
            " ".join(
                [
                    *map(board.words.spelling.written, group.words[:_SHOWN_WORDS]),
                    *"…" * (group.count > _SHOWN_WORDS),
                ]
            ),
        )
        for group in groups[:_SHOWN_GROUPS]
    ]
    print_table(["Colours", ">Words", *((">Chance", "Likeliest") if by_chance else ("", "Such as"))], rows)
    if len(groups) > _SHOWN_GROUPS:
        echo(f"… and {len(groups) - _SHOWN_GROUPS} more, none larger.")


def _print_letter_table(board: Game, letters: tuple[explore.LetterCount, ...]) -> None:
    """Print how many candidates have each letter, and in which slot."""
    headers = ["Letter", ">Words", *(f">Slot {slot + 1}" for slot in range(board.words.length))]
    rows = [
        [board.words.show(each.letter), *(f"{count:,.0f}" for count in (each.words, *each.slots))]
        for each in letters
    ]
    echo()
    print_table(headers, rows)
