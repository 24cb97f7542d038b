"""Shapes that hold other shapes: lists, sections with fixed keys, and entries that the author names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from tarokk.message import Sayable, Text
from tarokk.problems import Origin
from tarokk.reading.nodes import Mapping, Node, Scalar, Sequence
from tarokk.reading.words import fold
from tarokk.rules.guessing import InheritedEntries
from tarokk.rules.shapes import (
    Describe,
    Schema,
    Shape,
    Speller,
    UnusableError,
    Words,
    distinct_pairs,
    key,
    refuse_word,
)
from tarokk.rules.tree import Log, Setting

if TYPE_CHECKING:
    from tarokk.rules.scope import Scope

NOWHERE = Setting({}, Origin(""), Origin(""), layer=-1)
PLACEMENTS = ("before", "after")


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


class ListOf(Shape):
    """One item needs no brackets, and `{add: ..., drop: ...}` changes an inherited list."""

    kind = "list"
    EDITS = ("add", "drop", *PLACEMENTS)

    def __init__(self, item: Shape, *, least: int = 0, distinct: bool = False) -> None:
        self.item, self.least, self.distinct = item, least, distinct

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if isinstance(node, Mapping) and any(fold(label.text) in self.EDITS for label, _ in node.pairs):
            pairs = distinct_pairs(node, fold, speller.log)
            edits = {name: self._items(value, label.origin, speller) for name, label, value in pairs}
            return speller.setting(edits, node, key_origin)
        return self._items(node, key_origin, speller)

    def _items(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        nodes = node.items if isinstance(node, Sequence) else _without_brackets(node)
        if self.item.takes_fractions:
            nodes = _with_decimal_commas(nodes)
        items = tuple(self.item.spell(item, item.origin, speller) for item in nodes)
        return speller.setting(items, node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        item = self.item.schema(describe)
        items = {"if": {"type": "array"}, "then": {"items": item}, "else": item}
        edit = {"properties": dict.fromkeys(self.EDITS, items), "additionalProperties": False}
        is_edit = {"type": "object", "anyOf": [{"required": [name]} for name in self.EDITS]}
        return {"x-kind": self.kind, "if": is_edit, "then": edit, "else": items}

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        if not new.is_section:
            return new
        if (old and old.broken) or any(edit.broken for edit in new.entries.values()):
            return replace(new, broken=True)
        _refuse_two_places(new, log)
        edits = {name: edit.items for name, edit in new.entries.items()}
        items = list(old.items if old else ())
        inherited = [item.plain() for item in items]
        for name in ("drop", *PLACEMENTS):
            for item in edits.get(name, ()):
                if item.plain() not in inherited and not item.broken:
                    log.warn("not_in_list", item, old or item)
        dropped = [item.plain() for item in edits.get("drop", ())]
        items = [item for item in items if item.plain() not in dropped]
        kept = [item.plain() for item in items]
        index = len(items)
        for offset, name in enumerate(PLACEMENTS):
            for anchor in edits.get(name, ()):
                if anchor.plain() in kept:
                    index = kept.index(anchor.plain()) + offset
        items[index:index] = edits.get("add", ())
        return replace(new, data=tuple(items))

    def build(self, setting: Setting, scope: "Scope") -> Any:
        if len(setting.items) < self.least:
            scope.log.error("empty_list", setting)
            raise UnusableError
        built = scope.build_all(self.item, setting.items)
        if not self.distinct:
            return built
        first: dict[Any, Setting] = {}
        for value, item in zip(built, setting.items, strict=True):
            if first.setdefault(value, item) is not item:
                scope.log.warn("repeated_item", item, first[value], word=str(item.data))
        return tuple(first)


def _refuse_two_places(setting: Setting, log: Log) -> None:
    if all(placement in setting.entries for placement in PLACEMENTS):
        log.error("before_and_after", *(setting.entries[placement] for placement in PLACEMENTS[::-1]))


def _without_brackets(node: Node) -> tuple[Node, ...]:
    """`follow, trump` is a list whose brackets were forgotten."""
    if not isinstance(node, Scalar) or node.quoted or not re.search(r",\s", node.text):
        return (node,)
    return tuple(Scalar(part, node.origin) for part in re.split(r",\s+", node.text))


def _with_decimal_commas(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
    """In a list that has a space after some commas, a comma with no space is a decimal comma."""
    joined = list(nodes[:1])
    for before, node in pairwise(nodes):
        start, place = before.origin, node.origin
        is_tight = (place.line, place.column) == (start.line, start.column + start.length + 1)
        last = joined[-1]
        if is_tight and isinstance(last, Scalar) and isinstance(node, Scalar):
            span = replace(last.origin, length=last.origin.length + 1 + place.length)
            joined[-1] = Scalar(f"{last.text},{node.text}", span)
        else:
            joined.append(node)
    return tuple(joined) if len(joined) > 1 else nodes


class Section(Shape):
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


class Record(Section):
    """The keys of a block. With a `shorthand`, a lone value stands for that key."""

    def __init__(self, block: type[Block], *, shorthand: str = "") -> None:
        self.block, self.shorthand = block, shorthand
        self.name = re.sub(r"(?<!^)(?=[A-Z])", "_", block.__name__).lower()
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
            owner = self._owner(name)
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

    def _owner(self, name: str) -> str:
        """Keys that many blocks share are described once."""
        return "entry" if issubclass(self.block, Entry) and name in ("name", *PLACEMENTS) else self.name

    def build(self, setting: Setting, scope: "Scope", **given: Any) -> Any:
        for name, entry in self.fields.items():
            if name in setting.entries:
                given[entry.name] = scope.build_key(
                    name, self.shapes[name], setting.entries[name], entry.default
                )
            elif entry.metadata["required"]:
                scope.lacks(name, setting.nearest(name))
        return self.block(source=setting, **given)


class Named(Section):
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

    def build(self, setting: Setting, scope: "Scope") -> Any:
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
    """Named blocks in an order. `before` or `after` puts a child's entry in its place."""

    def __init__(self, block: type[Entry], *, titled: bool = True, most: int = 500) -> None:
        self.record, self.titled, self.most = _Placed(block), titled, most
        super().__init__(self.record)

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        merged = super().merge(old, new, log)
        entries, order = dict(merged.entries), list(merged.entries)
        for name, entry in merged.entries.items():
            _refuse_two_places(entry, log)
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

    def build(self, setting: Setting, scope: "Scope") -> Any:
        if len(setting.entries) > self.most:
            scope.log.error("too_many_entries", setting, n=self.most)
            raise UnusableError
        built = []
        required = [name for name, entry in self.record.fields.items() if entry.metadata["required"]]
        inherited = InheritedEntries(setting)
        for name, value in setting.entries.items():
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
