"""The auction for a contract, and the bids in which every player predicts tricks."""

from dataclasses import dataclass
from functools import cached_property

from tarokk.mechanisms.conditions.holding import Holding
from tarokk.mechanisms.steps.dealing_keys import MOST_CARDS
from tarokk.model.cards import Card
from tarokk.syntax.card_shapes import OneCard
from tarokk.syntax.containers import Block, Entries, Entry, Record
from tarokk.syntax.formula import Arithmetic, Formula
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.settings import Number, Setting
from tarokk.syntax.shapes import Amount, Reference, Whole, Word, YesNo, key

CONTRACT = Reference("auction.contracts")


@dataclass(frozen=True, kw_only=True)
class Contract(Entry):
    value: Number = key(Amount(0), 1)
    changes: Setting | None = key(Overrides("discard", "call", "tricks", "scoring"))


@dataclass(frozen=True, kw_only=True)
class NumberedBids(Block):
    lowest: int = key(Whole(0, MOST_CARDS), 1, required=True)
    highest: int = key(Whole(0, MOST_CARDS), 1, required=True)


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
    holding: Holding = key(Record(Holding), Holding())
    announce: str = key(Reference("scoring.lines"), "", required=True)


@dataclass(frozen=True, kw_only=True)
class Jumps(Block):
    """A bid one step above the cheapest call promises the first card, two steps the second, and so on."""

    promise: tuple[Card, ...] = key(ListOf(OneCard(), least=1), (), required=True)
    obliges: Obligation | None = key(Record(Obligation))


@dataclass(frozen=True, kw_only=True)
class Yielding(Block):
    after_bids: tuple[str, ...] = key(ListOf(CONTRACT, least=1), (), required=True)
    promise: Card | None = key(OneCard(), required=True)
    needs: Holding = key(Record(Holding), Holding())


@dataclass(frozen=True, kw_only=True)
class Auction(Block):
    contracts: tuple[Contract, ...] = key(Entries(Contract, most=64), ())
    tricks: NumberedBids | None = key(Record(NumberedBids))
    rounds: str = key(Word("one", "until_one_left"), "until_one_left")
    needs: Holding | None = key(Record(Holding))
    last_seat: LastSeat | None = key(Record(LastSeat))
    hold: bool = key(YesNo(), False)
    jumps: Jumps | None = key(Record(Jumps))
    yield_: Yielding | None = key(Record(Yielding))
    all_pass: ForcedContract | None = key(Record(ForcedContract))

    @cached_property
    def ladder(self) -> tuple[Contract, ...]:
        """What can be bid, lowest first."""
        if self.tricks is None:
            return self.contracts
        return tuple(Contract(id=str(n), value=n) for n in range(self.tricks.lowest, self.tricks.highest + 1))

    @cached_property
    def forced(self) -> Contract | None:
        """What is played when everyone passes."""
        if self.all_pass is None:
            return None
        if self.all_pass.bid is not None:
            return Contract(id=str(self.all_pass.bid), value=self.all_pass.bid)
        return next((one for one in self.ladder if one.id == self.all_pass.contract), self.ladder[0])


@dataclass(frozen=True, kw_only=True)
class Predictions(Block):
    lowest: int = key(Whole(0, MOST_CARDS), 0)
    team_at_most: int | None = key(Whole(0, MOST_CARDS))
    total_may_match: bool = key(YesNo(), True)
