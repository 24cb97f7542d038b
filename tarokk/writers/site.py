"""The index page of a static site of rulebooks."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from tarokk.book.document import Document, Passage
from tarokk.writers.html import page
from tarokk.writers.prepare import prepared
from tarokk.writers.seal import sealed
from tarokk.writers.words import on_one_line, say


def index_page(books: Sequence[tuple[str, Document]], headings: Mapping[str, Passage] | None = None) -> bytes:
    """Links each book by its address, in the order given, under any heading that the address has.

    The page takes the first book's languages.
    """
    shelves = groupby(books, lambda book: (headings or {}).get(book[0]))
    languages = books[0][1].languages if books else ("en",)
    return sealed(
        page(
            "index.html",
            shelves=[(heading, [(href, prepared(book)) for href, book in own]) for heading, own in shelves],
            title=on_one_line(say("index", languages)),
            languages=languages,
        )
    )
