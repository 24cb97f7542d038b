"""The page and the named styles of a Word file, and the raw XML that python-docx has no calls for."""

from typing import Any

import docx
from docx.document import Document as WordFile
from docx.enum.section import WD_ORIENTATION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

INK, SOFT, ACCENT, RULE, TINT, CHANGED = "1D1915", "554C42", "8C2119", "C9BDA6", "F7F1E3", "FDEEB0"
_FONT = "Palatino Linotype"
_CENTRED = ("Title", "Subtitle", "Formula", "Caption", "Picture", "Card Label", "Footer")
# Name: size, space before and space after, each in ems of the body text; colour; bold; italic.
_STYLES = {
    "Normal": (1, 0, 0.6, INK, False, False),
    "Title": (2.8, 0, 0.4, INK, False, False),
    "Subtitle": (1.15, 0.3, 0.2, SOFT, False, True),
    "Heading 1": (1.5, 1.8, 0.6, ACCENT, False, False),
    "Heading 2": (1.08, 1, 0.3, INK, True, False),
    "Contents Heading": (1.5, 0, 0.6, ACCENT, False, False),
    "List Bullet": (1, 0, 0.35, INK, False, False),
    "Example": (1, 0.2, 0.6, INK, False, False),
    "Formula": (1, 0.4, 0.8, INK, False, True),
    "Note": (0.9, 0, 0.3, SOFT, False, False),
    "Caption": (0.9, 0.2, 0.7, SOFT, False, True),
    "Picture": (1, 0.3, 0, INK, False, False),
    "Card Label": (0.8, 0, 0, INK, False, False),
    "Table Text": (0.92, 0.18, 0.18, INK, False, False),
    "Gap": (0.4, 0, 0, INK, False, False),
    "Footer": (0.85, 0, 0, SOFT, False, False),
}
# Word rejects properties out of order; these are what may follow the ones added here.
_LATER = [f"w:{name}" for name in ("tabs", "spacing", "ind", "contextualSpacing", "jc", "outlineLvl", "rPr")]


def new_file(title: str, page: tuple[float, float], margin: float, size: float, *, kind: str) -> WordFile:
    file = docx.Document()
    _forget_template(file)
    file.core_properties.title = title[:255]
    section = file.sections[0]
    section.page_width, section.page_height = map(Pt, page)
    if page[0] > page[1]:
        section.orientation = WD_ORIENTATION.LANDSCAPE
    section.left_margin = section.right_margin = Pt(margin)
    section.top_margin = section.bottom_margin = Pt(min(margin, 62))
    section.footer_distance = Pt(28)
    section.different_first_page_header_footer = kind == "book"
    for name in _STYLES:
        _define(file, name, size, kind=kind)
    return file


def element(name: str, /, *children: Any, **attributes: object) -> Any:
    made = OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})
    made.extend(children)
    return made


def set_size(run_or_style: Any, points: float) -> None:
    """Hebrew, Arabic and the Indian scripts have their own size, as they have their own bold and italic."""
    font = run_or_style.font
    font.size = Pt(round(points * 2) / 2)
    font.element.rPr.sz.addnext(element("szCs", val=round(points * 2)))


def update_fields_on_opening(file: WordFile) -> None:
    later = ("w:hdrShapeDefaults", "w:footnotePr", "w:endnotePr", "w:compat")
    file.settings.element.insert_element_before(element("updateFields", val="true"), *later)


def shading(fill: str) -> Any:
    return element("shd", val="clear", color="auto", fill=fill)


def borders(name: str, colour: str, eighths: int, *edges: str, space: int = 0) -> Any:
    return element(
        name, *(element(edge, val="single", sz=eighths, space=space, color=colour) for edge in edges)
    )


def add_paragraph_property(owner: Any, added: Any) -> None:
    owner.get_or_add_pPr().insert_element_before(added, *_LATER)


def _define(file: WordFile, name: str, size: float, *, kind: str) -> None:
    scale, before, after, colour, bold, italic = _STYLES[name]
    compact = kind != "book"
    if kind == "sheet" and name != "Gap":
        scale = max(scale, 1)
    if compact and scale > 1.4:
        scale, before = (1.6 if name == "Title" else 1.3), before / 3
    style = file.styles[name] if name in file.styles else file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        inherited.getparent().remove(inherited)
    if name != "Normal":
        style.base_style = file.styles["Normal"]
    font, spacing = style.font, style.paragraph_format
    font.name = _FONT
    font.bold = font.cs_bold = bold
    font.italic = font.cs_italic = italic
    set_size(style, size * scale)
    font.color.rgb = RGBColor.from_string(colour)
    spacing.space_before, spacing.space_after = Pt(before * size), Pt(after * size)
    # An exact height fits the same whichever font stands in for ours, but would crop a picture.
    spacing.line_spacing = (
        1 if name in ("Picture", "Caption") else Pt(size * scale * (1.2 if compact else 1.32))
    )
    spacing.widow_control = True
    if name in _CENTRED:
        spacing.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if name in ("Heading 1", "Contents Heading"):
        add_paragraph_property(style.element, borders("pBdr", RULE, 4, "bottom", space=2))
    if name == "Example":
        spacing.left_indent = spacing.right_indent = Pt(5)
        add_paragraph_property(
            style.element, borders("pBdr", TINT, 4, "top", "left", "bottom", "right", space=4)
        )
        add_paragraph_property(style.element, shading(TINT))


def _forget_template(file: WordFile) -> None:
    """python-docx's blank file has an author, dates, a thumbnail and an old compatibility mode."""
    file.core_properties._element.clear()
    relations = file.part.package.rels
    for id in [id for id, relation in relations.items() if relation.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del relations[id]
    for mode in file.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
