"""Explains each of an author's names once, after the paragraph that first needs it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tarokk.mechanisms.combinations.sentences import combinations
from tarokk.mechanisms.conditions.sentences import condition, quantity
from tarokk.mechanisms.memory.sentences import remembered
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.statement import Statement
from tarokk.mechanisms.wording.subjects import Mention, mentions

# Combinations share one table, so they are all explained together.
_COMBINATIONS = "combinations"
_HOMES = {_COMBINATIONS: "scoring", "remember": "match"}


def _mentioned(statements: Iterable[Statement]) -> Iterator[Mention]:
    for statement in statements:
        for words in (statement.says, *statement.cells):
            yield from mentions(words)


def _defined_as(key: str) -> str:
    return _COMBINATIONS if key.startswith(f"{_COMBINATIONS}.") else key


def uses_of_names(statements: Iterable[Statement]) -> dict[str, set[bool]]:
    """For each name, whether it is used of a side, of a player, or of both."""
    uses: dict[str, set[bool]] = {}
    for mention in _mentioned(statements):
        uses.setdefault(mention.key, set()).add(mention.of_side)
    return uses


def definitions(setup: Setup, statements: Sequence[Statement], uses: dict[str, set[bool]]) -> list[Statement]:
    """Those of every name that the statements need, and of what the players must keep or declare anyway.

    A name that only other definitions need is added to `uses`, so that it reads the same in every contract.
    """
    if not (setup.conditions or setup.quantities or setup.remember or setup.combinations):
        return []
    pending = [*_names_in(statements), *(f"remember.{count.id}" for count in setup.remember)]
    pending += [_COMBINATIONS] if setup.combinations else []
    found: dict[str, list[Statement]] = {}
    for name in pending:
        if name not in found:
            sides = uses.get(name, {False})
            unit = "either" if len(sides) > 1 else "side" if True in sides else "player"
            own = _explained(setup, name, unit)
            found[name] = [replace(one, defines=name, paragraph=name, unit=name) for one in own]
            uses |= uses_of_names(found[name]) | uses
            pending += _names_in(found[name])
    return [statement for own in found.values() for statement in own]


def _explained(setup: Setup, name: str, unit: str) -> Iterator[Statement]:
    section, _, id = name.partition(".")
    if section == _COMBINATIONS:
        return combinations(setup)
    if section == "conditions":
        return condition(setup, next(one for one in setup.conditions if one.id == id), unit)
    if section == "quantities":
        return quantity(setup, next(one for one in setup.quantities if one.id == id), unit)
    return remembered(setup, next(one for one in setup.remember if one.id == id))


def placed(statements: Sequence[Statement]) -> list[Statement]:
    """With every definition moved to its place. Those that nothing mentions end the topic they belong to."""
    waiting: dict[str, list[Statement]] = {}
    for statement in statements:
        if statement.defines:
            waiting.setdefault(statement.defines, []).append(statement)
    if not waiting:
        return list(statements)
    result: list[Statement] = []
    rules = (statement for statement in statements if not statement.defines)
    for topic, section in groupby(rules, lambda statement: statement.topic):
        for _, members in groupby(section, lambda statement: statement.paragraph):
            paragraph = list(members)
            result += [*paragraph, *_needed(_names_in(paragraph), waiting, topic)]
        own = [name for name in waiting if _HOMES.get(name.partition(".")[0]) == topic]
        result += _needed(own, waiting, topic)
    return result


def _names_in(statements: Iterable[Statement]) -> list[str]:
    return [_defined_as(mention.key) for mention in _mentioned(statements)]


def _needed(names: list[str], waiting: dict[str, list[Statement]], topic: str) -> Iterator[Statement]:
    """Each definition, followed by those that it needs in turn."""
    stack = names[::-1]
    while stack:
        own = waiting.pop(stack.pop(), [])
        yield from (replace(statement, topic=topic) for statement in own)
        stack += _names_in(own)[::-1]
