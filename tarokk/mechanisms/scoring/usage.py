"""What the rules make use of, so that the book leaves out what can have no effect."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition
from tarokk.mechanisms.conditions.quantity_keys import Quantity
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import Formula, Operation, quantities_in


def formula_names(setup: Setup) -> set[str]:
    """The quantities that the score lines, and any condition or definition, name."""
    return {name for formula in _formulas(setup) for name in quantities_in(formula)}


def is_in_arithmetic(setup: Setup, id: str) -> bool:
    return any(
        isinstance(formula, Operation) and id in quantities_in(formula) for formula in _formulas(setup)
    )


def _formulas(setup: Setup) -> Iterator[Formula | None]:
    for line in setup.scoring.lines:
        yield from (*line.quantities, line.worth, line.otherwise)
    for condition in of_kind(setup, Condition):
        yield from (one for way in COMPARISONS for pair in getattr(condition, way) for one in pair)
    for quantity in of_kind(setup, Quantity):
        yield from (quantity.is_, quantity.least, quantity.most, quantity.by)
        yield from (case.is_ for case in (*quantity.cases, *quantity.plus))
        yield from dict(quantity.table).values()


def reads_target(setup: Setup) -> bool:
    goes_to_winners = setup.declarations is not None and setup.declarations.paid == "to_winners"
    is_asked = any(condition.wins == "game" for condition in of_kind(setup, Condition))
    return goes_to_winners or is_asked or "margin" in formula_names(setup)


def reads_piles(setup: Setup) -> bool:
    """Whether it can matter whose pile a card joins without having been played."""
    if (
        setup.scoring.counts_cards
        or setup.draft
        or (setup.scoring.target and setup.scoring.target.depends_on)
    ):
        return True
    counts = of_kind(setup, Quantity)
    return any(condition.pile_holds for condition in of_kind(setup, Condition)) or any(
        ((one.count or one.run or one.gap) and "pile" in one.in_)
        or (one.combinations and one.combinations.in_ == "pile")
        for one in counts
    )


def may_have_partner(setup: Setup) -> bool:
    """Whether the declarer's side can have more than one player."""
    if setup.teams != "by_auction":
        return setup.teams != "none"
    return bool(setup.call) or any(action.becomes == "partner" for action in setup.actions)
