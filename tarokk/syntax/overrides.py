"""Settings that apply only at one table size or in one contract, and are merged in when it comes up."""

from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from tarokk.syntax.containers import Record, SectionShape
from tarokk.syntax.lists import ListOf
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import Describe, Schema, Shape


class Overrides(SectionShape):
    kind = "overrides"
    # The whole file's shape, set where it is defined: the language refers to itself here.
    whole: ClassVar[Record]

    def __init__(self, *keys: str, **own_keys: Shape) -> None:
        self.keys, self.own_keys = keys, own_keys

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return {name: self.whole.shapes[name] for name in self.keys} | self.own_keys

    def shape_of(self, name: str) -> Shape | None:
        return self.shapes.get(name)

    def schema(self, describe: Describe) -> Schema:
        properties: Schema = {name: {"$ref": f"#/properties/{name}"} for name in self.keys}
        for name, shape in self.own_keys.items():
            properties[name] = shape.schema(describe)
            if describe:
                properties[name] |= {
                    "title": describe(f"label.row.{name}"),
                    "description": describe(f"key.row.{name}"),
                }
        return self.typed("object", properties=properties, additionalProperties=False)

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        return _overlaid(old, new, log)

    def build(self, setting: Setting, scope: Scope) -> Any:
        return setting


def _overlaid(old: Setting | None, new: Setting, log: Log) -> Setting:
    """Merges without applying `null` or list changes, which are meant for the settings overridden."""
    if old is None or not new.is_section or new.broken:
        return new
    is_edit = bool(new.entries) and all(
        name in ListOf.EDITS and edit.items for name, edit in new.entries.items()
    )
    if is_edit and isinstance(old.data, tuple):
        return ListOf(Shape()).merge(old, new, log)
    if not old.is_section:
        return new
    if is_edit:
        dropped = [item.plain() for item in new.nearest("drop").items]
        added = [item for item in old.nearest("add").items if item.plain() not in dropped]
        both = {
            "add": (*added, *new.nearest("add").items),
            "drop": old.nearest("drop").items + new.nearest("drop").items,
        }
        edits = {name: replace(new, data=items) for name, items in both.items() if items}
        return replace(new, data={**old.without("add", "drop").entries, **new.entries, **edits})
    changed = {name: _overlaid(old.entries.get(name), value, log) for name, value in new.entries.items()}
    return replace(new, data={**old.entries, **changed})
