"""Who plays with whom, and who can know it."""

from collections.abc import Collection

from tarokk.engine.layout import Layout
from tarokk.engine.places import mask_of
from tarokk.engine.seating import Seats


def _team_cards(layout: Layout) -> int:
    """The cards whose holders are on the first side."""
    plan = layout.game.plan
    return layout.trumps.mask(plan.team_cards) if plan.teams == "by_cards" else layout.called


def settle_sides(layout: Layout) -> None:
    """Unless the teams are fixed, the declarer's side comes first, with whoever holds a called card."""
    if layout.game.plan.teams in ("none", "opposite"):
        layout.sides = layout.game.seatings[layout.dealer].sides
        return
    teams, seating, declarer = layout.game.plan.teams, layout.game.seatings[layout.dealer], layout.declarer
    hands, cards = layout.opening_hands or layout.hands, _team_cards(layout)
    if layout.sides_shown and not layout.opening_hands:
        # A side that was shown before a call, or before cards moved, may have changed unseen.
        layout.sides_shown = frozenset()
    if teams == "by_cards":
        seats = seating.order
        first = [seat for seat in seats if hands[seat] & cards]
    elif teams == "by_auction" and declarer is not None:
        seats = seating.rounds[declarer]
        first = [seat for seat in seats if seat in (declarer, *layout.partners) or hands[seat] & cards]
    else:
        layout.sides = seating.sides
        return
    layout.sides = divided(seats, first)


def divided(seats: Seats, first: Collection[int]) -> tuple[Seats, Seats]:
    return tuple(seat for seat in seats if seat in first), tuple(seat for seat in seats if seat not in first)


def show_side(layout: Layout, seat: int) -> None:
    if seat not in known_sides(layout, None):
        layout.report("side", seat, other=layout.side_of(seat))
    layout.sides_shown |= {seat}


def known_sides(layout: Layout, viewer: int | None) -> dict[int, int]:
    """The side of each seat that the viewer can be sure of; with no viewer, that everyone can."""
    plan, declarer = layout.game.plan, layout.declarer
    if plan.teams == "by_auction" and declarer is None:
        return {}
    truth = {seat: side for side, seats in enumerate(layout.sides) for seat in seats}
    if plan.teams == "by_cards":
        declarer = None
    elif plan.call is None or declarer is None or plan.teams != "by_auction":
        return truth
    elif len(plan.deck.among(layout.called)) < plan.call.count:
        return {declarer: 0}
    cards = _team_cards(layout)
    known = {seat for seat in (declarer, viewer, *layout.partners, *layout.sides_shown) if seat in truth}
    # A card that all saw in the stock is traced only while it lies there, or if the declarer drew it.
    traced = layout.stock_seen & (
        sum(layout.stock) | (0 if declarer is None else layout.drawn.get(declarer, 0))
    )
    seen = {seat: _seen_with(layout, seat, viewer) & cards for seat in truth}
    for seat in truth:
        traced |= seen[seat]
        if seen[seat] & ~layout.discards.get(seat, 0):
            known.add(seat)
    untraced = (cards & ~traced).bit_count()
    told = (declarer, *layout.partners)
    unexplained = [
        seat for seat in truth if seat in known and not (truth[seat] or seat in told or seen[seat])
    ]
    if untraced <= len(unexplained) or (len(known) == len(truth) - 1 and _partner_is_certain(layout)):
        return truth
    return {seat: side for seat, side in truth.items() if seat in known}


def _seen_with(layout: Layout, seat: int, viewer: int | None) -> int:
    """The cards that the viewer knows the seat to hold or to have held."""
    if seat == viewer:
        return layout.hands[seat] | layout.played_by(seat) | layout.discards.get(seat, 0)
    pledged = layout.pledge.card if layout.pledge and layout.pledge.seat == seat else 0
    return layout.played_by(seat) | pledged | layout.exposed.get(seat, 0)


def _partner_is_certain(layout: Layout) -> bool:
    """Whether all can tell that the one called card is with a player whose side is still unknown."""
    call, declarer = layout.game.plan.call, layout.declarer
    if call is None or call.told is None or call.count > 1 or declarer is None or layout.stock:
        return False
    might_be_own = layout.called & mask_of(layout, call.own, (declarer,))
    might_be_discarded = layout.called & ~layout.trumps.mask(call.told) or any(layout.counted.values())
    all_shown_oppose = all(layout.side_of(seat) == 1 for seat in layout.sides_shown - {declarer})
    return not (might_be_own or might_be_discarded) and all_shown_oppose
