"""What a player can deduce about where the unseen cards are."""

from collections.abc import Iterator
from typing import NamedTuple

from tarokk.bots.outlook import Outlook
from tarokk.bots.watch import Watch
from tarokk.engine.moves import HAND_VERBS
from tarokk.model.events import HIDDEN

STOCK = -1


class Place(NamedTuple):
    """A seat's hand with the cards played from it, or its discard; or the stock that nobody has drawn."""

    seat: int
    discard: bool = False


class Quota(NamedTuple):
    """The place has at least, or exactly, so many of the cards. `bid_on`: it had them before drawing."""

    place: Place
    cards: int
    least: int
    exactly: bool = False
    bid_on: bool = False


class Clues:
    """For each place, the cards `known` to be there, its `size`, and the cards that are `allowed` there."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        view, setup, order = outlook.view, outlook.game.setup, outlook.seating.order
        self.moves = {verb: {seat: self._objects(seat, verb) for seat in order} for verb in HAND_VERBS}
        self.shares = self._shares()
        self.receivers = self._receivers()
        played = dict.fromkeys(order, 0)
        for trick in (*view.tricks, view.trick):
            for seat, code in trick.plays:
                played[seat] |= outlook.game.bits[code]
        # Until all have given, the cards given still count as the giver's.
        passing = view.phase == "passing"
        self.size = {Place(STOCK): setup.stock_size(outlook.tricks) - sum(self.shares.values())}
        self.known = {Place(STOCK): 0 if self.shares else outlook.mask(view.stock)}
        for seat in order:
            self.size[Place(seat, True)] = len(self.moves["discard"][seat])
            self.size[Place(seat)] = outlook.tricks + self.shares.get(seat, 0) - self.size[Place(seat, True)]
            self.known[Place(seat, True)] = self.seen("discard", seat)
            self.known[Place(seat)] = played[seat] | self.seen("show", seat) & ~self.seen("discard", seat)
        self.known[Place(view.seat)] |= outlook.hand | (self.seen("give", view.seat) if passing else 0)
        if view.promised:
            self.known[Place(view.promised[0])] |= outlook.game.bits[view.promised[1]]
        self.allowed = dict.fromkeys(self.size, setup.in_play)
        self._restrict()
        self.quotas = list(self._quotas())

    def seen(self, verb: str, seat: int) -> int:
        return self._outlook.mask(code for code in self.moves[verb][seat] if code != HIDDEN)

    def _objects(self, seat: int, verb: str) -> list[str]:
        moves = (move.partition(" ") for mover, move in self._outlook.view.history if mover == seat)
        return [code for said, _, code in moves if said == verb]

    def _shares(self) -> dict[int, int]:
        """How many cards each seat has drawn, in the order of drawing."""
        outlook = self._outlook
        view, setup = outlook.view, outlook.game.setup
        first = {"dealer": view.dealer, "declarer": view.declarer}.get(setup.discard.by)
        if first is None or (view.phase != "discard" and not any(self.moves["discard"].values())):
            return {}
        shares = setup.discard.shares or (setup.stock_size(outlook.tricks),)
        return dict(zip(outlook.seating.rounds[first], shares, strict=False))

    def _receivers(self) -> dict[int, int]:
        """To whom each seat's cards went, once they have changed hands."""
        outlook = self._outlook
        passing, order = outlook.game.setup.passing, outlook.seating.order
        if passing is None or not outlook.view.received:
            return {}
        step = {"next": 1, "previous": -1, "opposite": len(order) // 2}[
            passing.direction_in(outlook.view.number)
        ]
        return {giver: order[(place + step) % len(order)] for place, giver in enumerate(order)}

    def _confine(self, cards: int, seats: set[int]) -> None:
        for place in self.allowed:
            if place.seat not in seats:
                self.allowed[place] &= ~cards

    def _restrict(self) -> None:
        outlook = self._outlook
        view, discard, trumps = outlook.view, outlook.game.setup.discard, outlook.trumps.cards
        if view.phase == "tricks":
            for seat, lacks in enumerate(Watch.of(outlook).lacks):
                if lacks:
                    self.allowed[Place(seat)] &= ~lacks
        if self.receivers:
            self._confine(self.seen("give", view.seat), {self.receivers[view.seat]})
        if self.shares:
            self._confine(outlook.mask(view.stock), {*self.shares, STOCK})
        for turn, seat in enumerate(self.shares):
            barred = discard.never.under(trumps) | (0 if turn else discard.shown.under(trumps))
            self.allowed[Place(seat, True)] &= ~barred
        for seat, side in enumerate(view.sides):
            if side == 1 and view.called:
                self.allowed[Place(seat)] &= ~outlook.mask(view.called)

    def _quotas(self) -> Iterator[Quota]:
        outlook = self._outlook
        view, setup, trumps = outlook.view, outlook.game.setup, outlook.trumps.cards
        if view.promised:
            yield Quota(Place(view.promised[0]), outlook.game.bits[view.promised[1]], 1, bid_on=True)
        yield from self._shown_by_calls()
        yield from self._shown_by_bids()
        for seat in list(self.shares)[1:]:
            yield Quota(
                Place(seat, True), setup.discard.counted.under(trumps), view.counted_discards[seat], True
            )
        if (rules := setup.declarations) and not rules.shown and not rules.stand_ins:
            counts = {kind.id: kind.count for kind in rules.kinds}
            for seat, id in enumerate(view.declared):
                if id:
                    yield Quota(Place(seat), rules.cards.under(trumps), counts[id], rules.exactly)

    def _shown_by_calls(self) -> Iterator[Quota]:
        outlook = self._outlook
        view, call, trumps = outlook.view, outlook.game.setup.call, outlook.trumps.cards
        if not (call and view.called and view.declarer is not None):
            return
        called = outlook.mask(view.called)
        for seat, side in enumerate(view.sides):
            if side == 0 and seat != view.declarer:
                yield Quota(Place(seat), called, 1)
        was_bound = view.promised and view.promised[0] != view.declarer
        if not was_bound and not (call.free and any(view.counted_discards)):
            skipped = 0
            for step in call.cards:
                if step.under(trumps) & called:
                    skipped &= ~self.known[Place(view.declarer, True)]
                    yield Quota(Place(view.declarer), skipped, skipped.bit_count())
                    break
                skipped |= step.under(trumps)

    def _shown_by_bids(self) -> Iterator[Quota]:
        outlook = self._outlook
        auction, trumps = outlook.game.setup.auction, outlook.trumps.cards
        if not (auction and auction.needs):
            return
        contracts = {f"bid {contract.id}" for contract in auction.ladder}
        bidders = list(dict.fromkeys(seat for seat, move in outlook.view.history if move in contracts))
        if auction.last_seat and bidders == [outlook.seating.order[-1]]:
            return
        every, one = auction.needs.all.under(trumps), auction.needs.any.under(trumps)
        for seat in bidders:
            yield Quota(Place(seat), every, every.bit_count(), bid_on=True)
            yield Quota(Place(seat), one, 1 if one else 0, bid_on=True)
