"""Reads PO files, with polib. Of a file that a person edited, every sound entry is kept."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

import polib

from tarokk.text.encoding import LEGACY, decode
from tarokk.text.language.po_checks import EntryLines, blocks, origin_of, plain_lines, problem_in
from tarokk.text.problems import Origin, Problem, error

MOST_MEGABYTES = 5

_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w-]+)")
# polib takes the last entry with an empty msgid for the header. With this at the end, it takes none of ours.
_SPARE_HEADER = 'msgid ""\nmsgstr ""\n'


@dataclass(frozen=True)
class CatalogueEntry:
    """`english` is what was translated, where the file says; `origin` is the line of `msgstr`.

    `comments` are the lines that must survive an update: the translator's own, and the earlier English.
    `plural` is a `msgid_plural` with its `msgstr[1]` and onwards, which are kept but not used.
    """

    id: str
    wording: str
    origin: Origin
    english: str = ""
    fuzzy: bool = False
    obsolete: bool = False
    comments: tuple[str, ...] = ()
    plural: tuple[str, ...] = ()

    @property
    def is_translated(self) -> bool:
        return bool(self.wording.strip()) and not self.fuzzy and not self.obsolete


@dataclass(frozen=True)
class PoFile:
    entries: tuple[CatalogueEntry, ...] = ()
    problems: tuple[Problem, ...] = ()
    header: CatalogueEntry | None = None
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
    declared = _declared_encoding(content)
    decoded = decode(content, declared or LEGACY) or decode(content)
    if decoded is None or "\0" in decoded[0] or (b"\0" in content and "msgid" not in decoded[0]):
        return PoFile(problems=(error("catalogue_unreadable", Origin(str(path))),))
    return _read(str(path), re.split(r"\r\n|\r|\n", decoded[0]), declared or "utf-8")


def trusted_wordings(text: str) -> dict[str, str]:
    """By id, from a file known to be sound. A fuzzy entry is the empty string."""
    return {
        entry.msgid: "" if entry.fuzzy else entry.msgstr for entry in polib.pofile(text, encoding="utf-8")
    }


def _declared_encoding(content: bytes) -> str | None:
    """The one that the header names, unless that is Unicode or no encoding of text."""
    declared = _CHARSET.search(content)
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
        b"msgid".decode(name, "replace")
    except (LookupError, UnicodeError):
        return None
    return None if name.startswith(("utf", "ascii")) else name


def _read(file: str, lines: list[str], encoding: str) -> PoFile:
    sound: list[EntryLines] = []
    problems: list[Problem] = []
    closing_comments: list[str] = []
    for block in blocks(lines):
        if not block.strings and not block.fault:
            closing_comments = block.comments
        elif not (problem := problem_in(block, file, lines)):
            sound.append(block)
        elif not block.obsolete:
            problems.append(problem)
    text = "\n".join([*(line for block in sound for line in plain_lines(block, encoding)), _SPARE_HEADER])
    entries: dict[tuple[str, str, bool], CatalogueEntry] = {}
    for block, parsed in zip(sound, polib.pofile(text, encoding="utf-8"), strict=True):
        entry = _entry(parsed, block, origin_of(file, lines, block.line))
        first = entries.setdefault((entry.id, entry.english, entry.obsolete), entry)
        if first is not entry and not entry.obsolete:
            problems.append(error("catalogue_repeated", entry.origin, first.origin, id=entry.id))
    header = entries.pop(("", "", False), None)
    return PoFile(tuple(entries.values()), tuple(problems), header, tuple(closing_comments))


def _entry(parsed: polib.POEntry, block: EntryLines, origin: Origin) -> CatalogueEntry:
    wording, *others = parsed.msgstr_plural.values() or [parsed.msgstr]
    return CatalogueEntry(
        parsed.msgctxt or parsed.msgid,
        wording,
        origin,
        english=parsed.msgid if parsed.msgctxt else "",
        fuzzy=any(line.startswith("#,") and "fuzzy" in line for line in block.comments),
        obsolete=block.obsolete,
        comments=tuple(line for line in block.comments if line[1:2] not in (",", ".", ":", "~")),
        plural=(parsed.msgid_plural, *others) if parsed.msgstr_plural else (),
    )
