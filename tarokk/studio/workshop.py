"""What the server holds between requests. All of it but the simulations is also on disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tarokk.book.voice import voice
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import Variant
from tarokk.studio.drafts import Draft, Drafts
from tarokk.studio.editing.edit import Edit
from tarokk.studio.editing.values import Value, after_colon, inline
from tarokk.studio.evenings import Evenings
from tarokk.studio.folder import Folder
from tarokk.studio.loading import Loaded, load
from tarokk.studio.refusals import RefusedError
from tarokk.studio.revising import Reviser
from tarokk.studio.simulations import Simulations
from tarokk.syntax.shapes import Words
from tarokk.text.language import Language

_MOST_REMEMBERED = 12


class Workshop:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root.resolve())
        self.drafts = Drafts(self.folder)
        self.evenings = Evenings(self.folder)
        self.simulations = Simulations()
        self._lock = self.drafts.lock
        self._loaded: dict[tuple[str, str], tuple[Loaded, object]] = {}

    def keep(self, make: Callable[[], Draft]) -> Draft:
        """Reads, changes and stores a draft with no other change in between."""
        with self._lock:
            draft = make()
            is_good = self.loaded(draft).variant is not None
            return self.drafts.keep(replace(draft, last_good=draft.text) if is_good else draft)

    def loaded(self, draft: Draft) -> Loaded:
        """Read again only when the text, or a file that it extends, has changed."""
        path, key = self.folder.inside(draft.file), (draft.file, draft.text)
        with self._lock:
            loaded, stamp = self._loaded.pop(key, (None, None))
            if loaded is None or stamp != _stamp(loaded):
                loaded = load(path, draft.text, self.folder.root)
            self._loaded[key] = loaded, _stamp(loaded)
            if len(self._loaded) > _MOST_REMEMBERED:
                del self._loaded[next(iter(self._loaded))]
            return loaded

    def revised(self, draft: Draft, edit: Edit) -> Draft:
        return Reviser(draft, lambda text: self.loaded(replace(draft, text=text))).revised(edit)

    def game(self, id: str) -> Variant:
        """A game in the gallery, as it is."""
        if id not in find_variants(self.folder.root).variants:
            raise RefusedError("no_game", 404)
        # Read as the parent of empty house rules, so that it is remembered like any draft.
        loaded = self.loaded(Draft("", self.folder.unused_name("_"), f"extends: {inline(id)}\n"))
        if loaded.variant is None or loaded.variant.parent is None:
            raise RefusedError("rules_invalid", 409)
        return loaded.variant.parent

    def begun(self, game: str, id: str, language: Language) -> Draft:
        """House rules for a game in the gallery, with no change but the title. They are not stored yet."""
        parent = self.game(game)
        name: Value = {
            code: voice(parent, code).text("gallery.house_rules", name=parent.title)
            for code in Words.SHIPPED_LANGUAGES
        }
        file = self.folder.unused_name(language.text("studio.new_file", id=game))
        text = f"extends: {inline(game)}\nname:{after_colon((), name, 0)}\n"
        return Draft(id, file, text, last_good=text)

    def forget(self) -> None:
        with self._lock:
            self._loaded.clear()

    def last_good(self, draft: Draft) -> Variant | None:
        variant = self.loaded(draft).variant
        if variant is None and draft.last_good:
            return self.loaded(replace(draft, text=draft.last_good)).variant
        return variant

    def valid(self, draft: Draft) -> Variant:
        variant = self.loaded(draft).variant
        if variant is None:
            raise RefusedError("rules_invalid", 409)
        return variant


def _stamp(loaded: Loaded) -> object:
    with suppress(OSError):
        return [layer.path.stat().st_mtime_ns for layer in loaded.layers[:-1]]
    return None
