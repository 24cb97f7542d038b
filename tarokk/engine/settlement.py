"""From what each side earned to what each seat scores."""

from collections.abc import Sequence
from fractions import Fraction

from tarokk.engine.facts import Facts
from tarokk.engine.result import ScoreLine
from tarokk.engine.seating import Seats
from tarokk.model.numbers import Number, exact
from tarokk.model.plan import Plan


def side_totals(sides: Sequence[Seats], lines: Sequence[ScoreLine]) -> list[Number]:
    """Each side's lines added up, leaving out what players hand to each other or score apart."""
    totals: list[Number] = [0] * len(sides)
    for line in lines:
        for side, seats in enumerate(sides):
            if line.seats and line.seats[0] in seats and not (line.payers or line.apart):
                totals[side] = exact(totals[side] + line.points)
    return totals


def settled(
    plan: Plan, facts: Facts, totals: Sequence[Number], payments: Sequence[ScoreLine]
) -> list[Number]:
    """From the sides' totals, and any lines that players pay each other directly."""
    settlement = plan.tariff.settlement
    if settlement == "declarers_write":
        own = facts.declarers_side
        totals = [2 * total - sum(totals) if side == own else 0 for side, total in enumerate(totals)]
    elif settlement != "none":
        everything = sum(totals)
        totals = [exact(total * len(totals) - everything) for total in totals]
    scores: list[Number] = [0] * plan.seats
    for side, seats in enumerate(facts.sides):
        total = exact(totals[side])
        for seat in seats:
            scores[seat] = total
    is_paid = settlement in ("paid", "paid_in_equal_shares")
    if is_paid and plan.teams in ("by_auction", "by_cards") and len(facts.sides) == 2:
        # Each opponent pays the difference; what the partners do not take is the declarer's.
        declarers, opponents = facts.sides
        has_leader = settlement == "paid" and plan.teams == "by_auction" and len(declarers) <= len(opponents)
        takers = declarers[:1] if has_leader else declarers
        pot = totals[0] * (len(opponents) - len(declarers) + len(takers))
        for seat in takers:
            scores[seat] = exact(Fraction(pot, len(takers)))
    for line in payments:
        for payer in line.payers:
            payment = Fraction(line.points, len(line.payers))
            scores[payer] = exact(scores[payer] - payment)
            scores[line.seats[0]] = exact(scores[line.seats[0]] + payment)
    return scores
