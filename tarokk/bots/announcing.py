"""Announcing bonuses, doubling, and declaring cards in hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tarokk.bots.appraisal import winning_chances
from tarokk.bots.bidding import rate_partner_card, terms_of
from tarokk.bots.forecast import LUCK, cases, forecast
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import payoff
from tarokk.engine.facts import Facts
from tarokk.model.cards import indices
from tarokk.model.expressions import Feat

# In standard deviations. Speaking up tells the other side something, and a double shows strength.
_CAUTION = 0.6
_CAUTION_PER_DOUBLE = 0.7
_FIRST = 1e9


class Talker:
    """Rates what can be said by the change that it makes to the expected score."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._terms = outlook, terms_of(outlook)
        self._side = self._terms.side_of(outlook.seat)
        self._announced = {
            (id, 1 if side is None else side): doubles for id, side, doubles in outlook.view.announced
        }

    def rate(self, move: str) -> float:
        """Above 0 for what is worth saying."""
        verb, _, name = move.partition(" ")
        if verb == "call":
            return rate_partner_card(self._outlook, name)
        if verb == "show":
            return -float(self._outlook.trumps.points(self._outlook.game.bits[name]))
        if verb == "contra":
            stake = self._stake(*name.split())
            return self._gain({stake: self._announced.get(stake, 0) + 1})
        if verb != "announce":
            return 0.0
        rules = self._outlook.game.setup.declarations
        for kind in rules.kinds if rules else ():
            if kind.id == name:
                return self._rate_declaration(float(kind.worth))
        return self._gain({(name, self._side): 0})

    def _rate_declaration(self, worth: float) -> float:
        setup = self._outlook.game.setup
        assert setup.declarations
        gain = worth if setup.match.winner == "highest" else -worth
        if setup.declarations.paid == "to_winners" and self._outlook.view.declarer != self._outlook.seat:
            gain *= 1 if self._as_it_stands > 0 else -1
        return gain * _FIRST

    def _stake(self, id: str, whose: str = "") -> tuple[str, int]:
        assert self._terms.declarer is not None
        declarers = self._terms.side_of(self._terms.declarer)
        if whose:
            return id, declarers if whose == "declarer" else 1 - declarers
        return next((stake for stake in self._announced if stake[0] == id), (id, declarers))

    def _gain(self, change: dict[tuple[str, int], int]) -> float:
        return self._payoff(self._announced | change) - self._as_it_stands

    @cached_property
    def _as_it_stands(self) -> float:
        return self._payoff(self._announced)

    def _payoff(self, announced: dict[tuple[str, int], int]) -> float:
        seat = self._outlook.seat
        return sum(payoff(self._terms, replace(facts, announced=announced), seat) for facts in self._cases)

    @cached_property
    def _cases(self) -> Sequence[Facts]:
        outlook, terms = self._outlook, self._terms
        expected = forecast(terms, outlook.seat, outlook.hand)
        against = sum(side != self._side for _, side in self._announced)
        caution = _CAUTION + _CAUTION_PER_DOUBLE * (max(self._announced.values(), default=0) + against)
        imagined = list(cases(terms, outlook.seat, expected, caution))
        scoring = terms.game.setup.scoring
        claimed = {
            feat: side
            for id, side in self._announced
            if side != self._side
            for feat in scoring.line(id).when.feats
        }
        chances = {feat: self._chance(feat, expected.trick_share) for feat in scoring.feats}
        for case, facts in enumerate(imagined):
            needed = 1 - (case + 0.5) / len(LUCK)
            feats = {feat: frozenset({self._side}) for feat, chance in chances.items() if chance > needed}
            # The other side is believed, unless this hand can stop it.
            theirs = {feat: frozenset({side}) for feat, side in claimed.items() if not self._stops(feat)}
            facts.feats = feats | theirs
        return imagined

    @cached_property
    def _winning(self) -> dict[int, float]:
        outlook = self._outlook
        return winning_chances(outlook.game, outlook.trumps, outlook.hand, outlook.tricks)

    def _chance(self, feat: Feat, trick_share: float) -> float:
        outlook = self._outlook
        cards, trumps = feat.cards.under(outlook.trumps.cards), outlook.trumps.cards
        if feat.kind == "captures_all":
            chance = 1.0
            for card in indices(cards):
                if card in self._winning:
                    chance *= max(self._winning[card], trick_share)
                else:
                    chance *= trick_share if outlook.trumps.beaten_by[card] else 0.3
            return chance
        if feat.kind in ("wins_last_trick_with", "last_trick_holds") and cards & outlook.hand & trumps:
            return min(max((self._spare_trumps - 0.5) / 3, 0.0), 1.0) * min(trick_share * 1.3, 1.0)
        return 0.0

    def _stops(self, feat: Feat) -> bool:
        cards = feat.cards.under(self._outlook.trumps.cards)
        if feat.kind == "captures_all":
            return any(self._winning.get(card, 0) > 0.95 for card in indices(cards))
        return feat.kind == "wins_last_trick_with" and self._spare_trumps > 1

    @property
    def _spare_trumps(self) -> float:
        """How many more trumps this hand has than the longest of the others is likely to."""
        outlook = self._outlook
        own = (outlook.hand & outlook.trumps.cards).bit_count()
        return own - (outlook.trumps.cards.bit_count() - own) / (outlook.game.active - 1) - 1
