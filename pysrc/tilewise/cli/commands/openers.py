"""Rank the best, or the worst, first guesses, or prove which are best.

examples:
  tilewise openers --list original --strategy entropy
  tilewise openers --list original --strategy prune --pool candidates --worst
  tilewise openers --list original --prove --jobs 0
"""

import time
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilewise.api import Game, Options, TilewiseError, lab, proving
from tilewise.api.summary import advice_notes
from tilewise.cli import options
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.options import flags
from tilewise.cli.terminal.advice import print_suggestions
from tilewise.cli.terminal.output import echo, print_json, warn
from tilewise.cli.terminal.progress import progress, watched

_INTERRUPTED = 130
_SAVE_SECONDS = 15


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    kind, add = parser.add_mutually_exclusive_group().add_argument, parser.add_argument
    kind("--worst", action="store_true", help="show the worst openers, worst first")
    kind("--prove", action="store_true", help="prove the best --limit openers (then 1 by default)")
    add("--jobs", type=flags.count, metavar="N", help="processes for a proof, 0 for one a core (default: 1)")
    add("--seconds", type=flags.amount, metavar="S", help="stop a proof after this long")
    flags.add_setting(parser, "limit", default=None)
    options.add_game_options(parser)
    options.add_strategy_options(parser)


def run(args: Namespace) -> int | None:
    """Print the ranked openers."""
    game, chosen = options.game_from(args), options.options_from(args)
    if args.prove:
        return _run_proof(game, replace(chosen, limit=1) if args.limit is None else chosen, args)
    if args.jobs is not None or args.seconds is not None:
        warn("--jobs and --seconds have no effect without --prove.")
    advice = watched("Ranking", lab.openers.sliced(game, chosen, worst=args.worst))
    if args.json:
        print_json(advice, game=game)
        return None
    print_suggestions(game, advice.suggestions, advice.unit)
    if notes := advice_notes(advice, always_chance=chosen.objective == "worst"):
        echo("\n" + "\n".join(notes))
    return None


def _run_proof(game: Game, chosen: Options, args: Namespace) -> int | None:
    proof = _prove(game, chosen, 1 if args.jobs is None else args.jobs, args.seconds)
    if args.json:
        print_json(proof, game=game)
    else:
        if proof.suggestions:
            print_suggestions(game, proof.suggestions, proof.unit)
        echo("\n" + "\n".join(proving.proof_notes(proof)))
    return _INTERRUPTED if proof.reason == "interrupted" else None


def _prove(game: Game, chosen: Options, jobs: int, seconds: float | None) -> proving.Proof:
    """Prove under a progress bar, and keep a file from which the same command goes on after a stop."""
    with progress("Bounding every opener"):
        proof = proving.start_proof(game, chosen)
    file = _ProgressFile(data_folder() / "proofs" / f"{proof.ledger.question}.json")
    proof = file.resume(proof)
    try:
        with progress("Proving") as done:

            def report(latest: proving.Proof) -> None:
                done(latest.progress, f"Proving: {proving.standing(latest)}")
                file.save(latest, after=_SAVE_SECONDS)

            proof = proving.finish_proof(proof, jobs=jobs, seconds=seconds, on_progress=report)
    except KeyboardInterrupt:
        proof = proving.interrupted(proof)
    if proof.proven:
        file.remove()
    elif proof.reason in ("time", "interrupted") and file.save(proof):
        warn("The same command goes on from here.")
    return proof


@dataclass
class _ProgressFile:
    """A proof is worth more than its file, so a fault of the file is only ever a warning."""

    path: Path
    saved_at: float = field(default_factory=time.monotonic)
    failed: bool = False

    def resume(self, start: proving.Proof) -> proving.Proof:
        try:
            proof = proving.read_progress(self.path.read_bytes(), start)
        except (FileNotFoundError, NotADirectoryError):
            return start
        except (TilewiseError, OSError) as error:
            warn(f"Starting afresh, because the proof in {self.path} cannot be used. {error}")
            return start
        warn(f"Going on from where the proof stopped: {proving.standing(proof)}.")
        return proof

    def save(self, proof: proving.Proof, *, after: float = 0) -> bool:
        if not self.failed and time.monotonic() >= self.saved_at + after:
            self.saved_at = time.monotonic()
            try:
                write_atomically(self.path, proving.write_progress(proof))
            except TilewiseError as error:
                self.failed = True
                warn(f"{error.message} If the proof is stopped, this run's work will be lost.")
        return not self.failed

    def remove(self) -> None:
        """A finished proof leaves no file, so that the next one does not rest on stored bounds."""
        try:
            if self.path.is_file():
                self.path.unlink()
        except OSError as error:
            warn(f"Cannot remove {self.path}, which is no longer needed: {error.strerror or error}.")
