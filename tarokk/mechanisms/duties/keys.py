"""Trick play: who leads, the duties, cards that are held back, and the Fool."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, Condition
from tarokk.mechanisms.duties.duty_keys import CARD_DUTIES, CardDuty, Guarded
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import Card
from tarokk.model.numbers import Number
from tarokk.syntax.card_shapes import Cards, OneCard
from tarokk.syntax.containers import Block, Entries, Entry, Record
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Amount, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Fool(Block):
    """All but `role` concern the Fool as an excuse."""

    role: str = key(Word("excuse", "highest_trump"), "excuse")
    playable: str = key(Word("any_time", "when_void"), "any_time")
    led: str = key(Word("next_card_sets_suit", "calls_for_trumps"), "next_card_sets_suit")
    exchange: Number = key(Amount(0), 0)
    last_trick: str = key(Word("kept", "changes_sides", "to_winner"), "kept")
    wins_after_sweep: bool = key(YesNo(), False)


@dataclass(frozen=True, kw_only=True)
class HeldBack(Entry):
    """Cards that are played only when nothing else may be."""

    cards: CardSet = key(Cards(least=1), NO_CARDS, required=True)
    from_: str = key(Word("leading", "first_trick"), "leading", required=True)
    until_played: CardSet = key(Cards(), NO_CARDS)


@dataclass(frozen=True, kw_only=True)
class Upset(Guarded):
    """A card that takes a complete trick whatever its rank. The condition is about its player."""

    wins: CardSet = key(Cards(least=1), NO_CARDS, required=True)


@dataclass(frozen=True, kw_only=True)
class Tricks(Block):
    first_lead: Card | str = key(
        OneCard("after_dealer", "dealer", "declarer", "after_declarer"), "after_dealer"
    )
    must: tuple[str, ...] = key(
        ListOf(Word("follow", "beat", "trump", "overtrump"), distinct=True), (), required=True
    )
    held_back: tuple[HeldBack, ...] = key(Entries(HeldBack, titled=False), ())
    duties: tuple[CardDuty, ...] = key(CARD_DUTIES, ())
    always_playable: CardSet = key(Cards(moving=False), NO_CARDS)
    trumps_win: bool = key(YesNo(), True)
    upsets: tuple[Upset, ...] = key(Entries(Upset, titled=False, most=16), ())
    until: Condition | None = key(CONDITION)
    fool: Fool = key(Record(Fool), Fool())
