"""Run a proof at the terminal: with progress, and with a file from which it goes on after a stop."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.proof.progress_file import format_proof, restore_proof
from tilewise.lab.proof.proving import finish_proof, standing, start_proof
from tilewise.solver.best.proof.ledger import Ledger
from tilewise.solver.best.proof.running import Proof, proof_of

_SAVE_SECONDS = 15


@dataclass
class _Checkpoint:
    """A ledger's file. A proof is worth more than its file, so no fault of the file stops it."""

    ledger: Ledger
    saved_at: float = field(default_factory=time.monotonic)
    failed: bool = False

    @cached_property
    def path(self) -> Path:
        return data_folder() / "proofs" / f"{self.ledger.question}.json"

    def restore(self) -> None:
        try:
            restore_proof(self.path.read_bytes(), self.ledger)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (TilewiseError, OSError) as error:
            warn(f"Starting afresh, because the proof in {self.path} cannot be used. {error}")
        else:
            warn(f"Going on from where the proof stopped: {standing(proof_of(self.ledger))}.")

    def save(self, *, after: float = 0) -> bool:
        if not self.failed and time.monotonic() >= self.saved_at + after:
            self.saved_at = time.monotonic()
            try:
                write_atomically(self.path, format_proof(self.ledger))
            except TilewiseError as error:
                self.failed = True
                warn(f"{error.message} A stopped proof will have to start again.")
        return not self.failed


def prove(game: Game, options: Options, jobs: int, seconds: float | None) -> Proof:
    """Prove the best openers. The file goes once the proof is done, so that no later one rests on a stored answer."""
    with progress("Bounding every opener"):
        checkpoint = _Checkpoint(start_proof(game, options))
    checkpoint.restore()
    try:
        with progress("Proving") as done:

            def report(proof: Proof) -> None:
                done(1 - proof.open / proof.guesses, f"Proving: {standing(proof)}")
                checkpoint.save(after=_SAVE_SECONDS)

            proof = finish_proof(checkpoint.ledger, jobs, seconds, report)
    except KeyboardInterrupt:
        proof = proof_of(checkpoint.ledger, "interrupted")
    if proof.proven and checkpoint.path.is_file():
        checkpoint.path.unlink(missing_ok=True)
    elif proof.reason in ("time", "interrupted") and checkpoint.save():
        warn("The same command goes on from here.")
    return proof
