"""The auction for a contract, and the bids in which every player predicts tricks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tarokk.mechanisms.conditions.keys import CONDITION, HOLDING, Condition, Holding
from tarokk.mechanisms.conditions.references import NO_TRUMPS, Bid
from tarokk.mechanisms.contracts.announcement_keys import Double
from tarokk.mechanisms.duties.duty_keys import MOVE_DUTIES, MoveDuty
from tarokk.model.cards import MOST_CARDS, Card
from tarokk.model.expressions import Formula
from tarokk.model.numbers import Number
from tarokk.syntax.card_shapes import OneCard, Suit
from tarokk.syntax.containers import Block, Entries, Entry, Record
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Amount, Reference, Whole, Word, YesNo, key

CONTRACT = Reference("auction.contracts")


@dataclass(frozen=True, kw_only=True)
class Contract(Entry):
    value: Number = key(Amount(0), 1)
    when: Condition = key(CONDITION, Condition())
    quota: int | None = key(Whole(1, 10_000))
    above: str = key(Bid(), "")
    ends_auction: bool = key(YesNo(), False)
    changes: Setting | None = key(
        Overrides(
            *("teams", "ranking", "trumps", "discard", "call", "bids", "announcements", "declarations"),
            *("tricks", "conditions", "quantities", "scoring"),
        )
    )
    # Set on a numbered bid: what it promises, and the trumps that it names.
    promise: Number | None = None
    suit: str = ""


CONTRACTS = Entries(Contract, most=64, shared="contract")


@dataclass(frozen=True, kw_only=True)
class NumberedBids(Block):
    lowest: int = key(Whole(0, MOST_CARDS), 1, required=True)
    highest: int = key(Whole(0, MOST_CARDS), 1, required=True)
    plus: int = key(Whole(0, MOST_CARDS), 0)


@dataclass(frozen=True, kw_only=True)
class ForcedContract(Block):
    player: str = key(Word("dealer", "after_dealer"), "dealer")
    bid: int | None = key(Whole(0, MOST_CARDS))
    contract: str = key(CONTRACT, "")


@dataclass(frozen=True, kw_only=True)
class LastSeat(Block):
    """After everyone else has passed, the last player may bid without what a bid `needs`."""

    up_to: str = key(CONTRACT, "")
    pays_each: Formula | None = key(Arithmetic())


@dataclass(frozen=True, kw_only=True)
class Obligation(Block):
    holding: Holding = key(HOLDING, Holding())
    announce: str = key(Reference("scoring.lines"), "", required=True)


@dataclass(frozen=True, kw_only=True)
class Jumps(Block):
    """A bid one step above the cheapest call promises the first card, two steps the second, and so on."""

    promise: tuple[Card, ...] = key(ListOf(OneCard(), least=1), (), required=True)
    needs: Holding = key(HOLDING, Holding())
    obliges: Obligation | None = key(Record(Obligation))


@dataclass(frozen=True, kw_only=True)
class Yielding(Block):
    after_bids: tuple[str, ...] = key(ListOf(CONTRACT, least=1), (), required=True)
    promise: Card | None = key(OneCard(), required=True)
    needs: Holding = key(HOLDING, Holding())


@dataclass(frozen=True, kw_only=True)
class Auction(Block):
    contracts: tuple[Contract, ...] = key(CONTRACTS, ())
    tricks: NumberedBids | None = key(Record(NumberedBids))
    numbers: tuple[int, ...] = key(ListOf(Whole(0), distinct=True), ())
    up_to: int | None = key(Whole(0, 100_000))
    suits: tuple[str, ...] = key(ListOf(Suit("none"), distinct=True), ())
    first: str = key(Word("after_dealer", "dealer", "second_seat"), "after_dealer")
    rounds: str = key(Word("one", "until_one_left", "until_all_pass", "in_pairs"), "until_one_left")
    winner_names: bool = key(YesNo(), False)
    declarer: str = key(Word("last_bidder", "first_of_suit"), "last_bidder")
    doubles: tuple[Double, ...] = key(Entries(Double), ())
    duties: tuple[MoveDuty, ...] = key(MOVE_DUTIES, ())
    needs: Holding | None = key(HOLDING)
    last_seat: LastSeat | None = key(Record(LastSeat))
    hold: bool = key(YesNo(), False)
    holders: str = key(Word("earlier_bidders", "seniors", "anyone"), "earlier_bidders")
    jumps: Jumps | None = key(Record(Jumps))
    yield_: Yielding | None = key(Record(Yielding))
    all_pass: ForcedContract | None = key(Record(ForcedContract))
    # How each of the `suits` is written in a bid.
    letters: tuple[tuple[str, str], ...] = ()

    @cached_property
    def all_numbers(self) -> Sequence[int]:
        """Those listed, and then more by the last step between them, as far as `up_to`."""
        listed = sorted(self.numbers)
        if not listed or self.up_to is None:
            return listed
        step = listed[-1] - listed[-2] if listed[1:] else 1
        return [*listed, *range(listed[-1] + step, self.up_to + 1, step)]

    @cached_property
    def ladder(self) -> tuple[Contract, ...]:
        """What can be bid, lowest first."""
        numbers = range(self.tricks.lowest, self.tricks.highest + 1) if self.tricks else self.all_numbers
        ladder = [self._numbered(number, suit) for number in numbers for suit in self.suits or ("",)]
        for contract in self.contracts:
            ids = [one.id for one in ladder]
            ladder.insert(ids.index(contract.above) + 1 if contract.above in ids else len(ids), contract)
        return tuple(ladder)

    def _numbered(self, number: int, suit: str) -> Contract:
        promise = number + (self.tricks.plus if self.tricks else 0)
        return Contract(
            id=f"{number}{dict(self.letters).get(suit, '')}", value=number, promise=promise, suit=suit
        )

    @cached_property
    def forced(self) -> Contract | None:
        """What is played when everyone passes."""
        if self.all_pass is None:
            return None
        if self.all_pass.bid is not None:
            return self._numbered(self.all_pass.bid, "")
        return next((one for one in self.ladder if one.id == self.all_pass.contract), self.ladder[0])


class AuctionSection(Record):
    def __init__(self) -> None:
        super().__init__(Auction)

    def build(self, setting: Setting, scope: Scope, **given: Any) -> Any:
        letters = {**scope.pack.deck.letters, "none": NO_TRUMPS} if setting.find("suits") else {}
        return super().build(setting, scope, letters=tuple(letters.items()), **given)


@dataclass(frozen=True, kw_only=True)
class Predictions(Block):
    lowest: int = key(Whole(0, MOST_CARDS), 0)
    team_at_least: int | None = key(Whole(0, MOST_CARDS))
    duties: tuple[MoveDuty, ...] = key(MOVE_DUTIES, ())
    team_at_most: int | None = key(Whole(0, MOST_CARDS))
    total_may_match: bool = key(YesNo(), True)
