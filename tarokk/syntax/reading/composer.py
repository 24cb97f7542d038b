"""Builds values from the YAML parser's events. PyYAML's own composer has no limits and recurses."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from tarokk.syntax.reading.encoding import CONTROL
from tarokk.syntax.reading.limits import (
    LETTERS_PER_VALUE,
    MAX_DEPTH,
    MAX_VALUES,
    ReadingStopped,
    too_deep,
    too_many,
)
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar, Sequence
from tarokk.syntax.reading.source import Source
from tarokk.text.problems import Origin, error
from tarokk.text.words import fold


class _Anchored(NamedTuple):
    node: Node
    size: int
    height: int


@dataclass
class _Open:
    event: Any
    values_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 0


def compose(mended: str, source: Source, added_quotes: set[int]) -> Node:
    """The file's one value. Raises `Refusal`."""
    composer = _Composer(source, added_quotes)
    try:
        for event in yaml.parse(mended, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            composer.take(event)
    except yaml.YAMLError as failure:
        mark = getattr(failure, "problem_mark", None)
        origin = source.in_mended(mark.line, mark.column) if mark else Origin(source.shown_as, 1, 1)
        raise ReadingStopped(error("unreadable_line", origin)) from None
    root = composer.root
    if root is None or (isinstance(root, Scalar) and root.is_empty):
        return Mapping((), source.in_mended(0, 0))
    return root


class _Composer:
    def __init__(self, source: Source, added_quotes: set[int]) -> None:
        self.source = source
        self.added_quotes = added_quotes
        self.root: Node | None = None
        self.open: list[_Open] = []
        # None while the anchored value is still being read.
        self.anchors: dict[str, _Anchored | None] = {}
        self.values = 0
        self.quotes = 0

    def take(self, event: Any) -> None:
        if getattr(event, "tag", None):
            raise ReadingStopped(error("yaml_tag", self._origin(event)))
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // LETTERS_PER_VALUE
            self.values += size
            self._add(self._scalar(event), event, size, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open.append(_Open(event, self.values))
            self.values += 1
            if len(self.open) > MAX_DEPTH:
                raise too_deep(self._origin(event))
            if event.anchor:
                self.anchors[event.anchor] = None
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            node = self._collection(done, event)
            self._add(node, done.event, self.values - done.values_before, done.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)
        elif isinstance(event, yaml.DocumentStartEvent) and self.root is not None:
            raise ReadingStopped(error("several_documents", self._origin(event)))

    def _origin(self, first: Any, last: Any = None) -> Origin:
        start, end = first.start_mark, (last or first).end_mark
        return self.source.in_mended(start.line, start.column, end.column if end.line == start.line else None)

    def _add(self, node: Node, event: Any, size: int, height: int) -> None:
        if self.values > MAX_VALUES:
            raise too_many(self._origin(event))
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, size, height)
        if not self.open:
            self.root = node
            return
        parent = self.open[-1]
        parent.children.append(node)
        if height > parent.height:
            parent.height = height

    def _alias(self, event: Any) -> None:
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            code = "cyclic_alias" if event.anchor in self.anchors else "unknown_alias"
            raise ReadingStopped(error(code, self._origin(event), name=event.anchor))
        if len(self.open) + anchored.height > MAX_DEPTH:
            raise too_deep(self._origin(event))
        self.values += anchored.size
        self._add(anchored.node, event, anchored.size, anchored.height)

    def _scalar(self, event: Any) -> Scalar:
        if event.style in ('"', "'"):
            if CONTROL.search(event.value):
                raise ReadingStopped(error("backslash_in_quotes", self._origin(event)))
            self.quotes += 1
            return Scalar(event.value, self._origin(event), self.quotes - 1 not in self.added_quotes)
        if event.value in ("Null", "NULL") and self._is_under_a_name():
            return Scalar(event.value, self._origin(event), quoted=True)
        if event.value or event.style or not self.open:
            return Scalar(event.value, self._origin(event), bool(event.style))
        parent = self.open[-1]
        if isinstance(parent.event, yaml.MappingStartEvent) and len(parent.children) % 2:
            return Scalar("", parent.children[-1].origin)
        mark = event.start_mark
        return Scalar("", self.source.in_mended(mark.line, max(mark.column - 1, 0), mark.column))

    def _is_under_a_name(self) -> bool:
        mappings = (each for each in self.open if isinstance(each.event, yaml.MappingStartEvent))
        keys = (each.children[-1] for each in mappings if len(each.children) % 2)
        return any(isinstance(key, Scalar) and fold(key.text) in ("name", "names") for key in keys)

    def _collection(self, done: _Open, end: Any) -> Node:
        children = done.children
        origin = self._origin(done.event, end) if done.event.flow_style else children[0].origin
        if isinstance(done.event, yaml.SequenceStartEvent):
            return Sequence(tuple(children), origin)
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise ReadingStopped(error("key_not_a_word", key.origin))
            pairs.append((key, value))
        if any(_is_merge(key) for key, _ in pairs):
            pairs = _merged(pairs)
        return Mapping(tuple(pairs), origin)


def _is_merge(key: Scalar) -> bool:
    return key.text == "<<" and not key.quoted


def _merged(pairs: list[tuple[Scalar, Node]]) -> list[tuple[Scalar, Node]]:
    """A key written out beats a merged one, and an earlier merge a later one."""
    taken = {fold(key.text) for key, _ in pairs}
    result: list[tuple[Scalar, Node]] = []
    for key, value in pairs:
        if not _is_merge(key):
            result.append((key, value))
            continue
        for merged in value.items if isinstance(value, Sequence) else (value,):
            if not isinstance(merged, Mapping):
                raise ReadingStopped(error("bad_merge", key.origin))
            spellings = [fold(name.text) for name, _ in merged.pairs]
            result += (pair for pair, name in zip(merged.pairs, spellings, strict=True) if name not in taken)
            taken.update(spellings)
    return result
