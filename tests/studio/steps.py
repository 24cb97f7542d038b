"""Things that a person does on the studio's page."""

import json
import os

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = int(os.environ.get("STUDIO_PATIENCE_MS", "120000"))


def setting(page, dotted):
    return page.locator(f'[data-setting="{dotted}"]')


def book(page):
    return page.frame_locator(".book iframe")


def go_to(page, tab):
    page.get_by_role("link", name=tab, exact=True).first.click()


def open_chapter(page, name):
    page.locator(".index").get_by_role("button", name=name, exact=True).click()


def upload(page, text):
    page.set_input_files(
        "[type=file]", {"name": "club.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    )


def start_from(page, game):
    """Waits for the first book, with which a change is compared."""
    page.get_by_role("link", name=f"Change: {game}").click()
    book(page).locator("[data-settings][tabindex]").first.wait_for(state="attached")


def shuffle_with(page, seed):
    """Some deals are thrown in unplayed, and some hands hold no barred card."""
    page.locator(".studio").wait_for()
    deal = json.dumps({"seed": seed, "bots": "heuristic"})
    _, first, second, *_ = f"{page.url.partition('#')[2]}/".split("/")
    path = f"games/{second}" if first == "games" else f"drafts/{first}"
    page.evaluate("([key, deal]) => sessionStorage.setItem(key, deal)", [f"match.{path}", deal])
