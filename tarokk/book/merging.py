"""Says once what holds in every case, such as at every table size, and marks the rest with where it holds."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Message, Sayable

Case = TypeVar("Case", bound=Hashable)
Name = tuple[str, str, tuple[Sayable, ...]]


@dataclass(frozen=True)
class Varying(Generic[Case]):
    """A statement that is said once, although its figures differ from case to case."""

    statement: Statement
    by_case: Mapping[Case, Statement]

    def figures(self) -> Iterator[tuple[Sayable, dict[Case, Sayable]]]:
        for place, figure in enumerate(self.statement.figures):
            values = {case: own.figures[place].value for case, own in self.by_case.items()}
            if len(set(values.values())) > 1:
                yield figure.label, values


def merged(
    cases: Mapping[Case, Sequence[Statement]],
    scope: Callable[[list[Case]], Sayable],
    speaker: Callable[[Mapping[Case, Statement]], Statement | None],
) -> tuple[list[Statement], list[Varying[Case]]]:
    """`speaker` gives the statement to stand for some that differ only in their figures, if one may."""
    units = {case: _units(own) for case, own in cases.items()}
    combined, varying = [], []
    for by_case in _side_by_side(cases):
        groups: list[tuple[Statement, list[Case]]] = []
        for kin in _grouped(by_case, lambda case, statement: _kind(statement)):
            if _only_figures_differ(kin) and (statement := speaker(kin)):
                groups.append((statement, list(kin)))
                varying.append(Varying(statement, kin))
                continue
            for alike in _grouped(kin, lambda case, one: (_wording(one), units[case].get(one.unit))):
                groups.append((next(iter(alike.values())), list(alike)))
        for statement, members in groups:
            is_general = len(members) == len(cases) or (statement.defines and _is_uniform(statement, units))
            combined.append(
                statement if is_general else replace(statement, scope=(scope(members), *statement.scope))
            )
    return combined, varying


def _side_by_side(cases: Mapping[Case, Sequence[Statement]]) -> Iterator[dict[Case, Statement]]:
    """Each setting's statements in all the cases, in an order that agrees with every case's own."""
    order: list[Name] = []
    forms: dict[Name, dict[Case, Statement]] = {}
    for case, own in cases.items():
        place = 0
        for statement in own:
            name = (statement.key, "" if statement.defines else statement.topic, statement.scope)
            if name not in forms:
                while place < len(order) and _is_rival(order[place], forms, statement, own):
                    place += 1
                order.insert(place, name)
            forms.setdefault(name, {})[case] = statement
            place = place + 1 if order[place : place + 1] == [name] else order.index(name) + 1
    return (forms[name] for name in order)


def _is_rival(
    name: Name, forms: Mapping[Name, Mapping[Case, Statement]], new: Statement, own: Sequence[Statement]
) -> bool:
    """Whether an earlier case has this in the same paragraph instead, so that it should stay ahead."""
    earlier = next(iter(forms[name].values()))
    return earlier.paragraph == new.paragraph and not any(one.key == earlier.key for one in own)


def _grouped(
    by_case: Mapping[Case, Statement], key: Callable[[Case, Statement], Hashable]
) -> list[dict[Case, Statement]]:
    groups: dict[Hashable, dict[Case, Statement]] = {}
    for case, statement in by_case.items():
        groups.setdefault(key(case, statement), {})[case] = statement
    return list(groups.values())


def _wording(statement: Statement) -> Hashable:
    return statement.says, statement.picture, statement.cells, statement.title


def _units(statements: Sequence[Statement]) -> dict[str, tuple[Hashable, ...]]:
    units: dict[str, tuple[Hashable, ...]] = {}
    for statement in statements:
        if statement.unit:
            units[statement.unit] = (*units.get(statement.unit, ()), _wording(statement))
    return units


def _is_uniform(statement: Statement, units: Mapping[Case, Mapping[str, Hashable]]) -> bool:
    """Whether all the cases that need a definition have the same one."""
    return len({own[statement.unit] for own in units.values() if statement.unit in own}) == 1


def _kind(statement: Statement) -> Hashable:
    if not statement.figures:
        return None
    template = statement.says.id if isinstance(statement.says, Message) else statement.says
    return statement.general or template, tuple(figure.label for figure in statement.figures)


def _only_figures_differ(by_case: Mapping[Case, Statement]) -> bool:
    figures = {statement.figures for statement in by_case.values()}
    return 1 < len(figures) == len({(one.figures, _wording(one)) for one in by_case.values()})
