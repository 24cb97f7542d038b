"""Which card points a side's pile can come to, given what else is known about it.

It counts cards and never plays them. So it may allow a pile that no play leads to, but it allows every pile
that some play does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import lcm
from operator import or_

from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.model.cards import indices
from tarokk.model.numbers import Number, exact
from tarokk.scorepad.seats import Seats

# Card values that need more bits than this are too finely graded to be counted through.
_MOST_BITS = 2_000_000


@dataclass(frozen=True)
class Pile:
    """What is known of one side's cards, as masks.

    It `has` and `lacks` these cards, has `count` of `counted`, and has neither all of any mask in `not_all`
    nor none of any in `some`.
    """

    side: int
    tricks: range
    has: int = 0
    lacks: int = 0
    counted: int = 0
    count: int = 0
    not_all: tuple[int, ...] = ()
    some: tuple[int, ...] = ()


class Piles:
    """A set of sums is an integer with a bit for each, so that adding a card to all of them is one shift."""

    def __init__(self, seats: Seats, trump_suit: str) -> None:
        setup = self._setup = seats.setup
        scoring, self._hand = setup.scoring, seats.hand
        self.trumps = setup.trump_cards(trump_suit)
        self.values = card_values(setup, trump_suit)
        self.aside = [0] * len(seats.sides)
        self._extra: list[Number] = [0] * len(seats.sides)
        for side, size in _set_aside(seats):
            self.aside[side] += size
            self._extra[side] += scoring.for_discard if setup.discard.by != "nobody" else 0
        stock = setup.stock_size(self._hand)
        self.uncounted = stock - sum(self.aside)
        is_drawn = setup.discard.by != "nobody" and sum(setup.discard.shares or (stock,)) == stock
        # The cards that are sure to be played to a trick.
        self.played = setup.discard.never.under(self.trumps) if is_drawn else 0 if stock else setup.in_play
        self.total = exact(sum(self.values.values()) + scoring.per_trick * self._hand + sum(self._extra))

        amounts = (*self.values.values(), scoring.per_trick, scoring.for_discard, setup.tricks.fool.exchange)
        self._scale = lcm(*(amount.denominator for amount in amounts))
        self._least = min(self.values.values())
        self._steps = {card: int((value - self._least) * self._scale) for card, value in self.values.items()}
        self._width = sum(self._steps.values()) + 1
        self._offset = int(sum(max(amount, -amount) for amount in amounts) * self._scale) * (
            len(amounts) + self._hand
        )
        self.is_countable = max(self._width * len(self.values), self._offset) <= _MOST_BITS
        self._known: dict[Pile, int] = {}

    def allows(self, pile: Pile, points: Number | None) -> bool:
        if not self.is_countable:
            return not pile.has & pile.lacks and bool(pile.tricks)
        if points is None:
            return bool(self._sums(pile))
        place = points * self._scale + self._offset
        sums = self._sums(pile)
        return place.denominator == 1 and 0 <= place < sums.bit_length() and bool(sums >> int(place) & 1)

    def bounds(self, pile: Pile) -> tuple[Number, Number] | None:
        sums = self._sums(pile) if self.is_countable else 0
        if not sums:
            return None
        low, high = ((bits.bit_length() - 1 - self._offset) for bits in (sums & -sums, sums))
        return exact(Fraction(low, self._scale)), exact(Fraction(high, self._scale))

    def _sums(self, pile: Pile) -> int:
        if pile not in self._known:
            self._known[pile] = self._count_through(pile)
        return self._known[pile]

    def _count_through(self, pile: Pile) -> int:
        setup, sums = self._setup, 0
        in_tricks = self.played & ~setup.excuse
        tables: dict[tuple[int, int], int] = {}
        for tricks in pile.tricks:
            for excuse_has, excuse_lacks, moved, paid in self._fates_of_excuse(tricks):
                has = pile.has | excuse_has | (in_tricks if tricks == self._hand else 0)
                lacks = pile.lacks | excuse_lacks | (0 if tricks else in_tricks)
                size = tricks * setup.active + self.aside[pile.side] + moved
                if has & lacks or size < 0:
                    continue
                if (has, lacks) not in tables:
                    tables[has, lacks] = self._by_size(pile, has, lacks)
                row = tables[has, lacks] >> size * self._width & (1 << self._width) - 1
                base = size * self._least + tricks * setup.scoring.per_trick + self._extra[pile.side] - paid
                sums |= row << int(base * self._scale) + self._offset
        return sums

    def _fates_of_excuse(self, tricks: int) -> Iterator[tuple[int, int, int, Number]]:
        """The pile has it or lacks it, is a card over or under whole tricks, and pays this much for it."""
        excuse, fool = self._setup.excuse, self._setup.tricks.fool
        yield 0, 0, 0, 0
        payments = {fool.exchange, 0} if fool.last_trick == "changes_sides" else {fool.exchange}
        for paid in payments if excuse else ():
            if tricks < self._hand:
                yield excuse, 0, 1, paid
            if tricks:
                yield 0, excuse, -1, -paid

    def _by_size(self, pile: Pile, has: int, lacks: int) -> int:
        """A row of sums for each number of cards."""
        watched, free = reduce(or_, (*pile.not_all, *pile.some), has | lacks | pile.counted), 1
        for card in indices(self._setup.in_play & ~watched):
            free |= free << self._width + self._steps[card]
        # Keyed by how many counted cards were taken, and by which of the `not_all` and `some` are met so far.
        tables = {(0, 0): free}
        for card in indices(self._setup.in_play & watched):
            step = self._steps[card]
            bit = 1 << card
            if_left = sum(1 << at for at, mask in enumerate(pile.not_all) if mask & bit)
            if_taken = sum(1 << at for at, mask in enumerate(pile.some, len(pile.not_all)) if mask & bit)
            grown: dict[tuple[int, int], int] = {}
            for (count, met), table in tables.items():
                if not has & bit:
                    key = (count, met | if_left)
                    grown[key] = grown.get(key, 0) | table
                if not lacks & bit:
                    key = (count + bool(pile.counted & bit), met | if_taken)
                    grown[key] = grown.get(key, 0) | table << self._width + step
            tables = grown
        return tables.get((pile.count, (1 << len(pile.not_all) + len(pile.some)) - 1), 0)

    def best_card(self) -> int:
        return 1 << max(indices(self._setup.in_play), key=self.values.__getitem__)


def _set_aside(seats: Seats) -> Iterator[tuple[int, int]]:
    """The side and the size of each discard that counts for one, or of the stock that nobody took."""
    discard, declarer = seats.setup.discard, seats.declarer
    stock = seats.setup.stock_size(seats.hand)
    if discard.counts_for == "nobody":
        return
    if discard.by == "nobody":
        if discard.counts_for != "own_side" and declarer is not None:
            yield (seats.first_side if discard.counts_for == "declarer" else 1 - seats.first_side), stock
        return
    first = seats.order.index(declarer if discard.by == "declarer" else seats.dealer)
    for seat, share in zip(
        seats.order[first:] + seats.order[:first], discard.shares or (stock,), strict=False
    ):
        side = seats.side_of(declarer if discard.counts_for == "declarer" and declarer is not None else seat)
        is_partner = seat != declarer and declarer in seats.sides[seats.side_of(seat)]
        if discard.counts_for == "opponents" or (is_partner and discard.partner_counts_for == "opponents"):
            side = 1 - side
        if share:
            yield side, share
