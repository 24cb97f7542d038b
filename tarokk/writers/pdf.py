"""PDF: the document as plain data for templates/book.typ, which lays it out."""

import re
import sys
from html import escape
from itertools import zip_longest
from typing import Any

from tarokk.book.document import (
    Block,
    Bullets,
    CardRow,
    Document,
    Glossary,
    Line,
    Paragraph,
    Passage,
    SeatingPicture,
    Section,
    Table,
)
from tarokk.text.problems import Origin, RuleError, error
from tarokk.writers import layout, typeset
from tarokk.writers.cards import badge_svg, face_svg, fan_svg
from tarokk.writers.drawable import with_drawable_faces
from tarokk.writers.paper import Paper
from tarokk.writers.prepare import is_blank, legends, prepared, spans_in
from tarokk.writers.seal import BLANK
from tarokk.writers.seating import seating_size, seating_svg
from tarokk.writers.words import alt_text, badges, direction, distinct, on_one_line, say

_Data = dict[str, object]
_MOST_NAMED = 8


def render(document: Document, paper: Paper) -> bytes:
    document = prepared(document)
    languages = document.languages
    fonts = _system_fonts(document)
    document = with_drawable_faces(document, fonts)
    data: _Data = {
        "kind": document.kind,
        "page": layout.page_size(document, paper),
        "languages": [_language(code) for code in languages],
        "name": on_one_line(document.title),
        "title": _passage(distinct(document.title)),
        "subtitle": [] if is_blank(document.subtitle) else _passage(distinct(document.subtitle)),
        "colophon": _passage(document.colophon),
        "contents": _passage(say("contents", languages)),
        "cover": fan_svg(document.cover) if document.cover else None,
        "legends": [_paragraph(note) for note in legends(document, languages)],
        "sections": [
            _block(section, languages) | {"legends": [_paragraph(n) for n in legends(section, languages)]}
            for section in document.sections
        ],
    }
    # A comment here follows every object, so no offset moves.
    body, keyword, end = typeset.pdf(_pictures_in(fonts, data) if fonts else data, fonts).rpartition(
        b"startxref"
    )
    return body + f"%{BLANK}\n".encode() + keyword + end


def _system_fonts(document: Document) -> list[str]:
    """Those that the document needs. Raises `RuleError` for a character that no font has."""
    own_words = (say("contents", document.languages), *legends(document, document.languages))
    texts = [span.text for span in spans_in((document, own_words))]
    fonts = typeset.system_fonts_for("".join(texts))
    for text in texts if (lacking := typeset.unprintable("".join(texts), fonts)) else ():
        if (at := text.find(lacking[0])) >= 0:
            named = ", ".join(f"{character} (U+{ord(character):04X})" for character in lacking[:_MOST_NAMED])
            excerpt = text[max(0, at - 30) : at + 30].strip()
            # In a browser, no font can be installed.
            code = "pdf_missing_glyph_online" if sys.platform == "emscripten" else "pdf_missing_glyph"
            raise RuleError([error(code, Origin("PDF"), characters=named, excerpt=excerpt)])
    return fonts


def _pictures_in(fonts: list[str], data: Any, key: str = "") -> Any:
    """A picture's text takes the first font that it names, and typst's own choice for what that lacks."""
    if isinstance(data, dict):
        return {name: _pictures_in(fonts, value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_pictures_in(fonts, item) for item in data]
    if key in ("svg", "cover") and data:
        return data.replace('font-family="', f"font-family=\"'{escape(fonts[0])}',")
    return data


def _block(block: Block, languages: tuple[str, ...]) -> _Data:
    match block:
        case Section():
            return {
                "type": "section",
                "id": block.id,
                "name": on_one_line(block.title),
                "title": _passage(block.title),
                "blocks": [
                    _block(inner, languages) | {"leads": layout.leads_on(inner, following)}
                    for inner, following in zip_longest(block.blocks, block.blocks[1:])
                ],
            }
        case Paragraph():
            return _paragraph(block)
        case Bullets():
            return {"type": "bullets", "items": [_paragraph(item) for item in block.items]}
        case Table():
            return _table(block)
        case Glossary():
            entries = [
                {"id": entry.id, "term": _passage(entry.term), "meaning": _passage(entry.meaning)}
                for entry in block.entries
            ]
            return {"type": "glossary", "entries": entries}
        case CardRow():
            faces = [
                {
                    "svg": face_svg(face, among_marked=bool(badges(block))),
                    "alt": on_one_line(face.name),
                    "label": _passage(distinct(face.label or ())),
                }
                for face in block.faces
            ]
            return {"type": "cards", "faces": faces, **_caption(block, languages, block.changed)}
        case SeatingPicture():
            return {
                "type": "seating",
                "svg": seating_svg(block, languages),
                "width": seating_size(block)[0],
                "alt": alt_text(block, languages),
                **_caption(block, languages, False),
            }


def _caption(figure: CardRow | SeatingPicture, languages: tuple[str, ...], changed: bool) -> _Data:
    key = [
        {"svg": badge_svg(badge), "text": _passage(say(f"badge.{badge}", languages))}
        for badge in badges(figure)
    ]
    return {"caption": _passage(figure.caption), "changed": changed, "key": key}


def _table(table: Table) -> _Data:
    def cells(passages: tuple[Passage, ...]) -> list[list[list[_Data]]]:
        return [_passage(distinct(cell) if table.form else cell) for cell in passages]

    return {
        "type": "form" if table.form else "table",
        "wide": layout.is_wide(table),
        "shares": layout.shares(table),
        "numeric": [column.numeric for column in layout.columns(table)],
        "header": cells(table.header),
        "rows": [{"cells": cells(row.cells), "changed": row.changed} for row in table.rows],
    }


def _paragraph(paragraph: Paragraph) -> _Data:
    sentences = [
        {"text": _passage(each.text), "changed": each.changed, "opens": each.opens_line}
        for each in paragraph.sentences
    ]
    return {"type": "paragraph", "kind": paragraph.kind, "sentences": sentences}


def _passage(passage: Passage) -> list[list[_Data]]:
    return [_line(line) for line in passage]


def _line(line: Line) -> list[_Data]:
    return [
        {
            "text": span.text,
            "strong": span.strong,
            "term": span.term,
            "fallback": _language(span.fallback) if span.fallback else None,
        }
        for span in line
    ]


def _language(code: str) -> _Data:
    base = re.split("[-_@]", code)[0]
    return {"lang": base if re.fullmatch("[a-z]{2,3}", base) else "und", "rtl": direction(code) == "rtl"}
