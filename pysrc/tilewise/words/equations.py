"""Nerdle's equations: which are true, and every one that can be the answer."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np

from tilewise.arrays import Codes, Indices

LENGTH = 8
_OPERATORS = "+-*/"
_NUMBER = r"[-+]*\d+"
_SIDE = re.compile(rf"{_NUMBER}([-+*/]{_NUMBER})*")


def is_true(equation: str) -> bool:
    """Say whether both sides have one value. As in the game, a guess may have zeros and signs that no answer has."""
    left, _, right = equation.partition("=")
    if not (_SIDE.fullmatch(left) and re.fullmatch(_NUMBER, right)):
        return False
    terms = re.findall(rf"([*/]?)({_NUMBER})", left)
    numbers = np.array([[_signed(number)] for _, number in terms])
    above, below = _fractions(numbers, tuple(operator or "+" for operator, _ in terms[1:]))
    return bool(below[0] and above[0] == _signed(right) * below[0])


def _signed(number: str) -> int:
    return int(number.lstrip("+-")) * (-1 if number.count("-") % 2 else 1)


def first_orders(sums: Sequence[str]) -> Indices:
    """Return, for each equation, the place of the first one that has the same terms and factors in any order.

    Each factor gets a mark, and so does each term. Marks are added up, so their order is lost.
    """
    signs = np.frombuffer("".join(sums).encode(), np.uint8).reshape(len(sums), -1).astype(np.uint64)
    number, term, total = np.zeros((3, len(sums)), np.uint64)
    divides, subtracts, is_past_sum = np.zeros((3, len(sums)), np.bool_)
    for sign in signs.T:
        is_digit = (sign >= ord("0")) & (sign <= ord("9"))
        ends_term = ~is_digit & (sign != ord("*")) & (sign != ord("/")) & ~is_past_sum
        term += _mark(2 * number + divides) * ~is_digit
        total += _mark(2 * term + subtracts) * ends_term
        number, term = (10 * number + sign - ord("0")) * is_digit, term * ~ends_term
        divides = np.where(is_digit, divides, sign == ord("/"))
        subtracts = np.where(ends_term, sign == ord("-"), subtracts)
        is_past_sum |= sign == ord("=")
    _, firsts, kinds = np.unique(total, return_index=True, return_inverse=True)
    return firsts[kinds]


def _mark(numbers: Codes) -> Codes:
    """Spread numbers over 64 bits, so that different sets of them have different sums."""
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9):
        numbers = (numbers + 1) * np.uint64(multiplier)
        numbers ^= numbers >> 31
    return numbers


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
