"""What has been said about the play of a deal, and whether it can all be true at once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import permutations

from tarokk.model.expressions import Feat
from tarokk.model.numbers import Number
from tarokk.scorepad.naming import SWEEP, Exploit
from tarokk.scorepad.piles import Pile, Piles
from tarokk.scorepad.seats import Seats

_TAKES_LAST_TRICK = ("last_trick_holds", "wins_last_trick_with")


@dataclass(frozen=True)
class Claims:
    """`tricks` and `points` are by side. None, or no entry, is something not yet said."""

    tricks: tuple[int, ...] | None = None
    target_cards: int | None = None
    points: tuple[Number, ...] | None = None
    exploits: Mapping[Exploit, frozenset[int]] = field(default_factory=dict)

    def with_exploit(self, exploit: Exploit, sides: frozenset[int]) -> "Claims":
        return replace(self, exploits={**self.exploits, exploit: sides})

    def feats(self) -> Iterator[tuple[Feat, frozenset[int]]]:
        return ((feat, sides) for feat, sides in self.exploits.items() if isinstance(feat, Feat))


class Judge:
    def __init__(self, seats: Seats) -> None:
        self._seats, setup = seats, seats.setup
        target = setup.scoring.target
        sets = [value.cards for value in setup.scoring.cards] + [feat.cards for feat in setup.scoring.feats]
        sets += [setup.discard.never, target.depends_on if target else None]
        trumps_matter = any(cards is not None and cards.with_trumps for cards in sets)
        self._piles = [Piles(seats, suit) for suit in setup.trump_suits[: None if trumps_matter else 1]]

    @property
    def total(self) -> Number | None:
        """What all the sides' card points come to, where that is always the same."""
        totals = {None if piles.uncounted else piles.total for piles in self._piles}
        return totals.pop() if len(totals) == 1 else None

    def bounds(self, claims: Claims, side: int) -> tuple[Number, Number] | None:
        found = [bounds for piles in self._piles if (bounds := piles.bounds(self._pile(claims, side, piles)))]
        return (min(low for low, _ in found), max(high for _, high in found)) if found else None

    def can_make(self, claims: Claims, side: int, points: Number) -> bool:
        return any(piles.allows(self._pile(claims, side, piles), points) for piles in self._piles)

    def allows(self, claims: Claims) -> bool:
        return any(self._allows(claims, piles) for piles in self._piles)

    def _allows(self, claims: Claims, piles: Piles) -> bool:
        sides = range(len(self._seats.sides))
        points: tuple[Number | None, ...] = claims.points or (None,) * len(sides)
        known = [self._pile(claims, side, piles) for side in sides]
        if not self._last_trick_agrees(claims, piles) or not all(map(piles.allows, known, points)):
            return False
        for feat, who in claims.feats():
            cards = feat.cards.under(piles.trumps)
            if feat.kind == "captures_all" and cards.bit_count() == 1 and cards & piles.played and not who:
                return False
        if claims.points is None:
            return True
        if piles.uncounted:
            spare = sorted(piles.values.values())
            missing = piles.total - sum(claims.points)
            return sum(spare[: piles.uncounted]) <= missing <= sum(spare[-piles.uncounted :])
        # Each pile is judged alone, so make sure that the most valuable card fits into one of them.
        holding = (replace(pile, has=pile.has | piles.best_card()) for pile in known)
        return any(map(piles.allows, holding, points))

    def trick_ranges(self, claims: Claims) -> list[range]:
        hand, sides = self._seats.hand, range(len(self._seats.sides))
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
        only_excuse = feat.kind == "captures_all" and not feat.cards.cards & ~self._seats.setup.excuse
        return feat.kind != "loses_last_trick_with" and not only_excuse

    def _pile(self, claims: Claims, side: int, piles: Piles) -> Pile:
        seats = self._seats
        excuse, target = seats.setup.excuse, seats.setup.scoring.target
        has_the_rest = len(seats.sides) == 2 and not piles.uncounted
        has = lacks = counted = count = 0
        not_all, some = [], []
        for feat, who in claims.feats():
            cards = feat.cards.under(piles.trumps)
            if feat.kind == "captures_all":
                taken = cards
                if cards and not who:
                    # A card that was put away is in the pile without having been captured.
                    all_played = not cards & ~piles.played
                    not_all += [cards] if all_played or not piles.aside[side] else []
                    some += [cards] if has_the_rest and (all_played or not piles.aside[1 - side]) else []
            elif feat.kind == "catches":
                taken = cards | (feat.by.bit & ~excuse if feat.by else 0)
            else:
                taken = cards & ~excuse if feat.kind in _TAKES_LAST_TRICK and cards.bit_count() == 1 else 0
            has |= taken if side in who else 0
            lacks |= taken if who - {side} else 0
        if target and claims.target_cards is not None and (side == seats.first_side or has_the_rest):
            counted = target.depends_on.under(piles.trumps)
            own = claims.target_cards
            count = own if side == seats.first_side else counted.bit_count() - own
        tricks = self.trick_ranges(claims)[side]
        return Pile(side, tricks, has, lacks, counted, count, tuple(not_all), tuple(some))

    def _last_trick_agrees(self, claims: Claims, piles: Piles) -> bool:
        two_last_tricks = self._seats.setup.excuse and self._seats.setup.tricks.fool.wins_after_sweep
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
