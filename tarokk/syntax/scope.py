"""What is known while merged settings are built into blocks: the pack, the place, and what went wrong."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, Protocol

from tarokk.model.card_sets import NO_CARDS
from tarokk.model.cards import Deck
from tarokk.syntax.pack import Pack
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.text.message import Sayable

_PLACEHOLDER = re.compile(r"\{(\w+(?:\.\w+)*)(?::[^{}]*)?\}")


class Buildable(Protocol):
    def build(self, setting: Setting, scope: "Scope") -> Any: ...


class Scope:
    def __init__(self, root: Setting, log: Log) -> None:
        self.root, self.log = root, log
        self.missing: list[tuple[str, Setting]] = []
        # The top-level keys that hold a mistake; checks that rest on them are skipped.
        self.spoilt: set[str] = set()
        self._steps: list[str] = []
        self._pack: Pack | None = None
        # Entries that were built soundly from the very same settings, under the same names and cards.
        self.built: dict[Setting, Any] = {}

    def use_deck(self, deck: Deck, cards: Buildable, item: Buildable) -> None:
        """`cards` and `item` are the shapes of a list of cards and of one of its items."""
        self._pack = Pack(deck, self.root, self.log, lambda written: self.build_all(cards, [written])[0])
        removed = self.root.find("removed")
        items = removed.items if removed else ()
        self._pack.remove([(self.build_key("removed", item, one, NO_CARDS), one) for one in items])

    def keys_under(self, *sections: str) -> list[str]:
        """The names that the author gave in those sections."""
        return [name for path in sections if (found := self.root.find(path)) for name in found.entries]

    @property
    def path(self) -> str:
        return ".".join(self._steps)

    @property
    def pack(self) -> Pack:
        if self._pack is None:
            raise UnusableError
        return self._pack

    @contextmanager
    def inside(self, name: str) -> Iterator[None]:
        self._steps.append(name)
        try:
            yield
        finally:
            self._steps.pop()

    def spoil(self) -> None:
        self.spoilt.update(self._steps[:1])

    def lacks(self, name: str, section: Setting) -> None:
        with self.inside(name):
            self.missing.append((self.path, section))
            self.spoil()

    def build_key(self, name: str, shape: Buildable, setting: Setting, default: Any) -> Any:
        with self.inside(name):
            try:
                return self.build_all(shape, [setting])[0]
            except UnusableError:
                self.spoil()
                return default

    def build_all(self, shape: Buildable, settings: Sequence[Setting]) -> tuple[Any, ...]:
        """Tries every one before giving up, so that all their mistakes are reported."""
        built = []
        for setting in settings:
            try:
                if not setting.broken:
                    built.append(shape.build(setting, self))
            except UnusableError:
                continue
        if len(built) < len(settings):
            raise UnusableError
        return tuple(built)

    def placeholders(self, words: Setting) -> dict[str, Sayable]:
        """The numbers that an author's text asks for, such as `{deal.hand}`."""
        values: dict[str, Sayable] = {}
        for path in _PLACEHOLDER.findall(str(words.data)):
            found = self.root.find(path)
            if found and len(found.items) == 1:
                found = found.items[0]
            if found and isinstance(found.data, int | Fraction) and not isinstance(found.data, bool):
                values[path] = found.data
            elif "." in path and path.partition(".")[0] in self.root.entries:
                self.log.warn("unknown_placeholder", words, self.root.nearest(path), key=path)
        return values
