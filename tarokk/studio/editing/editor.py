"""The changes that a form can ask for. Each keeps the file down to what differs from its parent."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from tarokk.reading.encoding import CONTROL, standard
from tarokk.reading.words import AmbiguousNumber, loose, parse_number
from tarokk.rules.card_shapes import Cards
from tarokk.rules.containers import PLACEMENTS, Entries, ListOf, Named, Record, Section
from tarokk.rules.formula import Arithmetic
from tarokk.rules.inheritance import merged
from tarokk.rules.overrides import Overrides
from tarokk.rules.shapes import Amount, Shape, Word, Words
from tarokk.rules.tree import Log, Setting
from tarokk.studio.editing.picking import REMOVED, Picker
from tarokk.studio.editing.values import Keys, Value, number_text, setting_at, value_of
from tarokk.studio.editing.writing import shape_at, with_value, without_value
from tarokk.studio.loading import Loaded
from tarokk.studio.refusals import RefusedError

ROWS = "by_players"


@dataclass(frozen=True)
class Editor:
    """Every method gives the file's new text. With `this_size_only`, changes go into the size's own row."""

    loaded: Loaded
    players: int | None
    this_size_only: bool = False

    def set(self, keys: Keys, value: Value) -> str:
        shape = shape_at(keys)
        value = _standard(shape, value)
        if value == "":
            return self.remove(keys)
        place = self._place(keys)
        beneath = self._beneath(keys, place)
        if _same(shape, value, value_of(beneath) if beneath else _default(keys)):
            return self._dropped(keys, place)
        if isinstance(shape, Cards) and isinstance(value, list) and beneath:
            value = _as_change(value, [value_of(item) for item in beneath.items], always=keys == REMOVED)
        return with_value(self.loaded.text, place, value)

    def reset(self, keys: Keys) -> str:
        shape_at(keys)
        row = self._in_row(keys)
        return self._dropped(keys, row if setting_at(self.loaded.own, row) else keys)

    def remove(self, keys: Keys) -> str:
        shape_at(keys)
        place = self._place(keys)
        if self._beneath(keys, place):
            return with_value(self.loaded.text, place, None)
        return self._dropped(keys, place)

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

    def add(self, keys: Keys, name: str) -> str:
        """A new entry, under a key made from what its author calls it."""
        shape = shape_at(keys)
        name = CONTROL.sub("", name).strip()
        if not isinstance(shape, Named) or not name:
            raise RefusedError("bad_request")
        present = setting_at(self.loaded.settings(self.players), keys)
        key = shape.key_spelling(name)
        if isinstance(shape, Entries) or not re.search(shape.pattern, key):
            key = "_".join(re.findall(r"[^\W_]+", loose(name)))[:40] or keys[-1]
        numbered = (f"{key}_{n}" if n > 1 else key for n in count(1))
        key = next(one for one in numbered if not setting_at(present, (one,)))
        value = _starter(shape.entry)
        if isinstance(shape, Entries) and isinstance(value, dict):
            value = {"name": name, **value}
        elif isinstance(shape.entry, Words):
            value = name
        return with_value(self.loaded.text, self._place((*keys, key)), value)

    def move(self, keys: Keys, step: int) -> str:
        """Swaps an entry with its neighbour, and says so with as few `before` and `after` as will do."""
        holder = keys[:-1]
        present = setting_at(self.loaded.settings(self.players), holder)
        if not isinstance(shape_at(holder), Entries) or not present or keys[-1] not in present.entries:
            raise RefusedError("bad_request")
        wanted = list(present.entries)
        index = wanted.index(keys[-1])
        wanted.insert(max(index + step, 0), wanted.pop(index))
        place = self._place(holder)
        own, beneath = setting_at(self.loaded.own, place), self._beneath(holder, place)
        unplaced = dict.fromkeys([*(beneath.entries if beneath else ()), *(own.entries if own else ())])
        placements = _placements([name for name in unplaced if name in wanted], wanted)
        text = self.loaded.text
        for name, (side, neighbour) in placements.items():
            text = with_value(text, (*place, name, side), neighbour)
        stale = [
            (*place, name, side)
            for name, entry in (own.entries.items() if own else ())
            for side in PLACEMENTS
            if side in entry.entries and placements.get(name, ("",))[0] != side
        ]
        left = self.loaded.own
        for stale_keys in stale:
            outermost = _emptied(left, stale_keys, len(place) if placements else 0)
            outermost = stale_keys if stale_keys[-2] in placements else outermost
            text, left = without_value(text, outermost), _without(left, outermost)
        return text

    def _in_row(self, keys: Keys) -> Keys:
        return (ROWS, str(self.players), *keys)

    def _place(self, keys: Keys) -> Keys:
        """A value in the size's own row would hide one written for all sizes, so it is edited where it is."""
        row, in_row = shape_at((ROWS, "")), self._in_row(keys)
        assert isinstance(row, Overrides)
        if keys[0] not in row.keys or self.players is None:
            return keys
        is_rows_own = any(
            setting_at(self.loaded.own, self._in_row(keys[:depth])) and not self._beneath_row(keys[:depth])
            for depth in range(1, len(keys))
        )
        return in_row if self.this_size_only or is_rows_own or setting_at(self.loaded.own, in_row) else keys

    def _beneath_row(self, keys: Keys) -> Setting | None:
        return self._beneath(keys, self._in_row(keys))

    def _beneath(self, keys: Keys, place: Keys) -> Setting | None:
        """What would hold if this file said nothing at `place`."""
        *older, own = self.loaded.layers
        silent = replace(own, settings=_without(own.settings, place))
        return setting_at(merged((*older, silent), self.players, Log()), keys)

    def _dropped(self, keys: Keys, place: Keys) -> str:
        """Sections that are left empty go too, unless being there is all that they say."""
        if setting_at(self.loaded.own, place) is None:
            return self.loaded.text
        row = len(place) - len(keys)
        for depth in range(len(place) - 1, len(_emptied(self.loaded.own, place, 0)) - 1, -1):
            outer = place[row:depth]
            if outer and _counts_when_empty(outer) and not self._beneath(outer, place[:depth]):
                return with_value(self.loaded.text, place[:depth], {})
        return without_value(self.loaded.text, _emptied(self.loaded.own, place, 0))


def _emptied(own: Setting, keys: Keys, kept: int) -> Keys:
    """The outermost section that holds nothing but `keys`, below the first `kept` of them."""
    while len(keys) > kept + 1 and (outer := setting_at(own, keys[:-1])) and len(outer.entries) == 1:
        keys = keys[:-1]
    return keys


def _without(setting: Setting, keys: Keys) -> Setting:
    if keys[0] not in setting.entries:
        return setting
    if not keys[1:]:
        return setting.without(keys[0])
    return setting.changed_at(keys[:1], _without(setting.entries[keys[0]], keys[1:]))


def _placements(unplaced: list[str], wanted: list[str]) -> dict[str, tuple[str, str]]:
    """Entries are placed in turn, so each names a neighbour that already has its place."""
    placements = {}
    for index, name in enumerate(unplaced):
        later = [other for other in wanted[wanted.index(name) + 1 :] if other in unplaced[:index]]
        if later:
            placements[name] = ("before", later[0])
    return placements


def _in_overrides(keys: Keys) -> bool:
    return any(isinstance(shape_at(keys[:depth]), Overrides) for depth in range(len(keys)))


def _counts_when_empty(keys: Keys) -> bool:
    holder = shape_at(keys[:-1])
    if isinstance(holder, Record) and isinstance(shape_at(keys), Record) and not _in_overrides(keys):
        return holder.fields[keys[-1]].default is None
    return isinstance(holder, Entries)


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
    holder = shape_at(keys[:-1])
    if not isinstance(holder, Record) or keys[-1] not in holder.fields or _in_overrides(keys):
        return None
    return None if holder.fields[keys[-1]].metadata["required"] else default_of(holder, keys[-1])


def _starter(shape: Shape) -> Value:
    if isinstance(shape, Record):
        required = (key for key, entry in shape.fields.items() if entry.metadata["required"])
        return {key: value for key in required if (value := default_of(shape, key))}
    if isinstance(shape, Amount):
        return number_text(max(shape.least, 0))
    return {} if isinstance(shape, Section) else []


def _standard(shape: Shape, value: Value) -> Value:
    """A mistyped number is written as it is, so that its problem shows at the field."""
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
