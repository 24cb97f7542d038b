"""One self-contained page: no scripts, and nothing to fetch."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tarokk.book.document import Document, Face, SeatingPicture, plain
from tarokk.text.language import get_language
from tarokk.writers import cards, layout, prepare, seal, seating, words
from tarokk.writers.paper import Paper


class Pictures:
    """Draws a page's pictures. Each card is defined once, in `definitions`, and reused."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def _reuse(self, drawing: str) -> str:
        id = self._ids.setdefault(drawing, f"card.{len(self._ids)}")
        return f'<use href="#{id}"/>'

    def face(self, face: Face, among_marked: bool) -> Markup:
        return _inline(cards.face_svg(face, among_marked=among_marked, reuse=self._reuse))

    def fan(self, faces: Sequence[Face]) -> Markup:
        return _inline(cards.fan_svg(faces, self._reuse))

    def badge(self, name: str) -> Markup:
        return _inline(cards.badge_svg(name))

    def seating(self, figure: SeatingPicture, languages: Sequence[str]) -> Markup:
        return _inline(seating.seating_svg(figure, languages))

    def definitions(self) -> Markup:
        symbols = (
            f'<symbol id="{id}" overflow="visible">{drawing}</symbol>\n' for drawing, id in self._ids.items()
        )
        return Markup(f'<svg class="symbols" aria-hidden="true">\n{"".join(symbols)}</svg>')


def render(document: Document, paper: Paper) -> bytes:
    return page(
        "book.html",
        document=prepare.prepared(document),
        title=words.on_one_line(document.title),
        languages=document.languages,
        paper=paper,
    )


def page(template: str, **values: object) -> bytes:
    return _templates().get_template(template).render(pictures=Pictures(), **values).encode("utf-8")


def _inline(svg: str) -> Markup:
    return Markup(svg.replace(' xmlns="http://www.w3.org/2000/svg"', ' aria-hidden="true"', 1))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("tarokk.writers"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(
        layout=layout,
        prepare=prepare,
        words=words,
        plain=plain,
        mark=seal.BLANK,
        seating_size=seating.seating_size,
        get_language=get_language,
        kind_of=lambda block: type(block).__name__,
    )
    return templates
