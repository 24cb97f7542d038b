"""The moves that the card table offers as buttons, in their order, and those that it shows as barred."""

from collections.abc import Iterator, Sequence

from tarokk.engine.deal import Deal
from tarokk.engine.moves import verb_of
from tarokk.mechanisms.setup import Setup
from tarokk.studio.turns import refusal_of

_MOST_BIDS_AT_ONCE = 10


def menu(deal: Deal, setup: Setup, legal: Sequence[str]) -> list[str]:
    """Bids come last, since a long ladder would push a double out of sight."""
    moves = [*legal, *(_barred(deal, setup) if legal else ())]
    if deal.step == "auction":
        return sorted(moves, key=lambda move: (move != "pass", verb_of(move) == "bid"))
    places = {move: place for place, move in enumerate(_offers(deal, setup))}
    return sorted(moves, key=lambda move: places.get(move, len(places)))


def bid_levels(setup: Setup, moves: Sequence[str]) -> dict[str, str]:
    """Where many bids name a number and a suit, the number of each: it is chosen first."""
    ladder = setup.auction.ladder if setup.auction else ()
    levels = {move: str(bid.value) for bid in ladder if bid.suit and (move := f"bid {bid.id}") in moves}
    return levels if len(levels) > _MOST_BIDS_AT_ONCE else {}


def _offers(deal: Deal, setup: Setup) -> Iterator[str]:
    """All that the step in hand might ever allow."""
    yield "pass"
    choice = next((step.choose for step in setup.steps if deal.step == f"steps.{step.id}"), None)
    if choice:
        yield from (f"bid {id}" for id in choice.contracts)
        if choice.trumps:
            yield from (f"trump {setup.pack.letter_of(suit)}" for suit in setup.pack.suits)


def _barred(deal: Deal, setup: Setup) -> Iterator[str]:
    """Contracts that are used up, and what a duty forbids: a tap on one is answered with the rule."""
    for move in _offers(deal, setup):
        refusal = None if move in deal.legal_moves() else refusal_of(deal, move)
        if refusal and (verb_of(move) == "bid" or ".duties." in refusal.setting):
            yield move
