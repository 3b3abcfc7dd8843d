"""Prove the best openers of a list, or say how far the proof got."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from tilewise.coach.advice.summary import bound_notes
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.processes import Workers, process_count
from tilewise.messages import fine_percent, say, say_count
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.proof.ledger import Ledger, open_ledger
from tilewise.solver.best.proof.prover import Finding, Prover, Task
from tilewise.solver.best.proof.running import Examiner, Opener, Proof, examine_here, proof_of, run
from tilewise.solver.best.survey import survey_of
from tilewise.solver.openers import rank_openers
from tilewise.solver.slices import complete

REPORT_SECONDS = 0.5


def start_proof(game: Game, options: Options) -> Ledger:
    """Open the ledger of a proof of the best `options.limit` guesses."""
    rules = game.rules
    if options.strategy != "best" or options.objective != "mean":
        raise TilewiseError(
            "bad_option", say("A proof is of the fewest guesses: strategy best, objective mean.")
        )
    if rules.boards > 1 or rules.adversarial or not rules.feedback.certain:
        raise TilewiseError(
            "bad_option", say("A proof needs one board, a fixed answer and colours that are true.")
        )
    if game.won:
        raise TilewiseError("game_over", say("The game is won, so there is no next guess."))
    return complete(open_ledger(game, options.pool, options.limit, Meter()))


def finish_proof(
    ledger: Ledger,
    jobs: int = 1,
    seconds: float | None = None,
    on_progress: Callable[[Proof], None] | None = None,
) -> Proof:
    """Fill a ledger in, for at most `seconds`. `on_progress` is told twice a second how the proof stands."""
    game, options = ledger.game, Options(limit=ledger.keep, pool=ledger.pool)
    reported, deadline = -math.inf, time.monotonic() + (math.inf if seconds is None else seconds)
    prover = Prover(
        game, ledger.pool, complete(survey_of(game, replace(options, limit=1), Meter())).probes, Meter()
    )
    if not prover.fits_in_memory:
        advice = complete(rank_openers(game, options))
        found = tuple(Opener(**vars(each)) for each in advice.suggestions)
        return replace(proof_of(ledger, "too_large"), suggestions=found, win_chance=advice.win_chance)
    with _examiner_for(prover, jobs) as examiner:
        for _ in run(ledger, examiner):
            now = time.monotonic()
            if on_progress and now >= reported + REPORT_SECONDS:
                reported = now
                on_progress(proof_of(ledger))
            # Stopping before there is any plan would leave nothing to show.
            if now >= deadline and ledger.plans:
                break
    return proof_of(ledger, "time")


@contextmanager
def _examiner_for(prover: Prover, jobs: int) -> Iterator[Examiner]:
    """Give a way to carry out tasks. With several jobs, each process builds its own table and keeps it."""
    if (processes := process_count(jobs)) == 1:
        yield partial(examine_here, prover)
        return
    # A fresh copy of the game leaves its caches behind.
    with Workers(partial(_findings, replace(prover, game=replace(prover.game))), processes) as workers:
        yield lambda tasks: (each for findings in workers.results(tasks) for each in findings or [None])


def _findings(prover: Prover, task: Task) -> list[Finding]:
    return list(filter(None, examine_here(prover, iter([task]))))


def standing(proof: Proof) -> str:
    """Say in one line how a proof stands."""
    if not proof.suggestions:
        return say("{ruled_out} ruled out, {open} open", ruled_out=proof.ruled_out, open=proof.open)
    first = proof.suggestions[0]
    return say(
        "{ruled_out} ruled out, {open} open, best {guess} {score}",
        ruled_out=proof.ruled_out,
        open=proof.open,
        guess=proof.ledger.game.words.show(first.word),
        score=first.total or f"{first.score:.4f}",
    )


def proof_notes(proof: Proof) -> list[str]:
    """Say what a proof has shown, and why no more."""
    notes = [_verdict(proof)] if proof.suggestions else []
    if proof.proven and len(proof.suggestions) > 1:
        notes.append(say("The order of the best {best} is proven too.", best=len(proof.suggestions)))
    if proof.win_chance not in (None, 1):
        notes.append(say("Its chance to win is {chance}.", chance=fine_percent(proof.win_chance or 0)))
    if not proof.proven:
        notes += bound_notes(proof.lower_bound, proof.reason, proof.win_chance)
        notes.append(
            say(
                "Of {openers} openers, {ruled_out} are ruled out and {open} still open.",
                openers=proof.guesses,
                ruled_out=proof.ruled_out,
                open=proof.open,
            )
        )
    return notes


def _verdict(proof: Proof) -> str:
    first = proof.suggestions[0]
    guess, total = proof.ledger.game.words.show(first.word), first.total
    if not proof.proven and total:
        return say("{guess} is the best found, with {total} guesses in all.", guess=guess, total=total)
    if not proof.proven:
        return say("{guess} is the best found.", guess=guess)
    if total:
        return say_count(
            "{guess} is the only opener, with a total of {total}.",
            "{guess} is proven best of {count} openers, with {total} guesses in all.",
            proof.guesses,
            guess=guess,
            total=total,
        )
    return say_count(
        "{guess} is the only opener.",
        "{guess} is proven best of {count} openers.",
        proof.guesses,
        guess=guess,
    )
