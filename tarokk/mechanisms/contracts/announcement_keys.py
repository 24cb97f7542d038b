"""Announcing bonuses, doubling, and declaring cards in hand."""

from dataclasses import dataclass

from tarokk.mechanisms.steps.dealing_keys import MOST_CARDS
from tarokk.model.cards import NO_CARDS, CardSet
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block, Entries, Entry
from tarokk.syntax.lists import ListOf
from tarokk.syntax.settings import Number
from tarokk.syntax.shapes import Amount, Reference, Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Double(Entry):
    times: Number = key(Amount(1), 2, required=True)


@dataclass(frozen=True, kw_only=True)
class Announcements(Block):
    by: str = key(Word("declarer", "everyone"), "declarer", required=True)
    side_must_be_clear: bool = key(YesNo(), False)
    doubles: tuple[Double, ...] = key(Entries(Double), ())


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
