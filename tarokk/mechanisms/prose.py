"""The parts of a rule file that the engine does not enforce: table rules and examples."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.references import Bid
from tarokk.model.cards import MOST_PLAYERS, Card
from tarokk.model.numbers import Number
from tarokk.syntax.card_shapes import OneCard, Suit
from tarokk.syntax.containers import Entry, Named
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Amount, Answer, Whole, Words, YesNo, key
from tarokk.text.message import Text

CARD_LIST = ListOf(OneCard())


@dataclass(frozen=True, kw_only=True)
class TableRule(Entry):
    text: Text | None = key(Words(), required=True)


@dataclass(frozen=True, kw_only=True)
class Example(Entry):
    """A `trick` and `hand` with the `legal` cards, a `trick` with its `winner`, or `facts` with `scores`."""

    players: int | None = key(Whole(2, MOST_PLAYERS))
    contract: str = key(Bid(), "")
    trumps: str = key(Suit("none"), "")
    first_trick: bool = key(YesNo(), False)
    played: tuple[Card, ...] = key(CARD_LIST, ())
    trick: tuple[Card, ...] = key(CARD_LIST, ())
    hand: tuple[Card, ...] = key(CARD_LIST, ())
    legal: tuple[Card, ...] = key(CARD_LIST, ())
    winner: Card | None = key(OneCard())
    facts: tuple[tuple[str, tuple[str, ...]], ...] = key(Named(ListOf(Answer())), ())
    scores: tuple[Number, ...] = key(ListOf(Amount()), ())
