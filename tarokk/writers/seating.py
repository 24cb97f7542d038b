"""The picture of who sits where, as SVG."""

import math
from collections.abc import Sequence
from html import escape
from string import ascii_uppercase

from tarokk.book.document import Seat, SeatingPicture, plain
from tarokk.writers.cards import FONTS, svg
from tarokk.writers.emblems import BADGES, BLUE, GOLD, GREEN, INK, RED
from tarokk.writers.words import distinct, language_tag

_TEAM_FILLS = ((BLUE, "#fff"), ("#fff", INK), (RED, "#fff"), (GOLD, INK), (GREEN, "#fff"), ("#ddd", INK))
_LEADING = 15
_LETTER_WIDTH = 7.6


def seating_size(seating: SeatingPicture) -> tuple[float, float]:
    """Width and height, in units of which a name is 14 high."""
    reach = _radius(seating) + 36
    longest = max((len(plain(line)) for seat in seating.seats for line in seat.name), default=0)
    lines = max((len(seat.name) for seat in seating.seats), default=0)
    return 2 * (reach + longest * _LETTER_WIDTH), 2 * (reach + lines * _LEADING + 4)


def seating_svg(seating: SeatingPicture, languages: Sequence[str]) -> str:
    radius, count = _radius(seating), len(seating.seats)
    turn = 1 if seating.clockwise else -1
    # The y axis points down, so a growing angle runs clockwise and a quarter turn is the bottom.
    angles = [math.pi / 2 + turn * math.tau * place / count for place in range(count)]
    teams = list(dict.fromkeys(seat.team for seat in seating.seats if seat.team is not None))
    parts = [
        f'<circle r="{radius}" fill="#e6eee2" stroke="{INK}" stroke-width="1.2"/>',
        f'<circle r="{radius - 4}" fill="none" stroke="#a9bda3"/>',
        _arrow(radius * 0.36, turn),
    ]
    for seat, angle in zip(seating.seats, angles, strict=True):
        parts.append(_at(angle, radius + 16, _chair(seat, teams)))
        if seat.dealer:
            parts.append(_at(angle, radius - 16, BADGES["dealer"]))
        parts.append(_name(seat, angle, radius + 35, languages))
    width, height = seating_size(seating)
    lettered = f'<g font-family="{FONTS}" font-size="14" direction="ltr">{"".join(parts)}</g>'
    return svg(-width / 2, -height / 2, width, height, lettered)


def _radius(seating: SeatingPicture) -> int:
    return max(56, 9 * len(seating.seats))


def _at(angle: float, distance: float, content: str) -> str:
    x, y = distance * math.cos(angle), distance * math.sin(angle)
    return f'<g transform="translate({x:.1f} {y:.1f})">{content}</g>'


def _arrow(radius: float, turn: int) -> str:
    return (
        f'<g transform="scale({turn} 1)" stroke="{INK}" stroke-width="2.2" stroke-linejoin="round">'
        f'<path d="M0 {radius:.1f}A{radius:.1f} {radius:.1f} 0 1 1 {radius:.1f} 0" fill="none"/>'
        f'<path transform="translate({radius:.1f} 0) rotate(10)" d="M-4.5-1H4.5L0 8Z" fill="{INK}"/></g>'
    )


def _chair(seat: Seat, teams: list[int]) -> str:
    if seat.sits_out:
        return f'<g transform="scale(1.4)">{BADGES["sits_out"]}</g>'
    if seat.team is None:
        return f'<circle r="12.5" fill="#d9cfba" stroke="{INK}" stroke-width="1.2"/>'
    team = teams.index(seat.team)
    fill, ink = _TEAM_FILLS[team % len(_TEAM_FILLS)]
    return (
        f'<circle r="12.5" fill="{fill}" stroke="{INK}" stroke-width="1.2"/><text y="4.7" fill="{ink}" '
        f'font-weight="700" text-anchor="middle">{ascii_uppercase[team % 26]}</text>'
    )


def _name(seat: Seat, angle: float, distance: float, languages: Sequence[str]) -> str:
    across, down = math.cos(angle), math.sin(angle)
    anchor = "middle" if abs(across) < 0.1 else "start" if across > 0 else "end"
    lines = distinct(seat.name)
    top = (down - 1) * len(lines) * _LEADING / 2 + 11.5
    texts = []
    for index, line in enumerate(lines):
        # A page that shows one language hides the other's class.
        only = f' class="l{index}"' if len(lines) > 1 else ""
        slant = ' font-style="italic"' if index else ""
        texts.append(
            f'<text{only}{slant} lang="{escape(language_tag(languages[index]))}" fill="{INK}" '
            f'y="{top + index * _LEADING:.1f}" text-anchor="{anchor}">{escape(plain(line))}</text>'
        )
    return _at(angle, distance, "".join(texts))
