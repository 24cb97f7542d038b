"""Reads off the cards what conditions and quantities ask about places and tricks."""

from tarokk.engine.layout import Layout, PlayedTrick
from tarokk.engine.places import cards_in, lead_of, mask_of
from tarokk.engine.seating import Seats
from tarokk.engine.trumps import Trumps
from tarokk.model.card_sets import CardSet
from tarokk.model.expressions import CardsCaught, CardsIn, Feat, TricksThat
from tarokk.model.numbers import Number


def measure_cards(layout: Layout, probe: CardsIn, seats: Seats) -> Number:
    cards, there = mask_of(layout, probe.cards, seats), 0
    for place in probe.places:
        there |= cards_in(layout, place, seats)
    return measured(probe, cards, there, layout.trumps)


def measured(probe: CardsIn, cards: int, there: int, trumps: Trumps) -> Number:
    """Given the probe's cards, and those that lie in its places."""
    if probe.measure == "count":
        return (cards & there).bit_count()
    if probe.measure == "missing":
        return (cards & ~there).bit_count()
    if probe.measure == "points":
        return trumps.points(cards & there)
    length = 0
    for equals in (equals & cards for equals in trumps.ranked if equals & cards):
        if bool(equals & there) != (probe.measure == "run"):
            break
        length += 1
    return length


def _plays(layout: Layout, trick: PlayedTrick) -> dict[int, int]:
    """Each seat's card, with its copies."""
    return dict(zip(trick[0], map(layout.game.bits.__getitem__, trick[1]), strict=True))


def count_tricks(layout: Layout, probe: TricksThat, seats: Seats) -> int:
    tricks = list(enumerate(layout.tricks, 1))
    if probe.latest:
        tricks = tricks[-1:]
    if probe.numbers:
        last = len(layout.tricks) + max(layout.hands[seat].bit_count() for seat in layout.seating.order)
        numbers = {number if number > 0 else last + 1 + number for number in probe.numbers}
        tricks = [(number, trick) for number, trick in tricks if number in numbers]
    if probe.won_by != "anyone":
        tricks = [
            (number, trick) for number, trick in tricks if (trick[2] in seats) == (probe.won_by == "self")
        ]
    return sum(_fits(layout, probe, trick, seats) for _, trick in tricks)


def _fits(layout: Layout, probe: TricksThat, trick: PlayedTrick, seats: Seats) -> bool:
    plays, whole, own = _plays(layout, trick), 0, 0
    for seat, card in plays.items():
        whole |= card
        own |= card if seat in seats else 0

    def has(cards: int, wanted: CardSet) -> bool:
        return not wanted or bool(cards & mask_of(layout, wanted, seats))

    return (
        has(plays[trick[2]], probe.won_with)
        and has(lead_of(layout, trick[1]), probe.led_with)
        and has(own, probe.played)
        and has(whole, probe.holding_any)
        and not mask_of(layout, probe.holding, seats) & ~whole
        and (
            probe.points_at_least is None
            or sum(layout.trumps.points(card & -card) for card in plays.values()) >= probe.points_at_least
        )
    )


def _catches(layout: Layout, cards: int) -> list[tuple[int, int]]:
    """For each of the cards that another side took in a trick: the winner, and the winning card."""
    caught = []
    for trick in layout.tricks:
        winner, plays = trick[2], _plays(layout, trick)
        for seat, card in plays.items():
            if card & cards & ~layout.game.excuse and layout.side_of(seat) != layout.side_of(winner):
                caught.append((winner, plays[winner]))
    return caught


def count_caught(layout: Layout, probe: CardsCaught, seats: Seats) -> int:
    return sum(winner in seats for winner, _ in _catches(layout, mask_of(layout, probe.cards, seats)))


def achievers(layout: Layout, feat: Feat) -> frozenset[int]:
    """The sides that have brought the feat off."""
    sides, is_moving = [], feat.cards.moving
    cards = feat.cards.under(layout.trumps.cards)
    for side, seats in enumerate(layout.sides):
        if is_moving and seats:
            cards = mask_of(layout, feat.cards, seats)
        if cards and _achieves(layout, feat, cards, seats):
            sides.append(side)
    return frozenset(sides)


def _achieves(layout: Layout, feat: Feat, cards: int, seats: Seats) -> bool:
    if feat.kind == "captures_all":
        for seat in seats:
            cards &= ~layout.piles[seat]
        return not cards
    if feat.kind == "catches":
        caught = _catches(layout, cards)
        return any(winner in seats and (feat.by is None or card & feat.by.bit) for winner, card in caught)
    for trick in _last_tricks(layout):
        winner, players = trick[2], [seat for seat, card in _plays(layout, trick).items() if card & cards]
        if feat.kind == "last_trick_holds":
            achieved = bool(players) and winner in seats
        else:
            must_win = feat.kind == "wins_last_trick_with"
            achieved = any(seat in seats and (seat == winner) == must_win for seat in players)
        if achieved:
            return True
    return False


def _last_tricks(layout: Layout) -> list[PlayedTrick]:
    """None if play stopped early. When the excuse wins the last trick, the one before counts as last too."""
    if not layout.tricks or all(layout.hands[seat] for seat in layout.seating.order):
        return []
    seats, codes, winner = layout.tricks[-1]
    by_excuse = seats[0] == winner and layout.game.bits[codes[0]] & layout.game.excuse
    return layout.tricks[-2:] if by_excuse else layout.tricks[-1:]
