"""Reads a PO file that a person edited, keeping every sound entry and the line of every fault.

Babel's reader cuts an unclosed string short and merges repeated messages without a word, so it is
trusted with the shipped catalogues only.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tarokk.text.problems import Origin, Problem, error

MOST_MEGABYTES = 5

_LINE = re.compile(r"(msgctxt|msgid|msgstr)?\s*(\".*)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w-]+)")


@dataclass(frozen=True)
class Entry:
    """`english` is what was translated, where the file says; `origin` is the line of `msgstr`.

    `comments` are the lines that must survive an update: the translator's own, and the earlier English.
    """

    id: str
    wording: str
    origin: Origin
    english: str = ""
    fuzzy: bool = False
    obsolete: bool = False
    comments: tuple[str, ...] = ()

    @property
    def is_translated(self) -> bool:
        return bool(self.wording.strip()) and not self.fuzzy and not self.obsolete


@dataclass(frozen=True)
class PoFile:
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()
    header: Entry | None = None
    closing_comments: tuple[str, ...] = ()


def read_po_file(path: Path) -> PoFile:
    limit = MOST_MEGABYTES * 1024 * 1024
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError:
        return PoFile(problems=(error("catalogue_unreadable", Origin(str(path))),))
    if len(content) > limit:
        return PoFile(problems=(error("catalogue_too_big", Origin(str(path)), n=MOST_MEGABYTES),))
    text = _decode(content)
    if text is None:
        return PoFile(problems=(error("catalogue_unreadable", Origin(str(path))),))

    entries: dict[tuple[str, bool], Entry] = {}
    problems: list[Problem] = []
    blocks = list(_blocks(str(path), text))
    for block in blocks:
        found = _entry(block)
        if isinstance(found, Problem):
            problems.append(found)
        elif found:
            first = entries.setdefault((found.id, found.obsolete), found)
            if first is not found and not found.obsolete:
                problems.append(error("catalogue_repeated", found.origin, first.origin, id=found.id))
    header = entries.pop(("", False), None)
    last_lines = tuple(origin.excerpt.strip() for origin in blocks[-1])
    only_comments = all(line.startswith("#") and not line.startswith("#~") for line in last_lines)
    return PoFile(tuple(entries.values()), tuple(problems), header, last_lines if only_comments else ())


def _decode(content: bytes) -> str | None:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    else:
        declared = _CHARSET.search(content)
        encodings = ["utf-8-sig", declared[1].decode("ascii") if declared else "utf-8", "cp1254"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        return None if "\0" in text else text
    return None


def _blocks(file: str, text: str) -> Iterator[list[Origin]]:
    """The lines of each entry, comments included."""
    block: list[Origin] = []
    last_keyword = ""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        content = line.strip().removeprefix("#~").lstrip()
        if not content:
            continue
        keyword = next((k for k in ("msgctxt", "msgid", "msgstr") if content.startswith(k)), "")
        opens_entry = keyword in ("msgctxt", "msgid") or content.startswith("#")
        if (last_keyword == "msgstr" and opens_entry) or (last_keyword and keyword == "msgctxt"):
            yield block
            block, last_keyword = [], ""
        last_keyword = keyword or last_keyword
        indent = len(line) - len(line.lstrip())
        block.append(Origin(file, number, indent + 1, len(line.strip()), line))
    yield block


def _entry(block: list[Origin]) -> Entry | Problem | None:
    from babel.messages.pofile import unescape

    strings: dict[str, list[str]] = {}
    places: dict[str, Origin] = {}
    comments: list[str] = []
    keyword, fuzzy, obsolete = "", False, False
    for origin in block:
        line = origin.excerpt.strip()
        if line.startswith("#~") and not line.startswith("#~|"):
            line, obsolete = line[2:].lstrip(), True
        elif line.startswith("#"):
            fuzzy = fuzzy or (line.startswith("#,") and "fuzzy" in line)
            if line[1:2] not in (",", ".", ":", "~"):
                comments.append(line)
            continue
        match = _LINE.fullmatch(line)
        if not match or match[1] in strings or not (match[1] or keyword):
            return None if obsolete else error("catalogue_stray_line", origin)
        string = _STRING.match(match[2])
        if not string:
            return None if obsolete else error("catalogue_unclosed", origin)
        if string[0] != match[2]:
            return None if obsolete else error("catalogue_inner_quote", origin)
        keyword = match[1] or keyword
        places.setdefault(keyword, origin)
        strings.setdefault(keyword, []).append(unescape(string[0]))
    if not strings:
        return None
    if "msgid" not in strings or "msgstr" not in strings:
        return None if obsolete else error("catalogue_incomplete", places[keyword])
    context, source, wording = ("".join(strings.get(key, ())) for key in ("msgctxt", "msgid", "msgstr"))
    english = source if context else ""
    return Entry(context or source, wording, places["msgstr"], english, fuzzy, obsolete, tuple(comments))
