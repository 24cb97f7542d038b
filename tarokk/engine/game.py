"""A plan prepared once for play: tables for its cards and seats, and functions for its expressions."""

from functools import cached_property
from typing import Self

from tarokk.engine.codes import CardCodes, MoveNames
from tarokk.engine.evaluation import Evaluator
from tarokk.engine.scoring import Scorer
from tarokk.engine.seating import Seating, seating_of
from tarokk.engine.shuffle import Dealer
from tarokk.engine.trumps import Trumps, trumps_under
from tarokk.model.plan import Plan


class Game:
    """`bits` has every copy of each card in play under its code, and `index` the first copy's place."""

    def __init__(self, plan: Plan, base: Self | None = None) -> None:
        self.plan, self.base = plan, base or self
        self.seats = plan.seats
        self.active = plan.seats - plan.dealing.dealer_sits_out
        self.cards = plan.deck.among(plan.in_play)
        self.codes = [card.code for card in plan.deck.cards]
        self.bits = {card.code: card.twins for card in self.cards}
        self.index = {card.code: card.index for card in self.cards}
        self.everyone = tuple(range(self.seats))
        self.excuse = plan.excuse.card
        self.plays: CardCodes = base.plays if base else CardCodes(plan.deck)
        self.seatings = tuple(self.seating(dealer) for dealer in range(self.seats))
        self.evaluator = Evaluator(plan)
        self._contracts: dict[str, Self] = {}
        self._trumps: dict[tuple[str, int, str], Trumps] = {}
        self._names: dict[str, MoveNames] = {}

    def in_contract(self, id: str) -> Self:
        base = self.base
        if id not in base.plan.changed:
            return base
        if id not in base._contracts:
            base._contracts[id] = base._changed(id)
        return base._contracts[id]

    def _changed(self, id: str) -> Self:
        return type(self)(self.plan.changed[id], self)

    @cached_property
    def dealer(self) -> Dealer:
        bits = [card.bit for card in self.plan.deck.cards if card.bit & self.plan.in_play]
        return Dealer(self.plan.dealing, bits, self.active)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.plan, self.evaluator, self.seatings)

    @cached_property
    def opening_trumps(self) -> Trumps:
        return self.trumps(self.plan.trumps)

    def trumps(self, suit: str, heads: int = 0, headed: str = "") -> Trumps:
        """A suit that cannot be trumps in this game gives those with which a deal starts."""
        key = (suit if suit in self.plan.orders else self.plan.trumps, heads, headed)
        if key not in self._trumps:
            self._trumps[key] = trumps_under(self.plan, self.plays, *key)
        return self._trumps[key]

    def names(self, verb: str) -> MoveNames:
        if verb not in self._names:
            self._names[verb] = MoveNames(verb, self.plan.deck, self.plays)
        return self._names[verb]

    def seating(self, dealer: int, absent: frozenset[int] = frozenset()) -> Seating:
        if self.plan.dealing.dealer_sits_out:
            absent |= {dealer}
        return seating_of(self.seats, dealer, self.plan.teams == "opposite", absent)
