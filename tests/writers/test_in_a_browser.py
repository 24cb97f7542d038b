import shutil
from io import BytesIO

import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from tarokk.writers import write
from tests.writers.sample import ARTICLE, BOOK, sheet

CHROMIUM = shutil.which("chromium")
pytestmark = [pytest.mark.chromium, pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")]


@pytest.fixture(scope="module")
def opened():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(java_script_enabled=False)

        def show(document, width=1280):
            page.set_viewport_size({"width": width, "height": 800})
            page.set_content(write(document, "html").decode())
            return page

        yield show


def test_languages_are_level_on_a_desk_and_stacked_on_a_phone(opened):
    def places(width):
        page = opened(BOOK, width)
        return [
            page.locator("#cards p", has_text=words).bounding_box() for words in ("Geriye", "That leaves")
        ]

    turkish, english = places(1280)
    assert turkish["y"] == english["y"] and turkish["x"] < english["x"]
    turkish, english = places(360)
    assert turkish["x"] == english["x"] and turkish["y"] < english["y"]


@pytest.mark.parametrize("document", [BOOK, ARTICLE], ids=["book", "article"])
def test_a_phone_need_not_scroll_sideways(opened, document):
    assert opened(document, 360).evaluate("document.documentElement.scrollWidth") == 360


def test_the_switch_works_without_scripts(opened):
    page = opened(BOOK)
    for choice, shown in (("English", (False, True)), ("Türkçe", (True, False)), ("Both", (True, True))):
        page.get_by_role("radio", name=choice).check()
        text = page.inner_text("main")
        assert ("Geriye" in text, "That leaves" in text) == shown


@pytest.mark.parametrize(("repeats", "pages"), [(1, 2), (3, 3)])
def test_a_sheet_prints_on_more_pages_rather_than_below_nine_points(opened, repeats, pages):
    page = opened(sheet(repeats))
    assert len(PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages) == pages
    page.emulate_media(media="print")
    sizes = page.eval_on_selector_all(
        ".leaf :is(p, td, th, .label)", "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) * 72 / 96 >= 9
