"""Every key of the rule language, with where it is written and the ids of its catalogue entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tarokk.loading.sources import DECK_FILE
from tarokk.mechanisms.conditions.references import Who
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.card_sets import POSITION_WORDS, TRUMP_WORDS
from tarokk.model.expressions import QUANTITIES, ROLES
from tarokk.syntax.card_shapes import Cards, CardSteps
from tarokk.syntax.containers import Named, Record, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import Shape

# Stands in a path for a key that the author chooses.
ANY_KEY = "*"
# Words that many keys take. Each is labelled once, as `word.shared.role.dealer`.
VOCABULARIES = {"role": ROLES, "quantity": QUANTITIES, "cards": (*TRUMP_WORDS, *POSITION_WORDS)}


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
        """The fixed words that are this key's own."""
        if isinstance(self.shape, Cards | CardSteps):
            return ()
        shape = self.shape.item if isinstance(self.shape, ListOf) else self.shape
        return () if isinstance(shape, Who) else getattr(shape, "words", ())


def key_in(record: Record, name: str, prefix: str = "") -> Key:
    field = record.fields.get(name)
    required = bool(field and field.metadata["required"])
    return Key(
        prefix + name, f"{record.owner(name)}.{name}", record.shapes[name], field and field.default, required
    )


def keys_of(record: Record, prefix: str = "", *, shared_depth: int = 0) -> Iterator[Key]:
    """Each key before those under it, in the order in which the game is played.

    Shared blocks hold one another without end, so they are entered only `shared_depth` deep.
    """
    for name in record.shapes:
        key = key_in(record, name, prefix)
        yield key
        shape, path = key.shape, key.path
        if isinstance(shape, Named):
            shape, path = shape.entry, f"{path}.{ANY_KEY}"
        if isinstance(shape, Record):
            yield from keys_of(shape, f"{path}.", shared_depth=shared_depth)
        elif isinstance(shape, Shared) and shared_depth:
            yield from keys_of(shape.record, f"{path}.", shared_depth=shared_depth - 1)
        elif isinstance(shape, Overrides):
            yield from (Key(f"{path}.{own}", f"row.{own}", inner) for own, inner in shape.own_keys.items())


def every_key() -> dict[str, Key]:
    """By id. The path of a shared block's key starts with the block's name."""
    keys = [key for name, shared in Shared.every.items() for key in keys_of(shared.record, f"{name}.")]
    first: dict[str, Key] = {}
    for key in (*keys, *keys_of(RULE_FILE), *keys_of(DECK_FILE)):
        first.setdefault(key.id, key)
    return first
