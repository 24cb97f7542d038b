"""Pictures of cards, as SVG."""

import textwrap
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from html import escape

from tarokk.book.document import Face, plain
from tarokk.writers.emblems import (
    BADGES,
    COURTS,
    FOOL,
    GOLD,
    INK,
    JOKER,
    OWN_SUIT_INKS,
    STAR,
    SUIT_INKS,
    SUITS,
    SUN,
)

WIDTH, HEIGHT = 60, 96
# A marked card has room above to be raised, and below for its badge.
MARKED_HEIGHT = HEIGHT + 18
# Faces with lining figures only, the PDF's own first.
FONTS = "Libertinus Serif,Palatino Linotype,Palatino,Times New Roman,Liberation Serif,serif"
_TRUMP_INK = "#43305e"
_MOST_NAME_LINES, _LONGEST_NAME_LINE = 4, 14

# Takes the part of a card that is the same in every language. A page may return a reference to it.
Reuse = Callable[[str], str]


def card_svg(face: Face) -> str:
    """One card, 60 by 96 units. It holds no ids, so any number can stand in one page."""
    return svg(0, 0, WIDTH, HEIGHT, _card(face, str))


def face_svg(face: Face, *, among_marked: bool, reuse: Reuse = str) -> str:
    """A card in a row. `among_marked` gives all of a row's cards the same box, marked or not."""
    card = _card(face, reuse)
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


def fan_svg(faces: Sequence[Face], reuse: Reuse = str) -> str:
    """Cards spread as if held in a hand."""
    step = min(12.8, 52 / max(1, len(faces) - 1))
    spread = "".join(
        f'<g transform="rotate({(place - (len(faces) - 1) / 2) * step:.1f} 30 320)">{_card(face, reuse)}</g>'
        for place, face in enumerate(faces)
    )
    return svg(-150, -4, 360, 146, spread)


def badge_svg(name: str) -> str:
    return svg(-10, -10, 20, 20, BADGES[name])


def svg(left: float, top: float, width: float, height: float, content: str) -> str:
    box = f"{left:g} {top:g} {width:g} {height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


def _card(face: Face, reuse: Reuse) -> str:
    if face.suit == "fool":
        star = f'<path d="{STAR}" fill="{_TRUMP_INK}"/>'
        return reuse(_framed(_at(30, 46, FOOL, 0.92) + _at(30, 17, star, 0.8) + _at(30, 77, star, 0.8)))
    if face.suit == "trump":
        band = f'<path d="M5 30H55V66H5Z" fill="{_TRUMP_INK}"/>'
        suns = _at(30, 18, SUN, 0.8) + _at(30, 78, SUN, 0.8)
        return reuse(_framed(band + _text(face.rank, 30, 48, "#fff") + suns))
    if face.suit == "odd" and face.rank == "JOKER":
        return reuse(_framed(_at(30, 40, JOKER) + _text("JOKER", 30, 79, _TRUMP_INK, size=15)))
    if face.suit == "odd":
        return reuse(_framed("")) + _name(face)
    return _suited(face, reuse)


def _suited(face: Face, reuse: Reuse) -> str:
    if face.suit in SUITS:
        ink, emblem = SUIT_INKS.get(face.suit, INK), SUITS[face.suit]
    else:
        ink = OWN_SUIT_INKS[zlib.crc32(face.suit.encode(errors="replace")) % len(OWN_SUIT_INKS)]
        symbol = _text(face.symbol or face.suit[:1].upper(), 0, 0, "#fff", size=28, room=30)
        emblem = f'<circle r="19.5" fill="{ink}"/>{symbol}'
    letters = [letter or face.rank for letter in face.letters] or [face.rank]
    if face.rank == "A" or (face.rank == "1" and any(face.letters)):
        ring = f'<circle cx="30" cy="62" r="26" fill="#f6ecd2" stroke="{GOLD}" stroke-width="1.4"/>'
        return reuse(_blank("#fff") + ring + _at(30, 62, emblem, 1.08)) + _letters(letters, 20, ink, 31)
    if face.rank in COURTS:
        panel = '<path d="M3.5 56V7Q3.5 3.5 7 3.5H53Q56.5 3.5 56.5 7V56Z" fill="#f6ecd2"/>'
        court = _at(30, 43.5, COURTS[face.rank].replace("currentColor", ink), 0.74)
        return reuse(_blank("#fff") + panel + court + _at(30, 75, emblem, 0.8)) + _letters(
            letters, 17, ink, 28
        )
    return reuse(_blank("#fff") + _at(30, 67, emblem)) + _letters(letters, 23, ink, 31)


def _letters(letters: list[str], middle: float, ink: str, size: float) -> str:
    """Side by side, as the languages' columns are. A page that shows one hides the other's class."""
    if len(set(letters)) == 1:
        return _text(letters[0], 30, middle, ink, size=size)
    room = 52 / len(letters)
    texts = (
        _text(letter, 4 + room * (side + 0.5), middle, ink, size=25, room=room - 5)
        for side, letter in enumerate(letters)
    )
    return "".join(f'<g class="l{side}">{text}</g>' for side, text in enumerate(texts))


def _name(face: Face) -> str:
    """Each language's name for the card, one above the other."""
    names = list(dict.fromkeys(plain(line) or face.rank for line in face.name)) or [face.rank]
    room, most = 80 / len(names), max(1, _MOST_NAME_LINES // len(names))
    drawn = []
    for side, name in enumerate(names):
        lines = _wrapped(name, most)
        size = min(20, room / len(lines) / 1.1, *(46 / _ems(line) / 0.72 for line in lines))
        top = 8 + room * (side + 0.5) - size * 1.1 * (len(lines) - 1) / 2
        ink = INK if side else _TRUMP_INK
        texts = "".join(
            _text(line, 30, top + size * 1.1 * at, ink, size=size) for at, line in enumerate(lines)
        )
        drawn.append(f'<g class="l{side}">{texts}</g>' if len(names) > 1 else texts)
    return "".join(drawn)


def _wrapped(name: str, most: int) -> list[str]:
    """In short lines of whole words if `most` such will hold it."""
    for width in range(7, _LONGEST_NAME_LINE):
        lines = textwrap.wrap(name, width, break_long_words=False)
        if 0 < len(lines) <= most and max(map(len, lines)) <= width:
            return lines
    return textwrap.wrap(name, _LONGEST_NAME_LINE, max_lines=most, placeholder="…") or [""]


def _at(x: float, y: float, content: str, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{content}</g>'


def _blank(fill: str) -> str:
    return f'<rect x=".6" y=".6" width="58.8" height="94.8" rx="5.5" fill="{fill}" stroke="{INK}"/>'


def _framed(content: str) -> str:
    frame = f'<rect x="4.5" y="4.5" width="51" height="87" rx="2.5" fill="none" stroke="{GOLD}"/>'
    return _blank("#fdf7e6") + frame + content


def _text(text: str, x: float, middle: float, ink: str, *, size: float = 31, room: float = 46) -> str:
    """Long text is narrowed before it is made smaller, which keeps XVIII legible."""
    size = min(size, room / _ems(text) / 0.68)
    squeeze = min(1, room / _ems(text) / size)
    return (
        f'<text transform="translate({x:g} {middle + size * 0.33:.1f}) scale({squeeze:.2f} 1)" fill="{ink}" '
        f'font-family="{FONTS}" font-size="{size:.1f}" font-weight="700" text-anchor="middle">'
        f"{escape(text)}</text>"
    )


def _ems(text: str) -> float:
    """About how wide the text is."""

    def width(letter: str) -> float:
        if letter in "MWmw" or unicodedata.east_asian_width(letter) in "WF":
            return 1
        return 0.4 if letter in "Iİiıjl " else 0.52 if letter.isdigit() or letter.islower() else 0.74

    return sum(map(width, text)) or 1
