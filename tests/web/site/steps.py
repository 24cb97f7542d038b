"""Things that a person does on the site. All that these tests know of the studio's markup is here."""

import json
import re
from pathlib import Path


def wait_for_offline_copy(page, host):
    page.locator("html[data-offline-copy=unreachable]").wait_for()
    host.withheld = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator("html[data-offline-copy=kept]").wait_for()


def games(page):
    return page.locator(".games .game")


def book(page):
    return page.frame_locator(".book iframe").locator("main")


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def go_to(page, tab):
    page.locator("nav").get_by_role("link", name=tab, exact=True).click()


def go_home(page):
    page.evaluate("location.hash = '#/'")
    games(page).first.wait_for()


def upload(page, text):
    file = {"name": "club.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Upload a file").set_input_files(file)
    book(page).wait_for()


def set_card_value(page, cards, value):
    """As the form does it."""
    page.evaluate(
        "async (change) => (await import('./static/edits.js')).edit('set', change)",
        {"path": ["scoring", "cards", cards], "value": str(value)},
    )


def rules_text(page):
    return page.evaluate("async () => (await import('./static/state.js')).state.draft.text")


def start_evening(page, names):
    go_to(page, "Score")
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Player {seat}").fill(name)
    page.keyboard.press("Enter")


def enter_deal(page, choices, card_points):
    for fact, label in choices.items():
        page.locator(f"[data-fact={fact}]").get_by_role("button", name=label, exact=True).click()
    page.locator("[data-fact=card_points] input").fill(str(card_points))
    press(page, "Write it down")


def totals(page):
    return page.locator(".totals dd")


def downloaded(page, action):
    with page.expect_download() as download:
        action()
    return Path(download.value.path()).read_bytes()


def download_book(page, format):
    press(page, "Download")
    return downloaded(page, lambda: press(page, re.compile(f"^{format}")))


def save(page, name):
    press(page, "Save")
    page.get_by_label("File name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("dialog").wait_for(state="detached")


def share(page):
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return link


def edition(site):
    """The service worker's list of the site's files."""
    first_line = (site / "service-worker.js").read_text(encoding="utf-8").partition("\n")[0]
    return json.loads(first_line.removeprefix("const EDITION = ").removesuffix(";"))["files"]


def packed(site, path):
    return f"packed/{edition(site)[path]['packed']}"


def packed_at(site, stage):
    return {f"packed/{file['packed']}" for file in edition(site).values() if file["stage"] == stage}
