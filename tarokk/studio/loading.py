"""A draft's text, read as far as it can be: the forms must go on working while the rules are invalid."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from tarokk.loading.inheritance import NEVER_INHERITED, merged, rows_by_size
from tarokk.loading.sources import Layer, Sources, shown
from tarokk.loading.variant import Variant, load_variant
from tarokk.model.cards import Deck
from tarokk.studio.editing.values import Keys, setting_at, value_of
from tarokk.syntax.reading import read_text
from tarokk.syntax.settings import Log, Setting
from tarokk.text.problems import Problem, RuleError


@dataclass(frozen=True, eq=False)
class Loaded:
    """`variant` is None while the rules are invalid, and `layers` is empty if they cannot even be read."""

    path: Path
    text: str
    folder: Path
    layers: tuple[Layer, ...]
    variant: Variant | None
    problems: tuple[Problem, ...]

    @property
    def own(self) -> Setting:
        return self.layers[-1].settings

    def settings(self, players: int | None) -> Setting:
        return merged(self.layers, players, Log())

    def inherited(self, players: int | None) -> Setting | None:
        return merged(self.layers[:-1], players, Log()).without(*NEVER_INHERITED) if self.layers[1:] else None

    def differs_by_size(self, keys: Keys) -> bool:
        """Whether the inherited value, or the presence of its top section, depends on the table size."""
        tables = self._inherited_by_size
        return any(
            value_of(setting_at(one, keys)) != value_of(setting_at(other, keys))
            or (setting_at(one, keys[:1]) is None) != (setting_at(other, keys[:1]) is None)
            for one, other in pairwise(tables)
        )

    @cached_property
    def _inherited_by_size(self) -> tuple[Setting | None, ...]:
        return tuple(map(self.inherited, self.table_sizes))

    @cached_property
    def table_sizes(self) -> tuple[int, ...]:
        written = self.settings(None).find("players") if self.layers else None
        sizes = (size.data for size in (written.items if written else ()) if not size.broken)
        return tuple(sorted({size for size in sizes if isinstance(size, int)}))

    def table_size(self, wanted: int | None) -> int | None:
        """The size that was asked for if the rules have it, else their usual one."""
        if not self.table_sizes or wanted in self.table_sizes:
            return wanted if self.table_sizes else None
        if self.variant:
            return self.variant.usual_players
        usual = self.settings(None).find("usual_players")
        return next((size for size in self.table_sizes if usual and size == usual.data), self.table_sizes[0])

    def sizes_following(self, players: int | None) -> tuple[int, ...]:
        """This size, and those whose rows say that they are played like it."""
        rows, reached = rows_by_size(self.layers), {str(players)}
        likes = {size: row.entries["like"] for size in rows for row in rows[size] if "like" in row.entries}
        for _ in likes:
            reached |= {size for size, like in likes.items() if str(like.data) in reached}
        return tuple(size for size in self.table_sizes if str(size) in reached)

    @cached_property
    def deck(self) -> Deck:
        if self.variant:
            return self.variant.setup.pack
        named = self.settings(None).find("deck")
        if named is None or named.broken:
            return Deck()
        return Sources(self.folder).deck(named, self.layers[named.layer].path.parent) or Deck()


def load(path: Path, text: str, folder: Path) -> Loaded:
    try:
        variant = load_variant(path, text=text, within=folder)
    except RuleError as failure:
        layers: tuple[Layer, ...] = ()
        with suppress(RuleError):
            layers = Sources(folder).chain(path, read_text(text, shown(path)))
        return Loaded(path, text, folder, layers, None, failure.problems)
    return Loaded(path, text, folder, variant.layers, variant, variant.problems)
