import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from tarokk.book.document import (
    Bullets,
    CardRow,
    Document,
    Face,
    Glossary,
    GlossaryEntry,
    Paragraph,
    Row,
    Seat,
    SeatingPicture,
    Section,
    Sentence,
    Table,
    plain,
)
from tarokk.text.message import Span
from tarokk.writers import FORMATS, format_of, is_generated, write
from tarokk.writers.prepare import walk
from tests.writers.extract import text_of
from tests.writers.sample import ARTICLE, BOOK, DUTIES, both, only, sheet

every_format = pytest.mark.parametrize("format", FORMATS)
RULES = ((Span("Rules"),),)
DOCUMENTS = {"book": BOOK, "turkish": only(BOOK, 0), "sheet": sheet(), "article": ARTICLE}


@cache
def written(name, format):
    return write(DOCUMENTS[name], format)


def passages(document):
    yield from (document.title, document.subtitle, document.colophon)
    for block in walk(document.sections):
        match block:
            case Section():
                yield block.title
            case Paragraph():
                yield from (sentence.text for sentence in block.sentences)
            case Bullets():
                yield from (sentence.text for item in block.items for sentence in item.sentences)
            case Table():
                yield from (*block.header, *(cell for row in block.rows for cell in row.cells))
            case CardRow():
                yield from (block.caption, *(face.label for face in block.faces if face.label))
            case SeatingPicture():
                yield block.caption
            case Glossary():
                yield from (part for entry in block.entries for part in (entry.term, entry.meaning))


def one_section(*blocks, title=RULES):
    return Document(("en",), title, title, (Section("rules", title, blocks),), title)


@every_format
@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_sentence_is_there(name, format):
    text = text_of(format, written(name, format))
    lines = [plain(line) for passage in passages(DOCUMENTS[name]) for line in passage]
    assert [line for line in lines if line not in text] == []


@every_format
def test_turkish_letters_survive(format):
    text = text_of(format, written("turkish", format))
    assert all(word in text for word in ("Değnek", "Eşler", "İtalyan", "Kılıç", "Kâğıtlar", "Şövalye"))
    assert not any(word in text for word in ("Contents", "Example", "dealer", "Players"))


@every_format
@pytest.mark.parametrize(
    "words",
    [
        "<script>alert(1)</script>",
        '#panic("x") $a$ @b // c',
        "[/b] [url=x]y[/url] [*]",
        "{x} {{ 1 }} {% y %}",
        "a | b \\| c",
        "* a *b* _c_ `d` ~~e~~",
        "1. &amp; -- [a](b) #",
        "- x!",
    ],
)
def test_anybodys_text_appears_literally_everywhere(words, format):
    def at(place, **style):
        return ((Span(f"{words} {place}", **style),),)

    def sentence(place, **style):
        return Paragraph((Sentence(at(place, **style), (words,)),))

    document = one_section(
        sentence("plain"),
        sentence("bold", strong=True),
        sentence("link", term=words),
        Bullets((sentence("item"),)),
        Table((at("head"), at("head")), (Row((at("cell"), at("cell"))),)),
        CardRow((Face("cups", words, at("name"), ((Span("label"),),)),), at("caption")),
        SeatingPicture((Seat(at("seat")), Seat(at("seat"))), True, at("seating")),
        Glossary((GlossaryEntry(words, at("term"), at("meaning")),)),
        title=at("title"),
    )
    text = text_of(format, write(document, format))
    places = "title plain bold link item head cell caption seating term meaning"
    assert [place for place in places.split() if f"{words} {place}" not in text] == []


@every_format
def test_a_tag_split_between_spans_stays_text(format):
    spans = (Span("a ["), Span("/b] <"), Span("i>", strong=True), Span("z\x00\nend"))
    text = text_of(format, write(one_section(Paragraph((Sentence((spans,)),))), format))
    assert "a [/b] <i>z end" in text


@every_format
def test_signs_have_legends_only_when_used(format):
    legends = ("▲ A house rule", "† This edition's choice", "° Not yet translated")
    text = text_of(format, written("book", format))
    assert all(part in text for part in (*legends, "by lot.†", "▲ You must beat", "on paper.°"))
    own_dagger = one_section(Paragraph((Sentence(((Span("†"),),)),)))
    text = text_of(format, write(own_dagger, format))
    assert not any(legend in text for legend in legends)


@every_format
@pytest.mark.parametrize("kind", ["book", "sheet", "article"])
def test_empty_parts_are_no_trouble(kind, format):
    word = ((Span("Last"),),)
    empties = (Paragraph(()), Bullets(()), Table((), ()), Table((word,), ()), CardRow((), word), Glossary(()))
    ragged = Table((), (Row((word,)), Row((word, word))))
    document = replace(one_section(*empties, ragged, title=((),)), kind=kind)
    assert text_of(format, write(document, format)).count("Last") == 5


@every_format
def test_only_books_have_contents(format):
    assert "İçindekiler" not in text_of(format, written("article", format))
    assert "İçindekiler" not in text_of(format, written("sheet", format))
    assert ("İçindekiler" in text_of(format, written("book", format))) == (format != "bbcode")


def test_another_process_writes_the_same_bytes(tmp_path):
    script = (
        "import sys, pathlib; from tarokk.writers import *; from tests.writers.sample import BOOK\n"
        "for format in FORMATS: pathlib.Path(sys.argv[1], format).write_bytes(write(BOOK, format))"
    )
    elsewhere = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TZ": "JST-9", "PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True, env=elsewhere)
    assert [format for format in FORMATS if (tmp_path / format).read_bytes() != written("book", format)] == []


@every_format
def test_output_is_ours_until_somebody_changes_it(format, tmp_path):
    path, data = tmp_path / "book", written("book", format)
    path.write_bytes(data)
    assert is_generated(path)
    for edited in (data + b"My note\n", b"My note\n" + data, data[:50] + data[51:]):
        path.write_bytes(edited)
        assert not is_generated(path)


def test_line_endings_are_not_an_edit(tmp_path):
    (tmp_path / "book.md").write_bytes(written("book", "md").replace(b"\n", b"\r\n"))
    assert is_generated(tmp_path / "book.md")


def test_other_paths_are_not_ours(tmp_path):
    (tmp_path / "notes.md").write_text("Made with tarokk:0123456789ab\n", encoding="utf-8")
    assert not any(map(is_generated, (tmp_path / "notes.md", tmp_path / "missing", tmp_path)))


def test_the_extension_names_the_format():
    names = ("a.html", "a.MD", "a.b.pdf", "a.docx", "a.txt", "a.bbcode", "a.yaml", "pdf")
    assert list(map(format_of, names)) == ["html", "md", "pdf", "docx", "bbcode", "bbcode", None, None]


def test_bbcode_keeps_to_the_tags_that_both_forums_have():
    tags = {tag.partition("]")[0] for tag in written("book", "bbcode").decode().split("[/")[1:]}
    assert tags <= {"b", "i", "u", "list", "quote", "color"}


@pytest.mark.parametrize("format", ["md", "bbcode"])
def test_pictures_become_words(format):
    text = text_of(format, written("book", format))
    assert "West: 1 of cups (wins the trick)" in text
    assert "Counter-clockwise: South (team A) → East (team B)" in text


@pytest.mark.parametrize("limit", [700, 2000])
def test_bbcode_is_split_into_whole_posts(limit):
    long_list = Section("list", both("Liste", "List"), (Bullets(DUTIES.items * 20),))
    book = replace(BOOK, sections=(*BOOK.sections, long_list))
    _, *posts = re.split(
        r"\n*={12} İleti \d+/\d+ · Post \d+ of \d+ ={12}\n+",
        write(book, "bbcode", post_length=limit).decode(),
    )
    assert len(posts) > 3
    for post in posts:
        assert len(post.replace("\n", "\r\n").strip()) <= limit
        assert all(post.count(f"[{tag}]") == post.count(f"[/{tag}]") for tag in ("b", "i", "list", "quote"))
        assert not post.endswith("[/u][/b]")
    whole = write(book, "bbcode").decode()
    assert "".join(posts).count("You must follow suit") == whole.count("You must follow suit") == 21


def test_a_section_that_fits_a_post_is_not_split():
    posts = write(BOOK, "bbcode", post_length=2000).decode().split("=" * 12)
    assert [post for post in posts if "Scoring[/u]" in post] == [
        post for post in posts if "Keep score" in post
    ]
