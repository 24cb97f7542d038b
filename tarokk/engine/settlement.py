"""From what each side earned to what each seat scores."""

from collections.abc import Sequence
from fractions import Fraction

from tarokk.engine.facts import Facts
from tarokk.engine.result import ScoreLine
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact


def side_totals(sides: Sequence[tuple[int, ...]], lines: Sequence[ScoreLine]) -> list[Number]:
    """Each side's lines added up, leaving out what players hand to each other directly."""
    totals: list[Number] = [0] * len(sides)
    for line in lines:
        for side, seats in enumerate(sides):
            if line.seats and line.seats[0] in seats and not line.payers:
                totals[side] = exact(totals[side] + line.points)
    return totals


def settled(
    setup: Setup, facts: Facts, totals: Sequence[Number], lines: Sequence[ScoreLine]
) -> tuple[Number, ...]:
    """From the sides' totals, and any lines that players pay each other directly."""
    settlement = setup.scoring.settlement
    if settlement != "none":
        everything = sum(totals)
        totals = [exact(total * len(totals) - everything) for total in totals]
    scores: list[Number] = [0] * setup.seats
    for side, seats in enumerate(facts.sides):
        total = exact(totals[side])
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
