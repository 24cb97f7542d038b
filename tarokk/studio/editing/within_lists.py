"""Edits to a block that is an item of a list, such as one of the conditions under `any_of`.

Its path holds the item's place, as in `any_of.1.leading`. A place past the end adds an item.
"""

from collections.abc import Callable

from tarokk.studio.editing.values import Keys, Value
from tarokk.studio.editing.writing import shape_at
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.lists import ListOf


def outermost_list(keys: Keys) -> Keys:
    """The keys of the first list that the path leads into, or none."""
    outer = (keys[:depth] for depth in range(1, len(keys)))
    return next((one for one in outer if isinstance(shape_at(one), ListOf)), ())


def changed_within(whole: Value, keys: Keys, depth: int, change: Callable[[Value], Value]) -> Value:
    """`whole` stands under the first `depth` keys. None removes a value, and whatever that leaves empty."""
    if depth == len(keys):
        return change(whole)
    if isinstance(shape_at(keys[:depth]), ListOf):
        items, at = list(whole) if isinstance(whole, list) else [], int(keys[depth])
        if at < len(items) and not isinstance(items[at], dict):
            raise RefusedError("bad_request")
        item = changed_within(items[at] if at < len(items) else None, keys, depth + 1, change)
        items[at : at + 1] = [] if item is None else [item]
        return items or None
    entries = dict(whole) if isinstance(whole, dict) else {}
    entries[keys[depth]] = changed_within(entries.get(keys[depth]), keys, depth + 1, change)
    return {key: value for key, value in entries.items() if value is not None} or None
