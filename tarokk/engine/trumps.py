"""The tables that depend on what is trumps."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from tarokk.engine.codes import CardCodes, Lookup
from tarokk.model.card_sets import CardSet, Positional, resolved
from tarokk.model.cards import indices
from tarokk.model.numbers import Number, exact
from tarokk.model.plan import Plan

# The cards of the suit that is led, with `CardCodes.within` that suit.
Lead: TypeAlias = tuple[int, Lookup, int]
NO_LEAD: Lead = (0, (), 0)


@dataclass(frozen=True, slots=True, eq=False)
class Trumps:
    """By card index: the cards of its suit, and those that beat it if played later.

    `ranked` is masks of equal cards, the trumps first and each suit from the highest down. `contenders` can
    take a trick. `values` pairs a mask with what each of its cards is worth, in units of 1/`scale` points.
    `effects` has under a card's code its copies, the cards that beat it, and what it leads.
    """

    suit: str
    cards: int
    suits: Mapping[str, int]
    ranked: tuple[int, ...]
    contenders: int
    suit_of: tuple[int, ...]
    beaten_by: tuple[int, ...]
    values: tuple[tuple[int, int], ...]
    scale: int
    effects: Mapping[str, tuple[int, int, Lead]]
    words: Mapping[str, int]

    def points(self, cards: int) -> Number:
        units = 0
        for mask, worth in self.values:
            units += (cards & mask).bit_count() * worth
        return units if self.scale == 1 else exact(Fraction(units, self.scale))

    def pick(self, cards: int, end: str) -> int:
        ranked = self.ranked if end == "highest" else reversed(self.ranked)
        return next((equals & cards for equals in ranked if equals & cards), 0)

    def mask(self, cards: CardSet) -> int:
        """A set as far as the trumps settle it. Words of the position count as no cards."""
        if not cards.moving:
            return cards.under(self.cards)
        return resolved(cards, self.cards, self._meaning, self.pick)

    def _meaning(self, part: Positional) -> int:
        return self.words.get(part.word, 0)


def trumps_under(plan: Plan, codes: CardCodes, suit: str, heads: int = 0, headed: str = "") -> Trumps:
    """`heads` are cards that leave their places to become the highest of the suit `headed`."""
    deck, order = plan.deck, plan.orders[suit]
    trump_order = tuple(equals & ~heads for equals in order.trumps if equals & ~heads)
    orders = {
        name: tuple(one & ~heads for one in ranked if one & ~heads) for name, ranked in order.suits.items()
    }
    if headed == suit:
        trump_order = (heads, *trump_order)
    elif heads:
        orders[headed] = (heads, *orders.get(headed, ()))
    trumps = sum(trump_order)
    words = {"trump_suit": deck.of_suit(suit), "same_colour": deck.of_same_colour(suit)}
    later_wins = resolved(plan.later_wins, trumps, lambda part: words[part.word], lambda cards, _: cards)

    suit_of, beaten_by = [0] * len(deck.cards), [0] * len(deck.cards)
    for ranked in (trump_order, *orders.values()):
        higher = trumps if plan.trumps_win and ranked is not trump_order else 0
        for equals in ranked:
            for index in indices(equals):
                suit_of[index], beaten_by[index] = sum(ranked), higher | equals & later_wins
            higher |= equals

    effects = {}
    for card in deck.among(plan.in_play):
        calls_for_trumps = card.bit & plan.excuse.card and plan.excuse.calls_for_trumps
        led = trumps if calls_for_trumps else suit_of[card.index]
        effects[card.code] = (card.twins, beaten_by[card.index], (led, *codes.within(led)))

    scale = lcm(*(worth.denominator for worth in order.values.values()))
    by_worth: dict[int, int] = {}
    for index, worth in order.values.items():
        by_worth[int(worth * scale)] = by_worth.get(int(worth * scale), 0) | 1 << index
    ranked = (*trump_order, *(equals for one in orders.values() for equals in one))
    return Trumps(
        suit=suit,
        cards=trumps,
        suits={name: sum(one) for name, one in orders.items()} | ({suit: trumps} if suit != "none" else {}),
        ranked=ranked,
        contenders=sum(ranked),
        suit_of=tuple(suit_of),
        beaten_by=tuple(beaten_by),
        values=tuple((mask, units) for units, mask in by_worth.items() if units),
        scale=scale,
        effects=effects,
        words=words,
    )
