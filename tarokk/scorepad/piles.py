"""Which card points a side's pile can come to, given what else is known about it.

It counts cards and never plays them. So it may allow a pile that no play leads to, but it allows every pile
that some play does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from math import lcm
from operator import or_

from tarokk.model.cards import indices
from tarokk.model.numbers import Number, exact, size_of
from tarokk.scorepad.course import Course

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

    def __init__(self, course: Course, trump_suit: str) -> None:
        self._course, self._plan, self._hand = course, course.game.plan, course.tricks
        plan, trumps = self._plan, course.game.trumps(trump_suit)
        self.trumps, self.aside, self.uncounted = trumps.cards, course.aside, course.uncounted
        self.values = {card: trumps.points(1 << card) for card in indices(plan.in_play)}
        # The cards that are sure to be played to a trick.
        self.played = (course.played if course.is_whole else course.awaited).under(self.trumps)
        self.total = exact(trumps.points(plan.in_play) + course.bonus)

        amounts = (
            *self.values.values(),
            plan.tariff.per_trick,
            plan.tariff.for_discard,
            plan.excuse.exchange,
        )
        self._scale = lcm(*(amount.denominator for amount in amounts))
        self.has_fractions = self._scale > 1
        self._least = min(self.values.values())
        self._steps = {card: int((value - self._least) * self._scale) for card, value in self.values.items()}
        self._width = sum(self._steps.values()) + 1
        self._offset = int(sum(max(amount, -amount) for amount in amounts) * self._scale) * (
            len(amounts) + self._hand
        )
        is_small = max(self._width * len(self.values), self._offset) <= _MOST_BITS
        self.is_countable = is_small and course.is_regular
        self._sums = lru_cache(maxsize=1024)(self._count_through)

    def allows(self, pile: Pile, points: Number | None) -> bool:
        if not self.is_countable:
            low, high = self._extremes()
            is_within = points is None or (low <= points <= high and (points * self._scale).denominator == 1)
            return is_within and not pile.has & pile.lacks and bool(pile.tricks)
        if points is None:
            return bool(self._sums(pile))
        place = points * self._scale + self._offset
        sums = self._sums(pile)
        return place.denominator == 1 and 0 <= place < sums.bit_length() and bool(sums >> int(place) & 1)

    def bounds(self, pile: Pile) -> tuple[Number, Number] | None:
        if not self.is_countable:
            return self._extremes()
        sums = self._sums(pile)
        if not sums:
            return None
        low, high = ((bits.bit_length() - 1 - self._offset) for bits in (sums & -sums, sums))
        return exact(Fraction(low, self._scale)), exact(Fraction(high, self._scale))

    def _extremes(self) -> tuple[Number, Number]:
        """For a pile of which nothing is known."""
        tariff, exchange = self._plan.tariff, self._plan.excuse.exchange
        discards = self._course.active if self.uncounted is None else 0
        amounts = [*self.values.values(), tariff.per_trick * self._hand, *self._course.extra]
        amounts += [tariff.for_discard * discards]
        low, high = sum(n for n in amounts if n < 0), sum(n for n in amounts if n > 0)
        return exact(low - size_of(exchange)), exact(high + size_of(exchange))

    def _count_through(self, pile: Pile) -> int:
        plan, course, sums = self._plan, self._course, 0
        in_tricks = self.played & ~plan.excuse.card
        tables: dict[tuple[int, int], int] = {}
        for tricks in pile.tricks:
            for excuse_has, excuse_lacks, moved, paid in self._fates_of_excuse(tricks):
                has = pile.has | excuse_has | (in_tricks if tricks == self._hand else 0)
                lacks = pile.lacks | excuse_lacks | (0 if tricks else in_tricks)
                size = tricks * course.active + self.aside[pile.side] + moved
                if has & lacks or size < 0:
                    continue
                if (has, lacks) not in tables:
                    tables[has, lacks] = self._by_size(pile, has, lacks)
                row = tables[has, lacks] >> size * self._width & (1 << self._width) - 1
                base = size * self._least + tricks * plan.tariff.per_trick + course.extra[pile.side] - paid
                sums |= row << int(base * self._scale) + self._offset
        return sums

    def _fates_of_excuse(self, tricks: int) -> Iterator[tuple[int, int, int, Number]]:
        """The pile has it or lacks it, is a card over or under whole tricks, and pays this much for it."""
        excuse, fool = self._plan.excuse.card, self._plan.excuse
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
        for card in indices(self._plan.in_play & ~watched):
            free |= free << self._width + self._steps[card]
        # Keyed by how many counted cards were taken, and by which of the `not_all` and `some` are met so far.
        tables = {(0, 0): free}
        for card in indices(self._plan.in_play & watched):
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
        return 1 << max(indices(self._plan.in_play), key=self.values.__getitem__)


# Every answer starts the interview afresh, and finds the sums of the earlier ones here.
piles_of = lru_cache(maxsize=32)(Piles)
