"""Checks that counts mean what they seem to, and that a match can end."""

from collections.abc import Sequence
from fractions import Fraction

from tarokk.mechanisms.conditions.keys import COMPARISONS
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import SCORE_QUANTITIES, Expression, Operation
from tarokk.syntax.settings import Log

_EITHER = frozenset((1, -1))
_RESULTS = {"wins", "tricks_at_least", "points_at_least"}


def check_counts(setup: Setup, log: Log) -> None:
    """A count for the whole table is about all the players together, who win every trick and every point."""
    for count in (count for count in setup.remember if count.for_ == "table"):
        rule = count.becomes
        for case in (*rule.cases, *rule.plus) if rule and not rule.of else ():
            compared = {name for way in COMPARISONS for name, _ in getattr(case.when, way)}
            is_of_results = case.when.source.entries.keys() & _RESULTS or compared & {"tricks", "card_points"}
            if is_of_results and not case.when.of:
                log.warn("about_everyone_together", case.when.source, count.at("for"), key=count.id)


def check_match(setups: Sequence[Setup], log: Log) -> None:
    """Warns of a total to be reached in a direction in which no score ever goes."""
    for setup in setups:
        match = setup.match
        if match.until and not (match.deals or match.won_when or match.lost_when):
            same_table = [other for other in setups if other.seats == setup.seats]
            if not any((1 if match.until > 0 else -1) in _score_signs(other) for other in same_table):
                log.warn("endless_match", match.at("until"), n=match.until)


def _score_signs(setup: Setup) -> frozenset[int]:
    """The signs that a score other than 0 may have."""
    scoring = setup.scoring
    is_paid = any(line.announced or line.to in ("from_each", "from_declarer") for line in scoring.lines)
    if (
        is_paid
        or scoring.settlement != "none"
        or scoring.times != 1
        or setup.declarations
        or (setup.auction and setup.auction.last_seat)
    ):
        return _EITHER
    formulas = [formula for line in scoring.lines for formula in (line.worth, line.otherwise or 0)]
    return frozenset(sign for formula in formulas for sign in _signs(formula, setup))


def _signs(formula: Expression, setup: Setup) -> frozenset[int]:
    if isinstance(formula, int | Fraction):
        return frozenset([1 if formula > 0 else -1] if formula else [])
    if formula == "card_points":
        values = [n for suit in setup.trump_suits for n in card_values(setup, suit).values()]
        values += [setup.scoring.per_trick, setup.scoring.for_discard]
        return _EITHER if setup.tricks.fool.exchange else frozenset(1 if n > 0 else -1 for n in values if n)
    if not isinstance(formula, Operation):
        return frozenset([1]) if formula in SCORE_QUANTITIES else _EITHER
    terms = [
        frozenset(-one if sign == "-" else one for one in _signs(term, setup)) for sign, term in formula.terms
    ]
    if formula.is_sum:
        return frozenset().union(*terms)
    signs = frozenset([1])
    for term in terms:
        signs = frozenset(one * other for one in signs for other in term)
    return signs
