"""Checks that named conditions and quantities can be worked out, and are used where they mean something."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from tarokk.mechanisms.combinations.keys import Combination
from tarokk.mechanisms.companions import needs
from tarokk.mechanisms.compiling import parts_in
from tarokk.mechanisms.conditions.compiling import OTHERS, compile_condition, compile_definitions, table_test
from tarokk.mechanisms.conditions.contradictions import cannot_hold
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.quantity_keys import SOURCES, Quantity
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import QUANTITIES, ROLES, Combinations, Expression, Logic, names_in, walk
from tarokk.model.scoring import ACHIEVES
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import refuse_word
from tarokk.text.message import any_of

# A name is worked out afresh wherever it is used, so these bound the work and the depth of any rule.
_MOST_PARTS, _DEEPEST = 20_000, 16
_COMBINATIONS = "combinations."
# Quantities that mean something only under certain keys.
_HOMES = {
    "score": ("remember", "match"),
    "new_total": ("remember", "match"),
    "size": ("combinations",),
    "this_bid": ("auction", "bids", "steps"),
}
_RULE_SECTIONS = (
    *("annul", "passing", "auction", "contracts", "call", "discard", "bids", "announcements"),
    *("combinations", "steps", "tricks", "scoring", "remember", "match"),
)


def check_definitions(setup: Setup, log: Log) -> None:
    known = len(log.problems)
    taken = {*QUANTITIES, *ROLES, *(line.id for line in setup.scoring.lines if line.tally)}
    for entry in (*setup.conditions, *setup.quantities, *setup.remember):
        if entry.id in taken or not entry.id[0].isalpha():
            log.error("name_taken", entry.source, key=entry.id)
        taken.add(entry.id)
    for _, block in setup.blocks:
        if isinstance(block, Quantity):
            _check_quantity(block, setup, log)
    defines = any(isinstance(block, Condition | Quantity | Combination) for _, block in setup.blocks)
    if defines and len(log.problems) == known:
        _check_depth(setup, log)


def _check_quantity(quantity: Quantity, setup: Setup, log: Log) -> None:
    sources = [key for key in SOURCES if quantity.states(key)]
    if sources[1:] or not (sources or quantity.cases or quantity.plus):
        log.error(
            "one_of_keys", quantity.source, key=getattr(quantity, "id", "becomes"), choices=any_of(SOURCES)
        )
    elif quantity.states("by") != quantity.states("table"):
        has, lacks = ("by", "table") if quantity.by else ("table", "by")
        log.error("needs", quantity.at(has), what=has, needed=lacks)
    elif quantity.states("in") and not any(map(quantity.states, ("count", "points", "run", "gap"))):
        log.error("needs", quantity.at("in"), what="in", needed=any_of(["count", "points", "run", "gap"]))
    elif quantity.by:
        rows = {
            "trumps": [*setup.pack.suits, "none"],
            "contract_name": [one.id for one in setup.every_contract],
        }
        for row, written in quantity.at("table").entries.items():
            if row != OTHERS and table_test(quantity.by, row, setup) is None:
                label = replace(written, data=row, origin=written.key_origin)
                refuse_word(row, [*rows.get(quantity.by, ["0", "1", "2"]), OTHERS], log, label)


def _check_depth(setup: Setup, log: Log) -> None:
    definitions = compile_definitions(setup)
    for kind in setup.combinations:
        formulas = (kind.worth, kind.in_trumps or 0, *(formula for _, formula in kind.by_rank))
        definitions[_COMBINATIONS + kind.id] = Logic("all", (compile_condition(kind.when, ""), *formulas))
    uses = {
        name: [used for used in _names(one, setup) if used in definitions]
        for name, one in definitions.items()
    }
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as cycle:
        name = min(cycle.args[1])
        log.error(
            "defined_by_itself",
            *(_home_of(one, setup) for one in sorted(cycle.args[1])),
            key=name.rpartition(".")[2],
        )
        return
    sizes: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name in order:
        sizes[name] = sum(1 for _ in walk(definitions[name])) + sum(sizes[used] for used in uses[name])
        depths[name] = 1 + max((depths[used] for used in uses[name]), default=0)
        if sizes[name] > _MOST_PARTS or depths[name] > _DEEPEST:
            log.error("too_involved", _home_of(name, setup), key=name.rpartition(".")[2])
            return


def _names(expression: Expression, setup: Setup) -> Iterator[str]:
    yield from names_in(expression)
    for part in walk(expression):
        if isinstance(part, Combinations) and part.place != "declared":
            yield from (_COMBINATIONS + id for id in part.kinds or [kind.id for kind in setup.combinations])


def _home_of(name: str, setup: Setup) -> Setting:
    if name.startswith(ACHIEVES):
        return setup.at(f"scoring.lines.{name.removeprefix(ACHIEVES)}.when")
    section = "conditions" if setup.states(f"conditions.{name}") else "quantities"
    return setup.at(name if name.startswith(_COMBINATIONS) else f"{section}.{name}")


def check_conditions(setup: Setup, log: Log) -> None:
    bids = [one.id for one in setup.every_contract]
    for path, block in setup.blocks:
        if not isinstance(block, Condition):
            continue
        for id in block.contract:
            if id not in bids:
                refuse_word(id, bids, log, block.at("contract"))
        if block.wins == "game" and not setup.scoring.target and not path.startswith("scoring.lines"):
            needs(setup, f"{path}.wins", "scoring.target", log)
        is_a_lines_own = path.startswith("scoring.lines") and path.count(".") == 3 and path.endswith(".when")
        if not is_a_lines_own and cannot_hold(block, setup):
            log.warn("never_holds", block.source)


def check_use_of_names(setups: Sequence[Setup], log: Log) -> None:
    defining = [setup for setup in setups if setup.conditions or setup.quantities or setup.remember]
    used: set[str] = set()
    for setup in defining or setups[:1]:
        definitions: dict[str, object] = {entry.id: entry for entry in (*setup.conditions, *setup.quantities)}
        for section in _RULE_SECTIONS:
            names = _reached([getattr(setup, section)], definitions)
            used |= names
            for name in names & _HOMES.keys():
                if section not in _HOMES[name] and _is_written(name, setup):
                    log.error("quantity_not_here", setup.at(section), word=name, choices=any_of(_HOMES[name]))
    for setup in defining:
        for entry in (*setup.conditions, *setup.quantities):
            if entry.id not in used and entry.source.layer == setup.source.layer:
                log.warn("unused_name", entry.source, key=entry.id)


def names_in_use(setup: Setup) -> set[str]:
    """Those that some rule reads, directly or through other names. A count does not use itself."""
    definitions = {entry.id: entry for entry in (*setup.conditions, *setup.quantities, *setup.remember)}
    rules = [getattr(setup, section) for section in _RULE_SECTIONS if section != "remember"]
    return _reached(rules, dict(definitions))


def _is_written(name: str, setup: Setup) -> bool:
    """As a quantity, rather than as the key of a line, a contract or a step."""
    return not any(getattr(block, "id", "") == name for _, block in setup.blocks)


def _reached(roots: Iterable[object], definitions: dict[str, object]) -> set[str]:
    """Every word in those rules, and in the definitions that they name."""
    found: set[str] = set()
    pending = list(roots)
    while pending:
        for part in parts_in(pending.pop()):
            if isinstance(part, str) and part not in found:
                found.add(part)
                pending += [definitions[part]] if part in definitions else []
    return found
