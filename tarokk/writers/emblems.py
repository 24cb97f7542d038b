"""The drawings on the cards, as SVG centred on the origin. Outline alone tells them apart."""

INK = "#26211c"
RED = "#b0261e"
GOLD = "#e2b13c"
BLUE = "#27497a"
GREEN = "#2f6b3c"
_OUTLINE = f'stroke="{INK}" stroke-width="1.2" stroke-linejoin="round"'


def _dots(radius: float, fill: str, *centres: tuple[float, float]) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>' for x, y in centres)


def _outlined(*shapes: str) -> str:
    return f"<g {_OUTLINE}>{''.join(shapes)}</g>"


def _shape(fill: str, outline: str) -> str:
    return f'<path fill="{fill}" d="{outline}"/>'


# About 40 units each way.
SUITS = {
    "swords": _outlined(
        _shape("#e4ecf5", "M0-23 4.6-15V8H-4.6V-15Z"),
        _shape(BLUE, "M0-23 4.6-15V8H0ZM-2.2 10h4.4v8h-4.4Z"),
        _shape(GOLD, "M-13 4Q-9 7.5 0 7T13 4Q14 12 0 11.5T-13 4Z"),
        _dots(3.2, GOLD, (0, 19.5)),
    ),
    "wands": '<g transform="rotate(24)">'
    + _outlined(
        _shape("#8fbf7a", "M-2 3Q-15 3-16-10Q-4-9-2 3ZM2 11Q15 11 16-2Q4-1 2 11Z"),
        _shape(
            GREEN,
            "M-2.4 21Q0 24 2.4 21L4-4 7.5-8.5 5.2-10.5 6-17C6-25-6-25-6-17L-8-15-5-11Z",
        ),
    )
    + "</g>",
    "cups": _outlined(
        _shape(GOLD, "M-2.2 2V11Q-3 16-11 17.5V20.5H11V17.5Q3 16 2.2 11V2Z"),
        _shape(RED, "M-14-16H14C14-2 8 4 0 4S-14-2-14-16Z"),
        _shape(GOLD, "M-15.5-19.5h31v4.5h-31ZM-5 8.5Q0 4 5 8.5Q0 13-5 8.5Z"),
    ),
    "coins": _outlined(
        _dots(18, GOLD, (0, 0)),
        _dots(13, "#fbeebf", (0, 0)),
        _shape("#8a5a12", "M0 0C-9-13 9-13 0 0C13-9 13 9 0 0C9 13-9 13 0 0C-13 9-13-9 0 0Z"),
        _dots(2.4, GOLD, (0, 0)),
    ),
    "spades": _shape(
        INK,
        "M0-20C5-10 17-5 17 5C17 14 6 16 1.6 9Q2 16 7 20H-7Q-2 16-1.6 9C-6 16-17 14-17 5C-17-5-5-10 0-20Z",
    ),
    "clubs": _dots(8.6, INK, (0, -10.5), (-9.8, 4.5), (9.8, 4.5))
    + _shape(INK, "M-4-4H4L1.6 6Q2 16 7 20H-7Q-2 16-1.6 6Z"),
    "hearts": _shape(RED, "M0 19C-5 9-18 2-18-8C-18-19-3-21 0-9C3-21 18-19 18-8C18 2 5 9 0 19Z"),
    "diamonds": _shape(RED, "M0-21Q6-9 15.5 0Q6 9 0 21Q-6 9-15.5 0Q-6-9 0-21Z"),
    "acorns": _outlined(
        _shape("#c9772b", "M0-21Q2-18 5-16C11-12 11-4 10.5 3H-10.5C-11-4-11-12-5-16Q-2-18 0-21Z"),
        _shape("#6b4a1f", "M-1.6 13H1.6Q1.6 18 5 20L2.4 22Q-1.6 19-1.6 13Z"),
        _shape("#7f9a3f", "M-13.5 1Q0-2.5 13.5 1C13.5 10 7 14.5 0 14.5S-13.5 10-13.5 1Z"),
        _shape("none", "M-11.5 6Q0 3 11.5 6M-8 10.5Q0 8.5 8 10.5"),
    ),
    "leaves": _outlined(
        _shape("#8fbf7a", "M0-22C4-13 17-7 17 4C17 13 7 16 0 11C-7 16-17 13-17 4C-17-7-4-13 0-22Z"),
        _shape(GREEN, "M0-22C4-13 17-7 17 4C17 13 7 16 0 11Z"),
        _shape(GREEN, "M-1.2 11H1.2Q1.2 18 5 20.5L2.6 22Q-1.2 18-1.2 11Z"),
        _shape("none", "M0-4-6-9M0 2-11-4M0 8-12 4"),
    ),
    "bells": _outlined(
        _shape("none", "M-4-14C-7-23 7-23 4-14"),
        _dots(16.5, GOLD, (0, 2)),
        _shape(RED, "M-15.8-2.8Q0-7 15.8-2.8Q16.8 1 16.4 4Q0 0-16.4 4Q-16.8 1-15.8-2.8Z"),
        _shape(INK, "M-.6 10H.6V18H-.6Z"),
        _dots(2.2, INK, (0, 9)),
    ),
    "shields": _outlined(
        _shape("#fbeebf", "M0-20Q7-15 16-17V0C16 11 7 17 0 21C-7 17-16 11-16 0V-17Q-7-15 0-20Z"),
        _shape(BLUE, "M0-20Q7-15 16-17V0H0ZM0 0V21C-7 17-16 11-16 0Z"),
    ),
    "roses": _outlined(
        _dots(8, GOLD, (0, -11.5), (11, -3.6), (6.8, 9.3), (-6.8, 9.3), (-11, -3.6)),
        _dots(7, "#b5501a", (0, 0)),
        _dots(2.6, "#fbeebf", (0, 0)),
    ),
}
SUIT_INKS = {"swords": BLUE, "wands": GREEN, "cups": RED, "coins": "#7a4e0c", "hearts": RED, "diamonds": RED}
SUIT_INKS |= {"acorns": "#6b4a1f", "leaves": GREEN, "bells": "#7a5c00", "shields": BLUE, "roses": "#b5501a"}
# For authors' own suits. White shows clearly on each.
OWN_SUIT_INKS = (
    BLUE,
    RED,
    GREEN,
    "#6a3191",
    "#a34a00",
    "#0b6670",
    "#a01f6b",
    "#5c5a12",
    "#3b3f9e",
    "#4a4a4a",
    "#6b3a24",
)

# A crown, a tiara, a horse and a feathered cap, about 34 units wide. They take the suit's colour.
COURTS = {
    "K": _outlined(
        _shape("currentColor", "M-1.4-17h2.8v2.6H4v2.8H1.4V-6h-2.8v-5.6H-4v-2.8h2.6Z"),
        _shape("currentColor", "M-13 9-16.5-7-7.5 0 0-9 7.5 0 16.5-7 13 9Z"),
        _shape(GOLD, "M-13.5 9h27v5h-27Z"),
        _dots(2, GOLD, (-16.5, -8), (16.5, -8)),
    ),
    "Q": _outlined(
        _shape("#fff", "M-16 9Q-19 0-13-1Q-10-1-8 2Q-8-6 0-10Q8-6 8 2Q10-1 13-1Q19 0 16 9Z"),
        _shape("currentColor", "M-16.5 9Q0 3 16.5 9L15 13.5Q0 8-15 13.5ZM0-5.5 3-1 0 3.5-3-1Z"),
        _dots(2.2, "#fff", (0, -12.4), (-14, -3.6), (14, -3.6)),
    ),
    "N": _outlined(
        _shape(
            "currentColor",
            "M-8 14Q-8 6 0 0Q-4 1-7 0L-11 3.5Q-16 3-15.5-1.5L-6-11.5-5-16.5-1-13C11-13 14 0 12.5 14Z",
        )
    )
    + _dots(1.4, "#fff", (-5, -6.5))
    + '<path d="M2-9.5Q10-5 9 10" fill="none" stroke="#fff" stroke-width="1.1"/>',
    "J": _outlined(
        _shape("#fff", "M1 3Q0-13 16-15Q17-3 1 3Z"),
        _shape("currentColor", "M-12 9C-22 4-14-4-2-3.5C12-3.5 21 4 12 9Z"),
        _shape(GOLD, "M-12 9h24v4.5h-24Z"),
        _shape("none", "M4-3 12-11"),
    ),
}
# The Ober and the Unter wear the same hat, and hold their sign high and low.
_HAT = _shape("currentColor", "M-20 11Q-14 6-11 6L-9-7Q-2-10 5-7L7 6Q10 6 14 11Q-3 16-20 11Z") + _shape(
    GOLD, "M-11 6-10.4 2H6.4L7 6Z"
)
COURTS["O"] = _outlined(_HAT, _shape("currentColor", "M12-5 18.5-15 25-5Z"))
COURTS["U"] = _outlined(_HAT, _shape("#fff", "M16 4 22.5 14 29 4Z"))

JOKER = _outlined(
    _shape(GREEN, "M-14 16-18 27-7 23 0 30 7 23 18 27 14 16Z"),
    _dots(13, "#fff", (0, 7)),
    _shape(RED, "M-13 3Q-14-9-20-6Q-20-19-8-13Q-3-10 0-2Z"),
    _shape(GREEN, "M13 3Q14-9 20-6Q20-19 8-13Q3-10 0-2Z"),
    _shape(GOLD, "M-7-2Q-6-17 0-24Q6-17 7-2ZM-13.5 0Q0-6 13.5 0V4Q0-2-13.5 4Z"),
    _dots(2.6, GOLD, (-20, -3.5), (20, -3.5), (0, -26)),
    _shape("none", "M-7 11.5Q0 19 7 11.5"),
    _dots(1, INK, (-4.5, 6.5), (4.5, 6.5)),
)
FOOL = _outlined(
    _shape(BLUE, "M-14 13Q-12-3-20 1Q-19-13-8-8Q-2-4 0 13ZM14 13Q12-3 20 1Q19-13 8-8Q2-4 0 13Z"),
    _shape(RED, "M-7 13C-10-8-4-24 9-19Q1-14 7 13Z"),
    _shape(GOLD, "M-15 12Q0 8 15 12V17Q0 13-15 17Z"),
    _dots(2.8, GOLD, (-20, 4), (20, 4), (11.5, -18)),
)
STAR = "M0-6.4 1.8-2.2 6.3-1.9 2.9 1.1 3.9 5.5 0 3.1-3.9 5.5-2.9 1.1-6.3-1.9-1.8-2.2Z"
SUN = _outlined(
    _shape(GOLD, "M0-11 2-5 7.8-7.8 5-2 11 0 5 2 7.8 7.8 2 5 0 11-2 5-7.8 7.8-5 2-11 0-5-2-7.8-7.8-2-5Z"),
    _dots(3.4, "#fff", (0, 0)),
)

_STROKE = 'fill="none" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"'
# What a figure's key explains, each within 10 units of the origin.
BADGES = {
    "winner": _dots(9.5, INK, (0, 0)) + _shape("#ffdf80", STAR),
    "allowed": _dots(9.5, GREEN, (0, 0)) + f'<path d="M-4.6 .4-1.4 3.8 4.6-3.6" stroke="#fff" {_STROKE}/>',
    "barred": f'<circle r="8.8" fill="#fff" stroke="{RED}" stroke-width="1.4"/>'
    f'<path d="M-3.6-3.6 3.6 3.6M3.6-3.6-3.6 3.6" stroke="{RED}" {_STROKE}/>',
    "dealer": _outlined(_shape("#fff", "M-3-9H8V6H-3Z"), _shape(RED, "M-7-6H4V9H-7Z"))
    + _shape("#fff", "M-1.5-2.5 1.3 1.5-1.5 5.5-4.3 1.5Z"),
    "sits_out": f'<circle r="8.8" fill="#fff" stroke="{INK}" stroke-width="1.2" stroke-dasharray="3 2.5"/>',
    "partners": _dots(9.5, BLUE, (0, 0))
    + '<path d="M-3.8 4.4 0-5 3.8 4.4M-2.4 1.6H2.4" fill="none" stroke="#fff" stroke-width="1.6"/>',
}
