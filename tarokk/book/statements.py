"""All the sentences of a variant, with what differs between contracts and table sizes set apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tarokk.book.contracts import statements_by_contract
from tarokk.book.definitions import definitions, placed, uses_of_names
from tarokk.book.merging import Varying, merged, varying_figures
from tarokk.book.outline import TOPICS, Outline
from tarokk.book.scopes import Scopes, Situation
from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Sayable

__all__ = [
    "TOPICS",
    "FigureRow",
    "by_contract",
    "statements",
    "statements_and_figures",
    "statements_of",
    "table_statements",
]


def statements_of(setup: Setup) -> list[Statement]:
    """The sentences for one table size and one contract."""
    rules = Outline(setup).statements(setup)
    return placed([*rules, *definitions(setup, rules, uses_of_names(rules))])


@dataclass(frozen=True)
class FigureRow:
    """One number as it stands at each table size."""

    topic: str
    settings: tuple[str, ...]
    label: Sayable
    values: tuple[Sayable, ...]


by_contract = lru_cache(maxsize=64)(statements_by_contract)


@lru_cache(maxsize=64)
def table_statements(table: TableRules) -> Sequence[Statement]:
    """The sentences for one table size."""
    return _in_one_account(_cases([table]), [table])


def statements_and_figures(
    variant: Variant, players: int | None = None
) -> tuple[list[Statement], list[FigureRow]]:
    """With no number of players, the sentences cover every table size, and give the usual size's numbers."""
    if players is not None or len(variant.tables) == 1:
        combined, rows = table_statements(variant.table(players)), list[FigureRow]()
    else:
        combined, rows = _across_sizes(variant)
    return [statement for statement in combined if _is_known(statement, variant)], list(rows)


def _cases(tables: Sequence[TableRules]) -> dict[Situation, list[Statement]]:
    return {
        Situation(table.setup.seats, id): own for table in tables for id, own in by_contract(table).items()
    }


@lru_cache(maxsize=16)
def _across_sizes(variant: Variant) -> tuple[list[Statement], list[FigureRow]]:
    def usual(by_case: Mapping[Situation, Statement]) -> Statement | None:
        forms = {(case.size, statement.figures) for case, statement in by_case.items()}
        if not len(forms) == len(dict(forms)) == len(variant.tables):
            return None
        return next(statement for case, statement in by_case.items() if case.size == variant.usual_players)

    tables = list(variant.tables.values())
    cases = _cases(tables)
    varying = varying_figures(cases, usual)
    spoken_for = {id(own): one.statement for one in varying for own in one.by_case.values()}
    cases = {case: [spoken_for.get(id(one), one) for one in own] for case, own in cases.items()}
    return _in_one_account(cases, tables), [row for one in varying for row in _figure_rows(one)]


def _figure_rows(varying: Varying[Situation]) -> Iterator[FigureRow]:
    for label, values in varying.figures():
        by_size = {case.size: value for case, value in values.items()}
        yield FigureRow(varying.statement.topic, varying.statement.settings, label, tuple(by_size.values()))


def _in_one_account(
    cases: Mapping[Situation, Sequence[Statement]], tables: Sequence[TableRules]
) -> list[Statement]:
    """A section that some contracts lack says so once. Definitions have no topic until they are placed."""
    everywhere = Scopes(list(cases), {table.setup.seats: table.setup for table in tables})
    account: list[Statement] = []
    for topic in (*TOPICS, ""):
        own = {case: [one for one in rules if one.topic == topic] for case, rules in cases.items()}
        present = [case for case, rules in own.items() if rules]
        if topic and everywhere.names_contracts(present):
            says = everywhere.of_section(present)
            account.append(Statement(f"sections.{topic}", says, topic=topic))
            own = {case: own[case] for case in present}
        account += merged(own, Scopes(list(own), everywhere.bases))
    return placed(account)


def statements(variant: Variant, players: int | None = None) -> tuple[Statement, ...]:
    return tuple(statements_and_figures(variant, players)[0])


def _is_known(statement: Statement, variant: Variant) -> bool:
    """A draft says nothing that its author has not: no defaults, and no sums over missing parts."""
    if not variant.setup.draft:
        return True
    if statement.derived and {"deck", "players", "deal", "deal.hand", "scoring"} & set(variant.missing):
        return False
    setups = [table.setup for table in variant.tables.values()]
    settings = [*statement.settings, *(["tricks.must"] if statement.key.startswith("tricks.must.") else [])]
    if statement.key.startswith("ranking.order."):
        settings.append("ranking")
    return any(setup.states(setting) for setup in setups for setting in settings)
