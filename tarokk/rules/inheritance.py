"""How a chain of files becomes one set of settings, and which of a child's settings do nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tarokk.message import all_of
from tarokk.rules.scope import Scope
from tarokk.rules.setup import RULE_FILE, Setup
from tarokk.rules.sources import Layer
from tarokk.rules.tree import Log, Setting

NEVER_INHERITED = ("format", "id", "extends", "name")


def merged(layers: Sequence[Layer], players: int | None, log: Log) -> Setting:
    """Each file's own settings, then its row for this table size: so a child overrides its parent's rows."""
    settings: Setting | None = None
    for layer in layers:
        inherited = settings.without(*NEVER_INHERITED) if settings else None
        settings = RULE_FILE.merge(inherited, layer.settings.without("by_players"), log)
        for row in _rows(layer.settings, players, log):
            settings = overridden(settings, row.without("like"), log)
    assert settings
    return settings


def overridden(settings: Setting, overrides: Setting, log: Log) -> Setting:
    return replace(settings, data=RULE_FILE.merge(settings, overrides, log).data)


def _rows(settings: Setting, players: int | None, log: Log) -> list[Setting]:
    """The row for a table size, after the rows that it is `like`."""
    table = settings.entries.get("by_players")
    rows: list[Setting] = []
    row = table.entries.get(str(players)) if table else None
    while table and row and not row.broken:
        rows.insert(0, row)
        like = row.find("like")
        if like is None or like.broken or like.data is None:
            break
        row = table.entries.get(str(like.data))
        if row is None or row in rows:
            log.error("like_no_row", like, n=str(like.data))
            break
    return rows


def warn_of_idle_settings(
    layers: Sequence[Layer], setups: Mapping[int, Setup], used_groups: set[str], log: Log
) -> None:
    own, usual = layers[-1].settings, next(iter(setups.values()))
    for name, _ in usual.groups:
        group = usual.at(f"groups.{name}")
        if name not in used_groups and group.layer == own.layer and name not in dict(usual.names):
            log.warn("unused_group", group, key=name)
    rows = own.find("by_players")
    liked = {str(like.data) for row in (rows.entries.values() if rows else ()) if (like := row.find("like"))}
    for size, row in rows.entries.items() if rows else ():
        if size not in liked and size not in map(str, setups):
            log.warn("idle_row", row, usual.at("players"), n=size)
    stated = own.find("usual_players")
    if stated and stated.data is not None and stated.data not in setups:
        log.warn("idle_row", stated, usual.at("players"), n=str(stated.data))
    if layers[1:]:
        before = {size: merged(layers[:-1], size, Log()) for size in setups}
        _warn_of_repeats(own, before, setups, log)
        _warn_of_returned_cards(own, before[usual.seats], usual, log)


def _warn_of_repeats(
    own: Setting, before: Mapping[int, Setting], setups: Mapping[int, Setup], log: Log
) -> None:
    def value(settings: Setting, path: str) -> object:
        found = settings.find(path)
        return found.plain() if found else None

    for path, setting in own.without(*NEVER_INHERITED, "by_players", "choices").leaves():
        is_text = path.rpartition(".")[2] in ("en", "tr", "one", "many")
        if (
            path
            and not is_text
            and not path.startswith("examples.")
            and not path.endswith(("add", "drop", "before", "after"))
        ):
            if all(value(before[size], path) == value(setup.source, path) for size, setup in setups.items()):
                inherited = next(iter(before.values())).find(path)
                log.warn("no_effect", setting, inherited or setting, key=path)


def _warn_of_returned_cards(own: Setting, before: Setting, setup: Setup, log: Log) -> None:
    written, inherited = own.find("removed"), before.find("removed")
    if not written or not written.items or not inherited:
        return
    scope = Scope(before, setup.pack, Log())
    if returned := setup.in_play & ~scope.pack.in_play:
        codes = [card.code for card in setup.pack.among(returned)]
        log.warn("removals_put_back", written, inherited, n=len(codes), codes=all_of(codes))
