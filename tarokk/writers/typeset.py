"""Runs typst. Text reaches it only as JSON data, and its built-in fonts are used wherever they will do."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import typst

_TEXT_FONTS = ("Libertinus Serif", "New Computer Modern")
# The maths font has the letters of several scripts, but does not join them up, so it lends only its signs.
_LAST_RESORTS = ({"name": "New Computer Modern Math", "covers": r"\p{sc=Common}"}, "DejaVu Sans Mono")
_PROBE = b"""#let (fonts, characters) = json(bytes(sys.inputs.data))
#set document(title: "-")
#let font(given) = if type(given) == str { given } else { (..given, covers: regex(given.covers)) }
#set text(fallback: false, font: fonts.map(font))
#for character in characters { par(character) }"""
_PICTURES = b"""#set page(width: auto, height: auto, margin: 0.5pt, fill: none)
#for (svg, width) in json(bytes(sys.inputs.data)) { page(image(bytes(svg), width: width * 1pt)) }"""
# The template refuses a nearly empty last page with these words, and is then tried at the next size of type.
_NEARLY_EMPTY = "the last page is nearly empty"
_SCALES = (1, 0.975, 1.03, 0.95)
_FULLEST = 1.06


def pdf(data: dict[str, object], system_fonts: Sequence[str] = ()) -> bytes:
    source = files("tarokk.writers").joinpath("templates", "book.typ").read_bytes()
    data = data | {"fonts": _font_list(system_fonts)}
    for scale in _SCALES:
        try:
            attempt = data | {"scale": scale, "refusal": _NEARLY_EMPTY}
            return _compile(source, attempt, bool(system_fonts), format="pdf")[0]
        except typst.TypstError as failure:
            if _NEARLY_EMPTY not in str(failure):
                raise
    return _compile(source, data | {"scale": _FULLEST, "refusal": None}, bool(system_fonts), format="pdf")[0]


def pngs(pictures: Sequence[tuple[str, float]]) -> list[bytes]:
    """Each SVG, given with its width in points, fine enough to print."""
    return _compile(_PICTURES, pictures, False, format="png", ppi=300) if pictures else []


def unprintable(text: str, system_fonts: Sequence[str] = ()) -> list[str]:
    """The characters of `text` that the built-in fonts and these lack, in order of appearance."""
    return _lacking(_beyond_ascii(text), _font_list(system_fonts), bool(system_fonts))


def system_fonts_for(text: str) -> list[str]:
    """This computer's families for the letters that our text fonts lack, and the signs that all ours do."""
    letters = [character for character in _beyond_ascii(text) if character.isalpha()]
    signs = "".join(character for character in text if not character.isalpha())
    wanted = _lacking(letters, _TEXT_FONTS, False) + unprintable(signs)
    chosen = []
    for family in _system_families() if wanted else ():
        if any(_prints([letter], [family], True) for letter in {wanted[0], wanted[-1]}):
            chosen.append(family)
            if not (wanted := _lacking(wanted, [family], True)):
                break
    return chosen


def _system_families() -> list[str]:
    """Faces for running text come first."""
    families = (family for family in _fonts(True).families() if "Math" not in family)
    return sorted(families, key=lambda family: ("Mono" in family, "Serif" not in family, family))


def _font_list(system_fonts: Sequence[str]) -> list[object]:
    return [*_TEXT_FONTS, *system_fonts, *_LAST_RESORTS]


def _beyond_ascii(text: str) -> list[str]:
    return [character for character in dict.fromkeys(text) if not character.isascii()]


def _lacking(characters: list[str], fonts: Sequence[object], system: bool) -> list[str]:
    if not characters or _prints(characters, fonts, system):
        return []
    half = len(characters) // 2
    halves = (characters[:half], characters[half:])
    return [each for part in halves for each in _lacking(part, fonts, system)] if half else characters


def _prints(characters: list[str], fonts: Sequence[object], system: bool) -> bool:
    try:
        # Only under a standard such as this does typst refuse to print an empty box.
        _compile(_PROBE, [fonts, characters], system, format="pdf", pdf_standards="ua-1")
    except typst.TypstError:
        return False
    return True


def _compile(source: bytes, data: object, system: bool, **options: Any) -> list[bytes]:
    inputs = {"data": json.dumps(data)}
    pages: bytes | list[bytes] = typst.compile(
        source, font_paths=_fonts(system), ignore_system_fonts=not system, sys_inputs=inputs, **options
    )
    return pages if isinstance(pages, list) else [pages]


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)
