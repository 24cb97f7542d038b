"""Quantities that an author defines and names."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, TRICK, Alternatives, Condition, TrickPattern
from tarokk.mechanisms.conditions.references import Bid, Deed, QuantityName, Who
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.expressions import PLACES, Formula
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block, Entry, Named, Record, Shared
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Reference, Word, YesNo, key

QUANTITY = Shared("quantity")
CASE = Shared("case")
# The keys that say what a quantity is. The others adjust it.
SOURCES = (
    *("is", "count", "points", "run", "gap", "caught", "tricks", "players"),
    *("combinations", "table", "contracts_played", "doubling"),
)


@dataclass(frozen=True, kw_only=True)
class Case(Block):
    when: Condition = key(CONDITION, Condition(), required=True)
    is_: Formula = key(Arithmetic(), 1)


class _Cases(Alternatives):
    def __init__(self) -> None:
        super().__init__()
        self.item = CASE


@dataclass(frozen=True, kw_only=True)
class Rounding(Block):
    to: Formula = key(Arithmetic(), 1)
    way: str = key(Word("nearest", "up", "down"), "nearest")


@dataclass(frozen=True, kw_only=True)
class CombinationCount(Block):
    kinds: tuple[str, ...] = key(ListOf(Reference("combinations"), distinct=True), ())
    in_: str = key(Word("declared", "hand", "opening_hand", "pile", "each_trick"), "declared")
    shares_cards: bool = key(YesNo(), True)
    counting: str = key(Word("points", "number"), "points")


@dataclass(frozen=True, kw_only=True)
class Quantity(Block):
    """The first of the `cases` that holds, or else the one source; then `plus`, and the adjustments in order.

    It is 0 unless `when` holds.
    """

    of: str = key(Who(), "")
    as_at: str = key(Deed(), "")
    when: Condition | None = key(CONDITION)
    cases: tuple[Case, ...] = key(_Cases(), ())
    is_: Formula | None = key(Arithmetic())
    count: CardSet = key(Cards(least=1), NO_CARDS)
    points: CardSet = key(Cards(least=1), NO_CARDS)
    run: CardSet = key(Cards(least=1), NO_CARDS)
    gap: CardSet = key(Cards(least=1), NO_CARDS)
    in_: tuple[str, ...] = key(ListOf(Word(*PLACES), least=1, distinct=True), ("pile",))
    caught: CardSet = key(Cards(least=1), NO_CARDS)
    tricks: TrickPattern | None = key(TRICK)
    players: Condition | None = key(CONDITION)
    combinations: CombinationCount | None = key(Record(CombinationCount, shorthand="kinds"))
    by: str = key(QuantityName("trumps", "contract_name"), "")
    table: tuple[tuple[str, Formula], ...] = key(
        Named(Arithmetic(), pattern=r"^-?\w+$", spelling=str.lower), ()
    )
    contracts_played: tuple[str, ...] = key(ListOf(Bid(), distinct=True), ())
    doubling: str = key(Reference("scoring.lines"), "")
    plus: tuple[Case, ...] = key(_Cases(), ())
    shared_by: Formula | None = key(Arithmetic())
    round: Rounding | None = key(Record(Rounding, shorthand="to"))
    least: Formula | None = key(Arithmetic())
    most: Formula | None = key(Arithmetic())


@dataclass(frozen=True, kw_only=True)
class NamedQuantity(Quantity, Entry):
    """The book explains it once, under its name."""


CASE.define(Case)
QUANTITY.define(Quantity, shorthand="is")
