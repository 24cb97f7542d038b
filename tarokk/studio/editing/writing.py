"""Writes one setting into a file, however its author spelt and laid it out, and proves nothing else moved."""

import re
from os.path import commonprefix

from tarokk.mechanisms.setup import RULE_FILE
from tarokk.studio.editing import splicing
from tarokk.studio.editing.values import Keys, Value, value_of
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.card_shapes import CardsItem
from tarokk.syntax.containers import Record, SectionShape, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.reading import Mapping, Node, Scalar, read_text, tidy
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import Shape, Speller, Words
from tarokk.text.words import fold


def find_shape(keys: Keys) -> Shape | None:
    """A text's languages and forms have the shape of the text. A block in a list is known by its place."""
    shape: Shape | None = RULE_FILE
    for key in keys:
        if isinstance(shape, ListOf):
            item = CardsItem.selection if isinstance(shape.item, CardsItem) else shape.item
            shape = item if isinstance(item, SectionShape) and re.fullmatch("[0-9]{1,5}", key) else None
        elif not isinstance(shape, Words):
            shape = shape.shape_of(key) if isinstance(shape, SectionShape) else None
    return shape


def record_at(keys: Keys) -> Record | None:
    shape = find_shape(keys)
    return shape.record if isinstance(shape, Shared) else shape if isinstance(shape, Record) else None


def shape_at(keys: Keys) -> Shape:
    shape = find_shape(keys)
    if shape is None:
        raise RefusedError("bad_request")
    return shape


def with_value(text: str, keys: Keys, value: Value) -> str:
    written, node = _as_written(text, keys)
    if len(written) < len(keys) and not isinstance(node, Mapping):
        # A shorthand such as `target: 48` is spelt out before it takes another key.
        whole = _at(meaning_of(text), keys[: len(written)])
        value = _changed(whole, keys[len(written) :], value) if isinstance(whole, dict) else value
        keys = keys[: len(written)] if isinstance(whole, dict) else keys
    return _proved(text, splicing.put(tidy(text), (*written, *keys[len(written) :]), value), keys, kept=True)


def without_value(text: str, keys: Keys) -> str:
    written, node = _as_written(text, keys)
    if len(written) == len(keys):
        return _proved(text, splicing.drop(tidy(text), written), keys, kept=False)
    if isinstance(node, Mapping) and (not written or _at(meaning_of(text), keys) is None):
        return text
    outer = keys[: len(written)]
    return with_value(text, outer, _without(_at(meaning_of(text), outer), keys[len(written) :]))


def _root(text: str) -> Mapping:
    root = read_text(text, "").root
    if not isinstance(root, Mapping):
        raise RefusedError("edit_in_text")
    return root


def _as_written(text: str, keys: Keys) -> tuple[Keys, Node]:
    """As many of the keys as the file has, in its own spelling, and the value under the last of them."""
    node: Node = _root(text)
    written: list[str] = []
    for depth, key in enumerate(keys):
        shape = shape_at(keys[:depth])
        spelling = shape.key_spelling if isinstance(shape, SectionShape) else fold
        pairs: tuple[tuple[Scalar, Node], ...] = node.pairs if isinstance(node, Mapping) else ()
        pair = next((pair for pair in pairs if spelling(pair[0].text) == key), None)
        if pair is None:
            break
        written.append(pair[0].text)
        node = pair[1]
    return tuple(written), node


def meaning_of(text: str) -> Value:
    root = _root(text)
    return value_of(Speller(Log(), 0, "").spell(RULE_FILE, root, root.origin))


def _proved(old: str, new: str, keys: Keys, *, kept: bool) -> str:
    """An anchor that other values repeat, for one, cannot be edited without changing those too."""
    meaning = meaning_of(new)
    holder = _at(meaning, keys[:-1])
    is_there = isinstance(holder, dict) and keys[-1] in holder
    if is_there != kept or _apart_from(meaning, keys) != _apart_from(meaning_of(old), keys):
        raise RefusedError("edit_in_text")
    untidied = _with_authors_lines(old, new)
    return untidied if untidied != new and _reads_as(untidied, meaning) else new


def _reads_as(text: str, meaning: Value) -> bool:
    return isinstance(read_text(text, "").root, Mapping) and meaning_of(text) == meaning


def _with_authors_lines(old: str, new: str) -> str:
    """The new text, but with the lines that only tidying changed as their author typed them."""
    typed, tidied, lines = old.split("\n"), tidy(old).split("\n"), new.split("\n")
    head = len(commonprefix([tidied, lines]))  # noqa: RUF071 (of lines, not of paths)
    tail = len(commonprefix([tidied[head:][::-1], lines[head:][::-1]]))  # noqa: RUF071
    return "\n".join(typed[:head] + lines[head : len(lines) - tail] + typed[len(typed) - tail :])


def _at(value: Value, keys: Keys) -> Value:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _changed(whole: Value, keys: Keys, value: Value) -> Value:
    if not keys:
        return value
    entries = whole if isinstance(whole, dict) else {}
    return {**entries, keys[0]: _changed(entries.get(keys[0]), keys[1:], value)}


def _without(whole: Value, keys: Keys) -> Value:
    if not isinstance(whole, dict) or keys[0] not in whole:
        return whole
    if keys[1:]:
        return {**whole, keys[0]: _without(whole[keys[0]], keys[1:])}
    return {key: value for key, value in whole.items() if key != keys[0]}


def _apart_from(whole: Value, keys: Keys) -> dict[str, Value]:
    """Everything beside the way to `keys`."""
    entries = dict(whole) if isinstance(whole, dict) else {}
    inner = entries.pop(keys[0], None)
    if keys[1:] and (rest := _apart_from(inner, keys[1:])):
        entries[keys[0]] = rest
    return entries
