"""How a chain of files becomes one set of settings."""

from collections.abc import Sequence
from dataclasses import replace

from tarokk.loading.sources import Layer
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.settings import Log, Setting

NEVER_INHERITED = ("format", "id", "extends", "name")


def merged(layers: Sequence[Layer], players: int | None, log: Log) -> Setting:
    """Each file's settings, then its rows for this size: so a child overrides its parent's rows."""
    rows = rows_by_size(layers)
    sizes = _likenesses(rows, str(players), log)
    settings: Setting | None = None
    for depth, layer in enumerate(layers):
        inherited = settings.without(*NEVER_INHERITED) if settings else None
        settings = RULE_FILE.merge(inherited, layer.settings.without("by_players"), log)
        for place, size in enumerate(sizes):
            for row in (row for row in rows[size] if row.layer == depth):
                # A size keeps its own row, whatever a child says of the size that it is like.
                particular = [
                    older for closer in sizes[place + 1 :] for older in rows[closer] if older.layer < depth
                ]
                settings = overridden(settings, _apart_from(row.without("like"), particular), log)
    assert settings
    return settings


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
