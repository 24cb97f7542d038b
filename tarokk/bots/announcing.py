"""Calling a partner, announcing bonuses, doubling, and declaring so many cards of a kind."""

from functools import cached_property

from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.bidding import NEVER, strengths_of
from tarokk.bots.forecast import forecast, mean_payoff, outcomes
from tarokk.bots.imagining import Outcome, hand_answers
from tarokk.bots.options import SURELY
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import wants_tricks
from tarokk.bots.prospects import Prospect
from tarokk.bots.study import likely_cards
from tarokk.bots.terms import Terms
from tarokk.model.cards import indices
from tarokk.model.expressions import Feat, walk

# In standard deviations. Speaking up tells the other side something, and a double shows strength.
_CAUTION = 0.8
_CAUTION_PER_DOUBLE = 0.7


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
            if not wants_tricks(self._terms, outlook.seat):
                return NEVER
            stake = self._stake(*name.split())
            return self._gain(self._terms.with_stake(*stake, self._announced.get(stake, 0) + 1))
        if verb != "announce":
            return 0.0
        rules = outlook.game.plan.counted_hands
        for kind in rules.kinds if rules else ():
            if rules and kind.id == name:
                gain = float(kind.worth if outlook.game.plan.match.highest_wins else -kind.worth)
                is_in_doubt = rules.paid == "to_winners" and outlook.view.declarer != outlook.seat
                return gain * SURELY * (-1 if is_in_doubt and self._as_it_stands <= 0 else 1)
        return self._gain(self._terms.with_stake(name, self._side, 0))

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

    def _gain(self, terms: Terms) -> float:
        return mean_payoff(terms, self._outlook.seat, self._cases) - self._as_it_stands or NEVER

    @cached_property
    def _as_it_stands(self) -> float:
        return mean_payoff(self._terms, self._outlook.seat, self._cases)

    @cached_property
    def _cases(self) -> list[Outcome]:
        outlook, terms = self._outlook, self._terms
        holding = Prospect.of(outlook).holding
        expected = forecast(terms, outlook.seat, holding, strengths_of(outlook, terms.suit))
        theirs = {id for id, side in self._announced if side != self._side}
        caution = _CAUTION + _CAUTION_PER_DOUBLE * (max(self._announced.values(), default=0) + len(theirs))
        cases = outcomes(terms, expected, caution, hand_answers(terms, holding.hand))
        claimed = {
            part for line in terms.game.plan.tariff.lines if line.id in theirs for part in walk(line.when)
        }
        # The other side is believed, unless this hand can stop it.
        odds = [
            (place, self._chance(probe, expected.trick_share), probe in claimed and not self._stops(probe))
            for place, probe in enumerate(outlook.study.probes)
            if isinstance(probe, Feat) or probe in claimed
        ]
        return [
            case._replace(
                answers=case.answers
                + tuple((place, chance > 1 - (at + 0.5) / len(cases), lost) for place, chance, lost in odds)
            )
            for at, case in enumerate(cases)
        ]

    @cached_property
    def _winning(self) -> dict[int, float]:
        outlook = self._outlook
        return appraiser_of(outlook.game, outlook.trumps, self._terms.length.hand).chances(outlook.hand)

    def _chance(self, feat: object, trick_share: float) -> float:
        if not isinstance(feat, Feat):
            return 0.0
        outlook = self._outlook
        cards = likely_cards(outlook.game, outlook.trumps, feat.cards)
        if feat.kind == "captures_all":
            chance = float(bool(cards))
            for card in indices(cards):
                if outlook.hand >> card & 1:
                    chance *= max(self._winning.get(card, 1.0), trick_share)
                else:
                    chance *= trick_share if outlook.trumps.beaten_by[card] else 0.3
            return chance
        is_for_last = feat.kind in ("wins_last_trick_with", "last_trick_holds")
        if is_for_last and cards & outlook.hand & outlook.trumps.cards:
            return min(max((self._spare_trumps - 0.5) / 3, 0.0), 1.0) * min(trick_share * 1.3, 1.0)
        return 0.0

    def _stops(self, feat: object) -> bool:
        if not isinstance(feat, Feat):
            return False
        cards = likely_cards(self._outlook.game, self._outlook.trumps, feat.cards)
        if feat.kind == "captures_all":
            return any(self._winning.get(card, 0) > 0.95 for card in indices(cards))
        return feat.kind == "wins_last_trick_with" and self._spare_trumps > 1

    @property
    def _spare_trumps(self) -> float:
        """How many more trumps this hand has than the longest of the others is likely to."""
        outlook = self._outlook
        own = (outlook.hand & outlook.trumps.cards).bit_count()
        return own - (outlook.trumps.cards.bit_count() - own) / (outlook.game.active - 1) - 1
