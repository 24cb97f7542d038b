"""One account of a game whose contracts change its rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from tarokk.book.definitions import definitions, placed
from tarokk.book.merging import Varying, merged
from tarokk.book.outline import TOPICS, Outline
from tarokk.loading.variant import Table
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Step
from tarokk.mechanisms.wording.bids import all_contracts, runs_of
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Listing, Sayable, any_of, in_a_row, msg

# The case of a deal in which no named contract is played.
_ORDINARY = ""
_LONGEST_SCOPE = 3


def setups_played(table: Table) -> dict[str, Setup]:
    """The rules under each named contract, and under none if a deal can be played so."""
    base = table.setup
    ordinary = {} if _always_has_contract(base) else {_ORDINARY: base}
    return ordinary | {contract.id: table.in_contract(contract.id) for contract in base.named_contracts}


def _always_has_contract(setup: Setup) -> bool:
    auction = setup.auction
    is_bid = bool(auction and auction.contracts and len(auction.ladder) == len(auction.contracts))
    return is_bid or any(map(_always_sets_contract, setup.steps))


def _always_sets_contract(step: Step) -> bool:
    choice = step.choose
    if step.states("when") or step.states("unless") or (choice and choice.may_pass):
        return False
    if choice is None or step.contract:
        return bool(step.contract)
    return not (choice.trumps or choice.suits) and all(option.contract for option in choice.options)


def across_contracts(table: Table) -> list[Statement]:
    """Numbers that depend on the contract join the table of contracts."""
    base, outline = table.setup, Outline(table.setup)
    told: dict[int, list[Statement]] = {}
    cases = {}
    for case, setup in setups_played(table).items():
        if id(setup) not in told:
            rules = outline.statements(setup)
            told[id(setup)] = [*rules, *definitions(setup, rules)]
        cases[case] = told[id(setup)]
    combined: list[Statement] = []
    varying: list[Varying[str]] = []
    for topic in (*TOPICS, ""):
        own = {case: [one for one in rules if one.topic == topic] for case, rules in cases.items()}
        present = {case: rules for case, rules in own.items() if rules or not topic}
        if 0 < len(present) < len(cases):
            where = _scope(base, list(cases))(list(present))
            combined.append(Statement(f"sections.{topic}", msg("scope.section", scope=where), topic=topic))
        statements, figures = merged(present, _scope(base, list(present)), _general)
        combined += statements
        varying += figures
    return placed([_with_columns(statement, varying) for statement in combined])


def _general(by_contract: Mapping[str, Statement]) -> Statement | None:
    first = next(iter(by_contract.values()))
    return replace(first, says=first.general) if first.general and _ORDINARY not in by_contract else None


def _scope(base: Setup, cases: Sequence[str]) -> Callable[[list[str]], Sayable]:
    """Names the contracts in which something holds or, if that is shorter, those in which it does not."""

    def scope(members: list[str]) -> Sayable:
        inside, outside = (
            list(_names(base, ids)) for ids in (members, [c for c in cases if c not in members])
        )
        is_short = len(inside) <= max(_LONGEST_SCOPE, len(outside))
        if _ORDINARY in members:
            is_short = len(outside) > max(_LONGEST_SCOPE, len(inside))
        if is_short:
            return msg("scope.contracts", names=any_of(inside))
        return msg("scope.except", names=Listing(tuple(outside), "and"))

    return scope


def _names(base: Setup, ids: Sequence[str]) -> Iterator[Sayable]:
    if _ORDINARY in ids:
        yield msg("scope.numbered" if base.auction and base.auction.contracts else "scope.ordinary")
    ladder = [contract for contract in all_contracts(base) if contract in base.named_contracts]
    on_ladder = len(ladder) - len(base.contracts)
    for run in runs_of(ladder[:on_ladder], ids):
        yield msg("scope.range", first=run[0].title, last=run[-1].title) if run[1:] else run[0].title
    yield from (contract.title for contract in base.contracts if contract.id in ids)


def _with_columns(statement: Statement, varying: Sequence[Varying[str]]) -> Statement:
    section, _, contract = statement.key.rpartition(".")
    columns = [column for one in varying for column in one.figures()]
    if section not in ("auction.contracts", "contracts") or not columns:
        return statement
    figures = [
        msg("book.figure", label=label, value=own[contract]) for label, own in columns if contract in own
    ]
    return replace(
        statement,
        says=in_a_row([statement.says, *figures]),
        header=(*statement.header, *(label for label, _ in columns)),
        cells=(*statement.cells, *(own.get(contract, msg("book.not_applicable")) for _, own in columns)),
        for_quoting=False,
    )
