"""Points are exact: whole numbers, or fractions."""

from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Fraction


def exact(number: Number) -> Number:
    return number if type(number) is int or number.denominator != 1 else number.numerator


def size_of(number: Number) -> Number:
    return -number if number < 0 else number
