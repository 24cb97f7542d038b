"""Short arithmetic over named quantities: its type, parser and evaluator.

Only a fixed number may divide, so a formula that loads can always be computed.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import Any, NoReturn

from tarokk.model.expressions import QUANTITIES, Expression, Formula, Operation, quantities_in
from tarokk.model.numbers import Number, exact
from tarokk.syntax.reading.nodes import Scalar
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import LARGEST_NUMBER, Describe, Schema, Shape, Speller, refuse_word
from tarokk.text.message import Sayable
from tarokk.text.problems import Origin
from tarokk.text.words import AmbiguousNumber, fold, parse_number

LONGEST = 2000
_DEEPEST = 32
_LARGEST_RESULT = 10**24
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]\w*|\*\*|\S")
_SIGNS = {"×": "*", "x": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-"}


def evaluator(formula: Expression) -> Callable[[Any], Number]:
    """A function of any object that has the quantities as attributes."""
    if isinstance(formula, str):
        return attrgetter(formula)
    if isinstance(formula, int | Fraction):
        return lambda _: formula
    assert isinstance(formula, Operation)
    terms = [(sign, evaluator(term)) for sign, term in formula.terms]
    start = 0 if formula.is_sum else 1

    def compute(quantities: Any) -> Number:
        total: Number = start
        for sign, term in terms:
            if sign == "*":
                total *= term(quantities)
            elif sign == "+":
                total += term(quantities)
            elif sign == "-":
                total -= term(quantities)
            else:
                total = Fraction(total) / term(quantities)
        return exact(total)

    return compute


def _size(formula: Expression) -> Number:
    """A bound on the numerator and denominator of any result."""
    if isinstance(formula, int | Fraction):
        return max(abs(formula.numerator), formula.denominator)
    if not isinstance(formula, Operation):
        return 1000
    total: Number = 0 if formula.is_sum else 1
    for _, term in formula.terms:
        total = total + _size(term) if formula.is_sum else total * _size(term)
    return total


class _Parser:
    def __init__(self, setting: Setting, log: Log, known: list[str]) -> None:
        self.setting, self.log, self.known = setting, log, known
        self.tokens = [
            (_SIGNS.get(m[0].lower(), m[0]), m.start()) for m in _TOKEN.finditer(str(setting.data))
        ]
        self.tokens.append(("", len(str(setting.data))))
        self.position = 0

    def parse(self) -> Formula:
        formula = self._sum(0)
        if self._next:
            self._fail(
                "formula_power" if self._next in ("**", "^") else "formula_unexpected", word=self._next
            )
        if _size(formula) > _LARGEST_RESULT:
            self.position = 0
            self._fail("formula_too_large")
        return formula

    @property
    def _next(self) -> str:
        return self.tokens[self.position][0]

    def _take(self) -> str:
        self.position += 1
        return self.tokens[self.position - 1][0]

    def _here(self) -> Setting:
        token, offset = self.tokens[self.position]
        origin = self.setting.origin
        start = origin.excerpt.find(str(self.setting.data), max(origin.column - 1, 0))
        if start < 0:
            return self.setting
        return replace(
            self.setting, origin=replace(origin, column=start + offset + 1, length=len(token) or 1)
        )

    def _fail(self, code: str, **values: Sayable) -> NoReturn:
        self.log.error(code, self._here(), **values)
        raise UnusableError

    def _sum(self, depth: int) -> Formula:
        terms = [(self._take() if self._next in ("+", "-") else "+", self._product(depth))]
        while self._next in ("+", "-"):
            terms.append((self._take(), self._product(depth)))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else self._folded(terms)

    def _product(self, depth: int) -> Formula:
        terms = [("*", self._factor(depth))]
        while self._next in ("*", "/"):
            sign, start = self._take(), self.position
            term = self._factor(depth)
            if sign == "/" and (term == 0 or quantities_in(term)):
                self.position = start
                self._fail("formula_division")
            terms.append((sign, term))
        return terms[0][1] if len(terms) == 1 else self._folded(terms)

    def _folded(self, terms: list[tuple[str, Formula]]) -> Formula:
        operation = Operation(tuple(terms))
        return operation if quantities_in(operation) else evaluator(operation)(None)

    def _factor(self, depth: int) -> Formula:
        token = self._next
        if depth > _DEEPEST:
            self._fail("formula_too_large")
        if token == "-":
            return self._folded([(self._take(), self._factor(depth + 1))])
        if token == "(":
            self._take()
            inner = self._sum(depth + 1)
            if self._next != ")":
                self._fail("formula_unclosed")
            self._take()
            return inner
        value: Formula = self._number(token) if token[:1].isdigit() else self._quantity(token)
        self._take()
        return value

    def _number(self, token: str) -> Number:
        try:
            number = parse_number(token)
        except AmbiguousNumber as readings:
            small = f"{float(readings.small):g}"
            self._fail("ambiguous_number", text=token, small=small, large=str(readings.large))
        if number is None:
            self._fail("formula_unexpected", word=token)
        if number > LARGEST_NUMBER:
            self._fail("formula_too_large")
        return exact(number)

    def _quantity(self, token: str) -> str:
        if not token:
            self._fail("formula_unfinished")
        if not token[0].isalpha():
            self._fail("formula_unexpected", word=token)
        if fold(token) not in self.known:
            refuse_word(token, self.known, self.log, self._here())
            raise UnusableError
        return fold(token)


def known_quantities(scope: Scope) -> list[str]:
    return [*scope.keys_under("quantities", "remember"), *QUANTITIES]


class Arithmetic(Shape):
    kind = "formula"

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.number(node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", "number", minimum=-LARGEST_NUMBER, maximum=LARGEST_NUMBER)

    def build(self, setting: Setting, scope: Scope) -> Formula:
        if isinstance(setting.data, int | Fraction):
            return setting.data
        if len(str(setting.data)) > LONGEST:
            scope.log.error("formula_too_long", setting, n=LONGEST)
            raise UnusableError
        return _Parser(setting, scope.log, known_quantities(scope)).parse()
