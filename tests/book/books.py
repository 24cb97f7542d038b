"""Shared by the rulebook's tests."""

from functools import cache

from tarokk.book.document import Bullets, CardRow, Glossary, Paragraph, SeatingPicture, Section, Table, plain
from tarokk.book.rulebook import rulebook
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant

SHIPPED = sorted(find_variants().shipped)
LANGUAGES = ("en", "tr")


def house_rule(text):
    return load_variant("club.yaml", text=text)


@cache
def shipped_book(id):
    return rulebook(load_variant(id), LANGUAGES)


def passages(blocks):
    """Every piece of text, in reading order."""
    for block in blocks:
        match block:
            case Section():
                yield block.title
                yield from passages(block.blocks)
            case Paragraph():
                yield from (sentence.text for sentence in block.sentences)
            case Bullets():
                yield from passages(block.items)
            case Table():
                yield from block.header
                yield from (cell for row in block.rows for cell in row.cells)
            case CardRow() | SeatingPicture():
                yield block.caption
            case Glossary():
                yield from (text for entry in block.entries for text in (entry.term, entry.meaning))


def column(document, code, *, only=None, without=()):
    """One language's text, of the sections chosen."""
    sections = [one for one in document.sections if one.id not in without and only in (None, one.id)]
    return "\n".join(plain(passage[document.languages.index(code)]) for passage in passages(sections))


def rules_in(variant, code, *, under=""):
    """The sentences of the rules alone, each with its scope; only those of one setting, if that is given."""
    language = voice(variant, code)
    rules = [rule for rule in statements(variant) if not under or rule.concerns(under)]
    return " ".join(language.say(rule.alone) for rule in rules)
