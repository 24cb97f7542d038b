"""The built site, as people use it."""

import json
import re
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from tarokk.web.links import packed
from tests.web.site import steps
from tests.web.site.steps import book, games, go_to, press, set_card_value

RULES = "extends: italian\nname: {en: Our Tarocchi, tr: Bizim Tarocchi}\n"
FORMATS = {"PDF": "pdf", "Web page": "html", "Word": "docx", "Markdown": "md", "BBCode": "txt"}
# In a script that runs first, this hides that many of the service worker's questions about a picture.
DEAF = """let missed = 0;
navigator.serviceWorker.addEventListener("message", (event) => {
  if (!event.data.address.endsWith("?missed") || missed >= %s) return;
  window.hasMissed = ++missed;
  window.port = event.ports[0];
  event.stopImmediatePropagation();
});"""
SHOW_PICTURE = """() => {
  window.picture = Object.assign(new Image(), { src: "cards/fool-.svg?missed" });
}"""


def command(folder, *arguments):
    run = [sys.executable, "-m", "tarokk", *arguments]
    return subprocess.run(run, cwd=folder, check=True, capture_output=True, encoding="utf-8").stdout


def all_work(page):
    steps.go_home(page)
    return steps.downloaded(page, lambda: press(page, "Download all my work"))


def test_after_one_visit_all_works_offline_and_gives_the_commands_files(page, host, open_browser, tmp_path):
    steps.upload(page, RULES)
    set_card_value(page, "kings", 7)
    expect(book(page)).to_contain_text("worth 7 points")
    steps.wait_for_offline_copy(page, host)
    address = page.url
    page.context.close()
    host.stop()

    page = open_browser()
    page.goto(address)
    expect(book(page)).to_contain_text("worth 7 points")
    set_card_value(page, "kings", 8)
    expect(book(page)).to_contain_text("worth 8 points")
    steps.save(page, "ours")
    books = {extension: steps.download_book(page, label) for label, extension in FORMATS.items()}
    go_to(page, "Play")
    page.wait_for_function("() => [...document.images].filter((card) => card.naturalWidth).length >= 10")
    page.goto(f"{host.address}#/games/hearts/book")
    expect(book(page)).to_contain_text("Queen of Spades", ignore_case=True)
    page.goto(f"{host.address}#/games/french/book")
    expect(book(page)).to_contain_text("French Tarot")
    steps.start_evening(page, ["North", "East", "South", "West"])
    steps.enter_deal(page, {"contract": "Garde", "declarer": "East", "bouts": "2"}, card_points=49)
    # Two bouts need 41, so the garde is worth (25 + 8) * 2 from each defender.
    expect(steps.totals(page)).to_have_text(["−66", "+198", "−66", "−66"])
    page.reload()
    expect(steps.totals(page)).to_have_text(["−66", "+198", "−66", "−66"])

    folder = tmp_path / "unpacked"
    ZipFile(BytesIO(all_work(page))).extractall(folder)
    (evening,) = folder.glob("french-*.yaml")
    assert "198" in command(folder, "score", "--evening", evening.name, "--totals")
    for extension, content in books.items():
        command(folder, "render", "ours.yaml", "--lang", "en,tr", "-o", f"book.{extension}")
        assert (folder / f"book.{extension}").read_bytes() == content, extension


def test_the_gallery_and_books_are_read_without_python_and_a_clubs_own_come_first(open_browser, host, site):
    host.withheld = steps.packed_at(site, "python")
    page = open_browser(locale="de-AT")
    page.goto(host.address)
    expect(page.get_by_role("heading", name="Wie spielt ihr?")).to_be_visible()
    expect(games(page).first).to_contain_text("Thursday Scarto")
    press(page, "English")
    page.get_by_role("link", name="Thursday Scarto", exact=True).click()
    expect(book(page)).to_contain_text("Thursday Scarto")
    expect(page.get_by_text("has not been downloaded yet").first).to_be_visible()

    host.withheld = steps.packed_at(site, "afterwards")
    press(page, "Try again")
    set_card_value(page, "kings", 9)
    expect(book(page)).to_contain_text("worth 9 points")
    press(page, "Download")
    press(page, re.compile("^PDF"))
    expect(page.get_by_text("has not been downloaded yet")).to_be_visible()


def test_a_comparison_holds_up_no_edit_and_can_be_cancelled(page):
    steps.upload(page, RULES)
    go_to(page, "Compare")
    page.get_by_label("Deals").select_option("100000")
    press(page, "Start")
    page.wait_for_function("() => document.querySelector('progress[max]')?.value > 0")
    go_to(page, "Rules")
    set_card_value(page, "kings", 7)
    expect(book(page)).to_contain_text("worth 7 points")
    go_to(page, "Compare")
    press(page, "Cancel")
    expect(page.frame_locator(".compare iframe").locator("body")).to_contain_text("Our Tarocchi")
    assert b"Our Tarocchi" in steps.downloaded(page, page.locator("a[download]").click)


def test_a_link_opens_in_a_fresh_profile_and_overwrites_nothing(page, host, open_browser):
    title = "<img src=x onerror=alert(1)> Tarocchi"
    rules = f'extends: italian\nname: "{title}"\nscoring: {{cards: {{kings: 7}}}}\n'
    steps.upload(page, rules)
    link = steps.share(page)
    assert len(link) < 250
    page.context.close()

    page = open_browser("another")
    page.goto(link)
    expect(book(page)).to_contain_text("worth 7 points")
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert [frame.locator("img[src=x]").count() for frame in page.frames] == [0, 0]
    assert steps.rules_text(page) == rules
    set_card_value(page, "kings", 8)
    expect(book(page)).to_contain_text("worth 8 points")
    steps.save(page, "club")

    page.goto(link)
    expect(book(page)).to_contain_text("worth 7 points")
    with ZipFile(BytesIO(all_work(page))) as work:
        assert work.read("club.yaml").decode() == rules.replace("7", "8")
    page.goto(link[:-9])
    expect(page.get_by_text("This link is damaged")).to_be_visible()
    page.goto(f"{host.address}#rules={packed('large.yaml', RULES + '#' * 2_000_000)}")
    expect(page.get_by_text("That is too large")).to_be_visible()


def test_two_tabs_that_edit_at_once_lose_nothing(page):
    steps.upload(page, RULES)
    other = page.context.new_page()
    other.goto(page.url)
    book(other).wait_for()
    for rank in range(2, 6):
        set_card_value(page, f"T{rank}", rank)
        set_card_value(other, f"T{rank + 10}", rank + 10)
    for tab in (page, other):
        tab.evaluate("async () => (await import('./static/edits.js')).settled()")
    other.close()
    page.reload()
    book(page).wait_for()
    kept = dict(re.findall(r"T(\d+): (\d+)", steps.rules_text(page)))
    assert kept == {str(rank): str(rank) for rank in (*range(2, 6), *range(12, 16))}


def test_a_picture_comes_though_the_page_was_not_yet_listening_when_it_was_asked_for(page):
    games(page).first.wait_for()
    page.add_init_script(DEAF % 1)
    page.reload()
    games(page).first.wait_for()
    page.evaluate(SHOW_PICTURE)
    page.wait_for_function("() => window.picture.complete")
    assert page.evaluate("[window.hasMissed, window.picture.naturalWidth > 0]") == [1, True]


def close_a_tab_that_owes_an_answer(context, host):
    tab = context.new_page()
    tab.add_init_script(DEAF % "Infinity")
    tab.goto(host.address)
    games(tab).first.wait_for()
    tab.evaluate(SHOW_PICTURE)
    tab.wait_for_function("() => window.hasMissed")
    tab.evaluate("window.port.postMessage('heard')")
    tab.close()


def test_a_new_version_takes_over_only_when_whole_and_keeps_the_work(page, host, site, next_site):
    steps.upload(page, "extends: thursday\nscoring: {cards: {kings: 7}}\n")
    steps.wait_for_offline_copy(page, host)
    close_a_tab_that_owes_an_answer(page.context, host)
    look = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (registration.installing) await new Promise((next) => setTimeout(next, 100));
      return Boolean(registration.waiting);
    }"""
    host.folder, host.withheld = next_site, steps.packed_at(next_site, "python")
    assert not page.evaluate(look)
    host.withheld, host.asked = set(), []
    assert page.evaluate(look)
    assert not set(host.asked) & steps.packed_at(site, "afterwards")
    expect(book(page)).to_contain_text("Thursday Scarto")

    host.stop()
    press(page, "Update")
    expect(book(page)).to_contain_text("Friday Scarto")
    expect(book(page)).to_contain_text("worth 7 points")
    kept = page.evaluate("""async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").at(-1));
    }""")
    listed = steps.edition(next_site).values()
    assert set(kept) == {file["packed"] for file in listed if file["stage"] != "on demand"}


def test_full_storage_is_told_and_the_edit_is_kept_once_there_is_room(page, host, open_browser):
    steps.upload(page, RULES)
    address = page.url
    # A running browser goes on with the room that it last found.
    page.context.close()
    page = open_browser()
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    page.goto(address)
    book(page).wait_for()
    set_card_value(page, "kings", 7)
    expect(page.get_by_text("storage is full")).to_be_visible()
    with ZipFile(BytesIO(all_work(page))) as work:
        assert work.read("unsaved/club.yaml").decode() == RULES
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    expect(page.get_by_text("storage is full")).to_be_hidden()
    page.goto(address)
    expect(book(page)).to_contain_text("worth 7 points")


def test_refused_storage_is_told_in_each_language(open_browser, host, tmp_path):
    (tmp_path / "strict" / "Default").mkdir(parents=True)
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "strict" / "Default" / "Preferences").write_text(json.dumps(block_site_data))
    page = open_browser("strict")
    page.goto(host.address)
    expect(page.get_by_role("alert")).to_contain_text("Allow cookies and site data")
    expect(page.get_by_role("alert")).to_contain_text("site verilerine izin verin")


def test_the_site_can_go_on_a_home_screen(page):
    games(page).first.wait_for()
    assert page.context.new_cdp_session(page).send("Page.getInstallabilityErrors") == {
        "installabilityErrors": []
    }
