"""Runs typst. Text reaches it only as JSON data, and only its built-in fonts are used."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import typst

_PROBE = b'#set document(title: "-")\n#for character in json(bytes(sys.inputs.data)) { par(character) }'
_PICTURES = b"""#set page(width: auto, height: auto, margin: 0.5pt, fill: none)
#for (svg, width) in json(bytes(sys.inputs.data)) { page(image(bytes(svg), width: width * 1pt)) }"""


def pdf(data: object) -> bytes:
    source = files("tarokk.writers").joinpath("templates", "book.typ").read_bytes()
    return _compile(source, data, format="pdf")[0]


def pngs(pictures: Sequence[tuple[str, float]]) -> list[bytes]:
    """Each SVG, given with its width in points, fine enough to print."""
    return _compile(_PICTURES, pictures, format="png", ppi=300) if pictures else []


def unprintable(text: str) -> list[str]:
    """The characters of `text` that the fonts lack, in order of appearance."""
    return _lacking([character for character in dict.fromkeys(text) if not character.isascii()])


def _lacking(characters: list[str]) -> list[str]:
    if not characters:
        return []
    try:
        # Only under a standard such as this does typst refuse to print an empty box.
        _compile(_PROBE, characters, format="pdf", pdf_standards="ua-1")
    except typst.TypstError:
        half = len(characters) // 2
        return _lacking(characters[:half]) + _lacking(characters[half:]) if half else characters
    return []


def _compile(source: bytes, data: object, **options: Any) -> list[bytes]:
    inputs = {"data": json.dumps(data)}
    pages: bytes | list[bytes] = typst.compile(
        source, font_paths=_fonts(), ignore_system_fonts=True, sys_inputs=inputs, **options
    )
    return pages if isinstance(pages, list) else [pages]


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)
