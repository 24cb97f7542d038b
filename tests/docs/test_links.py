import re
from urllib.parse import unquote

import pytest

from tests.docs.pages import PAGES, ROOT, name, prose


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- \u0307]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_relative_link_leads_somewhere(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    links = {*re.findall(r"\]\(([^)\s]+)", text), *re.findall(r'(?:src|href)="([^"]+)"', text)}
    broken = []
    for link in links - {link for link in links if re.match(r"\w+:", link)}:
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_every_page_for_authors_has_its_turkish_twin():
    english, turkish = (
        {page.name for page in (ROOT / folder).glob("*.md")} for folder in ("docs", "docs/tr")
    )
    assert english - {"python.md", "performance.md", "architecture.md"} == turkish
