"""Says once what holds in every case, such as at every table size, and marks the rest with where it holds."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Message, Sayable

Case = TypeVar("Case", bound=Hashable)
Name = tuple[str, str]
Speaker = Callable[[Mapping[Case, Statement]], Statement | None]


@dataclass(frozen=True)
class Varying(Generic[Case]):
    """A statement that is said once, although its figures differ from case to case."""

    statement: Statement
    by_case: Mapping[Case, Statement]

    def figures(self) -> Iterator[tuple[Sayable, dict[Case, Sayable]]]:
        for place, figure in enumerate(next(iter(self.by_case.values())).figures):
            values = {case: own.figures[place].value for case, own in self.by_case.items()}
            if len(set(values.values())) > 1:
                yield figure.label, values


def varying_figures(cases: Mapping[Case, Sequence[Statement]], speaker: Speaker[Case]) -> list[Varying[Case]]:
    """`speaker` gives the statement to stand for some that differ only in their figures, if one may."""
    with_figures = {case: [one for one in own if one.figures] for case, own in cases.items()}
    return [
        Varying(statement, kin)
        for by_case in _side_by_side(with_figures)
        for kin in _grouped(by_case, lambda case, statement: _kind(statement))
        if _only_figures_differ(kin) and (statement := speaker(kin))
    ]


def merged(
    cases: Mapping[Case, Sequence[Statement]], scopes: Callable[[list[Case]], list[Sayable]]
) -> Iterator[Statement]:
    units = {case: _units(own) for case, own in cases.items()}
    for by_case in _side_by_side(cases):
        for alike in _grouped(by_case, lambda case, one: (_wording(one), units[case].get(one.unit))):
            statement = next(iter(alike.values()))
            if len(alike) == len(cases) or (statement.defines and _is_uniform(statement, units)):
                yield statement
            else:
                yield from (replace(statement, scope=(scope,)) for scope in scopes(list(alike)))


def _side_by_side(cases: Mapping[Case, Sequence[Statement]]) -> Iterator[dict[Case, Statement]]:
    """Each setting's statements in all the cases, in an order that agrees with every case's own."""
    order: list[Name] = []
    forms: dict[Name, dict[Case, Statement]] = {}
    for case, own in cases.items():
        place, names = 0, {(statement.key, statement.paragraph) for statement in own}
        for statement in own:
            name = (statement.key, statement.paragraph)
            if name not in forms:
                # What earlier cases have here instead stays ahead.
                while place < len(order) and order[place] not in names and order[place][1] == name[1]:
                    place += 1
                order.insert(place, name)
            forms.setdefault(name, {})[case] = statement
            place = place + 1 if order[place : place + 1] == [name] else order.index(name) + 1
    return (forms[name] for name in order)


def _grouped(
    by_case: Mapping[Case, Statement], key: Callable[[Case, Statement], Hashable]
) -> list[dict[Case, Statement]]:
    groups: dict[Hashable, dict[Case, Statement]] = {}
    for case, statement in by_case.items():
        groups.setdefault(key(case, statement), {})[case] = statement
    return list(groups.values())


def _wording(statement: Statement) -> Hashable:
    return statement.says, statement.picture, statement.cells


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
    template = statement.says.id if isinstance(statement.says, Message) else statement.says
    return statement.general or template, tuple(figure.label for figure in statement.figures)


def _only_figures_differ(by_case: Mapping[Case, Statement]) -> bool:
    figures = {statement.figures for statement in by_case.values()}
    return 1 < len(figures) == len({(one.figures, _wording(one)) for one in by_case.values()})
