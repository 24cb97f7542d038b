"""Decisions about shape that several formats share."""

import math
import re
from dataclasses import dataclass

from tarokk.book.document import (
    Block,
    Bullets,
    CardRow,
    Document,
    Glossary,
    Paragraph,
    Passage,
    SeatingPicture,
    Section,
    Table,
    plain,
)
from tarokk.writers.paper import PAPERS, Paper
from tarokk.writers.prepare import joined, legends, lines_of, walk

_NUMBER = re.compile(r"[\d\s.,+×x/%½⅓⅔¼¾−–—-]*")
# In characters: a longer cell is expected to wrap, and half a page holds this much.
_LONG_CELL = 26
_HALF_PAGE = 60
# A book in one language has wider margins.
_SINGLE_PAGE = 90
# How much more fits in the type of a table with many columns.
_SMALLER_TYPE = 1.2
# A lone sentence this short would look stranded at the foot of a page.
_BRIEF = 120
# The average width of a letter, in ems.
_LETTER = 0.46


@dataclass(frozen=True)
class Column:
    """`word` and `cell` are the lengths of the column's longest word and longest cell."""

    numeric: bool
    word: int
    cell: int


def columns(table: Table) -> list[Column]:
    found = []
    for place in range(len(table.header or table.rows[0].cells)):
        body = [plain(line) for row in table.rows for line in row.cells[place]]
        head = [plain(line) for line in table.header[place]] if table.header else []
        numeric = place > 0 and any(body) and all(_NUMBER.fullmatch(text) for text in body)
        word = max((len(word) for text in body + head for word in text.split(" ")), default=0)
        # A heading may take two lines before its column widens.
        cell = max([word, *map(len, body), *(len(text) * 2 // 3 for text in head)])
        found.append(Column(numeric, min(word, _LONG_CELL), cell))
    return found


def is_wide(table: Table) -> bool:
    """Whether the table needs the page's whole width, so that its languages are stacked."""
    return sum(min(column.cell, _LONG_CELL) + 3 for column in columns(table)) > _HALF_PAGE


def shares(table: Table) -> list[float]:
    """Each column's part of the table's width, for formats that cannot work it out."""
    shape = columns(table)
    if table.form:
        widths = [float(max(column.word, 10)) for column in shape]
    else:
        # Every column gets room for its longest word; what is left goes where the text is.
        is_single = len((table.header or table.rows[0].cells)[0]) == 1
        room = 0.85 * (_SINGLE_PAGE if is_single else (2 if is_wide(table) else 1) * _HALF_PAGE)
        room *= _SMALLER_TYPE if len(shape) > 5 else 1
        spare = max(0, room - sum(column.word + 3 for column in shape))
        wants = [min(column.cell - column.word, 2 * _LONG_CELL) + 1 for column in shape]
        widths = [c.word + 3 + spare * want / sum(wants) for c, want in zip(shape, wants, strict=True)]
    return [width / sum(widths) for width in widths]


def is_landscape(document: Document) -> bool:
    tables = [block for block in walk(document.sections) if isinstance(block, Table)]
    return document.kind == "article" and any(len(columns(table)) > 5 for table in tables)


def page_size(document: Document, paper: Paper) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return (height, width) if is_landscape(document) else (width, height)


def leads_on(block: Block, following: Block | None) -> bool:
    """Whether the block introduces the next one, and must stay on its page."""
    if not isinstance(block, Paragraph):
        return False
    is_pictured = block.kind == "example" and isinstance(following, CardRow)
    text = plain(joined(block, 0))
    is_brief = following is not None and len(block.sentences) == 1 and len(text) < _BRIEF
    return is_pictured or is_brief or text.rstrip("†°").endswith(":")


def per_row(count: int, most: int) -> int:
    """How many cards to a row, so that the rows come out even: 11 and 11, not 14 and 8."""
    return math.ceil(count / math.ceil(count / most)) if count else 1


def sheet_scale(document: Document, section: Section, paper: Paper) -> float:
    """How far 9-point type may grow on a sheet that runs to several pages, so that it fills the last.

    An estimate, for formats that are laid out only after they leave us.
    """
    width, height = (side - 72 for side in PAPERS[paper])
    blocks = [*walk([section]), *legends(section, document.languages)]

    def pages(size: float) -> float:
        lines = sum(_lines(block, width / size / _LETTER, len(document.languages)) for block in blocks)
        return (lines + 6) * size * 1.25 / height

    least = math.ceil(pages(9))
    # A third of a page is kept spare, for tables that move on whole and for a wider font than ours.
    fitting = [size for size in (9.5, 10, 10.5, 11) if least > 1 and pages(size) <= least - 1 / 3]
    return max(fitting, default=9) / 9


def first_pages(document: Document, width: float, height: float, size: float) -> dict[str, int]:
    """By id, the page on which each section of a book should begin. An estimate, as above."""
    per_page = height / (size * 1.32)
    pages, page, used = {}, 3, 0.0
    for block in walk(document.sections):
        lines = _lines(block, width / size / _LETTER, len(document.languages), roomy=True)
        moves_whole = isinstance(block, CardRow | SeatingPicture | Table) and lines < per_page / 2
        needed = lines + 3 if isinstance(block, Section) else lines if moves_whole else 0
        if used + needed > per_page:
            page, used = page + 1, 0
        if isinstance(block, Section):
            pages[block.id] = page
        turned, used = divmod(used + lines, per_page)
        page += int(turned)
    return pages


def _lines(block: Block, page: float, languages: int, *, roomy: bool = False) -> float:
    """Roughly how many lines of text the block is tall, on a page that many characters wide."""
    column = page / languages - 4
    match block:
        case Section():
            return 3 if roomy else 2.4
        case Paragraph():
            lines = zip(*(lines_of(block, index) for index in range(languages)), strict=True)
            return sum(_wrapped(line, column) for line in lines) + 0.4
        case Bullets():
            return sum(_lines(item, page - 4 * languages, languages) for item in block.items)
        case Glossary():
            return sum(_wrapped(entry.meaning, column - 12) + 0.4 for entry in block.entries)
        case SeatingPicture():
            return 14 + _wrapped(block.caption, column)
        case CardRow():
            labels = languages * any(face.label for face in block.faces)
            rows = math.ceil(len(block.faces) / (page / 7 if roomy else 22))
            tall = (5.4 if len(block.faces) <= 6 else 3.8) if roomy else 3.5
            key = any(face.mark for face in block.faces)
            return rows * (tall + labels) + _wrapped(block.caption, column) + 0.8 + key
        case Table() if block.form:
            return 2.1 * len(block.rows) + 4
        case Table():
            width, copies = (page, languages) if is_wide(block) else (column, 1)
            widths = [share * width - 2 for share in shares(block)]
            rows_ = [cells for cells in (block.header, *(row.cells for row in block.rows)) if cells]
            return copies * (1 + sum(max(map(_wrapped, cells, widths)) + 0.35 for cells in rows_))


def _wrapped(passage: Passage, width: float) -> int:
    return max(1, *(math.ceil(len(plain(line)) / max(width, 1)) for line in passage))
