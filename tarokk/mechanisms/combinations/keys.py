"""Combinations of cards, and the declarations that only count cards."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, Condition
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import MOST_CARDS, rank_spelling
from tarokk.model.expressions import Formula
from tarokk.model.numbers import Number
from tarokk.syntax.card_shapes import Cards, CardSteps, Rank
from tarokk.syntax.containers import Block, Entries, Entry, Named
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Amount, Reference, Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Declaration(Entry):
    count: int = key(Whole(0, MOST_CARDS), 1, required=True)
    worth: Number = key(Amount(), 0, required=True)


@dataclass(frozen=True, kw_only=True)
class Declarations(Block):
    when: str = key(Word("first_card", "with_announcements"), "first_card")
    cards: CardSet = key(Cards(least=1), NO_CARDS, required=True)
    exactly: bool = key(YesNo(), False)
    shown: bool = key(YesNo(), False)
    stand_ins: CardSet = key(Cards(), NO_CARDS)
    discards_stand_in: bool = key(YesNo(), False)
    compulsory_with: tuple[str, ...] = key(ListOf(Reference("scoring.lines"), distinct=True), ())
    paid: str = key(Word("to_own_side", "to_winners", "by_each_player"), "to_own_side")
    partner_pays_undeclared: bool = key(YesNo(), False)
    kinds: tuple[Declaration, ...] = key(Entries(Declaration), (), required=True)


@dataclass(frozen=True, kw_only=True)
class Combination(Entry):
    """A `run` in one suit, a `set` of one rank, or a group of `cards`. The strongest is written first."""

    run: int | None = key(Whole(2, MOST_CARDS))
    set: int | None = key(Whole(2, MOST_CARDS))
    ranks: tuple[str, ...] = key(ListOf(Rank(), least=1, distinct=True), ())
    cards: CardSet = key(Cards(least=1, moving=False), NO_CARDS)
    copies: int = key(Whole(1, MOST_CARDS), 1)
    same_suit: bool = key(YesNo(), False)
    at_least: int | None = key(Whole(1, MOST_CARDS))
    with_: CardSet = key(Cards(moving=False), NO_CARDS)
    also: CardSet = key(Cards(moving=False), NO_CARDS)
    wild: CardSet = key(Cards(moving=False), NO_CARDS)
    wilds_fill: int = key(Whole(0, MOST_CARDS), 1)
    continues: tuple[CardSet, ...] = key(CardSteps(), ())
    ends_with: CardSet = key(Cards(moving=False), NO_CARDS)
    when: Condition = key(CONDITION, Condition())
    worth: Formula = key(Arithmetic(), 0, required=True)
    in_trumps: Formula | None = key(Arithmetic())
    by_rank: tuple[tuple[str, Formula], ...] = key(Named(Arithmetic(), rank_spelling), ())


@dataclass(frozen=True, kw_only=True)
class Declaring(Block):
    """With `only_best`, the others hear only each name, and the sides compare after the first trick."""

    kinds: tuple[str, ...] = key(ListOf(Reference("combinations"), distinct=True), ())
    from_: str = key(Word("hand", "opening_hand"), "hand")
    shares_cards: bool = key(YesNo(), True)
    one_a_turn: bool = key(YesNo(), False)
    only_best: bool = key(YesNo(), False)
