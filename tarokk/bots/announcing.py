"""Calling a partner, announcing bonuses, doubling, and declaring so many cards of a kind."""

from functools import cached_property, lru_cache
from math import prod

from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.bidding import NEVER, strengths_of
from tarokk.bots.forecast import forecaster_of
from tarokk.bots.imagining import Imagined, KnownCards
from tarokk.bots.options import SURELY
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import outcome_of, payoff
from tarokk.bots.prospects import Prospect
from tarokk.bots.study import IN_PILE, likely_cards, read_by, study_of
from tarokk.bots.terms import Terms
from tarokk.engine.game import Game
from tarokk.model.card_sets import CardSet
from tarokk.model.cards import indices
from tarokk.model.expressions import CardsIn, Feat, Probe, TricksThat
from tarokk.model.scoring import ACHIEVES

# In standard deviations. Speaking up tells the other side something, and a double shows strength.
_CAUTION = 0.9
_CAUTION_PER_DOUBLE = 0.7
# No bonus is announced with a smaller chance than this, whatever it pays.
_LONG_SHOT = 0.5
# As a share of the deal.
_HOPE = 0.05


@lru_cache(maxsize=1024)
def _feats_of(game: Game, id: str) -> tuple[tuple[int, Probe], ...]:
    """What a line asks of the cards, each with its place among the study's probes."""
    line, probes = (
        next((line for line in game.plan.tariff.lines if line.id == id), None),
        study_of(game).probes,
    )
    asked = dict.fromkeys(read_by(game.plan, [line.when] if line else []))
    return tuple((probes.index(part), part) for part in asked if isinstance(part, Probe))


class Talker:
    """Rates what can be said by the change that it makes to the expected score."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._terms = outlook, outlook.terms
        self._side, self._announced = self._terms.side_of(outlook.seat), dict(self._terms.announced)

    def rate(self, move: str) -> float:
        """Above 0 for what is worth saying."""
        outlook = self._outlook
        verb, _, name = move.partition(" ")
        if verb == "call":
            return self._rate_partner_card(name)
        if verb == "show":
            return -float(outlook.trumps.points(1 << outlook.game.index[name]))
        if verb == "contra":
            return self._doubling(*self._stake(*name.split()))
        if verb != "announce":
            return 0.0
        rules = outlook.game.plan.counted_hands
        for kind in rules.kinds if rules else ():
            if rules and kind.id == name:
                gain = float(kind.worth if outlook.game.plan.match.highest_wins else -kind.worth)
                is_in_doubt = rules.paid == "to_winners" and outlook.view.declarer != outlook.seat
                return gain * SURELY * (-1 if is_in_doubt and self._worth(self._terms) <= 0 else 1)
        return self._announcing(name)

    def _rate_partner_card(self, code: str) -> float:
        """A high card that someone else holds, best in a suit where the caller has points to bring home."""
        outlook = self._outlook
        card, trumps = outlook.game.index[code], outlook.trumps
        if (outlook.hand | outlook.located()[1]) >> card & 1:
            return -1000.0
        suit = trumps.suit_of[card]
        return float(trumps.points(outlook.hand & suit)) / 100 - (trumps.beaten_by[card] & suit).bit_count()

    def _stake(self, id: str, whose: str = "") -> tuple[str, int]:
        declarers = self._terms.declarers_side or 0
        if whose:
            return id, declarers if whose == "declarer" else 1 - declarers
        return next((stake for stake in self._announced if stake[0] == id), (id, declarers))

    def _announcing(self, id: str) -> float:
        terms, seat, feats = self._terms, self._outlook.seat, _feats_of(self._outlook.game, id)
        if not feats:
            return self._gain(terms.with_stake(id, self._side, 0)) if self._is_likely(id) else NEVER
        chance = prod(self._chance(feat) for _, feat in feats)
        if chance < _LONG_SHOT:
            return NEVER
        gain, usual = 0.0, outcome_of(terms, terms.length.tricks // 2, 0.55)
        for is_made, odds in ((True, chance), (False, 1 - chance)):
            answers = tuple(
                (place, is_made != _counts_missing(feat), _counts_missing(feat)) for place, feat in feats
            )
            outcome = usual._replace(answers=answers)
            said = payoff(terms.with_stake(id, self._side, 0), seat, outcome)
            gain += odds * (said - payoff(terms, seat, outcome))
        return gain or NEVER

    def _is_likely(self, id: str) -> bool:
        """Whether the line would be earned if the deal went a little better than expected."""
        terms, seat = self._terms, self._outlook.seat
        forecaster = forecaster_of(terms, seat)
        tricks, points, _ = forecaster.forecast(self._holding, self._strengths)
        luck = _HOPE if forecaster.wants_tricks else -_HOPE
        won = min(max(round((tricks + luck) * terms.length.tricks), 0), terms.length.tricks)
        scene = Imagined(terms, seat, outcome_of(terms, won, points + luck)).scene
        return bool(terms.game.evaluator(ACHIEVES + id)(scene, terms.sides[self._side]))

    def _doubling(self, id: str, side: int) -> float:
        """A bonus is doubled by a hand that can stop it. Nothing in one hand says that a misère will fail."""
        doubles, feats = self._announced.get((id, side), 0), _feats_of(self._outlook.game, id)
        if feats:
            return 1.0 if not doubles and any(self._stops(feat) for _, feat in feats) else NEVER
        if not forecaster_of(self._terms, self._outlook.seat).wants_tricks:
            return NEVER
        return self._gain(self._terms.with_stake(id, side, doubles + 1))

    def _gain(self, terms: Terms) -> float:
        return self._worth(terms) - self._worth(self._terms) or NEVER

    def _worth(self, terms: Terms) -> float:
        against = sum(side != self._side for _, side in self._announced)
        caution = _CAUTION + _CAUTION_PER_DOUBLE * (max(self._announced.values(), default=0) + against)
        return forecaster_of(terms, self._outlook.seat).worth(self._holding, self._strengths, caution)

    @cached_property
    def _holding(self) -> KnownCards:
        return Prospect.of(self._outlook).holding

    @cached_property
    def _strengths(self) -> dict[int, float]:
        return strengths_of(self._outlook, self._terms.suit)

    @cached_property
    def _trick_share(self) -> float:
        return forecaster_of(self._terms, self._outlook.seat).forecast(self._holding, self._strengths)[0]

    @cached_property
    def _winning(self) -> dict[int, float]:
        outlook = self._outlook
        return appraiser_of(outlook.game, outlook.trumps, self._terms.length.hand).chances(outlook.hand)

    def _cards(self, named: CardSet) -> int:
        return likely_cards(self._outlook.game, self._outlook.trumps, named)

    def _to_capture(self, feat: Probe) -> int:
        match feat:
            case Feat("captures_all", named):
                return self._cards(named)
            case CardsIn("missing", named, places) if IN_PILE.intersection(places):
                return self._cards(named)
        return 0

    def _for_last_trick(self, feat: Probe) -> int:
        match feat:
            case Feat("wins_last_trick_with" | "last_trick_holds", named):
                return self._cards(named)
            case TricksThat((-1,), won_by="self"):
                return self._cards(feat.won_with | feat.played)
        return 0

    def _chance(self, feat: Probe) -> float:
        """Nothing is announced that this does not know how to judge."""
        hand, trumps = self._outlook.hand, self._outlook.trumps
        if cards := self._to_capture(feat):
            return prod(
                max(self._winning.get(card, 1.0), self._trick_share)
                if hand >> card & 1
                else self._trick_share
                if trumps.beaten_by[card]
                else 0.3
                for card in indices(cards)
            )
        if self._for_last_trick(feat) & hand & trumps.cards:
            return min(max((self._spare_trumps - 0.5) / 3, 0.0), 1.0) * min(self._trick_share * 1.3, 1.0)
        return 0.0

    def _stops(self, feat: Probe) -> bool:
        if cards := self._to_capture(feat):
            return any(self._winning.get(card, 0) > 0.95 for card in indices(cards))
        return bool(self._for_last_trick(feat)) and self._spare_trumps > 1

    @property
    def _spare_trumps(self) -> float:
        """How many more trumps this hand has than the longest of the others is likely to."""
        outlook = self._outlook
        own = (outlook.hand & outlook.trumps.cards).bit_count()
        return own - (outlook.trumps.cards.bit_count() - own) / (outlook.game.active - 1) - 1


def _counts_missing(feat: Probe) -> bool:
    return isinstance(feat, CardsIn) and feat.measure == "missing"
