"""The least and the most that a quantity can be."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from tarokk.model.numbers import Number

# An end of a span, and whether the number there is itself left out.
End = tuple[Number | float, bool]

_LARGE = 10**100


@dataclass(frozen=True)
class Span:
    low: Number | float = -inf
    high: Number | float = inf
    is_whole: bool = False
    above: bool = False
    below: bool = False

    @property
    def is_empty(self) -> bool:
        return self.low > self.high or (self.low == self.high and (self.above or self.below))

    def narrowed(self, sign: str, number: Number | float) -> "Span":
        """What is left once the quantity is known to compare so with the number."""
        low: End = (self.low, self.above)
        high: End = (-self.high, self.below)
        if sign in (">", ">=", "=="):
            low = max(low, self._end(number, sign == ">"))
        if sign in ("<", "<=", "=="):
            high = max(high, self._end(-number, sign == "<"))
        return Span(low[0], -high[0], self.is_whole, low[1], high[1])

    def _end(self, number: Number | float, is_left_out: bool) -> End:
        if not self.is_whole:
            return number, is_left_out
        return (number // 1 + 1 if is_left_out else -(-number // 1)), False

    def __add__(self, other: "Span") -> "Span":
        if not (self._is_moderate and other._is_moderate):
            return ANYTHING
        return Span(self.low + other.low, self.high + other.high, self.is_whole and other.is_whole)

    def __neg__(self) -> "Span":
        return Span(-self.high, -self.low, self.is_whole)

    def __mul__(self, other: "Span") -> "Span":
        if not (self._is_moderate and other._is_moderate):
            return ANYTHING
        ends = [a * b if a and b else 0 for a in (self.low, self.high) for b in (other.low, other.high)]
        return Span(min(ends), max(ends), self.is_whole and other.is_whole)

    @property
    def _is_moderate(self) -> bool:
        """A very large number cannot be reckoned with infinity."""
        return all(-_LARGE < end < _LARGE or end in (inf, -inf) for end in (self.low, self.high))


def exactly(number: Number) -> Span:
    return Span(number, number, isinstance(number, int))


def up_to(most: int | float, least: int = 0) -> Span:
    return Span(least, most, True)


def covering(spans: Iterable[Span]) -> Span:
    spans = list(spans)
    return Span(min(s.low for s in spans), max(s.high for s in spans), all(s.is_whole for s in spans))


ANYTHING, ZERO = Span(), exactly(0)
