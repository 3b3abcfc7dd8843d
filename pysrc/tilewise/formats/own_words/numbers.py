"""Read a column of numbers written in any country's way."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tilewise.formats.own_words.cells import log_base
from tilewise.messages import say

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’_\s]*(?:e[-+]?\d+)?\s*[%)]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*")
_DECORATION = re.compile(r"['’_\s%)]")
_BASES = {"e": math.e, "2": 2.0, "10": 10.0}
_LARGEST_POWER = 290


@dataclass(frozen=True)
class Notation:
    """How a column writes frequencies: the mark that groups its digits, and the base if they are logarithms."""

    thousands: str = ""
    base: str | None = None

    def read(self, cell: str) -> float | None:
        """Return a cell's frequency, or None if it has none."""
        number = read_number(cell, self.thousands)
        if number is None or self.base is None:
            return number if number is None or number >= 0 else None
        return math.pow(_BASES[self.base], min(number, _LARGEST_POWER))

    def describe(self, column: int) -> str:
        """Say which column is read, and what was assumed."""
        if self.base:
            return say(
                "Frequencies are read from column {column}, as logarithms to base {base}.",
                column=column,
                base=self.base,
            )
        if self.thousands:
            return say(
                "Frequencies are read from column {column}, where '{mark}' marks thousands.",
                column=column,
                mark=self.thousands,
            )
        return say("Frequencies are read from column {column}.", column=column)


def notation_of(column: Sequence[str], name: str) -> Notation:
    """A column holds logarithms if its name says so, or if most of its numbers are negative."""
    is_negative = 2 * sum(is_number(cell) and cell[0] in "-−" for cell in column) > len(column)
    base = log_base(name) or ("e" if is_negative else None)
    return Notation("" if base else thousands_marks(column), base)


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


def read_number(cell: str, thousands: str) -> float | None:
    """Return a cell's number, or None unless it is a finite one."""
    if not cell.isdecimal():
        cell = _DECORATION.sub("", cell).translate(dict.fromkeys(map(ord, thousands)))
    try:
        number = float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
