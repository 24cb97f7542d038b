"""Turns a `Document` into a file. Each format's writer, and its library, is imported on first use."""

from dataclasses import dataclass
from importlib import import_module
from os import PathLike
from pathlib import PurePath

from tarokk.book.document import Document
from tarokk.writers.paper import PAPERS, Paper
from tarokk.writers.seal import is_generated, sealed

__all__ = ["FORMATS", "PAPERS", "Format", "Paper", "format_of", "is_generated", "write"]


@dataclass(frozen=True)
class Format:
    """The first of `extensions` is the usual one."""

    extensions: tuple[str, ...]
    media_type: str
    module: str

    @property
    def extension(self) -> str:
        return self.extensions[0]


FORMATS: dict[str, Format] = {
    "html": Format((".html", ".htm"), "text/html", "html"),
    "md": Format((".md", ".markdown"), "text/markdown", "markdown"),
    "pdf": Format((".pdf",), "application/pdf", "pdf"),
    "docx": Format(
        (".docx",), "application/vnd.openxmlformats-officedocument.wordprocessingml.document", "word"
    ),
    "bbcode": Format((".txt", ".bbcode"), "text/plain", "bbcode"),
}


def format_of(path: str | PathLike[str]) -> str | None:
    suffix = PurePath(path).suffix.lower()
    return next((name for name, format in FORMATS.items() if suffix in format.extensions), None)


def write(document: Document, format: str, *, paper: Paper = "a4", post_length: int | None = None) -> bytes:
    """The same arguments give the same bytes; text formats are UTF-8.

    `post_length` splits BBCode into posts of that many characters at most.
    Raises `RuleError` if a PDF's fonts lack one of the document's characters.
    """
    writer = import_module(f"{__name__}.{FORMATS[format].module}")
    if format == "bbcode" and post_length:
        return sealed(writer.render_posts(document, post_length))
    return sealed(writer.render(document, paper))
