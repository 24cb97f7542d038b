"""Reads the text back out of each format, as a reader would see it."""

import re
from html.parser import HTMLParser
from io import BytesIO

from docx import Document
from docx.oxml.ns import qn
from markdown_it import MarkdownIt
from pypdf import PdfReader

_INLINE = {"a", "b", "em", "span", "strong", "sup"}
_FORUM_TAG = re.compile(r"\[/?(?:\*|\w+)(?:=[^\]]*)?\]")


def text_of(format, data):
    """All of the text on one line, with every run of white space as one space."""
    readers = {"html": _html, "md": _markdown, "pdf": _pdf, "docx": _docx, "bbcode": _bbcode}
    return " ".join(readers[format](data).split())


def pages_of(pdf):
    """Each page's text, with hyphenated words joined up."""
    pages = (page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    return [" ".join(re.sub(r"\s*\xad\s*|(?<=\w-)\n", "", page).split()) for page in pages]


class Page(HTMLParser):
    """An HTML page's visible `text`, and its `tags` as (name, attributes)."""

    def __init__(self, data):
        super().__init__()
        self.text, self.tags, self._hidden = "", [], False
        self.feed(data.decode("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.handle_endtag(tag)
        self._hidden = tag in ("style", "script", "title")

    def handle_endtag(self, tag):
        self._hidden = False
        self.text += "" if tag in _INLINE else " "

    def handle_data(self, data):
        self.text += "" if self._hidden else data


def _html(data):
    return Page(data).text


def _markdown(data):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return _html(reader.render(data.decode("utf-8")).encode("utf-8"))


def _pdf(data):
    return " ".join(pages_of(data))


def _docx(data):
    paragraphs = Document(BytesIO(data)).element.body.iter(qn("w:p"))
    return " ".join(paragraph.text for paragraph in paragraphs)


def _bbcode(data):
    return _FORUM_TAG.sub("", data.decode("utf-8")).replace("\u200b", "")
