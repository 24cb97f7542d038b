"""A hand as a player holds it."""

from collections.abc import Sequence

from tarokk.mechanisms.setup import Setup
from tarokk.model.cards import Card


def sorted_hand(setup: Setup, hand: Sequence[str]) -> dict[str, list[Card]]:
    """Suit by suit, each from the card that ranks highest."""
    suits = {suit: [card for card in order if card.code in hand] for suit, order in setup.orders.items()}
    suits["fool"] = [card for card in setup.pack.among(setup.excuse) if card.code in hand]
    return {suit: cards for suit, cards in suits.items() if cards}
