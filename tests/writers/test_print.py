import re
from dataclasses import replace
from io import BytesIO
from types import SimpleNamespace

import docx
import pytest
from docx.oxml.ns import qn
from pypdf import PdfReader

from tarokk.book.document import CardRow, Face, Row, Seat, SeatingPicture, Section, Table
from tarokk.text.problems import RuleError
from tarokk.writers import is_generated, typeset, write
from tarokk.writers.layout import shares
from tests.writers.extract import pages_of, text_of
from tests.writers.sample import ARTICLE, BOOK, VALUES, both, only, paragraph, says, sheet

PAPER_SIZES = [("a4", (595, 842)), ("letter", (612, 792))]
CHINESE_SEATS = SeatingPicture((Seat(both("南")), Seat(both("北"))), True, both("Masa", "The table"))


def holding(*blocks):
    return replace(BOOK, sections=(Section("one", both("Bir", "One"), blocks),))


def word_file(document, **options):
    return docx.Document(BytesIO(write(document, "docx", **options)))


def test_a_sentence_that_opens_a_line_does_so_in_every_format():
    steps = paragraph(
        says("Bir.", "One."), says("İki.", "Two."), says("Üç.", "3. Three.", opens_line=True), kind="example"
    )
    document = only(holding(steps), 1)
    assert "One. Two.\\\n> 3\\. Three." in write(document, "md").decode()
    assert "One. Two.\n3. Three." in write(document, "bbcode").decode()
    assert re.search(r"Two\.</span> <br><span[^>]*>3\. Three", write(document, "html").decode())
    assert re.search(
        r"One\. Two\. ?\n3\. Three", PdfReader(BytesIO(write(document, "pdf"))).pages[-1].extract_text()
    )
    assert len(word_file(document).element.xpath("//w:p[.//w:t='3. Three.']//w:br")) == 1


def test_the_headings_of_narrow_columns_do_not_run_together():
    header = tuple(both(words, words) for words in ("Item", "Scored by", "Unannounced", "Announced"))
    cells = (
        "King ultimo (with 4 players)",
        "A side that has played the called card to the last trick",
        "10",
        "20",
    )
    table = Table(header, (Row(tuple(both(words, words) for words in cells)),))
    # Bold letters at the table's size are under 5.6 points wide, on a line of 414 points with insets of 10.
    assert shares(only(holding(table), 1).sections[0].blocks[0])[2] * 414 > len("Unannounced") * 5.6 + 10


@pytest.mark.parametrize(("paper", "size"), PAPER_SIZES)
def test_paper_sizes(paper, size):
    box = PdfReader(BytesIO(write(BOOK, "pdf", paper=paper)), strict=True).pages[0].mediabox
    section = word_file(holding(), paper=paper).sections[0]
    assert (round(box.width), round(box.height)) == size
    assert (round(section.page_width.pt), round(section.page_height.pt)) == size


def test_pdf_has_a_title_page_contents_and_vector_cards():
    data = write(BOOK, "pdf")
    title, contents, first, *_ = pages_of(data)
    assert "Italian Tarocchi" in title and "Players" not in title
    assert "Contents" in contents and contents.endswith("2")
    assert "Four play" in first and first.endswith("3")
    assert not any(page.images for page in PdfReader(BytesIO(data)).pages)


def type_sizes(data):
    sizes = set()

    def note(text, _, matrix, font, size):
        # Lettering within pictures is scaled as they are.
        if len(text.strip()) > 6:
            sizes.add(round(size * matrix[0], 2))

    for page in PdfReader(BytesIO(data)).pages:
        page.extract_text(visitor_text=note)
    return sizes


@pytest.mark.parametrize(("repeats", "fits"), [(1, True), (2, False), (5, False)])
def test_a_sheet_runs_to_more_pages_rather_than_below_nine_points(repeats, fits):
    data = write(sheet(repeats), "pdf", paper="letter")
    *card, scores = pages_of(data)
    assert "".join(card).count("That leaves 62 cards.") == repeats
    assert (len(card) == 1, "Score sheet" in scores) == (fits, True)
    assert min(type_sizes(data)) >= 9


def test_a_sheet_in_word_is_never_below_nine_points():
    file = word_file(sheet(3))
    used = set(file.element.xpath("//w:p[.//w:t]/w:pPr/w:pStyle/@w:val"))
    sizes = [style.font.size.pt for style in file.styles if style.style_id in used]
    assert min([*sizes, *(int(size) / 2 for size in file.element.xpath("//w:sz/@w:val"))]) == 9


def test_no_last_page_is_nearly_empty():
    filler = paragraph(says("Dolgu.", "Filler."))
    # A page holds about thirty-four, so these would spill over by a few lines.
    endings = [pages_of(write(holding(*[filler] * n), "pdf"))[-1] for n in range(34, 41)]
    assert min(page.count("Filler.") for page in endings) >= 7


def test_a_comparison_of_many_columns_lies_on_its_side():
    (page,) = PdfReader(BytesIO(write(ARTICLE, "pdf"))).pages
    assert page.mediabox.width > page.mediabox.height


def test_no_heading_is_stranded():
    # Each section is a line longer than the last, so headings meet the foot of a page in many ways.
    filler = paragraph(says("Dolgu.", "Filler."))
    sections = tuple(
        Section(
            f"s{n}",
            both(f"Başlık{n}.", f"Title{n}."),
            (paragraph(says("İlk.", f"Opening{n}.")), *[filler] * n),
        )
        for n in range(30)
    )
    pages = pages_of(write(replace(BOOK, kind="article", sections=sections), "pdf"))
    assert len(pages) > 10
    assert all((f"Title{n}." in page) == (f"Opening{n}." in page) for page in pages for n in range(30))


def test_a_long_table_runs_on_under_its_header():
    pages = pages_of(write(holding(replace(VALUES, rows=VALUES.rows * 30)), "pdf"))[2:]
    assert len(pages) > 1 and all("Points" in page for page in pages)
    assert sum(page.count("Knight") for page in pages) == 30


@pytest.mark.parametrize(
    "block", [paragraph(says("Kâğıt 南 北", "Card")), CHINESE_SEATS], ids=["text", "picture"]
)
def test_a_character_that_the_fonts_lack_is_named(block, monkeypatch):
    monkeypatch.setattr(typeset, "_system_families", list)
    with pytest.raises(RuleError) as raised:
        write(holding(block), "pdf")
    assert [problem.code for problem in raised.value.problems] == ["pdf_missing_glyph"]
    assert "南 (U+5357), 北 (U+5317)" in str(raised.value)


def test_a_browser_is_not_told_to_install_a_font(monkeypatch):
    monkeypatch.setattr(typeset, "_system_families", list)
    monkeypatch.setattr("tarokk.writers.pdf.sys", SimpleNamespace(platform="emscripten"))
    with pytest.raises(RuleError, match=r"南.*download the web page") as raised:
        write(holding(paragraph(says("南", "Card"))), "pdf")
    assert "Install" not in str(raised.value)


def test_devanagari_is_never_set_in_the_maths_font(monkeypatch):
    monkeypatch.setattr(typeset, "_system_families", list)
    with pytest.raises(RuleError, match=r"U\+0924"):
        write(holding(paragraph(says("ताश", "Cards"))), "pdf")


def test_a_font_of_the_computers_is_used_for_letters_that_ours_lack(monkeypatch):
    # The built-in New Computer Modern stands in for the computer's font, and ours is one without Hebrew.
    monkeypatch.setattr(typeset, "_TEXT_FONTS", ("DejaVu Sans Mono",))
    monkeypatch.setattr(typeset, "_system_families", lambda: ["New Computer Modern"])
    assert typeset.system_fonts_for("Kâğıt") == []
    seats = SeatingPicture((Seat(both("דרום")), Seat(both("צפון"))), True, both("Masa"))
    page = PdfReader(BytesIO(write(holding(paragraph(says("קלף", "Card")), seats), "pdf"))).pages[-1]
    assert any(
        "NewCM10" in font["/BaseFont"]
        for font in map(page.pdf.get_object, page["/Resources"]["/Font"].values())
    )


def test_a_symbol_that_the_fonts_lack_gives_way_to_the_suits_initial():
    cards = CardRow((Face("zebras", "7", both("yedili"), symbol="🦓"),), both("Kâğıtlar"))
    assert "Z" in pages_of(write(holding(cards), "pdf"))[-1]


def test_words_contents_give_pages_that_it_will_bring_up_to_date():
    filler = paragraph(says("Dolgu.", "Filler."))
    sections = (Section("a", both("Bir"), (filler,) * 50), Section("b", both("İki"), (filler,)))
    file = word_file(replace(BOOK, sections=sections))
    fields = file.element.xpath("//w:fldSimple")
    assert ["".join(field.itertext(qn("w:t"))) for field in fields] == ["3", "3", "4", "4"]
    targets = {field.get(qn("w:instr")).split()[1] for field in fields}
    assert targets == set(file.element.xpath("//w:bookmarkStart/@w:name"))
    assert file.settings.element.xpath("w:updateFields/@w:val") == ["true"]


def test_word_gives_right_to_left_scripts_their_own_bold_italic_and_size():
    file = word_file(sheet(3))
    for part in (file.element, file.styles["Heading 2"].element, file.styles["Caption"].element):
        for name in ("b", "i", "sz"):
            latin, other = (part.xpath(f".//w:rPr/w:{tag}") for tag in (name, f"{name}Cs"))
            assert [each.get(qn("w:val")) for each in latin] == [each.get(qn("w:val")) for each in other]
    assert file.element.xpath("//w:bCs")


def test_word_lists_the_names_that_its_picture_cannot_show():
    assert "1 南 2 北" in text_of("docx", write(holding(CHINESE_SEATS), "docx"))


def test_word_has_real_headings_tagged_runs_and_described_pictures():
    file = word_file(BOOK)
    headings = [(p.style.name, p.text) for p in file.paragraphs if p.style.name.startswith("Heading")]
    assert headings[2:4] == [("Heading 1", "Oynanış\tPlay"), ("Heading 2", "Deli\tThe Fool")]
    tags = {run.text: run.xpath("w:rPr/w:lang/@w:val") for run in file.element.xpath("//w:r")}
    assert all(tags.values())
    assert (tags["Geriye 62 kâğıt kalır."], tags["That leaves 62 cards."]) == (["tr"], ["en"])
    descriptions = [picture.get("descr") for picture in file.element.iter(qn("wp:docPr"))]
    assert all(descriptions) and "K (sw) · K of swords" in descriptions
    assert set(file.element.xpath("//w:hyperlink/@w:anchor")) <= set(file.element.xpath("//@w:name"))
    assert "PAGE" in file.sections[0].footer._element.xml


def test_a_word_file_saved_again_belongs_to_its_user(tmp_path):
    word_file(holding()).save(tmp_path / "book.docx")
    assert not is_generated(tmp_path / "book.docx")


def test_a_word_longer_than_its_column_wraps():
    word = "0123456789" * 12
    data = write(holding(paragraph(says("Uzun.", word))), "pdf")
    lines = PdfReader(BytesIO(data)).pages[-1].extract_text().splitlines()
    assert word in "".join(lines).replace(" ", "")
    assert max(map(len, lines)) < 70
