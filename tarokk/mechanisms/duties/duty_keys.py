"""One form for "you must" and "you may not", each of which holds only while some other move remains."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, UNLESS, Condition, Unless
from tarokk.mechanisms.conditions.references import MoveText
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Entries, Entry
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import key


@dataclass(frozen=True, kw_only=True)
class Guarded(Entry):
    """A rule that applies only `when` its condition holds, and no part of `unless` does."""

    when: Condition = key(CONDITION, Condition())
    unless: Unless = key(UNLESS, Unless())


@dataclass(frozen=True, kw_only=True)
class CardDuty(Guarded):
    """With `among`, the duty chooses only between those cards, and leaves the others as they were."""

    must: CardSet = key(Cards(least=1), NO_CARDS)
    never: CardSet = key(Cards(least=1), NO_CARDS)
    among: CardSet = key(Cards(least=1), NO_CARDS)


@dataclass(frozen=True, kw_only=True)
class MoveDuty(Guarded):
    must: tuple[str, ...] = key(ListOf(MoveText(), least=1), ())
    never: tuple[str, ...] = key(ListOf(MoveText(), least=1), ())


CARD_DUTIES = Entries(CardDuty, titled=False, most=64, shared="card_duty")
MOVE_DUTIES = Entries(MoveDuty, titled=False, most=64, shared="move_duty")
