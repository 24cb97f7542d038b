"""Writes the values in a record or an evening, and the heading that both have."""

import json
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import yaml

from tarokk.loading.registry import find_variants
from tarokk.loading.variant import Variant
from tarokk.records.field_reader import FORMAT
from tarokk.records.fingerprint import fingerprint
from tarokk.table.lineup import Lineup
from tarokk.text.words import fold

_COMMENT = re.compile(r"(?:^|\s)(#.*)")


def quoted(text: str) -> str:
    """As it is where any YAML reader takes it for that text, and in quotation marks otherwise."""
    is_plain = re.fullmatch(r"[^\W\d][\w./-]*( [\w./-]+)*", text) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def listed(words: Iterable[str]) -> str:
    return f"[{', '.join(map(bare, words))}]"


def bare(word: str) -> str:
    return word if re.fullmatch(r"-?\d+([./]\d+)?", word) else quoted(word)


def heading_lines(lineup: Lineup, folder: Path, comments: Iterable[str]) -> list[str]:
    return [
        *comments,
        f"format: {FORMAT}",
        f"game: {quoted(_reference(lineup.variant, folder.resolve()))}",
        f'rules: "{fingerprint(lineup.variant, lineup.seats)}"',
        f"players: {listed(lineup.names) if lineup.names else lineup.seats}",
    ]


@lru_cache(maxsize=8)
def _reference(variant: Variant, folder: Path) -> str:
    """A shipped or installed game by its id, and any other by its path from the file's folder."""
    path, known = variant.path.resolve(), find_variants().variants.get(fold(variant.id))
    if known and known.source != "folder" and known.path.resolve() == path:
        return variant.id
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return path.as_posix()


def comments_in(text: str) -> tuple[str, ...]:
    """Rewriting a file keeps its comments, gathered at the top."""
    lines = (
        re.sub(r'"[^"#]*#[^"]*"', "", line) if line.startswith("game:") else line for line in text.split("\n")
    )
    return tuple(found[1].rstrip() for line in lines if (found := _COMMENT.search(line)))
