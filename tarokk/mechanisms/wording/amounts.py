"""Formulas in words: as prose where they are simple, else as arithmetic over named quantities."""

from collections.abc import Callable

from tarokk.model.expressions import Formula, Operation
from tarokk.model.numbers import Number, size_of
from tarokk.text.message import Sayable, in_a_row, msg

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def arithmetic(formula: Formula, quantity: Callable[[str], Sayable] | None = None) -> Sayable:
    """Such as "(25 + margin) × multiplier"; `quantity` may put numbers in place of the names."""
    if isinstance(formula, str):
        return quantity(formula) if quantity else msg(f"quantity.{formula}")
    if not isinstance(formula, Operation):
        return formula
    parts: list[Sayable] = []
    for sign, term in formula.terms:
        words = arithmetic(term, quantity)
        if isinstance(term, Operation) and (term.is_sum or not formula.is_sum):
            words = msg("amount.bracketed", sum=words)
        if parts:
            parts += [_SIGNS[sign], words]
        else:
            parts.append(msg("amount.negated", amount=words) if sign == "-" else words)
    return in_a_row(parts)


def _linear(formula: Formula) -> list[tuple[Number, str]] | None:
    """The formula as a sum of multiples of quantities ("" for a plain number), if it is written so."""
    if not isinstance(formula, Operation):
        return [(1, formula)] if isinstance(formula, str) else [(formula, "")]
    terms = [(sign, _linear(term)) for sign, term in formula.terms]
    if formula.is_sum:
        if any(parts is None for _, parts in terms):
            return None
        return [(-n if sign == "-" else n, name) for sign, parts in terms for n, name in parts or ()]
    factor: Number = 1
    names = []
    for sign, parts in terms:
        if sign == "/" or parts is None or len(parts) > 1:
            return None
        factor *= parts[0][0]
        names += [parts[0][1]] if parts[0][1] else []
    return [(factor, names[0])] if len(names) == 1 else None


def _multiple(n: Number, quantity: str) -> Sayable:
    if not quantity:
        return msg("amount.points", n=n)
    if quantity in ("tricks", "bid", "extra_tricks"):
        return msg(f"amount.per.{quantity}", n=n)
    name = msg(f"amount.whole.{quantity}")
    return msg("amount.as_many", quantity=name) if n == 1 else msg("amount.times", n=n, quantity=name)


def amount(formula: Formula) -> tuple[bool, Sayable]:
    """Whether it is a loss, and how many points, as the object of "scores" or "loses"."""
    terms = _linear(formula)
    if terms is None:
        return False, msg("amount.formula", formula=arithmetic(formula))
    is_loss = terms[0][0] < 0
    words = _multiple(size_of(terms[0][0]), terms[0][1])
    if len(terms) > 3:
        return False, msg("amount.formula", formula=arithmetic(formula))
    match terms:
        case [(1, "card_points" | "contract" | "margin" | "tricks" as whole), (less, "")] if less < 0:
            return False, msg("amount.less_points", quantity=msg(f"amount.whole.{whole}"), n=-less)
    for n, quantity in terms[1:]:
        joined = "amount.plus" if (n < 0) == is_loss else "amount.minus"
        words = msg(joined, first=words, second=_multiple(size_of(n), quantity))
    return is_loss, words


def gain(formula: Formula) -> Sayable:
    """How many points, where the sentence cannot turn into one about losing."""
    is_loss, words = amount(formula)
    return msg("amount.formula", formula=arithmetic(formula)) if is_loss else words
