"""Notices when a variant's files are saved.

Files are polled by name, so an editor that saves by renaming a new file over the old one is followed too.
"""

import time
from collections.abc import Iterator
from pathlib import Path

from tarokk.files import shipped
from tarokk.loading.registry import RULE_SUFFIXES
from tarokk.loading.variant import Variant, load_variant
from tarokk.text.language.catalogues import catalogue_files, plugin_places, user_folders
from tarokk.text.problems import Problem, RuleError

_PAUSE = 0.2
_PAUSE_WHILE_INVALID = 0.6


def saves(reference: str) -> Iterator[None]:
    """Yields at once, and again after each save of the file, an ancestor, the deck or a translation."""
    while True:
        loaded = _attempt(reference)
        if isinstance(loaded, Variant):
            stamps = _stamps(loaded)
            yield
            while _stamps(loaded) == stamps:
                time.sleep(_PAUSE)
        else:
            yield
            # The cure may lie in a file that does not exist yet, so only another attempt can tell.
            while _attempt(reference) == loaded:
                time.sleep(_PAUSE_WHILE_INVALID)
        # An editor may save in several steps.
        time.sleep(_PAUSE)


def _attempt(reference: str) -> Variant | tuple[Problem, ...]:
    try:
        return load_variant(reference)
    except RuleError as failure:
        return failure.problems


def _stamps(variant: Variant) -> dict[Path, object]:
    return {path: _stamp(path) for path in _files(variant)}


def _files(variant: Variant) -> Iterator[Path]:
    yield from (layer.path for layer in variant.layers)
    if deck := variant.setup.source.find("deck"):
        name = str(deck.data).replace("\\", "/")
        for folder in (variant.layers[deck.layer].path.parent, shipped("rules") / "decks"):
            yield from (folder / (name + suffix) for suffix in ("", ".txt", *RULE_SUFFIXES))
    plugins = plugin_places(layer.path.parent for layer in variant.layers)
    for paths in catalogue_files((*plugins, *user_folders())).values():
        yield from paths


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
