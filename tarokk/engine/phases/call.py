"""The declarer calls a card, whose holder is the secret partner."""

from tarokk.engine.phase import Reasons, rule_out
from tarokk.engine.sides import settle_sides
from tarokk.engine.state import State


def is_due(state: State, moment: str) -> bool:
    call = state.game.setup.call
    return call is not None and call.when == moment and state.called.bit_count() < call.count


def begin(state: State) -> bool:
    return (
        is_due(state, "before_discard") and state.declarer is not None and state.go_round((state.declarer,))
    )


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    game, seat, trumps = state.game, state.turn, state.trumps.cards
    call = game.setup.call
    assert call
    own = state.hands[seat] | state.discards.get(seat, 0)
    if state.promise and state.promise.seat != seat and not state.called:
        if why is not None:
            rule_out(
                why, game.calls[game.setup.in_play ^ state.promise.card], "call_promised", "call.promised"
            )
        return game.calls[state.promise.card]
    offered = 0
    for step in call.cards:
        offered |= step.under(trumps)
        if step.under(trumps) & ~own & ~state.called:
            break
    if call.free and any(
        cards & call.free.after_discard_of.under(trumps)
        for other, cards in state.discards.items()
        if other != seat
    ):
        offered |= call.free.cards.under(trumps)
    own_allowed = {"any": own, "first_only": call.cards[0].under(trumps), "never": 0}[call.own_card]
    allowed = offered & ~state.called & (~own | own_allowed)
    if why is not None:
        rule_out(why, game.calls[offered & own & ~allowed & ~state.called], "call_own", "call.own_card")
        rule_out(why, game.calls[game.setup.in_play & ~allowed], "call", "call.cards")
    return game.calls[allowed]


def play(state: State, move: str) -> bool:
    state.called |= state.game.calls.bits[move]
    settle_sides(state)
    return not is_due(state, "before_discard")
