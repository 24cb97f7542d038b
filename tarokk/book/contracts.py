"""The rules under each contract of a table, with the numbers that depend on it in the table of contracts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tarokk.book.definitions import definitions, uses_of_names
from tarokk.book.merging import Varying, varying_figures
from tarokk.book.outline import Outline
from tarokk.loading.dead_rules import living_rules
from tarokk.loading.variant import TableRules
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.conditions.settling import under_contract
from tarokk.mechanisms.scoring.usage import may_have_partner
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Step
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import in_a_row, msg

# The case of a deal in which no named contract is played.
ORDINARY = ""


def setups_played(table: TableRules) -> dict[str, Setup]:
    """The rules under each named contract, and under none if a deal can be played so."""
    base = table.setup
    ordinary = {} if _always_has_contract(base) else {ORDINARY: base}
    ids = [contract.id for contract in base.named_contracts if not _is_always_replaced(base, contract.id)]
    return ordinary | {id: table.in_contract(id) for id in ids} or {ORDINARY: base}


def _is_always_replaced(setup: Setup, id: str) -> bool:
    """Whether the contract is only a bid, after which its declarer has to choose another."""
    return any(
        (step.when, step.unless) == (Condition(contract=(id,)), Unless())
        and setup.moments[step.id] == "after_auction"
        and step.choose is not None
        and id not in step.choose.contracts
        and _always_sets_contract(setup, replace(step, when=Condition()))
        for step in setup.steps
    )


def _always_has_contract(setup: Setup) -> bool:
    auction = setup.auction
    is_bid = bool(auction and auction.contracts and len(auction.ladder) == len(auction.contracts))
    return is_bid or any(_always_sets_contract(setup, step) for step in setup.steps)


def _always_sets_contract(setup: Setup, step: Step) -> bool:
    choice = step.choose
    if (step.when, step.unless) != (Condition(), Unless()) or (choice and choice.may_pass):
        return False
    if choice is None or step.contract:
        return bool(step.contract)
    with_trumps = (
        (Condition(not_=Condition(trumps=("none",))), Unless()),
        (Condition(), Unless(trumps=("none",))),
    )
    follows_trumps = any(one.contract and (one.when, one.unless) in with_trumps for one in setup.steps)
    is_left_open = choice.suits or (choice.trumps and ("none" in choice.trumps or not follows_trumps))
    return not is_left_open and all(option.contract for option in choice.options)


def statements_by_contract(table: TableRules) -> dict[str, list[Statement]]:
    """Each contract's statements, followed by the definitions that they need."""
    table = living_rules(table)
    setups = setups_played(table)
    named = {contract.id for contract in table.setup.named_contracts}
    in_play = (table.setup.tricks, table.setup.scoring)
    is_asked = any(named & set(one.contract) for part in in_play for one in of_kind(part, Condition))
    if not (table.contracts or is_asked):
        rules = Outline(table.setup).statements(table.setup)
        rules += definitions(table.setup, rules, uses_of_names(rules))
        return {id: list(rules) for id in setups}
    has_partners = any(map(may_have_partner, setups.values()))
    known = {id: under_contract(setup, id, has_partners=has_partners) for id, setup in setups.items()}
    outline = Outline(table.setup, tuple(known.values()))
    told = {id: outline.statements(setup) for id, setup in known.items()}
    uses = uses_of_names(statement for rules in told.values() for statement in rules)
    varying = varying_figures(told, _general)
    return {
        id: [*(_tabled(one, id, varying) for one in rules), *definitions(setups[id], rules, uses)]
        for id, rules in told.items()
    }


def _general(by_contract: Mapping[str, Statement]) -> Statement | None:
    first = next(iter(by_contract.values()))
    if first.general is None or ORDINARY in by_contract:
        return None
    return replace(first, says=first.general, figures=(), general=None)


def _tabled(statement: Statement, played: str, varying: Sequence[Varying[str]]) -> Statement:
    for one in varying:
        if one.by_case.get(played) is statement:
            return one.statement
    section, _, contract = statement.key.rpartition(".")
    if section not in ("auction.contracts", "contracts") or not varying:
        return statement
    columns = [column for one in varying for column in one.figures()]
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
