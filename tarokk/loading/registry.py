"""Finds the variants by id: shipped files, and plugins in their four places."""

import importlib.metadata
import importlib.util
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tarokk.files import shipped
from tarokk.syntax.reading import read_file
from tarokk.syntax.reading.nodes import Mapping, Scalar
from tarokk.text.problems import Origin, Problem, error, warning
from tarokk.text.words import fold

PLUGIN_FILE = "variant.yaml"
ENTRY_POINT_GROUP = "tarokk.variants"
# Notepad adds `.txt` to whatever name it is given.
RULE_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")

Source = Literal["shipped", "folder", "environment", "package"]


@dataclass(frozen=True)
class ListedGame:
    id: str
    path: Path
    source: Source


@dataclass(frozen=True)
class Registry:
    """`clashes` holds the error for an id that two users' plugins share, and `hidings` the warning for
    one that hides a shipped variant."""

    variants: dict[str, ListedGame]
    shipped: dict[str, ListedGame]
    clashes: dict[str, Problem]
    hidings: dict[str, Problem]
    faults: tuple[Problem, ...]

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (*self.clashes.values(), *self.hidings.values(), *self.faults)


def is_rule_file_name(path: Path) -> bool:
    return path.name.lower().endswith(RULE_SUFFIXES)


def default_id(path: Path) -> str:
    stem = path.name
    for suffix in RULE_SUFFIXES:
        if stem.lower().endswith(suffix):
            stem = stem[: -len(suffix)]
    return path.resolve().parent.name if stem.lower() == "variant" else stem


def plugin_file(folder: Path) -> Path | None:
    candidates = (folder / f"variant{suffix}" for suffix in RULE_SUFFIXES)
    return next((path for path in candidates if os.path.isfile(path)), None)  # noqa: PTH113 (never raises)


def find_variants(working_folder: Path | None = None) -> Registry:
    own = [ListedGame(default_id(path), path, "shipped") for path in sorted(shipped("rules").glob("*.yaml"))]
    own += [ListedGame(path.parent.name, path, "shipped") for path in _plugins_in(shipped("plugins"))]
    built_in = {fold(listed.id): listed for listed in own}
    variants, clashes, hidings = dict(built_in), {}, {}
    faults: list[Problem] = []
    seen = {listed.path.resolve() for listed in own}
    for path, source in _users_plugins(working_folder or Path(), faults):
        if path.resolve() in seen:
            continue
        seen.add(path.resolve())
        listed = ListedGame(_stated_id(path) or default_id(path), path, source)
        id = fold(listed.id)
        if id in variants and variants[id].source != "shipped":
            clashes[id] = error("two_plugins", Origin(str(path)), id=id, other=str(variants[id].path))
            continue
        if id in variants:
            hidings[id] = warning("plugin_hides_shipped", Origin(str(path)), id=id)
        variants[id] = listed
    return Registry(variants, built_in, clashes, hidings, tuple(faults))


def _users_plugins(working_folder: Path, faults: list[Problem]) -> Iterator[tuple[Path, Source]]:
    yield from ((path, "folder") for path in _plugins_in(working_folder / "plugins"))
    for folder in filter(None, os.environ.get("TAROKK_PLUGINS", "").split(os.pathsep)):
        yield from ((path, "environment") for path in _plugins_in(Path(folder)))
    for entry in importlib.metadata.entry_points(group=ENTRY_POINT_GROUP):
        found = [path for folder in _package_folders(entry.value) for path in _plugins_in(folder)]
        if not found:
            faults.append(error("empty_entry_point", Origin(entry.name), package=entry.value))
        yield from ((path, "package") for path in found)


def _package_folders(name: str) -> list[Path]:
    """Where a package lies, found without importing it or its parents: plugins are never executed."""
    top, *rest = name.partition(":")[0].strip().split(".")
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        return []
    return [Path(folder, *rest) for folder in (spec and spec.submodule_search_locations) or ()]


def _plugins_in(folder: Path) -> list[Path]:
    """The folder's own rule file if it is a plugin itself, else those of the folders in it."""
    if own := plugin_file(folder):
        return [own]
    try:
        return [path for child in sorted(folder.iterdir()) if (path := plugin_file(child))]
    except OSError:
        return []


def _stated_id(path: Path) -> str:
    root = read_file(path).root
    for label, value in root.pairs if isinstance(root, Mapping) else ():
        if fold(label.text) == "id" and isinstance(value, Scalar) and not value.is_null:
            return value.text.strip()
    return ""
