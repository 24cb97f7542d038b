"""The score lines, and how they are settled."""

from tarokk.mechanisms.conditions.compiling import compile_condition
from tarokk.mechanisms.scoring.keys import Announced, Line, Target
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import NEVER
from tarokk.model.scoring import Goal, ScoreRule, Stake, Tariff


def compile_tariff(setup: Setup) -> Tariff:
    scoring, discard, auction, target = setup.scoring, setup.discard, setup.auction, setup.scoring.target
    doubles = (setup.announcements.doubles if setup.announcements else ()) or (
        auction.doubles if auction else ()
    )
    voiding = setup.announcements.doubles_void if setup.announcements else None
    stock_for = discard.rest_counts_for
    if discard.by == "nobody" and discard.counts_for in ("declarer", "opponents"):
        stock_for = discard.counts_for
    return Tariff(
        lines=tuple(map(_line, scoring.lines)),
        feats=scoring.feats,
        counts_cards=scoring.counts_cards,
        per_trick=scoring.per_trick,
        for_discard=scoring.for_discard,
        discards_for=discard.counts_for,
        partners_discards_for=discard.partner_counts_for,
        stock_for=stock_for,
        goal=_goal(target) if target else None,
        factors=(1, *(double.times for double in doubles)),
        doubles_void=compile_condition(voiding, "announcements.doubles_void", absent=NEVER),
        forfeit=(auction.last_seat.pays_each or 0) if auction and auction.last_seat else 0,
        settlement=scoring.settlement,
        times=scoring.times,
        rounding=(scoring.round.way, scoring.round.to) if scoring.round else None,
    )


def _goal(target: Target) -> Goal:
    return Goal(target.points, target.depends_on, target.margin == "rounded_up", target.round_to)


def _stake(terms: Announced, path: str) -> Stake:
    return Stake(
        worth=terms.worth,
        cost=terms.cost,
        when=compile_condition(terms.when, f"{path}.announced.when"),
        shows_side=terms.shows_side,
        leads_first=terms.leads_first,
        not_after=terms.not_after,
        not_in_turn_with=terms.not_in_turn_with,
    )


def _line(line: Line) -> ScoreRule:
    path = f"scoring.lines.{line.id}"
    return ScoreRule(
        id=line.id,
        worth=line.worth,
        subject=line.for_,
        when=compile_condition(line.when, f"{path}.when"),
        unless=compile_condition(line.unless, f"{path}.unless"),
        only_if=compile_condition(line.only_if, f"{path}.only_if"),
        otherwise=line.otherwise,
        to=line.to,
        tally=(line.tally.counts, line.tally.every) if line.tally else None,
        stake=_stake(line.announced, path) if line.announced else None,
        may_be_doubled=line.may_be_doubled,
    )
