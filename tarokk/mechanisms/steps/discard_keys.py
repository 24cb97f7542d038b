"""Taking the stock and putting cards away."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import HOLDING, Holding
from tarokk.mechanisms.duties.duty_keys import CARD_DUTIES, CardDuty
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import MOST_CARDS
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block, Record
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class GuardedDiscard(Block):
    cards: CardSet = key(Cards(least=1), NO_CARDS, required=True)
    holding: Holding = key(HOLDING, Holding(), required=True)


@dataclass(frozen=True, kw_only=True)
class Discard(Block):
    """With `shares`, the players draw in turn from the one named in `by`.

    `counts_for` also decides who gets a stock that nobody takes. `shown` applies to the player named in
    `by`, and `counted` to the others.
    """

    by: str = key(Word("dealer", "declarer", "nobody"), "nobody", required=True)
    shares: tuple[int, ...] = key(ListOf(Whole(0, MOST_CARDS)), ())
    packets_of: int | None = key(Whole(1, MOST_CARDS))
    takes_packet: int | None = key(Whole(1, MOST_CARDS))
    before_taking: bool = key(YesNo(), False)
    stock_shown: bool = key(YesNo(), False)
    never: CardSet = key(Cards(), NO_CARDS)
    last_resort: CardSet = key(Cards(), NO_CARDS)
    only_if: GuardedDiscard | None = key(Record(GuardedDiscard))
    duties: tuple[CardDuty, ...] = key(CARD_DUTIES, ())
    shown: CardSet = key(Cards(), NO_CARDS)
    counted: CardSet = key(Cards(), NO_CARDS)
    counts_for: str = key(Word("own_side", "declarer", "opponents", "nobody"), "own_side")
    rest_counts_for: str = key(Word("nobody", "declarer", "opponents"), "nobody")
    partner_counts_for: str = key(Word("own_side", "opponents"), "own_side")
