"""Read a column of numbers written in any country's way."""

import math
import re
from collections.abc import Sequence

_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’_\s]*(?:e[-+]?\d+)?\s*[%)]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*")
_DECORATION = re.compile(r"['’_\s%)]")


def is_number(cell: str) -> bool:
    """Say whether a cell is a number in some notation."""
    return len(cell) < 40 and _NUMBER.fullmatch(cell) is not None


def thousands_marks(column: Sequence[str]) -> str:
    """Return which of the point and the comma groups digits: a mark does if it can in every cell."""
    marked = [cell for cell in column if ("." in cell or "," in cell) and is_number(cell)]
    if both := next((cell for cell in marked if "." in cell and "," in cell), None):
        return min(".,", key=both.index)
    return "".join(
        mark
        for mark in ".,"
        if (cells := [cell for cell in marked if mark in cell]) and all(map(_GROUPED.fullmatch, cells))
    )


def read_amount(cell: str, thousands: str) -> float | None:
    """Return a cell's number, or None unless it is a finite one of 0 or more."""
    if not cell.isdecimal():
        cell = _DECORATION.sub("", cell).translate(dict.fromkeys(map(ord, thousands))).replace(",", ".")
    try:
        amount = float(cell)
    except ValueError:
        return None
    return amount if 0 <= amount < math.inf else None
