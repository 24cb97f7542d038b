"""A hand as a player holds it."""

from collections.abc import Sequence

from tarokk.mechanisms.setup import Setup
from tarokk.model.cards import Card


def sorted_hand(setup: Setup, hand: Sequence[str], trumps: str | None = None) -> dict[str, list[Card]]:
    """Suit by suit, each from the card that ranks highest, with every copy. `trumps` is as in a view."""
    own_trumps = (
        setup.trump_order(setup.pack.suit_called(trumps or "") or "none") if setup.ranking.trump_order else ()
    )
    orders = {
        suit: [card for card in order if card not in own_trumps] for suit, order in setup.orders.items()
    }
    orders["trump"] = [*own_trumps, *orders.get("trump", ())]
    orders["fool"] = list(setup.pack.among(setup.excuse))
    odd = setup.pack.among(setup.pack.of_suit("odd"))
    orders["odd"] = [card for card in odd if card not in own_trumps]
    suits = {
        suit: [card for card in order for code in hand if code == card.code] for suit, order in orders.items()
    }
    return {suit: cards for suit, cards in suits.items() if cards}
