"""DOCX. Two languages stand in the cells of borderless tables; one alone is ordinary paragraphs."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import zip_longest
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Pt
from docx.table import Table as WordTable
from docx.text.paragraph import Paragraph as WordParagraph

from tarokk.book.document import (
    Block,
    Bullets,
    CardRow,
    Document,
    Face,
    Glossary,
    Paragraph,
    Passage,
    SeatingPicture,
    Section,
    Table,
    plain,
)
from tarokk.text.message import Span
from tarokk.writers import layout, typeset
from tarokk.writers.cards import badge_svg, face_svg, fan_svg
from tarokk.writers.drawable import with_drawable_faces
from tarokk.writers.paper import Paper
from tarokk.writers.prepare import is_blank, legends, prepared, spans_in
from tarokk.writers.seal import BLANK
from tarokk.writers.seating import seating_size, seating_svg
from tarokk.writers.word_pen import Pen
from tarokk.writers.word_styles import (
    CHANGED,
    RULE,
    SOFT,
    TINT,
    borders,
    element,
    new_file,
    shading,
    update_fields_on_opening,
)
from tarokk.writers.words import alt_text, badges, direction, distinct, on_one_line, say

_GUTTER = 18
_BODY_SIZE, _SHEET_SIZE = 10, 9
_PARAGRAPH_STYLES = {"body": "Normal", "example": "Example", "formula": "Formula", "note": "Note"}


def render(document: Document, paper: Paper) -> bytes:
    saved = BytesIO()
    _Writer(with_drawable_faces(prepared(document)), paper).write().file.save(saved)
    # Packed again without dates. The mark is the archive's comment, which a word processor drops on saving.
    packed = BytesIO()
    with ZipFile(saved) as source, ZipFile(packed, "w") as archive:
        for name in source.namelist():
            archive.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
        archive.comment = BLANK.encode()
    return packed.getvalue()


class _Writer:
    def __init__(self, document: Document, paper: Paper) -> None:
        self.document, self.paper, self.languages = document, paper, document.languages
        self.single, self.dense = len(self.languages) == 1, document.kind == "sheet"
        book, page = document.kind == "book", layout.page_size(document, paper)
        margin = 36 if self.dense else 85 if book and self.single else 51
        self.width = page[0] - 2 * margin
        self.column = self.width if self.single else (self.width - _GUTTER) / 2
        size = _SHEET_SIZE if self.dense else _BODY_SIZE
        file = new_file(on_one_line(document.title), page, margin, size, kind=document.kind)
        self.pen = Pen(file, self.languages)
        self.pairs: WordTable | None = None
        self.rtl = [direction(code) == "rtl" for code in self.languages]

    def write(self) -> Pen:
        document = self.document
        if self.dense:
            for place, section in enumerate(document.sections):
                self.pen.scale = layout.sheet_scale(document, section, self.paper)
                self.title().paragraph_format.page_break_before = place > 0
                self.section(section)
                self.notes(section)
                self.passage(document.colophon, "Note")
        else:
            self.page_numbers()
            if document.kind == "book":
                self.front_matter()
            else:
                self.title()
            for place, section in enumerate(document.sections):
                self.section(section, new_page=document.kind == "book" and place == 0)
            if document.kind == "article":
                self.notes(document)
                self.passage(document.colophon, "Note")
        # A file must end in a paragraph; this one is too thin to start a page.
        self.free("Gap").paragraph_format.line_spacing = Pt(1)
        self.pen.draw_pictures()
        return self.pen

    def page_numbers(self) -> None:
        footer = self.pen.file.sections[0].footer.paragraphs[0]
        number = footer.add_run("1")
        self.pen.tag(number, self.languages[0])
        footer._p.append(element("fldSimple", number._r, instr="PAGE"))

    def title(self) -> WordParagraph:
        joint = "\n" if self.document.kind == "book" else " · "
        title = self.free("Title")
        self.pen.write_all(title, self.document.title, joint)
        if not is_blank(self.document.subtitle):
            self.pen.write_all(self.free("Subtitle"), self.document.subtitle, joint)
        return title

    def front_matter(self) -> None:
        cover, picture = self.document.cover, self.free("Picture")
        picture.paragraph_format.space_before, picture.paragraph_format.space_after = Pt(150), Pt(20)
        if cover:
            self.pen.picture(picture, fan_svg(cover), 350, ", ".join(on_one_line(f.name) for f in cover))
        self.title()
        self.free("Gap").paragraph_format.space_after = Pt(110)
        for side, paragraph in self.pair("Note"):
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
            self.pen.write(paragraph, self.document.colophon[side], side)
        self.contents()
        self.free("Normal")
        self.notes(self.document)

    def contents(self) -> None:
        """Each page number is a field, with our estimate in it until the word processor works it out."""
        self.heading(say("contents", self.languages), "Contents Heading", new_page=True)
        page = self.pen.file.sections[0]
        height = layout.page_size(self.document, self.paper)[1] - 2 * (page.top_margin or Pt(0)).pt
        pages = layout.first_pages(self.document, self.width, height, _BODY_SIZE)
        for section in self.document.sections:
            for side, paragraph in self.pair("Normal"):
                stops = paragraph.paragraph_format.tab_stops
                stops.add_tab_stop(Pt(self.column - 1), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS)
                self.pen.write(paragraph, (*section.title[side], Span("\t")), side)
                self.pen.link(paragraph, paragraph.runs, section.id)
                self.pen.page_of(paragraph, section.id, pages[section.id], side)
        update_fields_on_opening(self.pen.file)

    def notes(self, part: Document | Section) -> None:
        for note in legends(part, self.languages):
            self.block(note, 0)

    def free(self, style: str) -> WordParagraph:
        """A paragraph across the whole page."""
        self.pairs = None
        return self.pen.paragraph(style)

    def grid(self, widths: list[float], padding: float = 0, *, side: int | None = 0) -> WordTable:
        """A table that runs in the direction of the language `side`; with None, from left to right."""
        # Word would join two tables that touch.
        if self.pen.file.element.body.xpath("w:sectPr/preceding-sibling::*[1][self::w:tbl]"):
            self.free("Gap")
        self.pairs = None
        return self.pen.table(widths, padding, mirrored=side is not None and self.rtl[side])

    def pair(self, style: str, *, splits: bool = False) -> Iterator[tuple[int, WordParagraph]]:
        """A paragraph for each language, level with one another."""
        if self.single:
            yield 0, self.free(style)
            return
        self.pairs = self.pairs or self.grid([self.column, _GUTTER, self.column])
        first, gutter, second = self.pen.row(self.pairs, splits=splits).cells
        self.pen.paragraph("Gap", gutter)
        yield 0, self.pen.paragraph(style, first)
        yield 1, self.pen.paragraph(style, second, 1)

    def passage(self, passage: Passage, style: str) -> None:
        for side, paragraph in self.pair(style):
            self.pen.write(paragraph, passage[side], side)

    def heading(self, title: Passage, style: str, new_page: bool) -> WordParagraph:
        # One paragraph with a tab, since Word's navigation pane ignores headings inside tables.
        heading = self.free(style)
        heading.paragraph_format.page_break_before = new_page or None
        fits = max(len(plain(line)) for line in title) * (8 if style != "Heading 2" else 6) < self.column
        if not self.single:
            heading.paragraph_format.tab_stops.add_tab_stop(Pt(self.column + _GUTTER))
        for side, line in enumerate(title):
            self.pen.write(heading, (Span("\t" if fits else "\n"),) * side + line, side)
        return heading

    def section(self, section: Section, level: int = 1, *, new_page: bool = False) -> None:
        self.pen.bookmark(self.heading(section.title, f"Heading {min(level, 2)}", new_page), section.id)
        for block, following in zip_longest(section.blocks, section.blocks[1:]):
            self.block(block, level, following)

    def block(self, block: Block, level: int, following: Block | None = None) -> None:
        match block:
            case Section():
                self.section(block, level + 1)
            case Paragraph():
                self.paragraph(block, _PARAGRAPH_STYLES[block.kind], leads=layout.leads_on(block, following))
            case Bullets():
                for item in block.items:
                    self.paragraph(item, "List Bullet")
            case Glossary():
                self.glossary(block)
            case Table() if block.form:
                self.table(block, [None])
            case Table():
                sides: list[int | None] = [*range(len(self.languages))]
                for shown in [[side] for side in sides] if layout.is_wide(block) else [sides]:
                    self.table(block, shown)
            case CardRow():
                self.cards(block)
                self.caption(block, block.changed)
            case SeatingPicture():
                self.seating(block)
                self.caption(block, False)

    def paragraph(self, block: Paragraph, style: str, *, leads: bool = False) -> None:
        long = sum(len(plain(sentence.text[0])) for sentence in block.sentences) > 500
        for side, paragraph in self.pair(style, splits=long):
            paragraph.paragraph_format.keep_with_next = leads or None
            for place, sentence in enumerate(block.sentences):
                self.pen.write(paragraph, (Span("\n" if sentence.opens_line else " "),) * (place > 0), side)
                self.pen.write(paragraph, sentence.text[side], side, changed=sentence.changed)

    def glossary(self, glossary: Glossary) -> None:
        for entry in glossary.entries:
            for side, paragraph in self.pair("Normal"):
                # The last few stay together, so that no book ends on a page with a line or two.
                paragraph.paragraph_format.keep_with_next = entry in glossary.entries[-6:-1] or None
                if side == 0:
                    self.pen.bookmark(paragraph, entry.id)
                self.pen.write(paragraph, entry.term[side], side, bold=True)
                self.pen.write(paragraph, (Span(" — "), *entry.meaning[side]), side)

    def table(self, table: Table, shown: list[int | None]) -> None:
        """Two languages in `shown` share the table, a gutter apart. None puts them all in each cell."""
        widths = [share * (self.column if len(shown) > 1 else self.width) for share in layout.shares(table)]
        # Beside a language that runs the other way, the second keeps its own order of columns.
        step = 1 if self.rtl[0] == self.rtl[-1] else -1
        across = [*widths, _GUTTER, *widths[::step]] if len(shown) > 1 else widths
        grid = self.grid(across, padding=4, side=shown[0] or 0)
        columns = layout.columns(table)
        rows = [(table.header, TINT)] * bool(table.header)
        rows += [(row.cells, CHANGED if row.changed else "") for row in table.rows]
        for place, (passages, fill) in enumerate(rows):
            header = place == 0 and bool(table.header)
            row = self.pen.row(grid, header=header)
            if table.form:
                row.height = Pt(23 * self.pen.scale)
            cells = row.cells
            if len(shown) > 1:
                self.pen.paragraph("Gap", cells[len(widths)])
            for copy, side in enumerate(shown):
                own = cells[-len(widths) :][::step] if copy else cells
                for cell, passage, column in zip(own, passages, columns, strict=False):
                    edges = ("top", "left", "bottom", "right") if table.form else ("top", "bottom")
                    properties = cell._tc.get_or_add_tcPr()
                    properties.append(borders("tcBorders", SOFT if table.form else RULE, 4, *edges))
                    properties.extend([shading(fill)] if fill else [])
                    paragraph = self.pen.paragraph("Table Text", cell, side or 0)
                    stays = header or (len(rows) <= 12 and place + 1 < len(rows))
                    paragraph.paragraph_format.keep_with_next = stays or None
                    if side is None:
                        properties.append(element("vAlign", val="center"))
                        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
                        self.pen.write_all(paragraph, passage, "\n", bold=header)
                    else:
                        if column.numeric:
                            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                        self.pen.write(paragraph, passage[side], side, bold=header)
        self.free("Gap").paragraph_format.space_after = Pt(14 if table.form else 0 if self.dense else 4)

    def picture_line(self) -> WordParagraph:
        line = self.free("Picture")
        line.paragraph_format.keep_with_next = True
        return line

    def cards(self, figure: CardRow) -> None:
        width = (21 if self.dense else 38 if len(figure.faces) <= 6 else 29) * self.pen.scale
        labels = [len(plain(line)) for face in figure.faces for line in face.label or ()]
        slot = max(width + 3, min(max(labels, default=0), 14) * 4.8 * self.pen.scale + 4)
        count = layout.per_row(len(figure.faces), int(self.width // slot))
        rows = [figure.faces[start : start + count] for start in range(0, len(figure.faces), count)]
        if rows[1:] and not labels:
            self.hand(figure, rows, width)
            return
        for faces in rows:
            grid = self.grid([slot] * len(faces), side=None)
            for face, cell in zip(faces, self.pen.row(grid).cells, strict=True):
                picture = self.pen.paragraph("Picture", cell)
                picture.paragraph_format.keep_with_next = True
                svg = face_svg(face, among_marked=bool(badges(figure)))
                self.pen.picture(picture, svg, width, on_one_line(face.name))
            for face, cell in zip(faces, self.pen.row(grid).cells if labels else (), strict=False):
                label = self.pen.paragraph("Card Label", cell)
                label.paragraph_format.keep_with_next = True
                self.pen.write_all(label, distinct(face.label or ()), "\n")
            self.free("Gap").paragraph_format.keep_with_next = True

    def hand(self, figure: CardRow, rows: list[tuple[Face, ...]], width: float) -> None:
        """In one cell, since LibreOffice would let a page break part the rows."""
        (cell,) = self.pen.row(self.grid([self.width], side=None)).cells
        line = self.pen.paragraph("Picture", cell)
        line.paragraph_format.keep_with_next = True
        for row, faces in enumerate(rows):
            for place, face in enumerate(faces):
                self.pen.write(line, (Span(" " if place else "\n"),) * bool(place or row), 0)
                svg = face_svg(face, among_marked=bool(badges(figure)))
                self.pen.picture(line, svg, width, on_one_line(face.name))
        self.free("Gap").paragraph_format.keep_with_next = True

    def seating(self, figure: SeatingPicture) -> None:
        names = "".join(span.text for span in spans_in(figure.seats))
        drawn = figure
        if typeset.unprintable(names):
            # The picture's fonts lack these letters and Word's may not, so seats get numbers and a list.
            numbers = (((Span(str(place + 1)),),) for place in range(len(figure.seats)))
            seats = (replace(seat, name=name) for seat, name in zip(figure.seats, numbers, strict=True))
            drawn = replace(figure, seats=tuple(seats))
        width = min(self.width, seating_size(drawn)[0] * 0.65 * self.pen.scale)
        svg = seating_svg(drawn, self.languages)
        self.pen.picture(self.picture_line(), svg, width, alt_text(figure, self.languages))
        for side, paragraph in self.pair("Caption") if drawn is not figure else ():
            for number, seat in enumerate(figure.seats, 1):
                self.pen.write(paragraph, (Span(f" {number}\u00a0", strong=True), *seat.name[side]), side)

    def caption(self, figure: CardRow | SeatingPicture, changed: bool) -> None:
        for side, paragraph in self.pair("Caption"):
            self.pen.write(paragraph, figure.caption[side], side, changed=changed)
            for place, badge in enumerate(badges(figure)):
                meaning = say(f"badge.{badge}", self.languages)[side]
                self.pen.write(paragraph, (Span("  " if place else "\n"),), side)
                self.pen.picture(paragraph, badge_svg(badge), 8 * self.pen.scale, plain(meaning))
                self.pen.write(paragraph, (Span("\u00a0"), *meaning), side)
