"""Reads a file, bytes or text. Whatever they hold, the answer is a `Reading`, never an exception."""

import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from tarokk.syntax.reading.composer import compose
from tarokk.syntax.reading.encoding import CONTROL, document_kind, is_binary, standard
from tarokk.syntax.reading.limits import LIMIT_CODES, MAX_BYTES, ReadingStopped, too_large
from tarokk.syntax.reading.lines import scan_lines
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar
from tarokk.syntax.reading.scanning import Scan
from tarokk.syntax.reading.source import Source, has_tabbed_indent
from tarokk.text.encoding import LEGACY, decode
from tarokk.text.problems import Origin, Problem, error, in_order, warning

_TAB_WIDTHS = (4, 8, 2)
_LOST_LETTER = re.compile("\ufffd")
_NOT_ASCII = re.compile("[^\x00-\x7f]")


@dataclass(frozen=True)
class Reading:
    """`root` is None exactly when `problems` holds an error."""

    root: Node | None
    problems: tuple[Problem, ...]
    text: str


class _Attempt(NamedTuple):
    root: Node | None
    problems: list[Problem]
    mended: str


def read_file(path: Path, shown_as: str | None = None) -> Reading:
    shown_as = str(path) if shown_as is None else shown_as
    try:
        # Checked before opening, because opening a pipe can wait for ever.
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return read_bytes(file.read(MAX_BYTES + 1), shown_as)
        code = "file_is_folder" if stat.S_ISDIR(mode) else "file_is_device"
    except (FileNotFoundError, NotADirectoryError, ValueError):
        code = "file_missing"
    except OSError:
        code = "file_unreadable"
    return _refused(error(code, Origin(shown_as)))


# A parent and its deck are read again after every edit of a child.
@lru_cache(maxsize=64)
def read_bytes(data: bytes, shown_as: str) -> Reading:
    if code := document_kind(data):
        return _refused(error(code, Origin(shown_as)))
    if len(data) > MAX_BYTES:
        return _refused(too_large(shown_as))
    decoded = decode(data)
    if decoded is None:
        text = standard(data.decode(errors="replace"))
        if is_binary(text):
            return _refused(error("file_is_binary", Origin(shown_as)))
        return _refused(error("broken_encoding", _first(_LOST_LETTER, text, shown_as)), text)
    text, is_legacy = decoded
    reading = _read(standard(text), shown_as)
    if is_legacy and reading.text:
        guessed = warning("legacy_encoding", _first(_NOT_ASCII, reading.text, shown_as), encoding=LEGACY)
        return replace(reading, problems=in_order((guessed, *reading.problems)))
    return reading


def read_text(text: str, shown_as: str) -> Reading:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        return _refused(too_large(shown_as))
    return _read(standard(text), shown_as)


def tidy(text: str) -> str:
    """Plain YAML that means what `text` does, line for line and with its comments. Mistakes stay in."""
    text = standard(text)
    return text if len(text) > MAX_BYTES or CONTROL.search(text) else _parse(text, "").mended


def _refused(problem: Problem, text: str = "") -> Reading:
    return Reading(None, (problem,), text)


def _first(pattern: re.Pattern[str], text: str, shown_as: str) -> Origin:
    found = pattern.search(text)
    start, end = found.span() if found else (0, 1)
    line_start = text.rfind("\n", 0, start) + 1
    excerpt = CONTROL.sub("\ufffd", text[line_start:].partition("\n")[0])
    return Origin(shown_as, text.count("\n", 0, start) + 1, start - line_start + 1, end - start, excerpt)


def _read(text: str, shown_as: str) -> Reading:
    if is_binary(text):
        return _refused(error("file_is_binary", Origin(shown_as)))
    if control := CONTROL.search(text):
        origin = _first(CONTROL, text, shown_as)
        return _refused(error("control_character", origin, character=f"U+{ord(control[0]):04X}"), text)
    root, problems, _ = _parse(text, shown_as)
    return Reading(root, in_order(problems), text)


def _parse(text: str, shown_as: str) -> _Attempt:
    """A tab has no set width: the usual ones are tried, and all that make sense must agree."""
    attempts = []
    for width in _TAB_WIDTHS if has_tabbed_indent(text) else _TAB_WIDTHS[:1]:
        attempts.append(_attempt(Source(text, shown_as, width)))
        if any(problem.code in LIMIT_CODES for problem in attempts[-1].problems):
            return attempts[-1]
    best = min(attempts, key=lambda attempt: (attempt.root is None, len(attempt.problems)))
    for other in attempts:
        if other is not best and best.root and other.root:
            for one, another in zip_longest(_shape(best.root), _shape(other.root)):
                if one != another:
                    origins = [place[1] for place in (one, another) if place]
                    origin = max(origins, key=lambda origin: origin.line)
                    return _Attempt(None, [error("mixed_tabs", origin)], text)
    return best


def _attempt(source: Source) -> _Attempt:
    scan = Scan(source)
    if problems := scan_lines(scan):
        is_refused = problems[-1].code in LIMIT_CODES
        return _Attempt(None, problems, source.clean if is_refused else source.mend(scan.edits))
    mended = source.mend(scan.edits)
    try:
        return _Attempt(compose(mended, source, scan.added_quotes), scan.warnings, mended)
    except ReadingStopped as refusal:
        return _Attempt(None, [refusal.problem], mended)


def _shape(node: Node, depth: int = 0) -> Iterator[tuple[int, Origin]]:
    """Where each written word stands, and how deep."""
    if isinstance(node, Scalar):
        if not node.is_empty:
            yield depth, node.origin
        return
    children = (part for pair in node.pairs for part in pair) if isinstance(node, Mapping) else node.items
    for child in children:
        yield from _shape(child, depth + 1)
