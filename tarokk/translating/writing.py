"""Entries as the text of a standard PO file."""

import re
import textwrap
from collections.abc import Iterable

import polib

from tarokk.text.language.po import CatalogueEntry
from tarokk.text.language.reports import harmless

_CONTENT_TYPE = "Content-Type: text/plain; charset=UTF-8"


def comment_lines(marker: str, comments: Iterable[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(110, break_long_words=False, break_on_hyphens=False)
    return [f"{marker} {line}" for comment in comments for line in wrapper.wrap(harmless(comment))]


def new_header(code: str) -> str:
    return (
        f"Project-Id-Version: tarokk\nLanguage: {code}\nMIME-Version: 1.0\nContent-Transfer-Encoding: 8bit\n"
    )


def header_text(fields: str, comments: Iterable[str]) -> str:
    """Whatever the file's encoding was, it is UTF-8 now."""
    kept = [line for line in fields.split("\n") if line and not re.match("(?i)content-type:", line)]
    lines = [_quoted(f"{line}\n") for line in (*kept, _CONTENT_TYPE)]
    return "\n".join([*comments, 'msgid ""', 'msgstr ""', *lines])


def entry_text(entry: CatalogueEntry, notes: Iterable[str] = ()) -> str:
    earlier = [line for line in entry.comments if line.startswith("#|")]
    lines = [line for line in entry.comments if line not in earlier] + comment_lines("#.", notes)
    if entry.fuzzy:
        lines += ["#, fuzzy", *([] if entry.obsolete else earlier)]
    body = [f"msgctxt {_quoted(entry.id)}"] if entry.english else []
    body.append(f"msgid {_quoted(entry.english or entry.id)}")
    if entry.plural:
        body.append(f"msgid_plural {_quoted(entry.plural[0])}")
        body += [f"msgstr[{n}] {_quoted(text)}" for n, text in enumerate((entry.wording, *entry.plural[1:]))]
    else:
        body.append(f"msgstr {_quoted(entry.wording)}")
    return "\n".join(lines + [f"#~ {line}" if entry.obsolete else line for line in body])


def earlier_english(english: str) -> str:
    return f"#| msgid {_quoted(english)}"


def _quoted(text: str) -> str:
    return f'"{polib.escape(text)}"'
