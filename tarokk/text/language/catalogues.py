"""Finds people's own catalogues, and layers them over the shipped ones."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from tarokk.files import shipped
from tarokk.text.language.codes import lineage, standard_code
from tarokk.text.language.faults import faults_of
from tarokk.text.language.po import CatalogueEntry, PoFile, read_po_file
from tarokk.text.language.shipped import ENGLISH, shipped_codes, shipped_messages
from tarokk.text.problems import Problem, has_errors, in_order


def user_folders() -> tuple[Path, ...]:
    """Weakest first: `./locales` beats TAROKK_LOCALES, where an earlier folder beats a later."""
    listed = os.environ.get("TAROKK_LOCALES", "").split(os.pathsep)
    return (*(Path(folder) for folder in reversed(listed) if folder), Path("locales"))


def plugin_places(plugins: Iterable[Path | str]) -> tuple[Path, ...]:
    return tuple(place for plugin in plugins for place in (Path(plugin), Path(plugin) / "locales"))


def catalogue_files(folders: Iterable[Path]) -> dict[str, list[Path]]:
    """By language, weakest first. In the checkout, the shipped files are not also somebody's own."""
    found: dict[str, dict[str, Path]] = {}
    own_folder = os.path.realpath(shipped("locales"))
    for folder in folders:
        try:
            nested = [] if os.path.realpath(folder) == own_folder else sorted(folder.glob("*/*.po"))
            named = [(path.parent.name, path) for path in nested]
            named += [(path.stem, path) for path in sorted(folder.glob("*.po"))]
            for name, path in named:
                if (code := standard_code(name)) and path.is_file():
                    found.setdefault(code, {})[os.path.realpath(path)] = path
        except OSError:
            continue
    return {code: list(paths.values()) for code, paths in found.items()}


@dataclass(frozen=True)
class Wording:
    """`layer` is 0 for a shipped message, and higher for each catalogue laid on top."""

    text: str
    layer: int


class Catalogue:
    """Every usable message of one language. That of `tr_TR` includes those of `tr`."""

    def __init__(self, code: str, files: Iterable[PoFile] = ()) -> None:
        self.code = code
        self._files = tuple(files)
        self._layers = [_translations_by_id(file) for file in self._files]
        self._found: dict[tuple[str, str], Wording | None] = {}

    def find(self, id: str, english: str = "") -> Wording | None:
        """`english` is an author's text, for choosing between a file's translations of several."""
        if (id, english) not in self._found:
            self._found[id, english] = self._search(id, english)
        return self._found[id, english]

    def find_form(self, id: str, form: str) -> str | None:
        """A form from beneath a rewording belongs to the old word, and is passed over."""
        plain, inflected = self.find(id), self.find(f"{id}.{form}")
        return inflected.text if inflected and (not plain or inflected.layer >= plain.layer) else None

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        unreadable = [problem for file in self._files for problem in file.problems]
        entries = (entry for layer in self._layers for rivals in layer.values() for entry in rivals)
        return in_order(unreadable + [problem for entry in entries for problem in self._faults(entry)])

    @cached_property
    def own_forms(self) -> frozenset[str]:
        """The forms that people's catalogues spell out, as `ID.FORM` beside `ID`."""
        ids = {id for layer in self._layers for id in layer}
        endings = (id.rpartition(".") for id in ids)
        english = shipped_messages(ENGLISH)
        return frozenset(form for stem, _, form in endings if stem in ids or stem in english)

    def _search(self, id: str, english: str) -> Wording | None:
        for height, layer in reversed(list(enumerate(self._layers, 1))):
            if usable := [entry for entry in layer.get(id, ()) if not has_errors(self._faults(entry))]:
                current = english or shipped_messages(ENGLISH).get(id)
                return Wording(max(usable, key=lambda entry: entry.english == current).wording, height)
        text = shipped_wording(self.code, id)
        return Wording(text, 0) if text else None

    def _faults(self, entry: CatalogueEntry) -> list[Problem]:
        return faults_of(entry, self.code, self.own_forms, self._is_term)

    def _is_term(self, name: str) -> bool:
        return any(f"term.{name}" in known for known in (shipped_messages(ENGLISH), *self._layers))


def _translations_by_id(file: PoFile) -> dict[str, list[CatalogueEntry]]:
    found: dict[str, list[CatalogueEntry]] = {}
    for entry in file.entries:
        if entry.is_translated:
            found.setdefault(entry.id, []).append(entry)
    return found


def shipped_wording(code: str, id: str) -> str:
    """Empty where tarokk ships none for the language."""
    codes = (each for each in lineage(code) if each in shipped_codes())
    return next((text for each in codes if (text := shipped_messages(each).get(id))), "")


def files_of(code: str, folders: Iterable[Path]) -> list[Path]:
    """Weakest first, so those of `tr` come before those of `tr_TR`."""
    found = catalogue_files(folders)
    return [path for each in reversed(lineage(code)) for path in found.get(each, ())]


def load_catalogue(code: str, folders: Iterable[Path]) -> Catalogue:
    """Read again only when a file has changed."""
    return _load(code, tuple((path, _version(path)) for path in files_of(code, folders)))


@lru_cache(maxsize=64)
def _load(code: str, files: tuple[tuple[Path, object], ...]) -> Catalogue:
    return Catalogue(code, [read_po_file(path) for path, _ in files])


def _version(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return path.absolute(), status.st_mtime_ns, status.st_size
