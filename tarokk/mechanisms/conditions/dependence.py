"""What the wording of a condition or a quantity must know: whether it is about anyone, and how long it is."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import islice
from typing import TypeVar

from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition, NamedCondition
from tarokk.mechanisms.conditions.quantity_keys import Quantity
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import Formula, quantities_in
from tarokk.syntax.containers import Block, blocks_in

Kind = TypeVar("Kind", bound=Block)

_SHARED_QUANTITIES = (
    *("contract", "margin", "doubles", "deal_number", "deals_left", "tricks_played", "stock_cards"),
    *("players_passed", "this_bid", "size"),
)
SHARED_PLACES = ("stock", "first_stock", "trick", "lead")
SEEN_FROM_SUBJECT = (
    "self",
    "next",
    "previous",
    "opposite",
    "own_partner",
    "own_side",
    "other_side",
    "others",
)
_PERSONAL_PARTS = (
    *(
        "is",
        "did",
        "said",
        "wins",
        "tricks_at_least",
        "points_at_least",
        "bids",
        "holds",
        "was_dealt",
        "held",
    ),
    *("pile_holds", "leading", "partner_winning", "captures_all", "last_trick_holds", "wins_last_trick_with"),
    *("loses_last_trick_with", "catches", "announced", "achieves"),
)
# A condition without a name that has more parts than this is explained once, like one with a name.
_LONGEST_SPELT_OUT = 16


def named_condition(setup: Setup, id: str) -> NamedCondition | None:
    return next((condition for condition in setup.conditions if condition.id == id), None)


def is_spelt_out(setup: Setup, condition: NamedCondition) -> bool:
    return not condition.name and next(islice(_parts(setup, condition), _LONGEST_SPELT_OUT, None), "") == ""


def _parts(setup: Setup, condition: Condition) -> Iterator[str]:
    for inner in of_kind(condition, Condition):
        yield from inner.source.entries
        for id in (*inner.meets, *inner.is_, inner.of):
            if (named := named_condition(setup, id)) and not named.name:
                yield from _parts(setup, named)


def of_kind(block: Block, kind: type[Kind]) -> list[Kind]:
    """Every block of that kind at or under one."""
    if not isinstance(block, Setup):
        return [one for one in (block, *(one for _, one in blocks_in(block, ""))) if isinstance(one, kind)]
    values = (getattr(block, field.name) for field in fields(block))
    sections = (item for value in values for item in (value if isinstance(value, tuple) else (value,)))
    return [
        one
        for section in sections
        if isinstance(section, Block) and not isinstance(section, Setup)
        for one in of_kind(section, kind)
    ]


def is_personal(setup: Setup, what: str | Condition | Quantity) -> bool:
    """Whether it can differ from one player to another. A string is the name of a quantity."""
    pending, seen = [what], set[str | int]()
    while pending:
        next_one = pending.pop()
        mark = next_one if isinstance(next_one, str) else id(next_one)
        for found in () if mark in seen else _rests_on(setup, next_one):
            if found is None:
                return True
            pending.append(found)
        seen.add(mark)
    return False


def _rests_on(setup: Setup, what: str | Condition | Quantity) -> Iterator[str | Condition | Quantity | None]:
    """None stands for the subject."""
    if isinstance(what, str):
        own = [quantity for quantity in setup.quantities if quantity.id == what]
        kept = [count.for_ for count in setup.remember if count.id == what]
        is_shared = what in _SHARED_QUANTITIES or (what == "bid" and not setup.bids)
        yield from own
        if not (own or kept == ["table"] or (is_shared and not kept)):
            yield None
    elif what.of and what.of != "self":
        yield from [None] if what.of in SEEN_FROM_SUBJECT else []
    elif isinstance(what, Condition):
        yield from _condition_rests_on(setup, what)
    else:
        yield from _quantity_rests_on(what)


def _condition_rests_on(setup: Setup, condition: Condition) -> Iterator[str | Condition | None]:
    trick = condition.trick
    if any(map(condition.states, _PERSONAL_PARTS)) or (trick and (trick.won_by != "anyone" or trick.playing)):
        yield None
    if (held := condition.trick_holds) and "own_play" in (*held.any.words(), *held.none.words()):
        yield None
    yield from (named for id in condition.meets if (named := named_condition(setup, id)))
    yield from (*condition.any_of, *condition.all_of, *filter(None, [condition.not_]))
    for name, formula in (pair for key in COMPARISONS for pair in getattr(condition, key)):
        yield from (name, *quantities_in(formula))


def _quantity_rests_on(quantity: Quantity) -> Iterator[str | Condition | None]:
    counts_cards = quantity.count or quantity.points or quantity.run or quantity.gap
    tricks = quantity.tricks
    if (
        (counts_cards and set(quantity.in_) - set(SHARED_PLACES))
        or (tricks and (tricks.won_by != "anyone" or tricks.playing))
        or (quantity.caught or quantity.combinations or quantity.contracts_played)
    ):
        yield None
    cases = (*quantity.cases, *quantity.plus)
    yield from (*(case.when for case in cases), *filter(None, [quantity.when]))
    formulas: list[Formula | None] = [quantity.is_, quantity.shared_by, quantity.least, quantity.most]
    formulas += [*(case.is_ for case in cases), *(formula for _, formula in quantity.table)]
    formulas += [quantity.round.to] if quantity.round else []
    formulas += [] if quantity.by in ("", "trumps", "contract_name") else [quantity.by]
    yield from (name for formula in formulas for name in quantities_in(formula))
