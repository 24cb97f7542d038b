"""The share of a deal that a hand can expect for its side, and what that comes to."""

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.imagining import KnownCards, hand_answers, points_in_play
from tarokk.bots.prices import prices_of
from tarokk.bots.study import likely_cards, study_of
from tarokk.bots.terms import Terms
from tarokk.engine.places import side_for_discard, side_for_stock

_TRICKS_PER_CARD_DRAWN = 0.32
# Against an average hand: a declarer chose to play, and a partner was called for a good card.
_DECLARER, _LONE_DECLARER, _CALLED = 1.8, 2.4, 1.15
# Opponents who work together force more tricks on a player than rivals do.
_UNITED = 1.8


class Forecast(NamedTuple):
    """The side's share of the tricks and of the card points, and the declarer's cards for the target."""

    trick_share: float
    point_share: float
    target_cards: float = 0.0


class Forecaster:
    """`strengths` is what the others' words say of their hands, where an average one is 1."""

    def __init__(self, terms: Terms, seat: int) -> None:
        game, self._trumps = terms.game, terms.trumps
        self._terms, self._seat, self._side = terms, seat, terms.sides[terms.side_of(seat)]
        self._prices = prices_of(terms.seen_from(seat))
        self.wants_tricks = self._prices.is_wanted
        self._appraiser = appraiser_of(game, self._trumps, terms.length.hand)
        self._points = points_in_play(game, terms.suit, 0) or 1.0
        self._pack = game.plan.in_play.bit_count()
        self._aside = max(self._pack - terms.length.tricks * game.active, 0)
        goal = game.plan.tariff.goal
        self._target_cards = likely_cards(game, self._trumps, goal.depends_on) if goal else 0
        self._reads_hand = bool(study_of(game).hand_probes)

    def worth(self, holding: KnownCards, strengths: Mapping[int, float], caution: float) -> float:
        """Among equal prices, the likelier outcome is a shade the better."""
        tricks, points, target_cards = self.forecast(holding, strengths)
        answers = hand_answers(self._terms, holding.hand) if self._reads_hand else ()
        share = points if self._prices.goes_by_points else tricks
        price = self._prices.expected(share, target_cards, answers, caution)
        return price + abs(price) * 1e-3 * (share if self.wants_tricks else 1 - share)

    def forecast(self, holding: KnownCards, strengths: Mapping[int, float]) -> Forecast:
        terms, hand, (size, tricks) = self._terms, holding.hand, self._terms.length
        even, unknown = 1 / terms.game.active, max(size - hand.bit_count(), 0)
        exchanged = max(holding.drawing - unknown, 0)
        partners = self._partners_part(strengths) if len(self._side) > 1 else 0.0
        if not self.wants_tricks:
            own = (self._appraiser.forced_tricks(hand, exchanged // 2) + unknown * even) / size
            own = min(own * (_UNITED if self._seat == terms.declarer and len(terms.sides) == 2 else 1), 1.0)
            return Forecast(own + (1 - own) * partners, own + (1 - own) * partners)
        others_draw = holding.others_draw / max(terms.game.active - 1, 1) if exchanged else 0.0
        own = (
            self._appraiser.tricks(hand) + unknown * even + _TRICKS_PER_CARD_DRAWN * (exchanged - others_draw)
        )
        own = even + (min(own / size, 1.0) - even) * sqrt(size / tricks)
        trick_share = own + (1 - own) * partners
        held = float(self._trumps.points(hand)) / self._points
        in_tricks = 0.85 * trick_share + 0.25 * (held + (1 - held) * partners) - 0.03
        ours, counted = self._set_aside(holding, partners) if self._aside else (0.0, 0.0)
        target_cards = 0.0
        if cards := self._target_cards:
            luck = holding.drawing / self._pack + 0.08 if holding.drawing else 0.0
            held = (cards & hand).bit_count() + (cards & ~hand).bit_count() * max(partners, luck)
            target_cards = held if terms.declarer in self._side else cards.bit_count() - held
        return Forecast(trick_share, (1 - counted) * in_tricks + ours, target_cards)

    def _partners_part(self, strengths: Mapping[int, float]) -> float:
        """Of the tricks that the player does not win."""
        terms, ours, everyone = self._terms, 0.0, 0.0
        for other in terms.seating.order:
            if other == self._seat:
                continue
            strength = strengths.get(other, 1.0)
            if other == terms.declarer:
                strength = max(strength, _LONE_DECLARER if (other,) in terms.sides else _DECLARER)
            elif terms.game.plan.call and terms.declarer in self._side:
                # Any of them may be the partner, whatever they bid.
                strength = _CALLED if other in self._side else 1.0
            everyone += strength
            ours += strength * (other in self._side)
        return ours / everyone

    def _set_aside(self, holding: KnownCards, partners: float) -> tuple[float, float]:
        """Of the pack, the part that is in no trick and counts for the side, and that counts for anyone."""
        terms = self._terms
        tariff, own, declarers = terms.game.plan.tariff, terms.side_of(self._seat), terms.declarers_side
        if declarers is None:
            return 0.0, 0.0
        left = min(holding.stock, self._aside)
        by_others = min(holding.others_draw, self._aside - left)
        with_declarer = by_others * (partners if own == declarers else 1 / terms.game.active)
        heaps = (
            (left, side_for_stock(tariff, declarers)),
            (
                self._aside - left - by_others,
                side_for_discard(tariff, declarers, declarers, by_declarer=True),
            ),
            (with_declarer, side_for_discard(tariff, declarers, declarers, by_declarer=False)),
            (
                by_others - with_declarer,
                side_for_discard(tariff, int(not declarers), declarers, by_declarer=False),
            ),
        )
        ours = sum([cards for cards, side in heaps if side == own])
        return ours / self._pack, sum([cards for cards, side in heaps if side is not None]) / self._pack


forecaster_of = lru_cache(maxsize=2048)(Forecaster)
