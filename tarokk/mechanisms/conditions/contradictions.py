"""Finds conditions whose parts cannot all hold. One that it cannot rule out is taken to be possible."""

from collections.abc import Iterator
from fractions import Fraction

from tarokk.mechanisms.conditions.compiling import compile_condition
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import Comparison, Expression, Fact, Logic
from tarokk.model.numbers import Number


def cannot_hold(condition: Condition, setup: Setup) -> bool:
    if isinstance(condition, Unless):
        return False
    parts = list(_all_of(compile_condition(condition, "")))
    denied = [
        inner for part in parts if isinstance(part, Logic) and part.kind == "none" for inner in part.parts
    ]
    limits = list(_limits(parts, setup))
    return any(part in parts for part in denied) or any(
        not _has_room([limit for limit in limits if limit[0] == name])
        for name in {limit[0] for limit in limits}
    )


def _all_of(expression: Expression) -> Iterator[Expression]:
    if isinstance(expression, Logic) and expression.kind == "all":
        for part in expression.parts:
            yield from _all_of(part)
    else:
        yield expression


def _limits(parts: list[Expression], setup: Setup) -> Iterator[tuple[str, str, Number]]:
    """Each comparison of a named quantity with a number, with what the deal itself allows."""
    for name in ("tricks", "tricks_played"):
        yield from ((name, ">=", 0), (name, "<=", setup.most_tricks))
    yield "deal_number", ">=", 1
    for part in parts:
        match part:
            case Comparison(str(name), sign, int() | Fraction() as number):
                yield name, sign, number
            case Comparison("tricks", "==", Fact("all_tricks")):
                yield "tricks", ">", 0


def _has_room(limits: list[tuple[str, str, Number]]) -> bool:
    floors = [(number, sign == ">") for _, sign, number in limits if sign in (">", ">=", "==")]
    ceilings = [(number, sign == "<") for _, sign, number in limits if sign in ("<", "<=", "==")]
    return all(
        low < high or (low == high and not (is_above or is_below))
        for low, is_above in floors
        for high, is_below in ceilings
    )
