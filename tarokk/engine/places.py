"""Which cards lie in each place, and what the words of the position mean just now."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from tarokk.engine.codes import one_of
from tarokk.engine.layout import Layout
from tarokk.engine.seating import Seats
from tarokk.model.card_sets import CardSet, Positional, resolved
from tarokk.model.cards import indices
from tarokk.model.numbers import Number, exact
from tarokk.model.scoring import Tariff


def _union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def _of(masks: Sequence[int], seats: Seats) -> int:
    whole = 0
    for seat in seats:
        whole |= masks[seat]
    return whole


def _under(masks: Mapping[int, int], seats: Seats) -> int:
    return _union(masks.get(seat, 0) for seat in seats)


def side_for_discard(tariff: Tariff, own: int, declarers: int | None, *, by_declarer: bool) -> int | None:
    """The side that a discard counts for, given the discarder's side and the declarer's."""
    if tariff.discards_for == "nobody":
        return None
    side = declarers if tariff.discards_for == "declarer" and declarers is not None else own
    is_partner = own == declarers and not by_declarer
    if tariff.discards_for == "opponents" or (is_partner and tariff.partners_discards_for == "opponents"):
        return int(not side)
    return side


def side_for_stock(tariff: Tariff, declarers: int | None) -> int | None:
    if tariff.stock_for == "nobody" or declarers is None:
        return None
    return declarers if tariff.stock_for == "declarer" else int(not declarers)


def set_aside(layout: Layout) -> list[tuple[int, int, bool]]:
    """Each discard and what is left of the stock, as (the side that it counts for, cards, is a discard)."""
    tariff, declarer = layout.game.plan.tariff, layout.declarer
    declarers = None if declarer is None else layout.side_of(declarer)
    aside = []
    for seat, cards in layout.discards.items():
        side = side_for_discard(tariff, layout.side_of(seat), declarers, by_declarer=seat == declarer)
        if side is not None:
            aside.append((side, cards, True))
    if layout.stock and (side := side_for_stock(tariff, declarers)) is not None:
        aside.append((side, sum(layout.stock), False))
    return aside


def pile_of(layout: Layout, side: int) -> int:
    aside = (cards for owner, cards, _ in set_aside(layout) if owner == side)
    return _of(layout.piles, layout.sides[side]) | _union(aside)


def points_of(layout: Layout, side: int) -> Number:
    plan, seats = layout.game.plan, layout.sides[side]
    cards = 0
    for seat in seats:
        cards |= layout.piles[seat]
    if not (layout.stock or layout.discards or plan.tariff.per_trick or layout.excused):
        return layout.trumps.points(cards)
    extra = plan.tariff.per_trick * sum([layout.tricks_won[seat] for seat in seats])
    for owner, aside, is_discard in set_aside(layout):
        if owner == side:
            cards |= aside
            extra += plan.tariff.for_discard * is_discard
    if layout.excused and plan.excuse.exchange:
        keeper, winner = layout.excused
        extra += plan.excuse.exchange * ((winner in seats) - (keeper in seats))
    return exact(layout.trumps.points(cards) + extra) if extra else layout.trumps.points(cards)


def plays_in_view(layout: Layout) -> dict[int, int]:
    """Each seat's card, with its copies, in the trick on the table or the one just gathered."""
    seats, codes = layout.tricks[-1][:2] if layout.is_gathered else (trick_seats(layout), layout.trick)
    return {seat: layout.game.bits[code] for seat, code in zip(seats, codes, strict=False)}


def lead_of(layout: Layout, codes: Sequence[str]) -> int:
    """The card led, with its copies. After an excuse that sets no suit, the next card is led too."""
    excuse, cards = layout.game.plan.excuse, [layout.game.bits[code] for code in codes[:2]]
    sets_no_suit = cards and cards[0] & excuse.card and not excuse.calls_for_trumps
    return _union(cards if sets_no_suit else cards[:1])


def tricks_won_by(layout: Layout, seats: Seats) -> Iterator[int]:
    """The cards of each of their tricks. Where a card has copies, the first ones stand for those played."""
    for _, codes, winner in layout.tricks:
        if winner in seats:
            cards = 0
            for code in codes:
                cards |= one_of(layout.game.bits[code] & ~cards)
            yield cards


def trick_seats(layout: Layout) -> Seats:
    return layout.seating.rounds.get(layout.leader, ())


_PLACES: dict[str, Callable[[Layout, Seats], int]] = {
    "hand": lambda layout, seats: _of(layout.hands, seats),
    "dealt": lambda layout, seats: _of(layout.dealt, seats),
    "bid_hand": lambda layout, seats: _of(layout.bid_hands or layout.hands, seats),
    "opening_hand": lambda layout, seats: _of(layout.opening_hands or layout.hands, seats),
    "played": lambda layout, seats: _union(map(layout.played_by, seats)),
    "played_before": lambda layout, seats: _union(map(layout.played_by, seats)) & layout.gone,
    "gone": lambda layout, _: layout.gone,
    "tricks": lambda layout, seats: _of(layout.piles, seats),
    "pile": lambda layout, seats: _union(
        pile_of(layout, side) for side, members in enumerate(layout.sides) if set(members) & set(seats)
    ),
    "discards": lambda layout, seats: _under(layout.discards, seats),
    "stock": lambda layout, _: sum(layout.stock),
    "first_stock": lambda layout, _: sum(layout.first_stock),
    "turned_up": lambda layout, _: layout.turned & sum(layout.stock),
    "trick": lambda layout, _: layout.on_table,
    "lead": lambda layout, _: lead_of(layout, layout.tricks[-1][1] if layout.is_gathered else layout.trick),
    "anywhere": lambda layout, _: layout.game.plan.in_play,
}


def cards_in(layout: Layout, place: str, seats: Seats) -> int:
    return _PLACES[place](layout, seats)


def _suits_of(layout: Layout, cards: int) -> int:
    return _union(layout.trumps.suit_of[card] for card in indices(cards))


def _printed_suits(layout: Layout, cards: int) -> int:
    deck = layout.game.plan.deck
    return _union(deck.of_suit(card.suit) for card in deck.among(cards))


def _unled_suits(layout: Layout, seats: Seats) -> int:
    tricks = [*(codes for _, codes, _ in layout.tricks), layout.trick]
    led = _suits_of(layout, _union(lead_of(layout, codes) for codes in tricks))
    return _union(layout.trumps.suits.values()) & ~led & ~layout.suits_named_as_led


def _shown_cards(layout: Layout, seats: Seats) -> int:
    own = (meld for meld in layout.melds if meld.seat in seats)
    return _union(meld.cards for meld in own if meld.played == layout.played_by(meld.seat))


_WORDS: dict[str, Callable[[Layout, Seats], int]] = {
    "trump_suit": lambda layout, _: layout.trumps.words["trump_suit"],
    "same_colour": lambda layout, _: layout.trumps.words["same_colour"],
    "suit_led": lambda layout, _: layout.lead[0],
    "winning_cards": lambda layout, _: layout.beating,
    "own_play": lambda layout, seats: _under(plays_in_view(layout), seats),
    "unled_suits": _unled_suits,
    "called_card": lambda layout, _: layout.called,
    "called_suit": lambda layout, _: _suits_of(layout, layout.called),
    "named_suit": lambda layout, _: layout.trumps.suits.get(layout.named_suit, 0),
    "turned_card": lambda layout, _: layout.turned,
    "turned_suit": lambda layout, _: _printed_suits(layout, layout.turned),
    "own_hand": _PLACES["hand"],
    "last_dealt": lambda layout, seats: _under(layout.last_dealt, seats),
    "dealt_cards": lambda layout, _: _union(layout.opening_hands or layout.hands),
    "drawn_cards": lambda layout, seats: layout.game.plan.deck.with_copies(_under(layout.drawn, seats)),
    "shown_cards": _shown_cards,
    "suit_received": lambda layout, seats: _suits_of(layout, sum(layout.unanswered.get(seats[0], ())[:1])),
    "pledged_card": lambda layout, _: layout.pledge.card if layout.pledge else 0,
}


def finder(cards: CardSet) -> Callable[[Layout, Seats], int]:
    """A function that gives the set's mask in any position."""
    match cards:
        case CardSet(mask, _, False, ()):
            return lambda layout, seats: mask
        case CardSet(mask, _, True, ()):
            return lambda layout, seats: mask | layout.trumps.cards
        case CardSet(0, _, False, (Positional(word, None),)):
            return _WORDS[word]
    return lambda layout, seats: mask_of(layout, cards, seats)


def mask_of(layout: Layout, cards: CardSet, seats: Seats) -> int:
    if not cards.moving:
        return cards.under(layout.trumps.cards)

    if isinstance(only := cards.moving[0], Positional) and only.nth is None and not cards.moving[1:]:
        return (
            cards.under(layout.trumps.cards) | _WORDS[only.word](layout, seats)
        ) & layout.game.plan.in_play

    def meaning(part: Positional) -> int:
        if part.nth is None:
            return _WORDS[part.word](layout, seats)
        called = layout.game.plan.deck.among(layout.called)[part.nth :][:1]
        return _suits_of(layout, sum(card.bit for card in called))

    return resolved(cards, layout.trumps.cards, meaning, layout.trumps.pick) & layout.game.plan.in_play
