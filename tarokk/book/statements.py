"""All the sentences of a variant, with what differs between contracts and table sizes set apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tarokk.book.contracts import across_contracts
from tarokk.book.definitions import definitions, placed
from tarokk.book.merging import merged
from tarokk.book.outline import TOPICS, Outline
from tarokk.loading.variant import Table, Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Sayable, any_of, msg

__all__ = ["TOPICS", "FigureRow", "statements", "statements_and_figures", "statements_of", "table_statements"]


def statements_of(setup: Setup) -> list[Statement]:
    """The sentences for one table size and one contract."""
    rules = Outline(setup).statements(setup)
    return placed([*rules, *definitions(setup, rules)])


@dataclass(frozen=True)
class FigureRow:
    """One number as it stands at each table size."""

    topic: str
    settings: tuple[str, ...]
    label: Sayable
    values: tuple[Sayable, ...]


@lru_cache(maxsize=32)
def table_statements(table: Table) -> Sequence[Statement]:
    """The sentences for one table size."""
    return across_contracts(table) if table.contracts else statements_of(table.setup)


def statements_and_figures(
    variant: Variant, players: int | None = None
) -> tuple[list[Statement], list[FigureRow]]:
    """With no number of players, the sentences cover every table size, and give the usual size's numbers."""
    if players is not None or len(variant.tables) == 1:
        combined, rows = table_statements(variant.table(players)), list[FigureRow]()
    else:
        combined, rows = _across_sizes(variant)
    return [statement for statement in combined if _is_known(statement, variant)], rows


def _across_sizes(variant: Variant) -> tuple[list[Statement], list[FigureRow]]:
    def usual(by_size: Mapping[int, Statement]) -> Statement | None:
        return by_size[variant.usual_players] if len(by_size) == len(variant.tables) else None

    cases = {size: table_statements(table) for size, table in variant.tables.items()}
    combined, varying = merged(cases, lambda sizes: msg("scope.players", sizes=any_of(sizes)), usual)
    rules = sorted((one for one in combined if not one.defines), key=lambda one: TOPICS.index(one.topic))
    rows = [
        FigureRow(one.statement.topic, one.statement.settings, label, tuple(values.values()))
        for one in varying
        for label, values in one.figures()
    ]
    return placed([*rules, *(one for one in combined if one.defines)]), rows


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
