"""The one document model. Every format is a thin writer over it; all text in it is already worded."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tarokk.text.message import Span

Line: TypeAlias = tuple[Span, ...]
# The same thing said in each of the document's languages, in their order.
Passage: TypeAlias = tuple[Line, ...]


def plain(line: Line) -> str:
    return "".join(span.text for span in line)


@dataclass(frozen=True)
class Sentence:
    """`settings` are the dotted keys behind it. It may be a house rule, or an edition's choice."""

    text: Passage
    settings: tuple[str, ...] = ()
    changed: bool = False
    choice: bool = False
    opens_line: bool = False


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[Sentence, ...]
    kind: Literal["body", "example", "formula", "note"] = "body"


@dataclass(frozen=True)
class Bullets:
    items: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Row:
    cells: tuple[Passage, ...]
    settings: tuple[str, ...] = ()
    changed: bool = False
    choice: bool = False


@dataclass(frozen=True)
class Table:
    """A `form` is ruled and roomy, to be filled in by hand."""

    header: tuple[Passage, ...]
    rows: tuple[Row, ...]
    form: bool = False


@dataclass(frozen=True)
class Face:
    """One card in a picture.

    `suit` is a suit's word, or `trump`, `fool` or `odd` (a card with no suit). A suit that has no emblem is
    drawn as its `symbol`. `rank` is a short token such as K, O or 11, a trump's numeral, an odd card's code,
    or empty for the Fool. `letters` has, for each language, the letter of a court card or an ace.
    `label` goes under the card.
    """

    suit: str
    rank: str
    name: Passage
    label: Passage | None = None
    mark: Literal["", "winner", "allowed", "barred"] = ""
    symbol: str = ""
    letters: tuple[str, ...] = ()


@dataclass(frozen=True)
class CardRow:
    faces: tuple[Face, ...]
    caption: Passage
    settings: tuple[str, ...] = ()
    changed: bool = False


@dataclass(frozen=True)
class Seat:
    """Seats with the same `team` are partners; None where there are no fixed teams."""

    name: Passage
    team: int | None = None
    dealer: bool = False
    sits_out: bool = False


@dataclass(frozen=True)
class SeatingPicture:
    """`seats` are in order of play, the first at the bottom."""

    seats: tuple[Seat, ...]
    clockwise: bool
    caption: Passage


@dataclass(frozen=True)
class GlossaryEntry:
    """A glossary entry. A span whose `term` is this `id` links here."""

    id: str
    term: Passage
    meaning: Passage


@dataclass(frozen=True)
class Glossary:
    entries: tuple[GlossaryEntry, ...]


@dataclass(frozen=True)
class Section:
    """A section may hold sections, one level deep."""

    id: str
    title: Passage
    blocks: tuple["Block", ...]


Block: TypeAlias = Paragraph | Bullets | Table | CardRow | SeatingPicture | Glossary | Section


@dataclass(frozen=True)
class Document:
    """A `book` has a title page and contents; a `sheet` is dense, and starts a page for each section."""

    languages: tuple[str, ...]
    title: Passage
    subtitle: Passage
    sections: tuple[Section, ...]
    colophon: Passage
    kind: Literal["book", "sheet", "article"] = "book"
    cover: tuple[Face, ...] = ()
