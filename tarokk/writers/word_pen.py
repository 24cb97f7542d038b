"""Puts text, pictures and tables into a Word file."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

from docx.document import Document as WordFile
from docx.enum.table import WD_TABLE_ALIGNMENT, WD_TABLE_DIRECTION
from docx.enum.text import WD_UNDERLINE
from docx.shared import Pt
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from tarokk.book.document import Line, Passage
from tarokk.writers import typeset
from tarokk.writers.word_styles import CHANGED, add_paragraph_property, element, set_size, shading
from tarokk.writers.words import direction, distinct, language_tag


class Pen:
    """Lengths are in points. `scale` enlarges whatever is written next, to fill a sheet's pages."""

    def __init__(self, file: WordFile, languages: tuple[str, ...]) -> None:
        self.file, self.languages = file, languages
        self.scale = 1.0
        self._styles = {style.name: style for style in file.styles}
        self._bookmarks: dict[str, int] = {}
        self._pictures: list[tuple[Run, str, float, str]] = []

    def paragraph(self, style: str, cell: _Cell | None = None, side: int = 0) -> Paragraph:
        """A new paragraph at the end of the file, or the cell's own."""
        paragraph: Paragraph = self.file.add_paragraph() if cell is None else cell.paragraphs[0]
        paragraph._p.style = self._styles[style].style_id
        if direction(self.languages[side]) == "rtl":
            add_paragraph_property(paragraph._p, element("bidi"))
        if self.scale != 1:
            usual, own = self._styles[style].paragraph_format, paragraph.paragraph_format
            own.space_before = Pt(usual.space_before.pt * self.scale)
            own.space_after = Pt(usual.space_after.pt * self.scale)
            if hasattr(usual.line_spacing, "pt"):
                own.line_spacing = Pt(usual.line_spacing.pt * self.scale)
        return paragraph

    def write(
        self, paragraph: Paragraph, line: Line, side: int, *, changed: bool = False, bold: bool = False
    ) -> None:
        for span in line:
            run = paragraph.add_run(span.text)
            if span.strong or bold:
                run.bold = run.font.cs_bold = True
            if self.scale != 1 and paragraph.style and paragraph.style.font.size:
                set_size(run, paragraph.style.font.size.pt * self.scale)
            if span.fallback:
                run.underline = WD_UNDERLINE.DOTTED
            if changed:
                run._r.get_or_add_rPr().append(shading(CHANGED))
            self.tag(run, span.fallback or self.languages[side])
            if span.term:
                self.link(paragraph, [run], span.term)

    def write_all(self, paragraph: Paragraph, passage: Passage, joint: str, *, bold: bool = False) -> None:
        for side, line in enumerate(distinct(passage)):
            if side:
                self.tag(paragraph.add_run(joint), self.languages[side])
            self.write(paragraph, line, side, bold=bold)

    def tag(self, run: Run, language: str) -> None:
        """Comes after the run's other formatting, where Word expects it."""
        properties, tag = run._r.get_or_add_rPr(), language_tag(language)
        if direction(language) == "rtl":
            properties.extend([element("rtl"), element("lang", val=tag, bidi=tag)])
        else:
            properties.append(element("lang", val=tag))

    def link(self, paragraph: Paragraph, runs: Iterable[Run], id: str) -> None:
        paragraph._p.append(element("hyperlink", *(run._r for run in runs), anchor=f"_{self._number(id)}"))

    def page_of(self, paragraph: Paragraph, id: str, expected: int, side: int) -> None:
        number = paragraph.add_run(str(expected))
        self.tag(number, self.languages[side])
        paragraph._p.append(element("fldSimple", number._r, instr=f"PAGEREF _{self._number(id)} \\h"))

    def bookmark(self, paragraph: Paragraph, id: str) -> None:
        number = self._number(id)
        paragraph._p.append(element("bookmarkStart", id=number, name=f"_{number}"))
        paragraph._p.append(element("bookmarkEnd", id=number))

    def _number(self, id: str) -> int:
        return self._bookmarks.setdefault(id, len(self._bookmarks))

    def table(self, widths: Sequence[float], padding: float = 0, *, mirrored: bool = False) -> Table:
        table: Table = self.file.add_table(0, len(widths))
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        table.table_direction = WD_TABLE_DIRECTION.RTL if mirrored else WD_TABLE_DIRECTION.LTR
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        sides = (element(edge, w=round(padding * 20), type="dxa") for edge in ("left", "right"))
        table._tbl.tblPr.insert_element_before(element("tblCellMar", *sides), "w:tblLook")
        return table

    def row(self, table: Table, *, splits: bool = False, header: bool = False) -> Any:
        row = table.add_row()  # type: ignore[no-untyped-call]
        flags = ["cantSplit"] * (not splits) + ["tblHeader"] * header
        row._tr.get_or_add_trPr().extend(map(element, flags))
        return row

    def picture(self, paragraph: Paragraph, svg: str, width: float, alt: str) -> None:
        """Keeps the picture's place; `draw_pictures` fills them all in one go."""
        run = paragraph.add_run()
        self.tag(run, self.languages[0])
        self._pictures.append((run, svg, width, alt))

    def draw_pictures(self) -> None:
        wanted = list(dict.fromkeys((svg, width) for _, svg, width, _ in self._pictures))
        drawn = dict(zip(wanted, typeset.pngs(wanted), strict=True))
        for run, svg, width, alt in self._pictures:
            inline = run.add_picture(BytesIO(drawn[svg, width]), Pt(width))._inline
            inline.docPr.set("descr", alt)
            # Left unsaid, LibreOffice adds a margin that pushes a card out of its cell.
            inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
