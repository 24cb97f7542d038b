"""From the rules at one table size to the Plan that the engine runs."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, cast

from tarokk.mechanisms.cards.compiling import compile_orders, opening_trumps
from tarokk.mechanisms.combinations.compiling import compile_counted_hands, compile_patterns
from tarokk.mechanisms.conditions.compiling import compile_definitions
from tarokk.mechanisms.contracts.compiling import compile_call, compile_contracts
from tarokk.mechanisms.memory.compiling import compile_match, history_read_by
from tarokk.mechanisms.scoring.compiling import compile_tariff
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.compiling import compile_steps
from tarokk.model.card_sets import Positional
from tarokk.model.expressions import AsAt
from tarokk.model.plan import DealPattern, Excuse, Plan
from tarokk.syntax.settings import Setting
from tarokk.text.message import Text


def compile_plan(setup: Setup, changed: Mapping[str, Setup]) -> Plan:
    """`changed` has the rules of each contract that changes any. All keep what any one of them reads."""
    plans = {id: _plan(one) for id, one in {"": setup, **changed}.items()}
    parts = [part for plan in plans.values() for part in parts_of_plan(plan)]
    history = history_read_by(parts)
    keeps_last_card = Positional("last_dealt") in (part for part in parts if isinstance(part, Positional))
    snapshots = frozenset(part.step for part in parts if isinstance(part, AsAt))
    for id, plan in plans.items():
        match = replace(plan.match, history=history)
        plans[id] = replace(plan, match=match, keeps_last_card=keeps_last_card, snapshots=snapshots)
    usual = plans.pop("")
    return replace(usual, changed=plans)


def parts_of_plan(plan: Plan) -> Iterator[object]:
    named = (*plan.definitions.values(), *plan.contracts.values())
    return parts_in(
        (plan.steps, plan.call, plan.counted_hands, plan.patterns, plan.tariff, plan.match, named)
    )


def parts_in(rules: object) -> Iterator[object]:
    """Every record and word at any depth, apart from ids and what only says where a rule was written."""
    pending = [rules]
    while pending:
        part = pending.pop()
        if isinstance(part, tuple):
            pending += part
        elif isinstance(part, str):
            yield part
        elif names := _fields_of(cast(Hashable, type(part))):
            yield part
            pending += [value for name in names if (value := getattr(part, name))]


@cache
def _fields_of(kind: Any) -> tuple[str, ...]:
    if not is_dataclass(kind) or kind in (Setting, Text):
        return ()
    return tuple(field.name for field in fields(kind) if field.compare and field.name != "id")


def _plan(setup: Setup) -> Plan:
    contracts, deal, fool = compile_contracts(setup), setup.deal, setup.tricks.fool
    return Plan(
        deck=setup.pack,
        in_play=setup.in_play,
        seats=setup.seats,
        teams=setup.teams,
        team_cards=setup.team_cards,
        dealing=DealPattern(deal.hand, deal.packet, deal.stock, deal.dealer_sits_out, deal.stock_between),
        orders=compile_orders(setup),
        trumps=opening_trumps(setup),
        trumps_change=setup.trumps_change,
        trumps_win=setup.tricks.trumps_win,
        later_wins=setup.ranking.later_wins,
        excuse=Excuse(
            setup.excuse,
            fool.led == "calls_for_trumps",
            fool.exchange,
            fool.last_trick,
            fool.wins_after_sweep,
        ),
        steps=compile_steps(setup, contracts),
        call=compile_call(setup),
        counted_hands=compile_counted_hands(setup),
        patterns=tuple(compile_patterns(setup)),
        contracts=contracts,
        definitions=compile_definitions(setup),
        conditions=frozenset(one.id for one in setup.conditions),
        tariff=compile_tariff(setup),
        match=compile_match(setup),
    )
