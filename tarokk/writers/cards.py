"""Pictures of cards, as SVG."""

from collections.abc import Callable, Sequence
from html import escape

from tarokk.book.document import Face
from tarokk.writers.emblems import BADGES, COURTS, FOOL, GOLD, INK, STAR, SUIT_INKS, SUITS, SUN

WIDTH, HEIGHT = 60, 96
# A marked card has room above to be raised, and below for its badge.
MARKED_HEIGHT = HEIGHT + 18
# Faces with lining figures only, the PDF's own first.
FONTS = "Libertinus Serif,Palatino Linotype,Palatino,Times New Roman,Liberation Serif,serif"
_TRUMP_INK = "#43305e"

Drawing = Callable[[str, str], str]


def card_svg(suit: str, rank: str) -> str:
    """One card, 60 by 96 units, with `suit` and `rank` as in `Face`.

    It holds no ids, so any number can stand in one page.
    """
    return svg(0, 0, WIDTH, HEIGHT, card_drawing(suit, rank))


def card_drawing(suit: str, rank: str) -> str:
    if suit == "fool":
        star = f'<path d="{STAR}" fill="{_TRUMP_INK}"/>'
        return _framed(_at(30, 46, FOOL, 0.92) + _at(30, 17, star, 0.8) + _at(30, 77, star, 0.8))
    if suit == "trump":
        band = f'<path d="M5 30H55V66H5Z" fill="{_TRUMP_INK}"/>'
        return _framed(band + _numeral(rank, 48, "#fff") + _at(30, 18, SUN, 0.8) + _at(30, 78, SUN, 0.8))
    ink = SUIT_INKS.get(suit, INK)
    emblem = _at(30, 67, SUITS[suit]) if suit in SUITS else _numeral(suit[:2], 67, ink)
    if rank not in COURTS:
        return _blank("#fff") + _numeral(rank, 23, ink) + emblem
    panel = '<path d="M3.5 41V7Q3.5 3.5 7 3.5H53Q56.5 3.5 56.5 7V41Z" fill="#f6ecd2"/>'
    return _blank("#fff") + panel + _at(30, 23.5, COURTS[rank].replace("currentColor", ink), 1.05) + emblem


def face_svg(face: Face, *, among_marked: bool, draw: Drawing = card_drawing) -> str:
    """A card in a row. `among_marked` gives all of a row's cards the same box, marked or not."""
    card = draw(face.suit, face.rank)
    if not among_marked:
        return svg(0, 0, WIDTH, HEIGHT, card)
    if face.mark == "barred":
        card += f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fff" fill-opacity=".5"/>'
    if face.mark == "winner":
        card += f'<rect x="1.4" y="1.4" width="57.2" height="93.2" rx="5" fill="none" stroke="{INK}" '
        card += 'stroke-width="2.8"/>'
    if face.mark:
        card += _at(30, HEIGHT + 1, BADGES[face.mark])
    return svg(0, 0, WIDTH, MARKED_HEIGHT, _at(0, 0 if face.mark in ("winner", "allowed") else 7, card))


def fan_svg(faces: Sequence[Face], draw: Drawing = card_drawing) -> str:
    """Cards spread as if held in a hand."""
    step = min(12.8, 52 / max(1, len(faces) - 1))
    spread = "".join(
        f'<g transform="rotate({(place - (len(faces) - 1) / 2) * step:.1f} 30 320)">'
        f"{draw(face.suit, face.rank)}</g>"
        for place, face in enumerate(faces)
    )
    return svg(-150, -4, 360, 146, spread)


def badge_svg(name: str) -> str:
    return svg(-10, -10, 20, 20, BADGES[name])


def svg(left: float, top: float, width: float, height: float, content: str) -> str:
    box = f"{left:g} {top:g} {width:g} {height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


def _at(x: float, y: float, content: str, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{content}</g>'


def _blank(fill: str) -> str:
    return f'<rect x=".6" y=".6" width="58.8" height="94.8" rx="5.5" fill="{fill}" stroke="{INK}"/>'


def _framed(content: str) -> str:
    frame = f'<rect x="4.5" y="4.5" width="51" height="87" rx="2.5" fill="none" stroke="{GOLD}"/>'
    return _blank("#fdf7e6") + frame + content


def _numeral(text: str, middle: float, ink: str) -> str:
    """Long numerals are narrowed before they are made smaller, which keeps XVIII legible."""
    ems = sum(0.4 if letter == "I" else 0.52 if letter.isdigit() else 0.74 for letter in text) or 1
    size = min(31, 46 / ems / 0.68)
    squeeze = min(1, 46 / ems / size)
    return (
        f'<text transform="translate(30 {middle + size * 0.33:.1f}) scale({squeeze:.2f} 1)" fill="{ink}" '
        f'font-family="{FONTS}" font-size="{size:.1f}" font-weight="700" text-anchor="middle">'
        f"{escape(text)}</text>"
    )
