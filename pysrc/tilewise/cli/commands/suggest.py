"""Show the words that are left, and what to play next.

examples:
  tilewise suggest soare:00000 clint:01102
  tilewise suggest --gray aistndgo --green "e4, r5" --yellow "r12, e35, f3" --strategy letters
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.api.advice import suggest
from tilewise.cli import options
from tilewise.cli.options import flags
from tilewise.cli.terminal.advice import print_suggestions
from tilewise.cli.terminal.output import echo, print_json
from tilewise.cli.terminal.position import print_explanation, print_letter_table, print_position, warnings_for
from tilewise.cli.terminal.progress import progress, watched
from tilewise.coach.advice.status import likeliest_lies
from tilewise.coach.advice.summary import advice_notes
from tilewise.coach.advice.word_costs import better_obscure_word
from tilewise.coach.explore.why import explain
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.serializer import json_fields
from tilewise.solver.advice import Advice
from tilewise.solver.letters import letter_counts
from tilewise.solver.slices import complete
from tilewise.solver.strategies import strategy_named
from tilewise.words.spelling import capital, split_words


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
    struck = split_words(*args.strike)
    game = replace(game, struck=frozenset(game.words.parse(word) for word in struck))
    why = None if args.why is None else game.words.parse(args.why)
    chosen = options.options_from(args)
    options.warn_of_doubtful_rows(game)
    advice = watched("Thinking", suggest.sliced(game, chosen, seconds=args.seconds))
    if args.json:
        print_json(_json(game, advice, chosen) | _insight_json(game, why, letters=args.letter_table))
        return
    _print(game, advice, chosen)
    for board in game.open_boards:
        if why:
            print_explanation(board, why)
        if args.letter_table:
            print_letter_table(board)


def _json(game: Game, advice: Advice, chosen: Options) -> dict[str, object]:
    note, trap = warnings_for(game, chosen.pool)
    return {
        **_board_json(game),
        **json_fields(advice),
        "outcome": game.outcome,
        "note": note,
        "trap": trap,
        **({} if game.rules.feedback.certain else {"lies": likeliest_lies(game)}),
        **({"boards": [_board_json(board) for board in game.each_board]} if game.boards > 1 else {}),
    }


def _board_json(game: Game) -> dict[str, object]:
    return {"count": len(game.fitting), "candidates": game.candidates, "solved": game.won}


def _insight_json(game: Game, why: str | None, *, letters: bool) -> dict[str, object]:
    """Each field has one entry for each open board."""
    fields: dict[str, object] = {}
    if why:
        fields["why"] = [explain(board, why) for board in game.open_boards]
    if letters:
        fields["letter_table"] = [letter_counts(board) for board in game.open_boards]
    return fields


def _print(game: Game, advice: Advice, chosen: Options) -> None:
    print_position(game, chosen.pool)
    if not advice.suggestions:
        return
    echo()
    print_suggestions(game, advice.suggestions, strategy_named(chosen.strategy).unit)
    shown = advice if game.outcome == "playing" else replace(advice, win_chance=None)
    if notes := advice_notes(shown, always_chance=chosen.objective == "worst", pool=chosen.pool):
        echo("\n" + "\n".join(notes))
    with progress("Comparing"):
        rival = (
            None
            if advice.rescue
            else complete(better_obscure_word(game, chosen, advice.suggestions[0].score))
        )
    if rival:
        echo(f"{capital(rival.word)}, an obscure word, is better by {rival.margin:.2f} guesses.")
