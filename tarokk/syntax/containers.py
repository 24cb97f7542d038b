"""Shapes that hold others under keys: sections with fixed keys, and entries that the author names."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from inspect import get_annotations
from typing import Any, ClassVar

from tarokk.syntax.guessing import InheritedEntries
from tarokk.syntax.lists import PLACEMENTS, refuse_two_places
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Describe, Schema, Shape, Speller, Words, distinct_pairs, key, refuse_word
from tarokk.text.message import Sayable, Text
from tarokk.text.problems import Origin
from tarokk.text.words import fold

NOWHERE = Setting({}, Origin(""), Origin(""), layer=-1)


@dataclass(frozen=True, kw_only=True)
class Block:
    """A section of the rules, typed. `source` is what was written for it, after merging."""

    source: Setting = field(default=NOWHERE, compare=False, repr=False)

    def at(self, path: str) -> Setting:
        return self.source.nearest(path)

    def origin(self, path: str) -> Origin:
        """The file, line and column of a value, given its dotted key within this block."""
        return self.at(path).origin

    def states(self, path: str) -> bool:
        return self.source.find(path) is not None


@dataclass(frozen=True, kw_only=True)
class Entry(Block):
    """A block under a key of the author's choosing."""

    id: str = ""
    name: Text | None = key(Words())

    @property
    def title(self) -> Sayable:
        return self.name or self.id.replace("_", " ")


def blocks_in(block: Block, path: str, skipped: Container[Setting] = ()) -> Iterator[tuple[str, Block]]:
    """The blocks that were written under this one."""
    for name in block.source.entries:
        value = getattr(block, f"{name}_", None) or getattr(block, name, None)
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Block) and item.source not in skipped:
                own = f"{path}{name}.{item.id}" if isinstance(item, Entry) else path + name
                yield own, item
                yield from blocks_in(item, f"{own}.", skipped)


def _snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class SectionShape(Shape):
    """Keys with shapes of their own, merged key by key."""

    kind = "section"

    def key_spelling(self, text: str) -> str:
        return fold(text)

    def shape_of(self, name: str) -> Shape | None:
        raise NotImplementedError

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if not isinstance(node, Mapping):
            return speller.as_written(node, key_origin)
        entries = {}
        for name, label, value in distinct_pairs(node, self.key_spelling, speller.log):
            shape = self.shape_of(name)
            entries[name] = (
                speller.spell(shape, value, label.origin)
                if shape
                else speller.as_written(value, label.origin)
            )
        return speller.setting(entries, node, key_origin)

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        entries, removals = (dict(old.entries), dict(old.removals)) if old else ({}, {})
        for name, value in new.entries.items():
            shape = self.shape_of(name)
            if value.broken or shape is None:
                entries[name] = value
            elif value.data is None:
                entries.pop(name, None)
                removals[name] = value
            else:
                entries[name] = shape.merge(entries.get(name), value, log)
        return replace(new, data=entries, removals=removals, broken=bool(old and old.broken))


class Record(SectionShape):
    """The keys of a block. With a `shorthand`, a lone value stands for that key."""

    def __init__(self, block: type[Block], *, shorthand: str = "") -> None:
        self.block, self.shorthand = block, shorthand
        self.name = _snake(block.__name__)
        self.fields = {entry.name.rstrip("_"): entry for entry in fields(block) if "shape" in entry.metadata}

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return {name: entry.metadata["shape"] for name, entry in self.fields.items()}

    def shape_of(self, name: str) -> Shape | None:
        return self.shapes.get(name)

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if self.shorthand and not isinstance(node, Mapping):
            node = Mapping(((Scalar(self.shorthand, key_origin), node),), node.origin)
        return super().spell(node, key_origin, speller)

    def schema(self, describe: Describe) -> Schema:
        properties = {name: shape.schema(describe) for name, shape in self.shapes.items()}
        for name, schema in properties.items() if describe else ():
            assert describe
            owner = self.owner(name)
            schema["title"] = describe(f"label.{owner}.{name}")
            schema["description"] = describe(f"key.{owner}.{name}")
            default = self.fields[name].default if name in self.fields else None
            if isinstance(default, str | int) and default != "":
                schema["default"] = default
        section = self.typed("object", properties=properties, additionalProperties=False)
        if not self.shorthand:
            return section
        return {
            "x-kind": self.kind,
            "if": {"type": "object"},
            "then": section,
            "else": properties[self.shorthand],
        }

    def owner(self, name: str) -> str:
        """A key is described once, under the block that first declares it."""
        if name not in self.fields:
            return "entry"
        bases = reversed(self.block.__mro__)
        return _snake(
            next(base for base in bases if self.fields[name].name in get_annotations(base)).__name__
        )

    def build(self, setting: Setting, scope: Scope, **given: Any) -> Any:
        for name, entry in self.fields.items():
            if name in setting.entries:
                given[entry.name] = scope.build_key(
                    name, self.shapes[name], setting.entries[name], entry.default
                )
            elif entry.metadata["required"]:
                scope.lacks(name, setting.nearest(name))
        return self.block(source=setting, **given)


class Shared(SectionShape):
    """A block that many keys hold, perhaps inside itself. The schema and the manual describe it once."""

    every: ClassVar[dict[str, "Shared"]] = {}
    record: Record

    def __init__(self, name: str) -> None:
        self.name = name
        self.every[name] = self

    def define(self, block: type[Block], *, shorthand: str = "") -> None:
        self.record = Record(block, shorthand=shorthand)

    def shape_of(self, name: str) -> Shape | None:
        return self.record.shape_of(name)

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        return self.record.spell(node, key_origin, speller)

    def schema(self, describe: Describe) -> Schema:
        return {"$ref": f"#/$defs/{self.name}"}

    def build(self, setting: Setting, scope: Scope) -> Any:
        return self.record.build(setting, scope)


class Named(SectionShape):
    """Entries under keys of the author's choosing, built as (key, value) pairs in their order."""

    kind = "named"

    def __init__(self, entry: Shape, spelling: Callable[[str], str] = fold, pattern: str = r"^\w+$") -> None:
        self.entry, self.spelling, self.pattern = entry, spelling, pattern

    def key_spelling(self, text: str) -> str:
        return self.spelling(text)

    def shape_of(self, name: str) -> Shape | None:
        return self.entry

    def schema(self, describe: Describe) -> Schema:
        names = {"x-kind": "name", "pattern": self.pattern}
        return self.typed("object", propertyNames=names, additionalProperties=self.entry.schema(describe))

    def build(self, setting: Setting, scope: Scope) -> Any:
        built = (
            (name, scope.build_key(name, self.entry, value, None)) for name, value in setting.entries.items()
        )
        return tuple((name, value) for name, value in built if value is not None)


class _Placed(Record):
    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return super().shapes | dict.fromkeys(PLACEMENTS, _Neighbour())


class _Neighbour(Shape):
    kind = "line"


class Entries(Named):
    """Named blocks in an order. `before` or `after` puts a child's entry in its place.

    With `shared`, the schema describes the block once, under that name.
    """

    def __init__(self, block: type[Entry], *, titled: bool = True, most: int = 500, shared: str = "") -> None:
        self.record, self.titled, self.most = _Placed(block), titled, most
        entry: Shape = self.record
        if shared:
            entry = Shared(shared)
            entry.record = self.record
        super().__init__(entry)

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        merged = super().merge(old, new, log)
        entries, order = dict(merged.entries), list(merged.entries)
        for name, entry in merged.entries.items():
            refuse_two_places(entry, log)
            for offset, placement in enumerate(PLACEMENTS):
                anchor = entry.entries.get(placement)
                if anchor is None or anchor.broken:
                    continue
                entries[name] = entry.without(*PLACEMENTS)
                others = [other for other in order if other != name]
                if anchor.data in others:
                    others.insert(others.index(str(anchor.data)) + offset, name)
                    order = others
                else:
                    refuse_word(str(anchor.data), others, log, anchor)
        return replace(merged, data={name: entries[name] for name in order})

    def build(self, setting: Setting, scope: Scope) -> Any:
        if len(setting.entries) > self.most:
            scope.log.error("too_many_entries", setting, n=self.most)
            raise UnusableError
        built = []
        required = [name for name, entry in self.record.fields.items() if entry.metadata["required"]]
        inherited = InheritedEntries(setting)
        for name, value in setting.entries.items():
            if value in scope.built:
                built.append(scope.built[value])
                continue
            is_unnamed = self.titled and "name" not in value.entries
            is_partial = any(key not in value.entries and key not in value.removals for key in required)
            twin = inherited.twin_of(name, or_like_its_key=is_unnamed or is_partial)
            if twin and is_partial and not value.broken:
                scope.log.error("misspelt_key", value, key=name, suggestion=twin)
            if value.broken or (twin and is_partial):
                scope.spoil()
                continue
            with scope.inside(name):
                built.append(self.record.build(value, scope, id=name))
            if twin:
                scope.log.warn("second_entry", value, setting.entries[twin], key=name, suggestion=twin)
            elif is_unnamed:
                scope.log.warn("unnamed", value, key=name)
        return tuple(built)
