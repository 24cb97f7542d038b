"""The ways that a deal may go for a hand, from bad to good, and what they come to."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from statistics import NormalDist
from typing import NamedTuple

from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.imagining import Answers, Holding, Outcome, hand_answers, points_in_play
from tarokk.bots.payoff import payoff, wants_tricks
from tarokk.bots.study import likely_cards
from tarokk.bots.terms import Terms
from tarokk.engine.places import side_for_discard, side_for_stock

_CASES = 9
_ODDS = tuple((case + 0.5) / _CASES for case in range(_CASES))
_LUCK = tuple(map(NormalDist().inv_cdf, _ODDS))
_SHARE_SPREAD = 0.11
_TRICKS_PER_CARD_DRAWN = 0.32
# Against an average hand: a declarer chose to play, and a partner was called for a good card.
_DECLARER, _CALLED = 1.8, 1.3


class Forecast(NamedTuple):
    """The side's share of the tricks and of the card points, and the declarer's cards for the target."""

    trick_share: float
    point_share: float
    target_cards: float = 0.0
    wanted: bool = True


def forecast(terms: Terms, seat: int, holding: Holding, strengths: Mapping[int, float]) -> Forecast:
    """`strengths` is what the others' words say of their hands, where an average one is 1."""
    game, trumps, (size, tricks), hand = terms.game, terms.trumps, terms.length, holding.hand
    appraiser, side = appraiser_of(game, trumps, size), terms.sides[terms.side_of(seat)]
    unknown = max(size - hand.bit_count(), 0)
    exchanged = max(holding.drawing - unknown, 0)
    partners = _partners_part(terms, seat, strengths)
    if not wants_tricks(terms, seat):
        own = (appraiser.forced_tricks(hand, exchanged // 2) + unknown / game.active) / size
        own = min(own * (1.3 if seat == terms.declarer and len(terms.sides) == 2 else 1.0), 1.0)
        share = own + (1 - own) * partners
        return Forecast(share, share, wanted=False)
    own = appraiser.tricks(hand) + unknown / game.active + _TRICKS_PER_CARD_DRAWN * exchanged
    own = 1 / game.active + (min(own / size, 1.0) - 1 / game.active) * sqrt(size / tricks)
    trick_share = own + (1 - own) * partners
    held = float(trumps.points(hand)) / (points_in_play(game, terms.suit, 0) or 1.0)
    in_tricks = 0.75 * trick_share + 0.3 * (held + (1 - held) * partners) - 0.02
    aside = max(1 - tricks * game.active / game.plan.in_play.bit_count(), 0.0)
    banked = _part_set_aside(terms, seat, holding)
    point_share = (1 - aside * (banked is not None)) * in_tricks + aside * (banked or 0.0)
    target_cards, goal = 0.0, game.plan.tariff.goal
    if goal and goal.depends_on:
        cards = likely_cards(game, trumps, goal.depends_on)
        luck = aside + 0.08 if holding.drawing else 0.0
        ours = (cards & hand).bit_count() + (cards & ~hand).bit_count() * max(partners, luck)
        target_cards = ours if terms.declarer in side else cards.bit_count() - ours
    return Forecast(trick_share, point_share, target_cards)


def _partners_part(terms: Terms, seat: int, strengths: Mapping[int, float]) -> float:
    """Of the tricks that the player does not win."""
    side = terms.sides[terms.side_of(seat)]
    if len(side) == 1:
        return 0.0
    ours = everyone = 0.0
    for other in terms.seating.order:
        if other != seat:
            is_called = terms.game.plan.call is not None and other in terms.sides[0]
            usual = _DECLARER if other == terms.declarer else _CALLED if is_called else 1.0
            strength = (
                max(usual, strengths[other])
                if usual > 1 and other in strengths
                else strengths.get(other, usual)
            )
            everyone += strength
            ours += strength * (other in side)
    return ours / everyone


def _part_set_aside(terms: Terms, seat: int, holding: Holding) -> float | None:
    """The side's part of the cards that are in no trick; None if they count for nobody."""
    tariff, own, declarers = terms.game.plan.tariff, terms.side_of(seat), terms.declarers_side
    if declarers is None:
        return None
    aside = terms.game.plan.in_play.bit_count() - terms.length.tricks * terms.game.active
    left = min(holding.stock / aside, 1.0) if aside > 0 else 0.0
    discards = side_for_discard(tariff, declarers, declarers, by_declarer=True)
    stock = side_for_stock(tariff, declarers)
    if (discards is None or left == 1) and (stock is None or not left):
        return None
    return (1 - left) * (discards == own) + left * (stock == own)


def trick_spread(tricks: int) -> float:
    return 0.33 * sqrt(tricks)


def outcomes(terms: Terms, expected: Forecast, caution: float, answers: Answers) -> list[Outcome]:
    """Equally likely, worst first. `caution` shifts them all down by so many standard deviations."""
    tricks = terms.length.tricks
    total = points_in_play(terms.game, terms.suit, tricks)
    if not expected.wanted:
        counts = _rare_counts((expected.trick_share * tricks + 0.1) * exp(0.5 * caution), tricks)
        return [Outcome(count, round(total * count / tricks), 0, answers) for count in counts]
    mean, spread, found = expected.trick_share * tricks, trick_spread(tricks), []
    # Rounding the points to a few steps lets deals share their prices.
    step = max(round(total / 30), 1)
    for odds, luck in zip(_ODDS, _LUCK, strict=True):
        won = round(mean + (luck - caution) * spread)
        share = expected.point_share + (luck - caution) * _SHARE_SPREAD
        won = 0 if won < 0 else tricks if won > tricks else won
        points = step * round(total * (0 if share < 0 else 1 if share > 1 else share) / step)
        found.append(Outcome(won, points, int(expected.target_cards + odds), answers))
    return found


def _rare_counts(mean: float, most: int) -> list[int]:
    """Quantiles of a Poisson count, the highest first."""
    counts, count = [], 0
    total = term = exp(-mean)
    for odds in _ODDS:
        while total < odds and count < most:
            count += 1
            term *= mean / count
            total += term
        counts.append(count)
    return counts[::-1]


def mean_payoff(terms: Terms, seat: int, cases: Sequence[Outcome]) -> float:
    return sum([payoff(terms, seat, outcome) for outcome in cases]) / len(cases)


def expected_payoff(
    terms: Terms, seat: int, holding: Holding, strengths: Mapping[int, float], caution: float = 0.0
) -> float:
    """Among equal prices, the likelier outcome is a shade the better."""
    expected = forecast(terms, seat, holding, strengths)
    cases = outcomes(terms, expected, caution, hand_answers(terms, holding.hand))
    price = mean_payoff(terms, seat, cases)
    return price + abs(price) * 1e-3 * (expected.trick_share if expected.wanted else 1 - expected.trick_share)
