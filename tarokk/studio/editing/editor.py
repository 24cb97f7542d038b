"""The changes that a form can ask for. Each keeps the file down to what differs from its parent."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from tarokk.loading.inheritance import merged
from tarokk.mechanisms.steps.keys import CARD_MOVE
from tarokk.studio.editing.edit import Edit
from tarokk.studio.editing.ordering import in_order, is_a_neighbour
from tarokk.studio.editing.picking import REMOVED, Picker
from tarokk.studio.editing.values import (
    Keys,
    Value,
    emptied,
    number_text,
    setting_at,
    value_of,
    without_setting,
)
from tarokk.studio.editing.within_lists import changed_within, outermost_list
from tarokk.studio.editing.writing import record_at, shape_at, with_value, without_value
from tarokk.studio.loading import Loaded, load
from tarokk.studio.refusals import RefusedError
from tarokk.studio.starters import starter, starter_words
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Entries, Named, Record, SectionShape, Shared
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.reading.encoding import CONTROL, standard
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import Amount, Shape, Word, Words
from tarokk.text.words import AmbiguousNumber, loose, parse_number

ROWS = "by_players"


@dataclass(frozen=True)
class Editor:
    """Every method gives the file's new text. With `this_size_only`, changes go into the size's own row."""

    loaded: Loaded
    players: int | None
    this_size_only: bool = False

    def made(self, edit: Edit) -> str:
        keys = edit.path
        if outer := outermost_list(keys):
            return self._within(outer, edit)
        match edit.action, edit.value:
            case "set", value:
                return self.set(keys, value)
            case "reset", _:
                return self.reset(keys)
            case "remove", _:
                return self.remove(keys)
            case "switch_on", _:
                return self.switch_on(keys)
            case "pick", str(card):
                return self.pick(keys, card, edit.chosen)
            case "include", item:
                return self.include(keys, item, edit.chosen, edit.at)
            case "add", str(name):
                return self.add(keys, name)
            case "start", str(word):
                return self.start(keys, word)
            case "move", _:
                return self.move(keys, -1 if edit.up else 1)
        raise RefusedError("bad_request")

    def _within(self, outer: Keys, edit: Edit) -> str:
        """The list under `outer` as it now stands, with one of its blocks changed."""
        shape = shape_at(edit.path)

        def change(old: Value) -> Value:
            if edit.action == "include" and isinstance(shape, ListOf):
                return _with_item(shape, old, edit.value, edit.chosen, edit.at) or None
            if edit.action not in ("set", "remove"):
                raise RefusedError("bad_request")
            is_a_row = isinstance(shape_at(edit.path[:-1]), Named)
            value = _standard(shape, edit.value)
            return None if edit.action == "remove" or (value == "" and not is_a_row) else value

        present = value_of(setting_at(self.loaded.settings(self.players), outer))
        items = changed_within(present, edit.path, len(outer), change)
        return self.remove(outer) if items is None else self.set(outer, items)

    def set(self, keys: Keys, value: Value) -> str:
        shape = shape_at(keys)
        value = _standard(shape, value)
        # A row of a table stays while its value is being retyped.
        if value == "" and not isinstance(shape_at(keys[:-1]), Named):
            return self.remove(keys)
        place = self._place(keys)
        beneath = self._beneath(keys, place)
        if _same(shape, value, value_of(beneath) if beneath else _default(keys)):
            return self._dropped(keys, place)
        if isinstance(shape, Cards) and isinstance(value, list) and beneath:
            value = _as_change(value, [value_of(item) for item in beneath.items], always=keys == REMOVED)
        elif isinstance(shape, ListOf) and isinstance(shape.item, Amount) and isinstance(value, list):
            value = value[0] if len(value) == 1 else value
        return with_value(self.loaded.text, place, value)

    def reset(self, keys: Keys) -> str:
        shape_at(keys)
        row = self._in_row(keys)
        return self._dropped(keys, row if setting_at(self.loaded.own, row) else keys)

    def remove(self, keys: Keys) -> str:
        shape_at(keys)
        place, loaded = self._place(keys), self.loaded
        if is_a_neighbour(setting_at(loaded.own, place[:-1]), keys[-1]):
            text = self._in_order(keys[:-1], [name for name in self._order(keys) if name != keys[-1]])
            loaded = load(loaded.path, text, loaded.folder)
        if self._beneath(keys, place):
            return with_value(loaded.text, place, None)
        return replace(self, loaded=loaded)._dropped(keys, place)

    def switch_on(self, keys: Keys) -> str:
        """Starts a block that the rules do not use, or brings back the one that they inherit."""
        place = self._place(keys)
        if self._beneath(keys, place):
            return self._dropped(keys, place)
        return with_value(self.loaded.text, place, _starter(shape_at(keys)))

    def pick(self, keys: Keys, code: str, is_chosen: bool) -> str:
        if not isinstance(shape_at(keys), Cards) or code not in self.loaded.deck.by_code:
            raise RefusedError("bad_request")
        picker = Picker(self.loaded.settings(self.players), self.loaded.deck)
        return self.set(
            keys, picker.items_with(keys, code, is_chosen, self._beneath(keys, self._place(keys)))
        )

    def include(self, keys: Keys, item: Value, is_chosen: bool, at: int) -> str:
        """Puts one item into a list as it now stands, or takes one out."""
        shape, present = shape_at(keys), setting_at(self.loaded.settings(self.players), keys)
        if not isinstance(shape, ListOf):
            raise RefusedError("bad_request")
        old = (value_of(present) if present else _default(keys)) or []
        items = _with_item(shape, old, item, is_chosen, at)
        if items == old:
            return self.loaded.text
        return self.remove(keys) if shape.least and not items else self.set(keys, items)

    def add(self, keys: Keys, name: str) -> str:
        """A new entry, under a key made from what its author calls it."""
        shape = shape_at(keys)
        name = CONTROL.sub("", name).strip()
        if not isinstance(shape, Named) or not name:
            raise RefusedError("bad_request")
        key = shape.key_spelling(name)
        if isinstance(shape, Entries) or not re.search(shape.pattern, key):
            key = "_".join(re.findall(r"[^\W_]+", loose(name)))[:40] or keys[-1]
        key = self._unused(keys, key)
        value = _starter(shape.entry)
        if isinstance(shape, Entries) and isinstance(value, dict):
            value = {"name": name, **value}
        elif isinstance(shape.entry, Words):
            value = name
        return with_value(self.loaded.text, self._place((*keys, key)), value)

    def start(self, keys: Keys, word: str) -> str:
        """A new entry from the menu of starters."""
        shape = shape_at(keys)
        if not isinstance(shape, Entries) or word not in starter_words(shape):
            raise RefusedError("bad_request")
        key = self._unused(keys, word)
        return with_value(self.loaded.text, self._place((*keys, key)), starter(shape, word, key))

    def _unused(self, keys: Keys, key: str) -> str:
        present = setting_at(self.loaded.settings(self.players), keys)
        numbered = (f"{key}_{n}" if n > 1 else key for n in count(1))
        return next(one for one in numbered if not setting_at(present, (one,)))

    def move(self, keys: Keys, step: int) -> str:
        """Swaps an entry with its neighbour."""
        order = self._order(keys)
        index = order.index(keys[-1])
        order.insert(max(index + step, 0), order.pop(index))
        return self._in_order(keys[:-1], order)

    def _order(self, keys: Keys) -> list[str]:
        """The entry under `keys` and its fellows."""
        present = setting_at(self.loaded.settings(self.players), keys[:-1])
        if not isinstance(shape_at(keys[:-1]), Entries) or not present or keys[-1] not in present.entries:
            raise RefusedError("bad_request")
        return list(present.entries)

    def _in_order(self, keys: Keys, order: list[str]) -> str:
        place = self._place(keys)
        return in_order(self.loaded.text, self.loaded.own, place, self._beneath(keys, place), order)

    def _in_row(self, keys: Keys) -> Keys:
        return (ROWS, str(self.players), *keys)

    def _place(self, keys: Keys) -> Keys:
        """A value in the size's own row would hide one written for all sizes, so it is edited where it is.

        What the parent sets size by size, such as the cards in a hand, also changes for this size alone.
        """
        row, in_row = shape_at((ROWS, "")), self._in_row(keys)
        assert isinstance(row, Overrides)
        if keys[0] not in row.keys or self.players is None:
            return keys
        is_rows_own = any(
            setting_at(self.loaded.own, self._in_row(keys[:depth])) and not self._beneath_row(keys[:depth])
            for depth in range(1, len(keys))
        )
        if self.this_size_only or is_rows_own or setting_at(self.loaded.own, in_row):
            return in_row
        return in_row if not setting_at(self.loaded.own, keys) and self.loaded.differs_by_size(keys) else keys

    def _beneath_row(self, keys: Keys) -> Setting | None:
        return self._beneath(keys, self._in_row(keys))

    def _beneath(self, keys: Keys, place: Keys) -> Setting | None:
        """What would hold if this file said nothing at `place`."""
        *older, own = self.loaded.layers
        silent = replace(own, settings=without_setting(own.settings, place))
        return setting_at(merged((*older, silent), self.players, Log()), keys)

    def _dropped(self, keys: Keys, place: Keys) -> str:
        """Sections that are left empty go too, unless being there is all that they say."""
        if setting_at(self.loaded.own, place) is None:
            return self.loaded.text
        row = len(place) - len(keys)
        for depth in range(len(place) - 1, len(emptied(self.loaded.own, place)) - 1, -1):
            outer = place[row:depth]
            if outer and counts_when_empty(outer) and not self._beneath(outer, place[:depth]):
                return with_value(self.loaded.text, place[:depth], {})
        return without_value(self.loaded.text, emptied(self.loaded.own, place))


def _with_item(shape: ListOf, old: Value, item: Value, is_chosen: bool, at: int) -> list[Value]:
    if not isinstance(old, list | None):
        raise RefusedError("edit_in_text")
    items = list(old or ())
    may_repeat = shape.kind == "list" and not shape.distinct
    if is_chosen and (may_repeat or item not in items):
        items.insert(at if at >= 0 else _usual_place(shape, items, item), item)
    elif not is_chosen and item in items:
        places = [place for place, other in enumerate(items) if other == item]
        del items[at if at in places else places[-1]]
    return items


def _usual_place(shape: ListOf, items: list[Value], item: Value) -> int:
    """Words that are switched on and off keep the order in which they are offered."""
    words = shape.item.schema(None).get("enum", ()) if shape.distinct else ()
    later = words[words.index(item) + 1 :] if item in words else ()
    return next((at for at, other in enumerate(items) if other in later), len(items))


def _in_overrides(keys: Keys) -> bool:
    return any(isinstance(shape_at(keys[:depth]), Overrides) for depth in range(len(keys)))


def counts_when_empty(keys: Keys) -> bool:
    holder, shape = record_at(keys[:-1]), shape_at(keys)
    if holder and (isinstance(shape, Record) or shape is CARD_MOVE) and not _in_overrides(keys):
        return holder.fields[keys[-1]].default is None
    return isinstance(shape_at(keys[:-1]), Entries)


def default_of(record: Record, key: str) -> Value:
    """What a key means when it is not written, where a form can show that."""
    default = record.fields[key].default if key in record.fields else None
    if isinstance(record.shapes[key], ListOf):
        return [_plain(item) for item in default] if isinstance(default, tuple) else []
    return _plain(default)


def _plain(default: object) -> Value:
    if isinstance(default, str | bool):
        return default if default != "" else None
    return number_text(default) if isinstance(default, int | Fraction) else None


def _default(keys: Keys) -> Value:
    holder = record_at(keys[:-1])
    if holder is None or keys[-1] not in holder.fields or _in_overrides(keys):
        return None
    return None if holder.fields[keys[-1]].metadata["required"] else default_of(holder, keys[-1])


def _starter(shape: Shape) -> Value:
    shape = shape.record if isinstance(shape, Shared) else shape
    if isinstance(shape, Record):
        required = (key for key, entry in shape.fields.items() if entry.metadata["required"])
        return {key: value for key in required if (value := default_of(shape, key))}
    if isinstance(shape, Amount):
        return number_text(max(shape.least, 0))
    return {} if isinstance(shape, SectionShape) else []


def _standard(shape: Shape, value: Value) -> Value:
    """A mistyped number is written as it is, so that its problem shows at the field."""
    if value and isinstance(value, str) and isinstance(shape, ListOf) and isinstance(shape.item, Amount):
        value = [value]
    if isinstance(value, list) and isinstance(shape, ListOf):
        return [_standard(shape.item, item) for item in value]
    if not isinstance(value, str):
        return value
    text = CONTROL.sub("", standard(value)).strip()
    if isinstance(shape, Amount | Arithmetic):
        with suppress(AmbiguousNumber):
            return text if (number := parse_number(text)) is None else number_text(number)
    return text


def _same(shape: Shape, value: Value, other: Value) -> bool:
    is_set = isinstance(shape, Cards) or (
        isinstance(shape, ListOf) and shape.distinct and isinstance(shape.item, Word)
    )
    if is_set and isinstance(value, list) and isinstance(other, list):
        return sorted(map(repr, value)) == sorted(map(repr, other))
    return other is not None and value == other


def _as_change(items: list[Value], inherited: list[Value], *, always: bool) -> Value:
    """`add` and `drop` in place of the whole list, where that is shorter."""
    added = [item for item in items if item not in inherited]
    dropped = [item for item in inherited if item not in items]
    if not inherited or not (added or dropped) or (not always and len(added + dropped) >= len(items)):
        return items
    return {name: edit for name, edit in (("add", added), ("drop", dropped)) if edit}
