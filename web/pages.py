"""The site's two pages: the door, from the host, and the studio's own, from the service worker."""

import json
import re

import typst
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from tarokk.book.document import Face
from tarokk.studio.guard import PAGE_POLICY
from tarokk.text.language import available_languages, get_language
from tarokk.writers.cards import WIDTH, card_svg
from web.tools import HERE, BuildError

_ICON_SIZES = (192, 512)
_FELT, _NIGHT, _DESK = "#1f4d3a", "#2b211d", "#f4eee0"
# The card stays inside the circle that a phone may crop an icon to.
_ICON = f"""#set page(width: 144pt, height: 144pt, margin: 0pt, fill: rgb("{_FELT}"))
#place(center + horizon, rotate(-8deg, image(bytes(sys.inputs.card), width: {WIDTH}pt)))"""
_INSTALLABLE = f"""<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-{_ICON_SIZES[0]}.png">
<meta name="theme-color" content="{_NIGHT}">"""
# A page cannot say for itself who may frame it.
_POLICY = "; ".join(rule for rule in PAGE_POLICY.split("; ") if not rule.startswith("frame-ancestors"))


def door() -> bytes:
    template = Environment(autoescape=True, trim_blocks=True, undefined=StrictUndefined).from_string(
        (HERE / "door.html").read_text(encoding="utf-8")
    )
    languages = [get_language(code) for code in available_languages()]
    icon = f'<link rel="icon" href="icon-{_ICON_SIZES[0]}.png">\n'
    return template.render(languages=languages, installable=Markup(icon + _INSTALLABLE)).encode()


def studio_page(page: bytes) -> bytes:
    """The studio's page, with start.js to run before its own script."""
    head = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
{_INSTALLABLE}
<link rel="stylesheet" href="web/web.css">
<script type="module" src="web/start.js"></script>"""
    changed, count = re.subn(r'<script type="module" src="static/main\.js"></script>', head, page.decode())
    if count != 1:
        raise BuildError("The studio's page no longer loads static/main.js.")
    return changed.encode()


def home_screen_files() -> dict[str, bytes]:
    icons = {f"icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": "tarokk",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _DESK,
        "theme_color": _NIGHT,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in icons.items()
        ],
    }
    return {
        "manifest.webmanifest": json.dumps(manifest).encode(),
        **{name: _icon(icons[name]) for name in icons},
    }


def _icon(size: int) -> bytes:
    inputs = {"card": card_svg(Face("fool", "", ()))}
    picture = typst.compile(
        _ICON.encode(), format="png", ppi=size / 2, sys_inputs=inputs, ignore_system_fonts=True
    )
    assert isinstance(picture, bytes)
    return picture
