"""The studio as people use it, in Chromium."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tarokk.cli.main import main
from tarokk.loading.variant import load_variant
from tests.studio.servers import REAL_SERVER
from tests.studio.steps import book, go_to, open_chapter, setting, shuffle_with, start_from, upload


@pytest.mark.parametrize("context", [{"locale": "tr-TR"}], indirect=True)
def test_the_whole_job_in_turkish_with_the_mouse_alone(page, folder):
    page.get_by_role("link", name="Değiştir: İtalyan Tarocchi").click()
    open_chapter(page, "Puanlama")
    page.get_by_role("button", name="Artır: Papazlar").click()
    expect(setting(page, "scoring.cards.kings")).to_contain_text("Önceki değer: 4,5")
    page.locator("[data-chapter=tricks] h2").click()
    page.locator("[name=overtrump]").click()
    for code, words in (
        ("tr", ["Papazlar artık 4,5 yerine 5", "en büyük kozu"]),
        ("en", ["5 points", "beat the highest"]),
    ):
        for phrase in words:
            expect(book(page).locator(f"#changes [lang={code}] td", has_text=phrase).first).to_be_visible()
        expect(book(page).locator(f"#play [lang={code}] .changed").first).to_be_visible()

    go_to(page, "Oyna")
    # The dealer puts two cards away, and then plays to the first trick.
    for count in (1, 2):
        page.locator(".hand .legal[aria-pressed=false]").first.click()
        expect(page.locator(".confirm")).to_contain_text(f"{count}/2")
    page.get_by_role("button", name="Bunları göm").click()
    expect(page.locator(".hand button")).to_have_count(15)
    page.locator(".hand .legal").first.click()
    expect(page.locator(".log .trick")).to_have_count(1)

    page.get_by_role("button", name="Kaydet").click()
    page.get_by_role("dialog").get_by_role("button", name="Kaydet").click()
    expect(page.locator(".saving")).to_have_text("bizim_usul_italyan_tarocchi.yaml dosyasına kaydedildi")
    page.get_by_role("button", name="İndir").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="PDF").click()

    assert download.value.suggested_filename == "bizim_usul_italyan_tarocchi.pdf"
    printed = " ".join(
        " ".join(leaf.extract_text() for leaf in PdfReader(download.value.path()).pages[:4]).split()
    )
    assert "Papazlar artık 4,5 yerine 5" in printed
    saved = folder / "bizim_usul_italyan_tarocchi.yaml"
    assert main(["check", str(saved)]) == 0
    setup = load_variant(saved).setup
    assert setup.tricks.must == ("follow", "trump", "overtrump")
    assert {value.key: value.points for value in setup.scoring.cards}["kings"] == 5
    assert len(saved.read_text(encoding="utf-8").splitlines()) <= 10


def test_text_forms_and_book_stay_in_step(page):
    start_from(page, "Italian Tarocchi")
    go_to(page, "Text")
    page.locator("textarea").fill("extends: italian\nmatch:\n  deals: 77  # a long night\n")
    sentence = book(page).locator("#match .l0 .fresh", has_text="77")
    sentence.click(position={"x": 4, "y": 8})
    deals = setting(page, "match.deals").get_by_role("textbox")
    expect(deals).to_be_focused()
    expect(deals).to_have_value("77")

    deals.fill("many")
    expect(setting(page, "match.deals").locator(".problem.error")).to_be_visible()
    expect(page.locator(".stale")).to_be_visible()
    expect(book(page).locator("#match")).to_contain_text("77")
    go_to(page, "Text")
    expect(page.locator(".lines > .error")).to_have_text("  deals: many  # a long night")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("textarea")).to_have_value(re.compile("deals: 77  # a long night"))
    expect(page.locator(".stale")).to_have_count(0)


def test_formulas_and_names_are_edited_in_turkish(page):
    upload(page, "extends: french\n")
    page.locator(".studio").get_by_role("button", name="Türkçe").click()
    open_chapter(page, "Puanlama")
    formula = setting(page, "scoring.lines.game.worth").get_by_role("textbox")
    expect(formula).to_have_value("(25 + fark) × kontrat değeri")
    formula.fill("2 × Kağıt puanı")
    expect(book(page).locator("#changes")).to_contain_text("twice the card points")
    formula.fill("(30 + Fark) × KONTRAT DEGERİ")
    setting(page, "scoring.lines.slam.worth").get_by_role("combobox").select_option(label="alınan el sayısı")
    open_chapter(page, "Adlar ve notlar")
    setting(page, "names").get_by_role("combobox").select_option(label="Papazlar")
    setting(page, "names.kings").locator("[lang=tr]").fill("Rua")
    expect(book(page).locator("#cards")).to_contain_text("Rua")
    expect(setting(page, "names.kings").locator("label").first).to_have_text("Papaz")
    go_to(page, "Metin")
    for line in ("worth: (30 + margin) * contract", "worth: 200 * tricks", "kings: {en: King, tr: Rua}"):
        expect(page.locator(".source textarea")).to_have_value(re.compile(re.escape(line)))


def test_no_english_key_reaches_a_turkish_form(page):
    upload(page, "extends: batak\n")
    page.locator(".studio").get_by_role("button", name="Türkçe").click()
    for chapter in ("Ellerin oynanışı", "Adlar ve notlar", "Örnekler"):
        open_chapter(page, chapter)
    setting(page, "examples.no_trick").get_by_role("button", name="Ayrıntılar").click()
    expect(setting(page, "examples.no_trick.facts.tricks").locator("label")).to_have_text("Eller")
    labels = " ".join(page.locator(".pane :is(label:not(.wording), th)").all_inner_texts())
    assert "Bekletilen kâğıtlar › 1. kısıtlama: Kozlar" in labels
    assert not re.search(r"breaking|beat|trump|trick|contract", labels)


def test_the_reader_is_led_to_the_very_setting(page):
    start_from(page, "French Tarot")
    book(page).locator("#scoring [data-settings]", has_text="Queen").first.click(position={"x": 4, "y": 8})
    expect(setting(page, "scoring.cards.queens").get_by_role("textbox")).to_be_focused()
    page.get_by_role("button", name="Add something").click()
    page.get_by_role("button", name="Use: Passing cards").click()
    expect(page.locator("[data-chapter=passing]")).to_be_focused()


@REAL_SERVER
def test_no_edit_is_lost_to_a_reload_or_a_restart(page, studio):
    start_from(page, "Italian Tarocchi")
    page.locator("[data-card='5S']").click()
    page.reload()
    expect(page.locator("[data-card='5S']")).to_have_attribute("aria-pressed", "true")
    studio.stop()
    page.locator("[data-card='5C']").click()
    expect(page.locator(".notice")).to_contain_text("not running")
    expect(page.locator(".saving")).to_contain_text("only in this browser")
    studio.start()
    page.reload()
    go_to(page, "Text")
    expect(page.locator("textarea")).to_have_value(re.compile(r"add: \[5S, 5C\]"))


def test_two_tabs_keep_in_step_and_one_sends_what_the_other_left(page, context):
    start_from(page, "Italian Tarocchi")
    open_chapter(page, "Scoring")
    kings = setting(page, "scoring.cards.kings").get_by_role("textbox")
    kings.fill("6")
    expect(page.locator(".saving")).to_contain_text("not saved")
    other = context.new_page()
    other.goto(page.url.replace("/rules", "/text"))
    text = other.locator(".source textarea")
    text.press("Control+End")
    text.press_sequentially("# ou")
    page.locator("[data-card='5S']").click()
    expect(text).to_have_value(re.compile("5S"))
    text.press_sequentially("rs")
    expect(text).to_have_value(re.compile("^# ours$", re.MULTILINE))
    page.get_by_role("button", name="Undo").click()
    expect(text).not_to_have_value(re.compile("5S"))
    expect(text).to_have_value(re.compile("kings: 6.*# ours", re.DOTALL))

    page.locator("[data-chapter=discard] h2").click()
    context.set_offline(True)
    for cards in ("Kings", "Cups"):
        setting(page, "discard.never").get_by_role("combobox").select_option(label=cards)
    kings.fill("7")
    text.fill(text.input_value().replace("kings: 6", "kings: 8"))
    page.close()
    context.set_offline(False)
    expect(text).to_have_value(re.compile(r"never: \[kings, cups\]"))
    expect(other.locator(".waiting")).to_contain_text("Waiting: 7")
    expect(other.locator(".notice")).to_have_count(0)
    other.get_by_role("button", name="Use the waiting change").click()
    expect(text).to_have_value(re.compile("kings: 7"))


def test_by_keyboard_at_phone_width(page):
    def tab_to(target):
        target.wait_for()
        for _ in range(80):
            if target.evaluate("node => node === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError("out of the keyboard's reach")

    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("link", name="Change: French Tarot").focus()
    page.keyboard.press("Enter")
    shuffle_with(page, "3")
    tab_to(page.locator("[data-card=KS]"))
    for key in ("End", "Space"):
        page.keyboard.press(key)
    expect(setting(page, "removed").locator(".chip")).to_have_count(1)
    expect(page.locator("[data-card='1S']")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(setting(page, "removed").locator(".chip")).to_have_count(0)

    for chapter in page.locator(".index button").all():
        chapter.press("Enter")
    for tab, content in (
        ("Rules", ".entries"),
        ("Text", "textarea"),
        ("Score", ".score"),
        ("Play", ".hand .legal, .choices button"),
    ):
        page.get_by_role("link", name=tab, exact=True).press("Enter")
        page.locator(content).first.wait_for()
        assert page.locator("html, .pane").evaluate_all(
            "all => all.map(one => one.scrollWidth - one.clientWidth)"
        ) == [0, 0]
    tab_to(page.locator(".choices button, .hand .legal").first)
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("South")


def test_on_a_phone_the_book_opens_at_what_changed(page):
    page.set_viewport_size({"width": 360, "height": 700})
    start_from(page, "Italian Tarocchi")
    open_chapter(page, "Scoring")
    page.get_by_role("button", name="More: Kings").click()
    changed = book(page).locator("#changes .fresh", has_text="5 points").first
    changed.wait_for(state="attached")
    go_to(page, "Book")
    expect(changed).to_be_in_viewport()


def test_an_authors_words_stay_words(page):
    words = "<img src=x onerror=alert(1)>"
    upload(page, f'extends: italian\nname: "{words}"\nnames: {{kings: "{words}"}}\n')
    expect(page.locator("h1")).to_have_text(words)
    open_chapter(page, "Scoring")
    expect(setting(page, "scoring.cards.kings")).to_contain_text(re.compile(re.escape(words), re.IGNORECASE))
    expect(book(page).locator("h1")).to_contain_text(words)
    assert [frame.locator("img[src=x]").count() for frame in page.frames] == [0, 0]


def test_an_illegal_card_a_real_deal_and_a_comparison(page):
    upload(page, "extends: italian\ndiscard: {never: [cups]}\n")
    shuffle_with(page, "3")
    go_to(page, "Play")
    page.locator(".hand .illegal").first.click()
    expect(page.locator(".prompt .problem")).to_contain_text("Cups")
    page.get_by_role("button", name="Go to this rule").click()
    expect(setting(page, "discard.never")).to_be_in_viewport()

    go_to(page, "Score")
    page.get_by_role("button", name="Score one deal").click()
    page.locator(".numbers input").fill("45")
    expect(page.locator(".scores dd")).to_have_text(["45", "38", "45", "38"])

    go_to(page, "Compare")
    page.get_by_label("Deals").select_option("100000")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("progress")).to_have_attribute("max", "100000")
    page.wait_for_function("() => document.querySelector('progress').value >= 100")
    page.get_by_role("button", name="Cancel").click()
    expect(page.frame_locator(".compare iframe").locator("figure svg").first).to_be_attached()
