"""A variant's rules that can never apply: `check` warns of them, and the book leaves them out."""

from dataclasses import replace
from functools import lru_cache

from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.dead_rules.finding import changes_of, outermost, survey_of, together
from tarokk.mechanisms.dead_rules.pruning import pruned
from tarokk.mechanisms.dead_rules.survey import DeadRule, Survey
from tarokk.syntax.settings import Log
from tarokk.text.message import all_of

# Loading gives these warnings, each of which says the same more exactly.
_ALREADY_SAID = ("never_earned", "never_holds", "never_announced", "idle_setting", "unused_name")


@lru_cache(maxsize=64)
def _survey(table: TableRules) -> Survey:
    return survey_of(table.setup, table.contracts)


@lru_cache(maxsize=64)
def living_rules(table: TableRules) -> TableRules:
    """The table without the rules that can apply under none of its contracts."""
    dead = _survey(table).dead
    if not dead:
        return table
    setup = pruned(table.setup, dead)
    contracts = {
        id: pruned(table.contracts[id], {path.removeprefix(changes_of(id, setup)) for path in dead})
        for id in (one.id for one in setup.named_contracts)
        if id in table.contracts
    }
    return TableRules(setup, contracts)


def dead_rules(variant: Variant) -> dict[str, DeadRule]:
    """Those that can apply at no table size, by their dotted keys."""
    return outermost(together([_survey(table) for table in variant.tables.values()]).dead)


def warn_of_dead_rules(variant: Variant, log: Log) -> None:
    """An inherited rule is mentioned only if this file's changes are what killed it."""
    said = [f"{one.setting}." for one in variant.problems if one.code in _ALREADY_SAID and one.setting]
    own_layer, killed = len(variant.layers) - 1, []
    for path, rule in dead_rules(variant).items():
        if any(one.startswith(f"{path}.") or f"{path}.".startswith(one) for one in said):
            continue
        if any(setting.layer == own_layer for _, setting in rule.setting.leaves()):
            log.warn(rule.code, rule.setting, key=rule.name)
            log.problems[-1] = replace(log.problems[-1], setting=_key_of(path, variant))
        elif not _was_dead(path, variant):
            killed.append(path)
    if killed:
        extends = variant.layers[-1].settings.nearest("extends")
        log.warn("inherited_rules_dead", extends, keys=all_of(killed))


def _key_of(path: str, variant: Variant) -> str:
    """Without the part that picks an item of a list."""
    while "." in path and not variant.setup.states(path):
        path = path.rpartition(".")[0]
    return path


def _was_dead(path: str, variant: Variant) -> bool:
    parent = variant.parent
    tables = [table for size, table in parent.tables.items() if size in variant.tables] if parent else []
    return path in together([_survey(table) for table in tables]).dead
