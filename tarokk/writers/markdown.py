"""Markdown that reads well as source and on GitHub. Two languages follow each other, block by block."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import indent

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
from tarokk.writers.layout import columns
from tarokk.writers.paper import Paper
from tarokk.writers.prepare import is_blank, joined, legends, lines_of, prepared
from tarokk.writers.seal import BLANK
from tarokk.writers.words import distinct, in_words, say

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$]|&(?=#?\w+;)|:(?=[a-z_]+:)|!$")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def render(document: Document, paper: Paper) -> bytes:
    return ("\n\n".join(filter(None, _parts(prepared(document)))) + "\n").encode("utf-8")


def _parts(document: Document) -> Iterator[str]:
    languages = document.languages
    yield f"# {_side_by_side(document.title)}"
    yield from (_opening(_line(line)) for line in distinct(document.subtitle))
    notes = [text for note in legends(document, languages) for text in _block(note, languages, 2)]
    if document.kind == "book":
        yield f"## {_side_by_side(say('contents', languages))}"
        yield "\n".join(
            f"{number}. [{_side_by_side(section.title)}](#{section.id})"
            for number, section in enumerate(document.sections, 1)
        )
    for section in document.sections:
        yield from _block(section, languages, 2)
    if notes or not is_blank(document.colophon):
        yield "---"
    yield from notes
    yield from (_opening(_line(line)) for line in distinct(document.colophon))
    yield f"<!-- {BLANK} -->"


def _block(block: Block, languages: tuple[str, ...], level: int) -> Iterator[str]:
    sides = range(len(languages))
    match block:
        case Section():
            yield f'<a id="{block.id}"></a>'
            yield f"{'#' * level} {_side_by_side(block.title)}"
            for inner in block.blocks:
                yield from _block(inner, languages, level + 1)
        case Paragraph():
            texts = ["\\\n".join(_opening(_line(line)) for line in lines_of(block, index)) for index in sides]
            if block.kind in ("example", "formula"):
                yield "\n>\n".join(indent(text, "> ") for text in texts)
            else:
                yield from texts
        case Bullets():
            yield "\n".join(
                _item([_opening(_line(joined(item, index))) for index in sides]) for item in block.items
            )
        case Table():
            yield from (_table(block, index) for index in ([None] if block.form else sides))
        case CardRow() | SeatingPicture():
            for index, code in enumerate(languages):
                lines = (block.caption[index], in_words(block, index, code))
                yield "> " + "\\\n> ".join(_opening(_line(line)) for line in lines if line)
        case Glossary():
            yield "\n".join(
                _item(
                    [f"{_bold(_line(entry.term[index]))} — {_line(entry.meaning[index])}" for index in sides],
                    f'<a id="{entry.id}"></a>',
                )
                for entry in block.entries
            )


def _item(texts: list[str], anchor: str = "") -> str:
    return f"- {anchor}" + "\\\n  ".join(texts)


def _table(table: Table, index: int | None) -> str:
    """With no `index`, every language shares each cell."""
    shape = columns(table)
    rows = [
        [_side_by_side(cell) if index is None else _line(cell[index]) for cell in cells] or [""] * len(shape)
        for cells in (table.header, *(row.cells for row in table.rows))
    ]
    widths = [min(40, max(3, *map(len, texts))) for texts in zip(*rows, strict=True)]
    rule = [
        "-" * (width - 1) + (":" if column.numeric else "-")
        for width, column in zip(widths, shape, strict=True)
    ]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in (rows[0], rule, *rows[1:]))


def _side_by_side(passage: Passage) -> str:
    return " · ".join(map(_line, distinct(passage)))


def _line(line: Line) -> str:
    runs = []
    for strong, spans in groupby(line, lambda span: span.strong):
        text = ""
        for term, same in groupby(spans, lambda span: span.term):
            escaped = _MARKUP.sub(r"\\\g<0>", "".join(span.text for span in same))
            text += f"[{escaped}](#{term})" if term else escaped
        runs.append((strong, text))
    texts = ["", *(text for _, text in runs), ""]
    return "".join(
        _bold(text, texts[place][-1:], texts[place + 2][:1]) if strong else text
        for place, (strong, text) in enumerate(runs)
    ).strip()


def _bold(text: str, before: str = "", after: str = "") -> str:
    core = text.strip()
    if not core:
        return text
    # Asterisks between punctuation and a letter are not read as emphasis.
    stuck = any(
        not inner.isalnum() and outer.strip() not in ("", *".,:;'’()")
        for inner, outer in ((core[0], before), (core[-1], after))
    )
    return text.replace(core, f"<b>{core}</b>" if stuck else f"**{core}**", 1)


def _opening(text: str) -> str:
    """Keeps "3. el" or "- 5" from starting a list."""
    return _OPENS_A_BLOCK.sub(r"\1\\", text)
