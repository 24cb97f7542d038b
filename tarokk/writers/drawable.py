"""Keeps empty boxes off the cards that typst draws."""

from collections.abc import Sequence
from dataclasses import replace

from tarokk.book.document import Block, CardRow, Document, Face, Section, plain
from tarokk.writers import typeset
from tarokk.writers.prepare import walk


def with_drawable_faces(document: Document, system_fonts: Sequence[str] = ()) -> Document:
    """A symbol, letter or name that the fonts lack gives way to the suit's initial, or the card's code."""
    figures = (block for block in walk(document.sections) if isinstance(block, CardRow))
    faces = [*document.cover, *(face for figure in figures for face in figure.faces)]
    text = "".join(face.symbol + "".join(face.letters) + _drawn_name(face) for face in faces)
    lacking = set(typeset.unprintable(text, system_fonts))

    def drawable(face: Face) -> Face:
        return replace(
            face,
            symbol="" if lacking & set(face.symbol) else face.symbol,
            letters=tuple(face.rank if lacking & set(letter) else letter for letter in face.letters),
            name=((),) if lacking & set(_drawn_name(face)) else face.name,
        )

    def block(old: Block) -> Block:
        if isinstance(old, CardRow):
            return replace(old, faces=tuple(map(drawable, old.faces)))
        return section(old) if isinstance(old, Section) else old

    def section(old: Section) -> Section:
        return replace(old, blocks=tuple(map(block, old.blocks)))

    sections = tuple(map(section, document.sections))
    return replace(document, cover=tuple(map(drawable, document.cover)), sections=sections)


def _drawn_name(face: Face) -> str:
    return "".join(map(plain, face.name)) if face.suit == "odd" else ""
