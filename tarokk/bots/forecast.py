"""The ways that a deal may go for a hand, from bad to good, as facts that the scorer can price."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from tarokk.bots.appraisal import expected_tricks
from tarokk.bots.payoff import Terms, imagined, payoff
from tarokk.engine.facts import Facts

_CASES = 9
LUCK = tuple(NormalDist().inv_cdf((case + 0.5) / _CASES) for case in range(_CASES))
_SHARE_SPREAD = 0.11


class Forecast(NamedTuple):
    """The player's own tricks, and the side's share of the tricks and of the card points."""

    tricks: float
    trick_share: float
    point_share: float
    target_cards: float


def forecast(terms: Terms, seat: int, hand: int, *, to_draw: int = 0, banked: int = 0) -> Forecast:
    """`to_draw` is how many cards are still to be exchanged, and `banked` the cards already put away."""
    game, trumps, setup = terms.game, terms.trumps, terms.game.setup
    own = expected_tricks(game, trumps, hand, terms.tricks)
    own = min(own + to_draw * 0.9 / game.active, terms.tricks)
    side = terms.sides[terms.side_of(seat)]
    declaring = terms.declarer in side
    # A declarer chose to play, and a partner was called for a good card: neither has an average hand.
    weights = {
        other: 1.8 if other == terms.declarer else 1.3 if other in terms.sides[0] and setup.call else 1.0
        for seats in terms.sides
        for other in seats
        if other != seat
    }
    partners = sum(weights.get(other, 0) for other in side) / sum(weights.values())
    trick_share = own / terms.tricks + (1 - own / terms.tricks) * partners
    total = float(trumps.points(setup.in_play)) or 1.0
    held = float(trumps.points(hand | banked)) / total + to_draw / len(game.cards)
    stock = setup.stock_size(terms.tricks) / len(game.cards)
    if setup.discard.by == "nobody" and setup.discard.counts_for == (
        "declarer" if declaring else "opponents"
    ):
        held += stock
    point_share = 0.7 * trick_share + 0.45 * (held + (1 - held) * partners) - 0.05
    target_cards = 0.0
    if setup.scoring.target:
        cards = setup.scoring.target.depends_on.under(trumps.cards)
        ours = (cards & hand).bit_count() + (cards & ~hand).bit_count() * (
            partners + to_draw / len(game.cards)
        )
        target_cards = ours if declaring else cards.bit_count() - ours
    return Forecast(own, trick_share, point_share, target_cards)


def cases(terms: Terms, seat: int, expected: Forecast, caution: float = 0.0) -> Iterator[Facts]:
    """Equally likely deals, worst first. `caution` shifts them all down by so many standard deviations."""
    side = terms.sides[terms.side_of(seat)]
    for case, luck in enumerate(LUCK):
        luck -= caution
        tricks = round(expected.trick_share * terms.tricks + luck * trick_spread(terms.tricks))
        tricks = min(max(tricks, 0), terms.tricks)
        won = {member: (tricks + place) // len(side) for place, member in enumerate(side)}
        facts = imagined(terms, seat, won, min(max(expected.point_share + luck * _SHARE_SPREAD, 0), 1))
        facts.target_cards = int(expected.target_cards + (case + 0.5) / _CASES)
        yield facts


def trick_spread(tricks: int) -> float:
    return 0.33 * sqrt(tricks)


def expected_payoff(terms: Terms, seat: int, expected: Forecast, caution: float = 0.0) -> float:
    return sum(payoff(terms, facts, seat) for facts in cases(terms, seat, expected, caution)) / _CASES
