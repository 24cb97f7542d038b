"""Starts a plugin: house rules for an existing game, or a draft of a new one."""

import os
import re
import shutil
import unicodedata
from pathlib import Path

from tarokk.authoring import templates
from tarokk.files import write_atomically
from tarokk.loading.registry import PLUGIN_FILE, Registry, find_variants
from tarokk.loading.sources import shown
from tarokk.loading.variant import Variant, load_variant
from tarokk.text.language import Language
from tarokk.text.problems import Origin, RuleError, error
from tarokk.text.words import fold

_PLUGINS = Path("plugins")
_LONGEST_ID = 60
_ID = re.compile(r"\w([\w '’-]*\w)?")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def start_plugin(id: str, parent: Variant | None, language: Language, schema: bytes) -> Path:
    """Writes ./plugins/ID, with `schema` in it, and returns its rule file. A failure leaves none."""
    id = unicodedata.normalize("NFC", id.strip())
    registry = find_variants()
    folder = _free_folder(id, registry)
    if parent:
        text = templates.house_rules(id, parent, _reference(parent, folder, registry), language)
    else:
        text = templates.draft(id, language)
    folder.mkdir(parents=True)
    try:
        write_atomically(folder / templates.SCHEMA_FILE, schema)
        write_atomically(folder / PLUGIN_FILE, text)
        # Not every usable file can be extended: its chain may be full, or its name not a rule file's.
        load_variant(folder / PLUGIN_FILE)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder / PLUGIN_FILE


def _free_folder(id: str, registry: Registry) -> Path:
    if len(id) > _LONGEST_ID or not _ID.fullmatch(id):
        raise RuleError([error("unusable_id", Origin("tarokk new"), id=id[:200], most=_LONGEST_ID)])
    if _RESERVED_ON_WINDOWS.fullmatch(id):
        raise RuleError([error("reserved_id", Origin("tarokk new"), id=id)])
    folder = _PLUGINS / id
    if os.path.lexists(folder):
        raise RuleError([error("plugin_exists", Origin(str(folder)))])
    if taken := registry.variants.get(fold(id)):
        raise RuleError([error("id_taken", Origin("tarokk new"), id=id, file=shown(taken.path))])
    return folder


def _reference(parent: Variant, folder: Path, registry: Registry) -> str:
    """The parent's id where that finds it, else its path from the new folder."""
    path = parent.path.resolve()
    listed = registry.variants.get(fold(parent.id))
    if listed and listed.path.resolve() == path and fold(parent.id) not in registry.clashes:
        return listed.id
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return path.as_posix()
