"""Where a choice leads: its effects, and those of the steps still to come, applied to imagined terms."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tarokk.bots.forecast import Forecaster, forecaster_of
from tarokk.bots.imagining import KnownCards, scene_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.study import is_draw, likely_cards, settles, study_of
from tarokk.bots.terms import Terms
from tarokk.engine.evaluation import Reading
from tarokk.engine.game import Game
from tarokk.engine.seating import Seats
from tarokk.model.expressions import ALWAYS, Expression
from tarokk.model.steps import Alternative, Become, Effect, Round, SetContract, SetTrumps, Simple, Transfer

_MOST_PROSPECTS = 24


@lru_cache(maxsize=4096)
def _reading(game: Game, expression: Expression) -> Reading:
    return game.evaluator(expression)


class Prospect(NamedTuple):
    """A way that things may stand for the player in `seat`."""

    terms: Terms
    seat: int
    holding: KnownCards

    @classmethod
    def of(cls, outlook: Outlook) -> "Prospect":
        view = outlook.view
        turned, others_draw = 0, 0
        for event in view.events:
            if event.kind == "turned_up" and event.word != "whole_stock":
                turned = outlook.mask(event.cards)
            elif event.source == "stock" and event.other != view.declarer:
                others_draw += len(event.cards)
        holding = KnownCards(outlook.opening_hand, 0, others_draw, view.stock_size, turned, view.carried)
        terms = outlook.terms._replace(deeds=frozenset(view.deeds)) if view.deeds else outlook.terms
        return cls(terms, outlook.seat, holding)

    def read(self, expression: Expression, actor: int) -> float:
        if expression == ALWAYS:
            return True
        return float(_reading(self.terms.game, expression)(scene_of(*self), (actor,)))

    def _seats(self, role: str, actor: int) -> Seats:
        if role == "self":
            return (actor,)
        if role == "declarer" and self.terms.declarer is not None:
            return (self.terms.declarer,)
        return self.terms.game.evaluator.role(role)(scene_of(*self), (actor,))

    def _actors(self, round: Round, subject: int) -> Seats:
        seating = self.terms.seating
        first = self._seats(round.starting_with, subject) if round.starting_with else ()
        order = seating.rounds[first[0]] if first else seating.order
        if round.by == ("everyone",):
            return order
        return tuple(seat for role in round.by for seat in self._seats(role, subject))

    def choosing(self, round: Round, alternative: Alternative) -> "Prospect":
        chosen = self._noting(self.seat, alternative.deed).after(self.seat, alternative.actions)
        return chosen._noting(self.seat, round.deed).after(self.seat, round.actions)

    def _noting(self, actor: int, deed: str) -> "Prospect":
        if not deed:
            return self
        return self._replace(terms=self.terms._replace(deeds=self.terms.deeds | {(actor, deed)}))

    def after(self, actor: int, effects: Iterable[Effect], place: int = 0) -> "Prospect":
        prospect = self
        for effect in effects:
            prospect = prospect._after(actor, effect, place)
        return prospect

    def _after(self, actor: int, effect: Effect, place: int) -> "Prospect":
        terms = self.terms
        match effect:
            case Transfer() if is_draw(effect):
                return self._drawing(actor, effect, place)
            case Round():
                return self._unasked(effect, actor)
            case Become("declarer"):
                terms = terms.with_declarer(actor)
            case SetContract(id):
                terms = terms.with_contract(id)
            case SetTrumps(suit, named):
                cards = likely_cards(terms.game, terms.trumps, named, turned_card=self.holding.turned)
                suit = suit or next((card.suit for card in terms.game.plan.deck.among(cards)), terms.suit)
                terms = terms._replace(suit=terms.game.trumps(suit).suit)
            case Simple("sit_out") if len(terms.seating.order) > 2:
                terms = terms._replace(absent=terms.absent | {actor})
        return self._replace(terms=terms)

    def _drawing(self, actor: int, transfer: Transfer, place: int) -> "Prospect":
        hand, drawing, others_draw, stock, turned, carried = self.holding
        is_own = self.seat in self._seats(transfer.receivers[0] or "self", actor)
        if transfer.source == "turned_up":
            hand, count = hand | turned * is_own, 1
        elif transfer.source != "stock":
            return self
        else:
            if transfer.shares:
                count = transfer.shares[place] if place < len(transfer.shares) else 0
            elif transfer.packet:
                count = transfer.packet[0]
            else:
                count = stock if transfer.count is None else int(self.read(transfer.count, actor))
            # The better of several packets is worth half as much again.
            drawing += (min(count, stock) + (count // 2 if transfer.packet else 0)) * is_own
            others_draw += min(count, stock) * (actor != self.terms.declarer)
        return self._replace(
            holding=KnownCards(hand, drawing, others_draw, max(stock - count, 0), turned, carried)
        )

    def _unasked(self, round: Round, subject: int) -> "Prospect":
        prospect = self
        for place, actor in enumerate(self._actors(round, subject)):
            if prospect.read(round.when, actor):
                prospect = prospect._noting(actor, round.deed).after(actor, round.actions, place)
                if round.once:
                    break
        return prospect

    def ahead(self, step: str) -> Iterator["Prospect"]:
        """How things may stand at the first lead, if from that step on only this player chooses anything."""
        study = study_of(self.terms.game)
        done = study.places.get(step, len(study.places))
        round = next((round for place, round in study.settling if place > done), None)
        if round is None:
            yield from self._at_first_lead()
            return
        for prospect in self._through(round):
            yield from prospect.ahead(round.setting)

    def _at_first_lead(self) -> Iterator["Prospect"]:
        terms = self.terms
        if study_of(terms.game).lead_makes_trumps and terms.suit == "none" and terms.declarer == self.seat:
            suits = [suit for suit in terms.game.plan.orders if suit != "none"]
            yield from (self._replace(terms=terms._replace(suit=suit)) for suit in suits)
        else:
            yield self._with_later_partner()

    def _with_later_partner(self) -> "Prospect":
        """Where a step in the play will give a lone declarer a partner, the next player stands for them."""
        terms = self.terms
        if terms.game.plan.teams != "by_auction" or terms.sides[0] != (terms.declarer,):
            return self
        (declarer,), (partner, *opponents) = terms.sides
        if opponents and any(self.read(round.when, partner) for round in study_of(terms.game).partnering):
            return self._replace(terms=terms._replace(sides=((declarer, partner), tuple(opponents))))
        return self

    def _through(self, round: Round) -> list["Prospect"]:
        if round.decision is None:
            return [self._unasked(round, self.terms.dealer)]
        is_singled_out = self.seat == self.terms.declarer or round.by != ("everyone",)
        is_asked = is_singled_out and self.seat in self._actors(round, self.terms.dealer)
        if not (is_asked and self.read(round.when, self.seat)):
            return [self]
        choices = [
            self.choosing(round, one)
            for one in round.decision.alternatives
            if settles((*one.actions, *round.actions)) and self.read(one.when, self.seat)
        ]
        may_stay = round.decision.may_pass or not all(
            settles((*one.actions, *round.actions)) for one in round.decision.alternatives
        )
        return list(dict.fromkeys([self] * (may_stay or not choices) + choices))

    @property
    def is_untaken(self) -> bool:
        """Whether the deal still waits for somebody to take it on."""
        terms = self.terms
        is_open = terms.declarer is None and not terms.contract and terms.game.plan.teams != "by_cards"
        return is_open and study_of(terms.game).has_declarer

    def best_worth(self, step: str, strengths: Mapping[int, float], caution: float) -> float:
        """Of the ways that the deal can go on after that step."""
        game, holding = self.terms.game.base, self.holding
        if _settles_by_hand(game):
            ways = _ways.__wrapped__(self, step)
        else:
            ways = _ways(Prospect(self.terms, self.seat, KnownCards(0, *holding[1:])), step)
        return max(
            [
                forecaster.worth(KnownCards(holding.hand | later.hand, *later[1:]), strengths, caution)
                for forecaster, later in ways
            ],
            default=0.0,
        )


@lru_cache(maxsize=64)
def _settles_by_hand(game: Game) -> bool:
    return any(study_of(game.in_contract(id)).settles_by_hand for id in ("", *game.plan.changed))


@lru_cache(maxsize=1024)
def _ways(start: Prospect, step: str) -> tuple[tuple[Forecaster, KnownCards], ...]:
    ways = []
    for prospect in islice(start.ahead(step), _MOST_PROSPECTS):
        terms, read = prospect.terms, study_of(prospect.terms.game).deeds
        if not prospect.is_untaken:
            terms = terms._replace(deeds=frozenset(deed for deed in terms.deeds if deed[1] in read))
            ways.append((forecaster_of(terms, start.seat), prospect.holding))
    return tuple(ways)
