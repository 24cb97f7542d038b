"""A language as one variant speaks it."""

from collections.abc import Sequence

from tarokk.book.document import Passage
from tarokk.loading.registry import plugin_file
from tarokk.loading.variant import Variant
from tarokk.text.language import Language, get_language
from tarokk.text.message import Sayable


def voice(variant: Variant, code: str) -> Language:
    """With the variant's own names, and the translations in its plugin folders."""
    plugins = [layer.path.parent for layer in variant.layers if plugin_file(layer.path.parent) == layer.path]
    language = get_language(code)
    return (language.with_catalogues(plugins) if plugins else language).renamed(variant.setup.renamings)


class Chorus:
    """Says one thing in each of a document's languages, and remembers what it said and the terms in it."""

    def __init__(self, languages: Sequence[Language]) -> None:
        self.languages = tuple(languages)
        self.said: list[Sayable] = []
        self.terms: set[str] = set()

    @classmethod
    def of(cls, variant: Variant, codes: Sequence[str]) -> "Chorus":
        return cls([voice(variant, code) for code in codes])

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(language.code for language in self.languages)

    def __call__(self, value: Sayable) -> Passage:
        passage = tuple(language.spans(value) for language in self.languages)
        self.said.append(value)
        self.terms.update(span.term for line in passage for span in line if span.term)
        return passage
