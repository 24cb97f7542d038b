"""Puts a value into plain YAML, or takes one out, leaving the rest of the text and every comment alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

import yaml

from tarokk.studio.editing.values import Keys, Value, after_colon, inline, nested

_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass
class _Span:
    """Where a value is written. A section's `parts` are its keys and values by turns."""

    start: int
    end: int
    text: str = ""
    is_section: bool = False
    in_brackets: bool = False
    parts: list["_Span"] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple["_Span", "_Span"]]:
        return list(zip(self.parts[::2], self.parts[1::2], strict=True)) if self.is_section else []

    def words(self) -> Iterator["_Span"]:
        if self.text:
            yield self
        for part in self.parts:
            yield from part.words()


def put(text: str, keys: Keys, value: Value) -> str:
    """`keys` are spelt as in the text, as far as they are in it."""
    section = _spans(text)
    if not section.parts and not section.in_brackets:
        return f"{text.rstrip()}\n{inline(keys[0])}:{after_colon(keys[1:], value, 0)}\n".lstrip("\n")
    while pair := next((pair for pair in section.pairs if pair[0].text == keys[0]), None):
        key, old = pair
        keys = keys[1:]
        if not (keys and old.pairs):
            return _replaced(text, section, key, old, keys, value)
        section = old
    if section.in_brackets:
        at = section.parts[-1].end if section.parts else section.end - 1
        added = f"{', ' * bool(section.parts)}{inline(keys[0])}: {inline(nested(keys[1:], value))}"
        return text[:at] + added + text[at:]
    at, indent = _line_end(text, section.end), _column(text, section.parts[0].start)
    return f"{text[:at]}\n{' ' * indent}{inline(keys[0])}:{after_colon(keys[1:], value, indent)}{text[at:]}"


def drop(text: str, keys: Keys) -> str:
    """The text as it is where `keys` lead nowhere."""
    section = old = key = _spans(text)
    for name in keys:
        section = old
        pair = next((pair for pair in section.pairs if pair[0].text == name), None)
        if pair is None:
            return text
        key, old = pair
    if not section.in_brackets:
        start, end = key.start - _column(text, key.start), _line_end(text, old.end)
        return text[:start] + _comments(text, section, start, end, key.start - start) + text[end + 1 :]
    index = section.parts.index(key)
    if index + 2 < len(section.parts):
        return _spliced(text, section, key.start, section.parts[index + 2].start, "")
    if index:
        return _spliced(text, section, section.parts[index - 1].end, old.end, "")
    return _spliced(text, section, section.start, section.end, "{}")


def _replaced(text: str, section: _Span, key: _Span, old: _Span, keys: Keys, value: Value) -> str:
    if section.in_brackets:
        new = f": {inline(nested(keys, value))}"
    else:
        new = f":{after_colon(keys, value, _column(text, key.start))}"
    return _spliced(text, section, key.end, old.end, new)


def _spliced(text: str, section: _Span, start: int, end: int, new: str) -> str:
    """Comments in the stretch that goes move to just above it."""
    line = start - _column(text, start)
    indent = len(text[line:start]) - len(text[line:start].lstrip())
    return text[:line] + _comments(text, section, start, end, indent) + text[line:start] + new + text[end:]


def _comments(text: str, section: _Span, start: int, end: int, indent: int) -> str:
    between, done = [], start
    for word in section.words():
        if start <= word.start < end:
            # A long text's first line holds only its sign, and perhaps a comment.
            opening = _line_end(text, word.start) if text[word.start] in "|>" else word.start
            between.append(text[done:opening])
            done = word.end
    between.append(text[done:end])
    return "".join(f"{' ' * indent}{comment}\n" for gap in between for comment in _COMMENT.findall(gap))


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _line_end(text: str, at: int) -> int:
    found = text.find("\n", at)
    return len(text) if found < 0 else found


def _spans(text: str) -> _Span:
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    open_spans = [_Span(0, 0)]
    for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        marks = (event.start_mark, event.end_mark)
        start, end = (line_starts[mark.line] + mark.column for mark in marks if mark)
        if isinstance(event, yaml.CollectionStartEvent):
            is_section = isinstance(event, yaml.MappingStartEvent)
            span = _Span(start, end, is_section=is_section, in_brackets=bool(event.flow_style))
            open_spans[-1].parts.append(span)
            open_spans.append(span)
        elif isinstance(event, yaml.CollectionEndEvent):
            span = open_spans.pop()
            span.end = end if span.in_brackets else span.parts[-1].end
        elif isinstance(event, yaml.NodeEvent):
            end = start + len(text[start:end].rstrip())
            open_spans[-1].parts.append(_Span(start, end, getattr(event, "value", "")))
    return next(iter(open_spans[0].parts), open_spans[0])
