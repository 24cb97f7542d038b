"""What has been said about the play of a deal, and whether it can all be true at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

from tarokk.model.expressions import Feat
from tarokk.model.numbers import Number
from tarokk.scorepad.course import Course
from tarokk.scorepad.naming import SWEEP, Exploit
from tarokk.scorepad.piles import Pile, Piles, piles_of
from tarokk.scorepad.seats import Seats

_TAKES_LAST_TRICK = ("last_trick_holds", "wins_last_trick_with")
# Each set that a pile must lack part of, or have part of, doubles the search. Any more are taken on trust.
_MOST_WATCHED = 2


@dataclass(frozen=True)
class Claims:
    """`tricks` and `points` are by side. None, or no entry, is something not yet said."""

    tricks: tuple[int, ...] | None = None
    target_cards: int | None = None
    points: tuple[Number | None, ...] | None = None
    exploits: Mapping[Exploit, frozenset[int]] = field(default_factory=dict)

    def with_exploit(self, exploit: Exploit, sides: frozenset[int]) -> "Claims":
        return replace(self, exploits={**self.exploits, exploit: sides})

    def feats(self) -> Iterator[tuple[Feat, frozenset[int]]]:
        return ((feat, sides) for feat, sides in self.exploits.items() if isinstance(feat, Feat))


class Judge:
    def __init__(self, seats: Seats, course: Course, suits: Sequence[str], feats: Iterable[Feat]) -> None:
        """`suits` are those that may have been trumps."""
        self._seats, self._course, self._plan = seats, course, course.game.plan
        goal, tables = self._plan.tariff.goal, [course.game.trumps(suit) for suit in suits]
        sets = [course.played, *(feat.cards for feat in feats), *([goal.depends_on] if goal else [])]
        # Suits that give the pack the same values, and move no card that is asked about, are alike.
        alike = {
            (
                tuple(sorted((worth, cards.bit_count()) for cards, worth in table.values)),
                tuple((table.mask(cards), table.points(table.mask(cards))) for cards in sets),
                tuple(table.values) if any(cards for cards in sets[1:]) else (),
            ): table.suit
            for table in tables
        }
        self._piles = [piles_of(course, suit) for suit in alike.values()]

    @property
    def total(self) -> Number | None:
        """What all the sides' card points come to in a whole deal, where that is always the same."""
        totals = {piles.total if piles.uncounted == 0 else None for piles in self._piles}
        return totals.pop() if len(totals) == 1 else None

    @property
    def has_fractions(self) -> bool:
        return any(piles.has_fractions for piles in self._piles)

    def bounds(self, claims: Claims, side: int) -> tuple[Number, Number] | None:
        found = [bounds for piles in self._piles if (bounds := piles.bounds(self._pile(claims, side, piles)))]
        return (min(low for low, _ in found), max(high for _, high in found)) if found else None

    def can_make(self, claims: Claims, side: int, points: Number) -> bool:
        return any(piles.allows(self._pile(claims, side, piles), points) for piles in self._piles)

    def allows(self, claims: Claims) -> bool:
        return any(self._allows(claims, piles) for piles in self._piles)

    def _allows(self, claims: Claims, piles: Piles) -> bool:
        sides = range(len(self._seats.sides))
        points = claims.points or (None,) * len(sides)
        known = [self._pile(claims, side, piles) for side in sides]
        if not self._last_trick_agrees(claims, piles) or not all(map(piles.allows, known, points)):
            return False
        if any(not who and self._is_certain(feat, piles) for feat, who in claims.feats()):
            return False
        if claims.points is None:
            return True
        missing, spare = piles.total - sum(n or 0 for n in points), sorted(piles.values.values())
        if piles.uncounted is None or not self._course.is_whole:
            return missing >= 0 or spare[0] < 0 or bool(self._course.bonus or self._plan.tariff.for_discard)
        if piles.uncounted:
            return sum(spare[: piles.uncounted]) <= missing <= sum(spare[-piles.uncounted :])
        # Each pile is judged alone, so make sure that the most valuable card fits into one of them.
        holding = (replace(pile, has=pile.has | piles.best_card()) for pile in known)
        return any(map(piles.allows, holding, points))

    def _is_certain(self, feat: Feat, piles: Piles) -> bool:
        """Whether some side must have brought it off."""
        cards, course = feat.cards.under(piles.trumps), self._course
        others = self._plan.in_play & ~cards
        if feat.kind == "captures_all":
            return cards.bit_count() == 1 and bool(cards & piles.played)
        if not (course.is_whole and course.tricks):
            return False
        if feat.kind == "wins_last_trick_with":
            return not others
        spare = course.active - 1 if feat.kind == "loses_last_trick_with" else course.active
        return feat.kind != "catches" and others.bit_count() < spare

    def trick_ranges(self, claims: Claims) -> list[range]:
        hand, sides = self._course.tricks, range(len(self._seats.sides))
        low, high = list(claims.tricks or [0] * len(sides)), list(claims.tricks or [hand] * len(sides))
        for side in sides:
            if SWEEP in claims.exploits:
                if side in claims.exploits[SWEEP]:
                    low[side] = hand
                else:
                    high[side] = min(high[side], hand - 1)
            if any(side in who and self._needs_a_trick(feat) for feat, who in claims.feats()):
                low[side] = max(low[side], 1)
        return [
            range(
                max(low[side], hand - sum(high) + high[side]),
                min(high[side], hand - sum(low) + low[side]) + 1,
            )
            for side in sides
        ]

    def _needs_a_trick(self, feat: Feat) -> bool:
        only_excuse = feat.kind == "captures_all" and not feat.cards.cards & ~self._plan.excuse.card
        return feat.kind != "loses_last_trick_with" and not only_excuse

    def _pile(self, claims: Claims, side: int, piles: Piles) -> Pile:
        seats = self._seats
        excuse, target = self._plan.excuse.card, self._plan.tariff.goal
        has_the_rest = len(seats.sides) == 2 and piles.uncounted == 0
        has = lacks = counted = count = 0
        not_all, some = [], []
        # A step may take a card out of the pile that it was won into.
        for feat, who in claims.feats() if self._course.is_regular else ():
            cards = feat.cards.under(piles.trumps)
            if feat.kind == "captures_all":
                taken = cards
                if cards and not who:
                    # A card that was put away is in the pile without having been captured.
                    all_played = not cards & ~piles.played
                    not_all += [cards] if all_played or not piles.aside[side] else []
                    some += [cards] if has_the_rest and (all_played or not piles.aside[1 - side]) else []
            elif feat.kind == "catches":
                taken = 0 if self._plan.deck.has_copies else cards | (feat.by.bit & ~excuse if feat.by else 0)
            else:
                taken = cards & ~excuse if feat.kind in _TAKES_LAST_TRICK and cards.bit_count() == 1 else 0
            has |= taken if side in who else 0
            lacks |= taken if who - {side} else 0
        if target and claims.target_cards is not None and (side == seats.first_side or has_the_rest):
            counted = target.depends_on.under(piles.trumps)
            own = claims.target_cards
            count = own if side == seats.first_side else counted.bit_count() - own
        tricks = self.trick_ranges(claims)[side]
        return Pile(
            side,
            tricks,
            has,
            lacks,
            counted,
            count,
            tuple(not_all[:_MOST_WATCHED]),
            tuple(some[:_MOST_WATCHED]),
        )

    def _last_trick_agrees(self, claims: Claims, piles: Piles) -> bool:
        two_last_tricks = self._plan.excuse.card and self._plan.excuse.wins_after_sweep
        if any(who and not feat.cards.under(piles.trumps) for feat, who in claims.feats()):
            return False
        for (one, ones), (other, others) in permutations(claims.feats(), 2):
            cards, other_cards = one.cards.under(piles.trumps), other.cards.under(piles.trumps)
            if not ones or one.kind not in _TAKES_LAST_TRICK:
                continue
            if other.kind in _TAKES_LAST_TRICK and others and others != ones:
                return False
            if other.kind in ("last_trick_holds", one.kind) and not cards & ~other_cards and not others:
                return False
            if one.kind == "wins_last_trick_with" and others:
                is_same_card = cards == other_cards and cards.bit_count() == 1
                if other.kind == "loses_last_trick_with" and is_same_card:
                    return False
                if other.kind == one.kind and not cards & other_cards and not two_last_tricks:
                    return False
        return True
