"""An unfinished proof as JSON, so that it can go on later. Only the costs of its plans are kept."""

import json
import zlib

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.messages import say
from tilewise.solver.best.proof.ledger import Ledger
from tilewise.solver.plan import Plan

VERSION = 1


def format_proof(ledger: Ledger) -> str:
    """Write what a ledger knows. A bound is null where no plan starts with the word."""
    bounds = np.where(np.isfinite(ledger.lower_bound), ledger.lower_bound, None)  # type: ignore[call-overload]
    saved = {
        "version": VERSION,
        "question": ledger.question,
        "lower_bound": bounds.tolist(),
        "bounded": ledger.bounded.astype(int).tolist(),
        "plans": [[plan.cost, plan.lost, plan.worst, plan.guess] for plan in ledger.plans.values()],
    }
    return json.dumps(saved | {"checksum": _checksum(saved)})


def restore_proof(text: str | bytes, ledger: Ledger) -> None:
    """Enter a saved proof in a new ledger for the same question."""
    try:
        saved = json.loads(text)
        if (saved["version"], saved["question"]) != (VERSION, ledger.question):
            raise TilewiseError("bad_file", say("It is for another question, or from another version."))
        if saved.pop("checksum") != _checksum(saved):
            raise ValueError
        bounds = np.array([np.inf if bound is None else bound for bound in saved["lower_bound"]], np.float64)
        bounds, bounded = (np.reshape(each, len(ledger.bounded)) for each in (bounds, saved["bounded"]))
        plans = [
            Plan(float(cost), float(lost), int(worst), int(at), {})
            for cost, lost, worst, at in saved["plans"]
        ]
    except TilewiseError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise TilewiseError("bad_file", say("It is damaged.")) from None
    ledger.lower_bound, ledger.bounded = bounds, bounded == 1
    ledger.plans = {plan.guess: plan for plan in plans}


def _checksum(saved: object) -> int:
    """One changed digit leaves a file that reads well, and would prove something false."""
    return zlib.crc32(json.dumps(saved, sort_keys=True).encode())
