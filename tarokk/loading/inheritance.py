"""How a chain of files becomes one set of settings."""

from collections.abc import Sequence
from dataclasses import replace

from tarokk.loading.sources import Layer
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.lists import ListOf
from tarokk.syntax.settings import Log, Setting

NEVER_INHERITED = ("format", "id", "extends", "with", "name")


def merged(layers: Sequence[Layer], players: int | None, log: Log) -> Setting:
    """Each file's settings, then its rows for this size: so a child overrides its parent's rows."""
    rows = rows_by_size(layers)
    sizes = _likenesses(rows, str(players), log)
    settings: Setting | None = None
    switched: dict[str, Setting] = {}
    for depth, layer in enumerate(layers):
        inherited = settings.without(*NEVER_INHERITED) if settings else None
        if inherited:
            inherited = _varied(inherited, layer.settings, switched, players, log)
        settings = RULE_FILE.merge(inherited, layer.settings.without("by_players"), log)
        for place, size in enumerate(sizes):
            for row in (row for row in rows[size] if row.layer == depth):
                # A size keeps its own row, whatever a child says of the size that it is like.
                particular = [
                    older for closer in sizes[place + 1 :] for older in rows[closer] if older.layer < depth
                ]
                settings = overridden(settings, _apart_from(row.without("like"), particular), log)
        settings = _varied(settings, layer.settings, switched, players, log)
    assert settings
    return settings


def asked_for(file: Setting) -> tuple[Setting, ...]:
    """The variations under a file's `with`."""
    return file.nearest("with").items or file.nearest("with.add").items


def _varied(
    settings: Setting, file: Setting, switched: dict[str, Setting], players: int | None, log: Log
) -> Setting:
    """Applies the variations that the file asks for and the settings offer, and adds them to `switched`."""
    for wanted in asked_for(file):
        id = str(wanted.data)
        variation = settings.nearest("variations").entries.get(id) if settings.find("variations") else None
        changes = variation.find("changes") if variation else None
        if variation is None or changes is None or changes.broken or id in switched:
            continue
        for other, earlier in switched.items():
            if _conflict(id, variation, other, earlier):
                log.error("variations_conflict", wanted, earlier, one=id, other=other)
        switched[id] = variation
        settings = overridden(settings, changes.without("by_players"), log)
        if (row := changes.find(f"by_players.{players}")) and row.is_section:
            settings = overridden(settings, row.without("like"), log)
    return settings


def _conflict(id: str, variation: Setting, other_id: str, other: Setting) -> bool:
    """Two variations conflict if either says so, or if they give one setting different values."""
    for name, one in ((other_id, variation), (id, other)):
        if any(item.data == name for item in one.nearest("not_with").items):
            return True
    theirs = other.entries["changes"]
    for path, value in variation.entries["changes"].without("examples").leaves():
        rival = theirs.nearest(path)
        is_edit = path.rpartition(".")[2] in ListOf.EDITS
        is_also_set = not rival.stands_in or rival.data is None
        if is_also_set and not is_edit and rival.plain() != value.plain():
            return True
    return False


def overridden(settings: Setting, overrides: Setting, log: Log) -> Setting:
    changed = RULE_FILE.merge(settings, overrides, log)
    return replace(settings, data=changed.data, removals=changed.removals)


def rows_by_size(layers: Sequence[Layer]) -> dict[str, list[Setting]]:
    """Every file's row of `by_players` for each size, the oldest first, less those that a `null` removed."""
    rows: dict[str, list[Setting]] = {}
    for table in (table for layer in layers if (table := layer.settings.find("by_players"))):
        if table.data is None:
            rows.clear()
        for size, row in table.entries.items():
            if row.data is None:
                rows.pop(size, None)
            elif not row.broken:
                rows.setdefault(size, []).append(row)
    return rows


def _likenesses(rows: dict[str, list[Setting]], size: str, log: Log) -> list[str]:
    """The size, after the sizes that it is `like`."""
    sizes: list[str] = []
    while size in rows:
        sizes.insert(0, size)
        like = next((row.entries["like"] for row in reversed(rows[size]) if "like" in row.entries), None)
        if like is None or like.broken or like.data is None:
            break
        size = str(like.data)
        if size not in rows or size in sizes:
            log.error("like_no_row", like, n=size)
            break
    return sizes


def _apart_from(section: Setting, others: list[Setting]) -> Setting:
    kept = {}
    for name, value in section.entries.items():
        rivals = [other.entries[name] for other in others if name in other.entries]
        if not rivals:
            kept[name] = value
        elif value.is_section and all(rival.is_section for rival in rivals):
            kept[name] = _apart_from(value, rivals)
    return replace(section, data=kept)
