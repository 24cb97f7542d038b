"""From what each side earned to what each seat scores."""

from collections.abc import Sequence
from fractions import Fraction

from tarokk.engine.facts import Facts
from tarokk.engine.result import ScoreLine
from tarokk.rules.setup import Setup
from tarokk.rules.tree import Number, exact


def side_totals(setup: Setup, facts: Facts, lines: Sequence[ScoreLine]) -> list[Number]:
    """Each side's lines added up, leaving out what players hand to each other directly."""
    earned: list[Number] = [0] * setup.seats
    for line in lines:
        if line.seats and not line.payers:
            earned[line.seats[0]] += line.points
    totals = []
    for seats in facts.sides:
        total: Number = 0
        for seat in seats:
            total += earned[seat]
        totals.append(exact(total))
    return totals


def settled(setup: Setup, facts: Facts, lines: Sequence[ScoreLine]) -> tuple[Number, ...]:
    totals, settlement = side_totals(setup, facts, lines), setup.scoring.settlement
    if settlement != "none":
        everything = sum(totals)
        totals = [exact(total * len(totals) - everything) for total in totals]
    scores: list[Number] = [0] * setup.seats
    for seats, total in zip(facts.sides, totals, strict=True):
        for seat in seats:
            scores[seat] = total
    if settlement != "none" and setup.teams == "by_auction":
        # Each opponent pays the difference; what the partners do not take is the declarer's.
        declarers, opponents = facts.sides
        in_equal_shares = settlement == "paid_in_equal_shares" or len(declarers) > len(opponents)
        takers = declarers if in_equal_shares else declarers[:1]
        pot = totals[0] * (len(opponents) - len(declarers) + len(takers))
        for seat in takers:
            scores[seat] = exact(Fraction(pot, len(takers)))
    for line in lines:
        for payer in line.payers:
            payment = Fraction(line.points, len(line.payers))
            scores[payer] = exact(scores[payer] - payment)
            scores[line.seats[0]] = exact(scores[line.seats[0]] + payment)
    return tuple(scores)
