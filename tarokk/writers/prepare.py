"""The editing that every format shares, done once so that they all say the same.

In a prepared document the text is printable and carries its signs, examples are labelled, ids are unique and
safe in an address, and a span has a `term` only where it should link to the glossary.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tarokk.book.document import (
    Block,
    Bullets,
    CardRow,
    Document,
    Face,
    Glossary,
    GlossaryEntry,
    Line,
    Paragraph,
    Passage,
    Row,
    SeatingPicture,
    Section,
    Sentence,
    Table,
    plain,
)
from tarokk.text.message import Span
from tarokk.writers.words import say

SIGNS = {"changed": Span("▲\u00a0"), "choice": Span("†"), "fallback": Span("°")}
_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")
# Latin only: other scripts may not set their words apart.
_LETTERS = re.compile("[a-zà-öø-ž]+")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def prepared(document: Document) -> Document:
    editor = _Editor(document)
    return replace(
        document,
        title=editor.passage(document.title),
        subtitle=editor.passage(document.subtitle),
        colophon=editor.passage(document.colophon),
        cover=tuple(map(editor.face, document.cover)),
        sections=tuple(map(editor.chapter, document.sections)),
    )


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Section):
            yield from walk(block.blocks)


def spans_in(part: object) -> Iterator[Span]:
    """Every span in a document or any part of one."""
    if isinstance(part, Span):
        yield part
    elif isinstance(part, tuple) or hasattr(part, "__dataclass_fields__"):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from spans_in(inner)


def legends(part: Document | Section, languages: tuple[str, ...]) -> list[Paragraph]:
    """A note for each sign that a prepared document, or a section of one, uses."""
    # By identity: an author's own dagger calls for no legend.
    used = {id(span) for span in spans_in(part)}
    lines = {
        name: tuple((Span(f"{sign.text.strip()}\u00a0"), *line) for line in say(f"legend.{name}", languages))
        for name, sign in SIGNS.items()
        if id(sign) in used
    }
    return [Paragraph((Sentence(text, changed=name == "changed"),), "note") for name, text in lines.items()]


def joined(paragraph: Paragraph, index: int) -> Line:
    """The paragraph in one language."""
    spans = [span for sentence in paragraph.sentences for span in (Span(" "), *sentence.text[index])]
    return tuple(spans[1:])


def lines_of(paragraph: Paragraph, index: int) -> list[Line]:
    """The same, broken before each sentence that opens a line."""
    lines: list[Line] = []
    for sentence in paragraph.sentences:
        before = (*lines.pop(), Span(" ")) if lines and not sentence.opens_line else ()
        lines.append((*before, *sentence.text[index]))
    return lines


def is_blank(passage: Passage) -> bool:
    return not any(plain(line).strip() for line in passage)


class _Editor:
    def __init__(self, document: Document) -> None:
        self.languages = document.languages
        self.ids: set[str] = set()
        self.linked: set[tuple[int, str]] = set()
        glossaries = [block for block in walk(document.sections) if isinstance(block, Glossary)]
        terms = dict.fromkeys(entry.id for glossary in glossaries for entry in glossary.entries)
        self.anchors = {term: self.unique(f"term-{term}") for term in terms}
        self.placed: set[str] = set()

    def unique(self, id: str) -> str:
        id = re.sub(r"[^A-Za-z0-9_-]", "-", id) or "-"
        while id in self.ids:
            id += "-"
        self.ids.add(id)
        return id

    def chapter(self, section: Section) -> Section:
        self.linked.clear()
        return self.section(section)

    def section(self, section: Section) -> Section:
        blocks: list[Block] = []
        for block in section.blocks:
            edited = self.block(block)
            follows_example = (
                bool(blocks) and _is_example(blocks[-1]) and _source(blocks[-1]) == _source(edited)
            )
            if isinstance(edited, Paragraph) and _is_example(edited) and not follows_example:
                lines = say("example", self.languages)
                label = self.passage(tuple(tuple(replace(s, strong=True) for s in line) for line in lines))
                edited = replace(edited, sentences=(Sentence(label), *edited.sentences))
            if not _is_empty(block):
                blocks.append(edited)
        return Section(self.unique(section.id), self.passage(section.title), tuple(blocks))

    def block(self, block: Block) -> Block:
        match block:
            case Section():
                return self.section(block)
            case Paragraph():
                return self.paragraph(block)
            case Bullets():
                return Bullets(tuple(map(self.paragraph, block.items)))
            case Table():
                header = () if all(map(is_blank, block.header)) else tuple(map(self.passage, block.header))
                width = max([len(block.header), *(len(row.cells) for row in block.rows)])
                rows = tuple(self.row(row, width) for row in block.rows)
                return Table(header and self.padded(header, width), rows, block.form)
            case CardRow():
                caption = _signed(self.passage(block.caption, links=True), changed=block.changed)
                return replace(block, faces=tuple(map(self.face, block.faces)), caption=caption)
            case SeatingPicture():
                seats = tuple(replace(seat, name=self.passage(seat.name)) for seat in block.seats)
                return replace(block, seats=seats, caption=self.passage(block.caption, links=True))
            case Glossary():
                return Glossary(tuple(map(self.entry, block.entries)))

    def paragraph(self, paragraph: Paragraph) -> Paragraph:
        sentences = tuple(
            replace(each, text=_signed(self.passage(each.text, links=True), each.changed, each.choice))
            for each in paragraph.sentences
        )
        return replace(paragraph, sentences=sentences)

    def row(self, row: Row, width: int) -> Row:
        cells = self.padded(tuple(self.passage(cell, links=True) for cell in row.cells), width)
        first = tuple(_signed(cell, row.changed, row.choice) for cell in cells[:1])
        return replace(row, cells=first + cells[1:])

    def padded(self, cells: tuple[Passage, ...], width: int) -> tuple[Passage, ...]:
        return cells + (self.passage(()),) * (width - len(cells))

    def face(self, face: Face) -> Face:
        return replace(
            face,
            name=self.passage(face.name),
            label=face.label and self.passage(face.label),
            symbol=_printable(face.symbol),
            letters=tuple(map(_printable, face.letters)),
        )

    def entry(self, entry: GlossaryEntry) -> GlossaryEntry:
        anchor = self.unique(self.anchors[entry.id]) if entry.id in self.placed else self.anchors[entry.id]
        self.placed.add(entry.id)
        self.linked.update((index, entry.id) for index in range(len(self.languages)))
        return GlossaryEntry(anchor, self.passage(entry.term), self.passage(entry.meaning, links=True))

    def passage(self, passage: Passage, *, links: bool = False) -> Passage:
        lines = passage or ((),) * len(self.languages)
        return tuple(tuple(self.line(line, index, links)) for index, line in enumerate(lines))

    def line(self, line: Line, index: int, links: bool) -> Iterator[Span]:
        spans = _with_whole_terms([span for span in line if span.text])
        for span, following in zip(spans, [*spans[1:], Span("")], strict=False):
            link = links and span.term in self.anchors and (index, span.term) not in self.linked
            if link:
                self.linked.add((index, span.term))
            yield replace(span, text=_printable(span.text), term=self.anchors[span.term] if link else "")
            if span.fallback and not following.fallback:
                yield SIGNS["fallback"]


def _printable(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _BREAKS.sub(" ", text)))


def _signed(passage: Passage, changed: bool, choice: bool = False) -> Passage:
    before, after = (SIGNS["changed"],) * changed, (SIGNS["choice"],) * choice
    return tuple(before + line + after for line in passage)


def _is_example(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.kind == "example"


def _source(block: Block) -> tuple[str, ...]:
    return block.sentences[-1].settings if isinstance(block, Paragraph) and block.sentences else ()


def _with_whole_terms(spans: list[Span]) -> list[Span]:
    """An ending that a sentence adds to a term joins it, so that a link never stops inside a word."""
    for place in range(len(spans) - 1):
        term, rest = spans[place : place + 2]
        ending = _LETTERS.match(rest.text)
        if (
            ending
            and term.term
            and term.text[-1:].isalpha()
            and rest == replace(term, text=rest.text, term="")
        ):
            spans[place] = replace(term, text=term.text + ending[0])
            spans[place + 1] = replace(rest, text=rest.text[ending.end() :])
    return [span for span in spans if span.text]


def _is_empty(block: Block) -> bool:
    match block:
        case Paragraph(sentences=()) | Bullets(items=()) | Glossary(entries=()) | Table(header=(), rows=()):
            return True
    return False
