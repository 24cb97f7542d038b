"""All the sentences of a variant, with what differs between contracts and table sizes set apart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from tarokk.loading.variant import Table, Variant
from tarokk.mechanisms.cards import sentences as table
from tarokk.mechanisms.contracts import announcement_sentences as announcements
from tarokk.mechanisms.contracts import call_sentences as call
from tarokk.mechanisms.contracts import sentences as auction
from tarokk.mechanisms.duties import sentences as tricks
from tarokk.mechanisms.scoring import line_sentences as lines
from tarokk.mechanisms.scoring import sentences as scoring
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps import dealing_sentences as dealing
from tarokk.mechanisms.steps import discard_sentences as discard
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import Message, Sayable, any_of, in_a_row, msg

Case = TypeVar("Case")
Paragraph = Callable[[Setup], Iterator[Statement]]

TOPICS = (
    "players",
    "cards",
    "deal",
    "passing",
    "auction",
    "call",
    "discard",
    "annul",
    "bids",
    "late_call",
    "announcements",
    "declarations",
    "play",
    "scoring",
    "match",
)


def _outline(setup: Setup) -> Iterator[tuple[str, tuple[Paragraph, ...]]]:
    yield "players", (table.players,)
    yield "cards", (table.pack, table.ranking, table.trumps, table.groups)
    yield "deal", (dealing.deal,)
    yield "deal" if setup.annul and setup.annul.when == "after_deal" else "annul", (dealing.annulment,)
    yield "passing", (dealing.passing,)
    yield "auction", (auction.bidding, auction.qualification, auction.signals)
    is_early = setup.call and setup.call.when == "before_discard"
    yield "call" if is_early else "late_call", (call.call, call.after_the_call)
    yield "discard" if setup.auction else "deal", (discard.discard,)
    yield "bids", (auction.predictions,)
    yield "announcements", (announcements.announcements, announcements.terms_of_announcing)
    yield "announcements", (announcements.doubles, announcements.clear_sides)
    yield "declarations", (announcements.declarations,)
    yield "play", (tricks.leading, tricks.duties, tricks.held_back, tricks.fool)
    yield "scoring", (scoring.values, scoring.target, lines.lines, scoring.settlement)
    yield "match", (scoring.match,)


def statements_of(setup: Setup) -> list[Statement]:
    """The sentences for one table size and one contract."""
    return [
        replace(statement, topic=topic, paragraph=paragraph.__name__)
        for topic, paragraphs in _outline(setup)
        for paragraph in paragraphs
        for statement in paragraph(setup)
    ]


@dataclass(frozen=True)
class FigureRow:
    """One number as it stands in each case, such as at each table size."""

    topic: str
    settings: tuple[str, ...]
    label: Sayable
    values: tuple[Sayable, ...]


def _wording(statement: Statement) -> object:
    return statement.says, statement.picture, statement.cells


def _combined(
    cases: Mapping[Case, Sequence[Statement]], scope: Callable[[list[Case]], Sayable], usual: Case | None
) -> tuple[list[Statement], list[FigureRow]]:
    """What always holds is said once. Differing numbers go into rows; other differences get a scope."""
    order: list[tuple[str, tuple[Sayable, ...]]] = []
    forms: dict[tuple[str, tuple[Sayable, ...]], dict[Case, Statement]] = {}
    for case, own in cases.items():
        place = 0
        for statement in own:
            name = (statement.key, statement.scope)
            if name not in forms:
                order.insert(place, name)
            forms.setdefault(name, {})[case] = statement
            place = place + 1 if order[place : place + 1] == [name] else order.index(name) + 1
    combined, rows = [], []
    for name in order:
        by_case = forms[name]
        if _only_figures_differ(by_case, usual) and len(by_case) == len(cases):
            first = by_case[usual] if usual is not None else next(iter(by_case.values()))
            combined.append(first if usual is not None else replace(first, says=first.general or first.says))
            for place, figure in enumerate(first.figures):
                values = tuple(statement.figures[place].value for statement in by_case.values())
                if len(set(values)) > 1:
                    rows.append(FigureRow(first.topic, first.settings, figure.label, values))
            continue
        alike: dict[object, list[Case]] = {}
        for case, statement in by_case.items():
            alike.setdefault(_wording(statement), []).append(case)
        for members in alike.values():
            statement = by_case[members[0]]
            everywhere = len(members) == len(cases)
            combined.append(
                statement if everywhere else replace(statement, scope=(scope(members), *statement.scope))
            )
    return combined, rows


def _only_figures_differ(by_case: Mapping[Case, Statement], usual: Case | None) -> bool:
    statements = list(by_case.values())
    kinds = {
        (
            s.says.id if isinstance(s.says, Message) else s.says,
            tuple(figure.label for figure in s.figures),
            s.general,
        )
        for s in statements
    }
    figures = {s.figures for s in statements}
    wordings = {(s.figures, _wording(s)) for s in statements}
    return (
        len(kinds) == 1
        and 1 < len(figures) == len(wordings)
        and (usual is not None or statements[0].general is not None)
    )


@lru_cache(maxsize=32)
def table_statements(table: Table) -> Sequence[Statement]:
    """The sentences for one table size. Numbers that depend on the contract join the table of contracts."""
    setup = table.setup
    if not table.contracts or setup.auction is None:
        return statements_of(setup)
    contracts = setup.auction.contracts
    usual = statements_of(setup) if len(table.contracts) < len(contracts) else []
    cases = {
        one: statements_of(table.contracts[one.id]) if one.id in table.contracts else usual
        for one in contracts
    }
    combined, rows = _combined(
        cases, lambda some: msg("scope.contracts", names=any_of(one.title for one in some)), None
    )
    places = {f"auction.contracts.{one.id}": place for place, one in enumerate(contracts)}
    return [
        _with_columns(statement, rows, places[statement.key]) if statement.key in places else statement
        for statement in combined
    ]


def _with_columns(statement: Statement, rows: list[FigureRow], place: int) -> Statement:
    figures = [Figure(row.label, row.values[place]) for row in rows]
    return replace(
        statement,
        says=in_a_row(
            [
                statement.says,
                *(msg("book.figure", label=figure.label, value=figure.value) for figure in figures),
            ]
        )
        if rows
        else statement.says,
        header=(*statement.header, *(figure.label for figure in figures)),
        cells=(*statement.cells, *(figure.value for figure in figures)),
    )


def statements_and_figures(
    variant: Variant, players: int | None = None
) -> tuple[list[Statement], list[FigureRow]]:
    """With no number of players, the sentences cover every table size, and give the usual size's numbers."""
    if players is not None or len(variant.tables) == 1:
        combined, rows = table_statements(variant.table(players)), list[FigureRow]()
    else:
        cases = {size: table_statements(table) for size, table in variant.tables.items()}
        combined, rows = _combined(
            cases, lambda sizes: msg("scope.players", sizes=any_of(sizes)), variant.usual_players
        )
    return [statement for statement in combined if _is_known(statement, variant)], rows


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
