"""The shape of a list, and how a child edits one that it inherits."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tarokk.syntax.reading.nodes import Mapping, Node, Scalar, Sequence
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Describe, Schema, Shape, Speller, distinct_pairs
from tarokk.text.problems import Origin
from tarokk.text.words import fold

PLACEMENTS = ("before", "after")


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
        refuse_two_places(new, log)
        edits = {name: edit.items for name, edit in new.entries.items()}
        items, identity = list(old.items if old else ()), self.item.identity
        inherited = [identity(item) for item in items]
        for name in ("drop", *PLACEMENTS):
            for item in edits.get(name, ()):
                if identity(item) not in inherited and not item.broken:
                    log.warn("not_in_list", item, old or item)
        dropped = [identity(item) for item in edits.get("drop", ())]
        items = [item for item in items if identity(item) not in dropped]
        kept = [identity(item) for item in items]
        index = len(items)
        for offset, name in enumerate(PLACEMENTS):
            for anchor in edits.get(name, ()):
                if identity(anchor) in kept:
                    index = kept.index(identity(anchor)) + offset
        items[index:index] = edits.get("add", ())
        return replace(new, data=tuple(items))

    def build(self, setting: Setting, scope: Scope) -> Any:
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


def refuse_two_places(setting: Setting, log: Log) -> None:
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
