"""The index page of a static site of rulebooks."""

from collections.abc import Sequence

from tarokk.book.document import Document
from tarokk.writers.html import page
from tarokk.writers.prepare import prepared
from tarokk.writers.seal import sealed
from tarokk.writers.words import on_one_line, say


def index_page(books: Sequence[tuple[str, Document]]) -> bytes:
    """Links each book by its address, in the order given. The page takes the first book's languages."""
    languages = books[0][1].languages if books else ("en",)
    return sealed(
        page(
            "index.html",
            books=[(href, prepared(book)) for href, book in books],
            title=on_one_line(say("index", languages)),
            languages=languages,
        )
    )
