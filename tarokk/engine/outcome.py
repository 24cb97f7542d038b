"""Reads the facts off a deal that is over."""

from tarokk.engine.facts import Facts
from tarokk.engine.layout import EMPTY
from tarokk.engine.places import points_of
from tarokk.engine.probes import achievers
from tarokk.engine.stages.counted_hands import declarable
from tarokk.engine.state import State


def facts_of(state: State) -> Facts:
    plan, sides = state.game.plan, state.sides
    facts = Facts(
        sides,
        [0] * len(sides),
        state.tricks_won,
        state.declarer,
        state.contract,
        state.bids,
        0,
        EMPTY,
        state.announced,
        state.declared,
        EMPTY,
        state.carried,
        state.ending == "forfeited",
        state.dealer,
        state.number,
        state.trumps.suit,
        state.promise,
        state.deeds,
        state.observe,
    )
    if facts.forfeited:
        return facts
    tariff = plan.tariff
    if tariff.counts_cards:
        facts.card_points = [points_of(state, side) for side in range(len(sides))]
    if tariff.feats:
        facts.feats = {feat: achievers(state, feat) for feat in tariff.feats}
    if tariff.goal:
        facts.target_cards = state.target_cards
    if plan.counted_hands and plan.counted_hands.partner_pays_undeclared:
        hands = state.opening_hands or state.hands
        quiet = [seat for seat in state.seating.order if seat not in state.declared]
        held = {seat: declarable(state, seat, hands[seat]) for seat in quiet}
        facts.undeclared = {
            seat: max(kinds, key=lambda kind: kind.worth) for seat, kinds in held.items() if kinds
        }
    return facts
