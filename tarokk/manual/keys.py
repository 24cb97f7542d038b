"""Every key of the rule language, with where it is written and the ids of its catalogue entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tarokk.syntax.card_shapes import OneCard, Suit
from tarokk.syntax.containers import Entries, Entry, Named, Record
from tarokk.syntax.lists import PLACEMENTS, ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import Shape, Word

# Stands in a path for a key that the author chooses.
ANY_KEY = "*"


@dataclass(frozen=True, eq=False)
class Key:
    """`id` is what follows `label.`, `key.` and `word.` in the catalogue."""

    path: str
    id: str
    shape: Shape
    default: Any = None
    required: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        """The fixed words that the key takes."""
        shape = self.shape.item if isinstance(self.shape, ListOf) else self.shape
        return shape.words if isinstance(shape, Word | Suit | OneCard) else ()


def keys_of(record: Record, prefix: str = "") -> Iterator[Key]:
    """Each key before those under it, in the order in which the game is played."""
    for name, shape in record.shapes.items():
        is_shared = issubclass(record.block, Entry) and name in ("name", *PLACEMENTS)
        path, id = prefix + name, f"{'entry' if is_shared else record.name}.{name}"
        field = record.fields.get(name)
        yield Key(path, id, shape, field and field.default, bool(field and field.metadata["required"]))
        if isinstance(shape, Record):
            yield from keys_of(shape, f"{path}.")
        elif isinstance(shape, Entries):
            yield from keys_of(shape.record, f"{path}.{ANY_KEY}.")
        elif isinstance(shape, Named) and isinstance(shape.entry, Overrides):
            for own, inner in shape.entry.own_keys.items():
                yield Key(f"{path}.{ANY_KEY}.{own}", f"row.{own}", inner)
