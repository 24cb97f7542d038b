"""The manual's pages, and the fenced blocks in them."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
_FENCED = re.compile(r"^( *)(`{3,})(\w*)\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)


def name(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    """(kind, content) for each fenced block."""
    return [(found[3], dedent(found[4])) for found in _FENCED.finditer(page.read_text(encoding="utf-8"))]


def prose(page):
    return _FENCED.sub("", page.read_text(encoding="utf-8"))
