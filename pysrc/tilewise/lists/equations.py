"""Nerdle's equations: which are true, and every one that can be the answer."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np

from tilewise.arrays import Indices

LENGTH = 8
_OPERATORS = "+-*/"
_SIDE = re.compile(r"[-+]*\d+([-+*/][-+]*\d+)*")


def is_true(equation: str) -> bool:
    """Say whether both sides have one value. As in the game, a guess may have zeros and signs that no answer has."""
    left, _, right = equation.partition("=")
    value = _value(left)
    return value is not None and bool(re.fullmatch(r"[-+]*\d+", right)) and value == _value(right)


def _value(side: str) -> Fraction | None:
    if not _SIDE.fullmatch(side):
        return None
    total = term = Fraction(0)
    for operator, signs, digits in re.findall(r"([*/]?)([-+]*)(\d+)", side):
        number = Fraction(int(digits) * (-1) ** signs.count("-"))
        if operator == "/" and not number:
            return None
        if operator:
            term = term * number if operator == "*" else term / number
        else:
            total, term = total + term, number
    return total + term


@cache
def answers() -> tuple[str, ...]:
    """Return the answers, sorted: two or more positive numbers joined by operators, and their value from 0 up."""
    shapes = (digits for count in range(2, LENGTH // 2) for digits in product(range(1, 4), repeat=count))
    return tuple(sorted(equation for digits in shapes for equation in _of_shape(digits)))


def _of_shape(digits: tuple[int, ...]) -> Iterator[str]:
    """Yield the answers whose numbers have so many digits each."""
    room = LENGTH - sum(digits) - len(digits)
    if room < 1:
        return
    grids = np.meshgrid(*(np.arange(10 ** (count - 1), 10**count) for count in digits))
    numbers = np.array([grid.ravel() for grid in grids])
    for operators in product(_OPERATORS, repeat=len(digits) - 1):
        values, rest = np.divmod(*_fractions(numbers, operators))
        fits = (rest == 0) & (values >= (room > 1) * 10 ** (room - 1)) & (values < 10**room)
        form = "{}" + "{}".join(operators) + "{}={}"
        yield from map(form.format, *numbers[:, fits].tolist(), values[fits].tolist())


def _fractions(numbers: Indices, operators: tuple[str, ...]) -> tuple[Indices, Indices]:
    """Work out many sums exactly, as numerators and denominators."""
    total, term, below = np.zeros_like(numbers[0]), numbers[0], np.ones_like(numbers[0])
    for operator, number in zip(operators, numbers[1:], strict=True):
        if operator == "*":
            term = term * number
        elif operator == "/":
            total, below = total * number, below * number
        else:
            total, term = total + term, number * below * (1 if operator == "+" else -1)
    return total + term, below
