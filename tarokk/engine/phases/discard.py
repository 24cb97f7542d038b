"""Drawing from the stock, and putting as many cards away."""

from tarokk.engine.phase import Reasons, Refusal, rule_out
from tarokk.engine.phases.auction import judge_bid_on_trust
from tarokk.engine.sides import settle_sides
from tarokk.engine.state import State

_LAST_RESORT = Refusal("discard_last_resort", "discard.last_resort")


def first_to_draw(state: State) -> int | None:
    by = state.game.setup.discard.by
    return state.dealer if by == "dealer" else state.declarer if by == "declarer" else None


def begin(state: State) -> bool:
    first = first_to_draw(state)
    if first is not None:
        top = 0
        shares = state.game.setup.discard.shares or (len(state.stock),)
        for seat, share in zip(state.seating.rounds[first], shares, strict=False):
            if share:
                state.drawn[seat] = sum(state.stock[top : top + share])
                state.hands[seat] |= state.drawn[seat]
                top += share
        settle_sides(state)
    if state.on_trust:
        judge_bid_on_trust(state)
    return first is not None and not state.ending and state.go_round(tuple(state.drawn))


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    seat, trumps = state.turn, state.trumps.cards
    discard, names = state.game.setup.discard, state.game.discards
    hand = state.hands[seat]
    bars = [(discard.never.under(trumps), Refusal("discard_never", "discard.never"))]
    if state.promise:
        bars.append((state.promise.card, Refusal("discard_promised", "discard.promised")))
    if discard.only_if and not discard.only_if.holding.met_by(hand | state.discards.get(seat, 0), trumps):
        bars.append((discard.only_if.cards.under(trumps), Refusal("discard_only_if", "discard.only_if")))
    bars.append((discard.last_resort.under(trumps), _LAST_RESORT))
    allowed = hand
    for cards, refusal in bars:
        if allowed & ~cards or refusal is not _LAST_RESORT:
            if why is not None:
                rule_out(why, names[allowed & cards], *refusal)
            allowed &= ~cards
    return names[allowed]


def play(state: State, move: str) -> bool:
    seat = state.turn
    bit = state.game.discards.bits[move]
    state.hands[seat] ^= bit
    state.discards[seat] = state.discards.get(seat, 0) | bit
    if state.discards[seat].bit_count() < state.drawn[seat].bit_count() or state.go_round(state.waiting):
        return False
    settle_sides(state)
    return True
