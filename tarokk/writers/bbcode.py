"""Forum text, in the tags that phpBB and XenForo share and read alike.

That leaves out tables and pictures, and also `size`, which is a percentage in one and a step in the other.
"""

import re
from collections.abc import Iterator
from itertools import groupby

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
from tarokk.writers.paper import Paper
from tarokk.writers.posts import GAP, Chapter, Items, Part, split, text_of
from tarokk.writers.prepare import joined, legends, lines_of, prepared
from tarokk.writers.seal import BLANK
from tarokk.writers.words import distinct, in_words, word

# The forums share no escape, but neither sees a tag once a zero-width space follows its bracket.
_TAG_OPENING = re.compile(r"\[(?=[/*\w]|$)")
_BLANK_TO_FILL = "______"
_RULE = "=" * 12


def render(document: Document, paper: Paper) -> bytes:
    return (text_of(_whole(prepared(document))) + "\n").encode("utf-8")


def render_posts(document: Document, limit: int) -> bytes:
    """Each post under a line that numbers it, and which is not to be pasted."""
    posts = split(_whole(prepared(document)), limit)
    parts = []
    for number, post in enumerate(posts, 1):
        names = (word("post", code, n=str(number), total=str(len(posts))) for code in document.languages)
        parts += [f"{_RULE} {' · '.join(names)} {_RULE}", post] if len(posts) > 1 else [post]
    return (GAP.join(parts) + "\n").encode("utf-8")


def _whole(document: Document) -> Chapter:
    blocks: list[Block] = [*document.sections, *legends(document, document.languages)]
    colophon = "\n".join(_tagged("i", _line(line)) for line in distinct(document.colophon))
    parts = [
        f"[b][u]{_side_by_side(document.title)}[/u][/b]",
        "\n".join(_tagged("i", _line(line)) for line in distinct(document.subtitle)),
        *(part for block in blocks for part in _block(block, document.languages, top=True)),
        GAP.join(filter(None, (colophon, f"[color=#999999]{BLANK}[/color]"))),
    ]
    return Chapter("", parts)


def _block(block: Block, languages: tuple[str, ...], *, top: bool = False) -> Iterator[Part]:
    sides = range(len(languages))
    match block:
        case Section():
            title = _side_by_side(block.title)
            heading = f"\n[b][u]{title}[/u][/b]" if top else f"[b]{title}[/b]"
            yield Chapter(heading, [part for inner in block.blocks for part in _block(inner, languages)])
        case Paragraph():
            text = "\n\n".join("\n".join(map(_line, lines_of(block, index))) for index in sides)
            yield _tagged("quote", text) if block.kind in ("example", "formula") else text
        case Bullets():
            yield Items(
                "", ["\n".join(_line(joined(item, index)) for index in sides) for item in block.items]
            )
        case Table():
            yield from (_table(block, index) for index in ([None] if block.form else sides))
        case CardRow() | SeatingPicture():
            for index, code in enumerate(languages):
                caption = _tagged("i", _line(block.caption[index]))
                yield f"{caption}\n{_line(in_words(block, index, code))}".strip()
        case Glossary():
            yield Items(
                "",
                [
                    "\n".join(f"[b]{_line(entry.term[i])}[/b] — {_line(entry.meaning[i])}" for i in sides)
                    for entry in block.entries
                ],
            )


def _table(table: Table, index: int | None) -> Items:
    """A list of rows. Beyond two columns, each value repeats its heading so that it can be read alone."""

    def text(cell: Passage) -> str:
        return _side_by_side(cell) if index is None else _line(cell[index])

    header = [text(cell) for cell in table.header]
    repeats = len(header) > 2 and not table.form and bool(table.rows)
    items = []
    for row in table.rows:
        first, *rest = (text(cell) or (_BLANK_TO_FILL if table.form else "") for cell in row.cells)
        if repeats:
            named = zip(header[1:], rest, strict=True)
            rest = [f"[i]{name}:[/i] {value}" if name else value for name, value in named if value]
        items.append(" — ".join(filter(None, (first, *rest))))
    heading = _tagged("b", " — ".join(filter(None, header)))
    return Items(heading, items)


def _side_by_side(passage: Passage) -> str:
    return " · ".join(map(_line, distinct(passage)))


def _line(line: Line) -> str:
    runs = []
    for strong, spans in groupby(line, lambda span: span.strong):
        text = _TAG_OPENING.sub("[\u200b", "".join(span.text for span in spans))
        runs.append(_tagged("b", text) if strong else text)
    return "".join(runs)


def _tagged(tag: str, text: str) -> str:
    return f"[{tag}]{text}[/{tag}]" if text else ""
