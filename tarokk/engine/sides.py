"""Who plays with whom, and who can know it."""

from tarokk.engine.state import State


def settle_sides(state: State) -> None:
    """Where the auction makes the sides, the declarer's comes first, with whoever holds a called card."""
    if state.game.setup.teams == "by_auction" and state.declarer is not None:
        others = state.seating.rounds[state.declarer][1:]
        partners = tuple(seat for seat in others if state.hands[seat] & state.called)
        state.sides = ((state.declarer, *partners), tuple(seat for seat in others if seat not in partners))


def shown_stock(state: State) -> int:
    """The cards of the stock that everyone has seen."""
    setup = state.game.setup
    if setup.discard.stock_shown and (state.drawn or (setup.discard.by == "nobody" and state.opening_hands)):
        return sum(state.stock)
    return state.stock[0] if setup.trumps == "turned_up" else 0


def shown_discards(state: State, seat: int) -> int:
    discard = state.game.setup.discard
    is_first = seat == (state.dealer if discard.by == "dealer" else state.declarer)
    return state.discards.get(seat, 0) & discard.shown.under(state.trumps.cards) if is_first else 0


def known_sides(state: State, viewer: int | None) -> dict[int, int]:
    """The side of each seat that the viewer can be sure of; with no viewer, that everyone can."""
    setup, declarer = state.game.setup, state.declarer
    if setup.teams == "by_auction" and declarer is None:
        return {}
    truth = {seat: side for side, seats in enumerate(state.sides) for seat in seats}
    if setup.call is None or declarer is None:
        return truth
    known = {declarer}
    if state.called.bit_count() < setup.call.count:
        return {declarer: 0}
    known |= state.talk.shown | ({viewer} & truth.keys() if viewer is not None else set())
    traced = shown_stock(state)
    for seat in truth:
        seen = _seen_with(state, seat, viewer) & state.called
        traced |= seen
        if seen & ~state.discards.get(seat, 0):
            known.add(seat)
    untraced = (state.called & ~traced).bit_count()
    unexplained = [
        seat
        for seat in known
        if truth[seat] == 0 and seat != declarer and not _seen_with(state, seat, viewer) & state.called
    ]
    if untraced <= len(unexplained) or (len(known) == len(truth) - 1 and _partner_is_certain(state)):
        return truth
    return {seat: truth[seat] for seat in known}


def _seen_with(state: State, seat: int, viewer: int | None) -> int:
    """The cards that the viewer knows the seat to hold or to have held."""
    played = state.opening_hands[seat] & ~state.hands[seat] if state.opening_hands else 0
    if seat == viewer:
        return state.hands[seat] | played | state.discards.get(seat, 0)
    promised = state.promise.card if state.promise and state.promise.seat == seat else 0
    return played | promised | state.shown.get(seat, 0) | shown_discards(state, seat)


def _partner_is_certain(state: State) -> bool:
    """Whether all can tell that the one called card is with a player whose side is still unknown."""
    call, discard, trumps = state.game.setup.call, state.game.setup.discard, state.trumps.cards
    assert call
    might_be_own = {"any": state.called, "first_only": call.cards[0].under(trumps), "never": 0}[call.own_card]
    counted = discard.counted.under(trumps)
    might_be_discarded = state.called & ~counted or any(
        cards & counted for seat, cards in state.discards.items() if seat != state.declarer
    )
    return (
        call.count == 1
        and call.when == "with_announcements"
        and discard.by == "declarer"
        and not (state.called & might_be_own or might_be_discarded)
        and all(state.side_of(seat) == 1 for seat in state.talk.shown - {state.declarer})
    )
