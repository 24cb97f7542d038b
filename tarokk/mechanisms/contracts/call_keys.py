"""Calling a secret partner."""

from dataclasses import dataclass

from tarokk.mechanisms.duties.duty_keys import CARD_DUTIES, CardDuty
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.syntax.card_shapes import Cards, CardSteps
from tarokk.syntax.containers import Block, Record
from tarokk.syntax.shapes import Reference, Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class FreeCall(Block):
    after_discard_of: CardSet = key(Cards(least=1), NO_CARDS, required=True)
    cards: CardSet = key(Cards(least=1), NO_CARDS, required=True)


@dataclass(frozen=True, kw_only=True)
class Call(Block):
    """Each step of `cards` opens to a declarer who holds every card of the steps before it."""

    when: str = key(Word("before_discard", "with_announcements"), "before_discard")
    cards: tuple[CardSet, ...] = key(CardSteps(), (), required=True)
    count: int = key(Whole(1, 4), 1)
    own_card: str = key(Word("any", "first_only", "never"), "any")
    free: FreeCall | None = key(Record(FreeCall))
    discarder_doubles: str = key(Reference("scoring.lines"), "")
    duties: tuple[CardDuty, ...] = key(CARD_DUTIES, ())
    suit_may_open: bool = key(YesNo(), True)
