"""Finds people's own catalogues, and layers them over the shipped ones."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from tarokk.files import shipped
from tarokk.text.language.faults import faults_of
from tarokk.text.language.po import Entry, PoFile, read_po_file
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.problems import Problem, has_errors, in_order

_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


def standard_code(written: str) -> str | None:
    """`PT-br` as `pt_BR`; None for anything that is no language code."""
    match = _CODE.fullmatch(written.strip())
    if not match:
        return None
    language, script, region = match.groups("")
    return "_".join(part for part in (language.lower(), script.title(), region.upper()) if part)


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
    """Every usable message of one language."""

    def __init__(self, code: str, files: Iterable[PoFile] = ()) -> None:
        self.code = code
        self._files = tuple(files)
        self._layers = [{e.id: e for e in file.entries if e.is_translated} for file in self._files]
        self._found: dict[str, Wording | None] = {}

    def find(self, id: str) -> Wording | None:
        if id not in self._found:
            self._found[id] = self._search(id)
        return self._found[id]

    def find_form(self, id: str, form: str) -> str | None:
        """A form from beneath a rewording belongs to the old word, and is passed over."""
        plain, inflected = self.find(id), self.find(f"{id}.{form}")
        return inflected.text if inflected and (not plain or inflected.layer >= plain.layer) else None

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        unreadable = [problem for file in self._files for problem in file.problems]
        faulty = [problem for layer in self._layers for e in layer.values() for problem in self._faults(e)]
        return in_order(unreadable + faulty)

    @cached_property
    def own_forms(self) -> frozenset[str]:
        """The forms that people's catalogues spell out, as `ID.FORM` beside `ID`."""
        ids = {id for layer in self._layers for id in layer}
        endings = (id.rpartition(".") for id in ids)
        english = shipped_messages(ENGLISH)
        return frozenset(form for stem, _, form in endings if stem in ids or stem in english)

    def _search(self, id: str) -> Wording | None:
        for height, layer in reversed(list(enumerate(self._layers, 1))):
            if id in layer and not has_errors(self._faults(layer[id])):
                return Wording(layer[id].wording, height)
        text = shipped_messages(self.code).get(id)
        return Wording(text, 0) if text else None

    def _faults(self, entry: Entry) -> list[Problem]:
        return faults_of(entry, self.code, self.own_forms, self._is_term)

    def _is_term(self, name: str) -> bool:
        return any(f"term.{name}" in known for known in (shipped_messages(ENGLISH), *self._layers))


def load_catalogue(code: str, folders: Iterable[Path]) -> Catalogue:
    """Read again only when a file has changed."""
    return _load(code, tuple((path, _version(path)) for path in catalogue_files(folders).get(code, ())))


@lru_cache(maxsize=64)
def _load(code: str, files: tuple[tuple[Path, object], ...]) -> Catalogue:
    return Catalogue(code, [read_po_file(path) for path, _ in files])


def _version(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return path.absolute(), status.st_mtime_ns, status.st_size
