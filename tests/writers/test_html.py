import re
from dataclasses import replace

import pytest

from tarokk.writers import is_generated, write
from tarokk.writers.site import index_page
from tests.writers.extract import Page
from tests.writers.sample import BOOK, PLAY, only, sheet

PAGE = write(BOOK, "html")


def values(page, attribute):
    return [attributes[attribute] for _, attributes in Page(page).tags if attribute in attributes]


@pytest.mark.parametrize("page", [PAGE, write(sheet(), "html")], ids=["book", "sheet"])
def test_the_page_refers_to_nothing_outside_itself(page):
    ids = values(page, "id")
    assert len(ids) == len(set(ids))
    assert set(values(page, "href")) <= {f"#{id}" for id in ids}
    assert not re.search(rb"https?:|url\(|@import|<script|<link|\bsrc=", page)


def test_a_card_is_drawn_once_however_often_it_is_shown():
    twice = write(replace(BOOK, sections=BOOK.sections * 2), "html")
    assert twice.count(b"<symbol") == PAGE.count(b"<symbol")
    assert twice.count(b"<use") > PAGE.count(b"<use")


def test_a_term_links_once_in_each_section_and_language():
    links = values(PAGE, "href")
    assert (links.count("#term-trump"), links.count("#term-trick")) == (4, 2)


def test_a_term_without_an_entry_does_not_link():
    assert "#term-suit" not in values(PAGE, "href")
    assert values(write(replace(BOOK, sections=(PLAY,)), "html"), "class").count("term") == 0


def test_sentences_rows_and_figures_name_their_settings():
    found = {(tag, attributes.get("data-settings")) for tag, attributes in Page(PAGE).tags}
    assert {("span", "teams players"), ("tr", "values.K"), ("figure", "ranking.trumps")} <= found


def test_text_is_tagged_with_the_language_it_is_really_in():
    text = PAGE.decode()
    assert re.search(r'<p [^>]*lang="tr"[^>]*><span[^>]*>Dört kişi', text)
    assert re.search(r'<p [^>]*lang="en"[^>]*><span[^>]*>Four play', text)
    assert re.search(r'<span class="fallback" lang="en"[^>]*>Keep score', text)


def test_only_two_languages_need_a_switch():
    assert values(PAGE, "name").count("show") == 3
    assert "show" not in values(write(only(BOOK, 1), "html"), "name")


def test_the_index_links_every_book(tmp_path):
    page = index_page([("italian.html", BOOK), ('a"&b.html', only(BOOK, 1))])
    assert [href for href in values(page, "href") if href[0] != "#"] == ["italian.html", 'a"&b.html']
    assert "İtalyan Tarokkisi" in Page(page).text
    (tmp_path / "index.html").write_bytes(page)
    assert is_generated(tmp_path / "index.html")


def test_a_users_own_language_may_run_from_right_to_left(tmp_path, monkeypatch):
    (tmp_path / "he.po").write_text('msgid "writers.contents"\nmsgstr "תוכן"\n', encoding="utf-8")
    monkeypatch.setenv("TAROKK_LOCALES", str(tmp_path))
    text = write(replace(BOOK, languages=("he", "en")), "html").decode()
    assert '<html lang="he" dir="rtl">' in text
    assert 'lang="he" dir="rtl">תוכן' in text
    assert re.search(r'<p [^>]*lang="en" dir="ltr"><span[^>]*>Four play', text)
