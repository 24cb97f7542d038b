"""Dealing, throwing a deal in and passing cards."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import HOLDING, Holding
from tarokk.mechanisms.duties.duty_keys import CARD_DUTIES, CardDuty
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import MOST_CARDS
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block, Entries, Entry
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Dealing(Block):
    """Several sizes of `hand` are used deal by deal, and several sizes of `packet` round by round.

    `stock_between` is how many cards go to the stock after each round; any others go as `stock` says.
    """

    hand: tuple[int, ...] = key(ListOf(Whole(1, MOST_CARDS), least=1), (1,), required=True)
    packet: tuple[int, ...] = key(ListOf(Whole(1, MOST_CARDS), least=1), (1,))
    stock: str = key(Word("last", "first", "singly"), "last")
    stock_between: tuple[int, ...] = key(ListOf(Whole(0, MOST_CARDS)), ())
    dealer_sits_out: bool = key(YesNo(), False)

    def hand_in(self, number: int) -> int:
        return self.hand[(number - 1) % len(self.hand)]


@dataclass(frozen=True, kw_only=True)
class AnnullingHand(Entry):
    holding: Holding = key(HOLDING, Holding(), required=True)
    unless_discarded: CardSet = key(Cards(), NO_CARDS)


@dataclass(frozen=True, kw_only=True)
class Annulment(Block):
    when: str = key(Word("after_deal", "after_discard"), "after_deal")
    compulsory: bool = key(YesNo(), False)
    hands: tuple[AnnullingHand, ...] = key(Entries(AnnullingHand, titled=False), (), required=True)


@dataclass(frozen=True, kw_only=True)
class Passing(Block):
    cards: int = key(Whole(1, MOST_CARDS), 1, required=True)
    to: tuple[str, ...] = key(ListOf(Word("next", "previous", "opposite", "nobody"), least=1), ("next",))
    never: CardSet = key(Cards(), NO_CARDS)
    duties: tuple[CardDuty, ...] = key(CARD_DUTIES, ())

    def direction_in(self, number: int) -> str:
        return self.to[(number - 1) % len(self.to)]
