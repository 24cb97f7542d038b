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
_TRICKS_PER_CARD_DRAWN = 0.32


class Forecast(NamedTuple):
    """The side's share of the tricks and of the card points, and the declarer's cards for the target."""

    trick_share: float
    point_share: float
    target_cards: float


def forecast(terms: Terms, seat: int, hand: int, *, before_drawing: bool = False) -> Forecast:
    """`before_drawing` is for a declarer who has yet to see the stock."""
    game, trumps, setup = terms.game, terms.trumps, terms.game.setup
    own, drawn = expected_tricks(game, trumps, hand, terms.tricks), _declarers_draw(terms)
    if before_drawing:
        others_draw = sum(setup.discard.shares[1:]) / (game.active - 1)
        own = min(max(own + _TRICKS_PER_CARD_DRAWN * (drawn - others_draw), 0), terms.tricks)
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
    held = float(trumps.points(hand)) / (float(trumps.points(setup.in_play)) or 1.0)
    in_tricks = 0.75 * trick_share + 0.3 * (held + (1 - held) * partners) - 0.02
    stock = setup.stock_size(terms.tricks) / len(game.cards)
    declarers_stock = stock if setup.discard.counts_for == "declarer" else drawn / len(game.cards)
    if setup.discard.counts_for == "opponents":
        declarers_stock = 0.0
    point_share = (1 - stock) * in_tricks + (declarers_stock if declaring else stock - declarers_stock)
    target_cards = 0.0
    if setup.scoring.target:
        cards = setup.scoring.target.depends_on.under(trumps.cards)
        luck = declarers_stock + 0.08 if before_drawing else 0.0
        ours = (cards & hand).bit_count() + (cards & ~hand).bit_count() * max(partners, luck)
        target_cards = ours if declaring else cards.bit_count() - ours
    return Forecast(trick_share, point_share, target_cards)


def _declarers_draw(terms: Terms) -> int:
    setup = terms.game.setup
    if setup.discard.by != "declarer":
        return 0
    return setup.discard.shares[0] if setup.discard.shares else setup.stock_size(terms.tricks)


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
