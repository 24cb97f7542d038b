"""Every variant that can be found, loaded: a broken one stands beside the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tarokk.book.shelves import shelves
from tarokk.loading.registry import ListedGame, find_variants
from tarokk.loading.variant import Variant, load_variant
from tarokk.text.message import Sayable, msg
from tarokk.text.problems import Problem, RuleError, in_order


@dataclass(frozen=True)
class Found:
    """`variant` is None where it cannot be used."""

    listed: ListedGame
    variant: Variant | None

    @property
    def status(self) -> Literal["playable", "draft", "broken"]:
        if self.variant is None:
            return "broken"
        return "draft" if self.variant.setup.draft else "playable"

    @property
    def table_sizes(self) -> tuple[int, ...]:
        """Empty for a draft that does not know them."""
        return tuple(self.variant.tables) if self.variant and self.variant.setup.states("players") else ()


def inventory() -> tuple[tuple[Found, ...], tuple[Problem, ...]]:
    """The variants, and what is wrong with the broken ones or with the way that any is installed."""
    registry = find_variants()
    found, problems = [], list(registry.problems)
    for id, listed in sorted(registry.variants.items()):
        try:
            found.append(Found(listed, None if id in registry.clashes else load_variant(listed.path)))
        except RuleError as failure:
            found.append(Found(listed, None))
            problems += failure.problems
    return tuple(found), in_order(problems)


def shelved(found: Sequence[Found]) -> list[tuple[Sayable, list[Found]]]:
    """Under the titles of their shelves, with the broken ones last."""
    usable = {entry.variant: entry for entry in found if entry.variant}
    shipped = [variant for variant, entry in usable.items() if entry.listed.source == "shipped"]
    own = [variant for variant in usable if variant not in shipped]
    groups = [
        (shelf.title, [usable[variant] for variant in shelf.variants]) for shelf in shelves(own, shipped)
    ]
    broken = [entry for entry in found if not entry.variant]
    return [*groups, (msg("shelf.broken"), broken)] if broken else groups
