"""The same game, without its dead rules."""

from collections.abc import Collection, Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from tarokk.mechanisms.conditions.keys import Condition, NamedCondition, Unless
from tarokk.mechanisms.conditions.quantity_keys import Quantity
from tarokk.mechanisms.dead_rules.survey import field_of
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.syntax.containers import Block, Entry, blocks_in

Kind = TypeVar("Kind", bound=Block)

_NEVER = Condition(not_=Condition())
# The keys under which one rule names another.
_REFERENCES = (
    *("did", "announced", "achieves", "as_at", "doubling", "kinds", "not_after", "not_in_turn_with"),
    *("compulsory_with", "announce", "discarder_doubles", "contract", "contracts", "contracts_played"),
    *("up_to", "above", "after_bids"),
)


def pruned(setup: Setup, dead: Collection[str]) -> Setup:
    """A dead rule stays while a living one names it."""
    timed = tuple(replace(step, at_=setup.moments[step.id]) for step in setup.steps)
    setup, dead = replace(setup, steps=timed, like=None), set(dead)
    if setup.auction and setup.auction.jumps:
        # A jump is counted in steps of the ladder.
        dead -= {f"auction.contracts.{one.id}" for one in setup.auction.contracts}
    entries = {path: block.id for path, block in blocks_in(setup, "") if isinstance(block, Entry)}
    while True:
        living = _without(setup, "", dead)
        left = {block.id for _, block in blocks_in(living, "") if isinstance(block, Entry)}
        missed = set(_references(living)) - left
        named = [f"{path}." for path, id in entries.items() if id in missed]
        if not (spared := {path for path in dead if any(one.startswith(f"{path}.") for one in named)}):
            return living
        dead -= spared


def _references(setup: Setup) -> Iterator[str]:
    for path, block in blocks_in(setup, ""):
        for key in () if path.startswith("examples") else block.source.entries.keys() & _REFERENCES:
            value = getattr(block, key)
            yield from (
                one for one in (value if isinstance(value, tuple) else (value,)) if isinstance(one, str)
            )


def _without(block: Kind, path: str, dead: Collection[str]) -> Kind:
    """`path` is empty, or ends in a dot."""
    if not any(one.startswith(path) for one in dead):
        return block
    defaults = {one.name: one.default for one in fields(block)}
    changes: dict[str, Any] = {}
    gone = []
    for key in block.source.entries:
        name, own = field_of(block, key), path + key
        value = getattr(block, name, None)
        if own in dead and key == "when":
            changes[name] = _NEVER
        elif own in dead and key == "starting_with":
            changes[name] = "after_dealer"
        elif own in dead:
            changes[name] = defaults[name]
            gone.append(key)
        elif isinstance(value, Block):
            changes[name] = _without(value, f"{own}.", dead)
        elif isinstance(value, tuple) and value:
            changes[name] = tuple(_items(value, own, dead))
            gone += [] if changes[name] else [key]
            if not changes[name] and isinstance(block, Condition) and not isinstance(block, Unless):
                # None of the words can be so, and the rule is printed only because another names it.
                return type(block)(not_=Condition())
    living: Kind = _simplified(replace(block, source=block.source.without(*gone), **changes))
    return living


def _items(items: tuple[Any, ...], path: str, dead: Collection[str]) -> Iterator[Any]:
    for place, item in enumerate(items):
        word = item.id if isinstance(item, Entry) else place if isinstance(item, Block) else item
        own = f"{path}.{word[0] if isinstance(word, tuple) else word}"
        if own not in dead:
            yield _without(item, f"{own}.", dead) if isinstance(item, Block) else item
        elif isinstance(item, NamedCondition):
            yield NamedCondition(id=item.id, not_=Condition())


def _simplified(block: Any) -> Any:
    """What is left of a line or a quantity whose `when` never holds."""
    if (
        isinstance(block, Line)
        and block.when == _NEVER
        and block.otherwise is not None
        and not block.announced
    ):
        source = block.source.without("when", "otherwise", "tally")
        return replace(
            block, when=Condition(), worth=block.otherwise, otherwise=None, tally=None, source=source
        )
    if isinstance(block, Quantity) and block.when == _NEVER:
        kept = {name: getattr(block, name) for name in ("id", "name") if hasattr(block, name)}
        return type(block)(is_=0, **kept)
    return block
