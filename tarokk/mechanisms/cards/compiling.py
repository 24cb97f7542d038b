"""The order and the values of the cards, under each choice of trumps."""

from collections.abc import Sequence

from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.setup import Setup
from tarokk.model.cards import Card
from tarokk.model.plan import Order


def opening_trumps(setup: Setup) -> str:
    return "none" if setup.trumps_change else setup.trump_suits[0]


def compile_orders(setup: Setup) -> dict[str, Order]:
    return {suit: _order(setup, suit) for suit in dict.fromkeys((opening_trumps(setup), *setup.trump_suits))}


def _order(setup: Setup, trump_suit: str) -> Order:
    trumps, equal = setup.trump_order(trump_suit), setup.cards_under(setup.ranking.equal, trump_suit)
    plain = {suit: [card for card in order if card not in trumps] for suit, order in setup.orders.items()}
    return Order(
        trumps=_strengths(trumps, equal),
        suits={suit: _strengths(cards, equal) for suit, cards in plain.items() if cards},
        values=card_values(setup, trump_suit),
    )


def _strengths(cards: Sequence[Card], equal: int) -> tuple[int, ...]:
    """Neighbours that are both `equal` share a place."""
    places: list[int] = []
    for card in cards:
        if places and card.bit & equal and places[-1] & equal:
            places[-1] |= card.twins
        else:
            places.append(card.twins)
    return tuple(places)
