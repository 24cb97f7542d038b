"""What the web site downloads, how soon it answers, and its time for an edit beside the local studio's.

make web && python -m benchmarks.web

Both studios run in the same Chromium, and take their edits in turn. An edit is timed on the clock, from the
page's call to the new words standing in the book, and every edit is a new value.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from sys import executable
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.studio import GAMES

SITE = Path(__file__).resolve().parents[1] / "build" / "web"
EDITS = 9
# Long enough for the checks that follow an edit to have ended.
BETWEEN_EDITS_MS = 2000
EDIT = """async (value) => {
  const { edit } = await import("./static/edits.js");
  const shown = () => document.querySelector(".book iframe").contentDocument.body.textContent;
  const start = performance.now();
  edit("set", { path: ["scoring", "cards", "kings"], value: String(value) });
  while (!shown().includes(`worth ${value} points`)) await new Promise((next) => setTimeout(next, 10));
  return (performance.now() - start) / 1000;
}"""
sent: list[int] = []


class CountingHandler(SimpleHTTPRequestHandler):
    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            sent.append(int(value))
        super().send_header(keyword, value)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def static_host() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(CountingHandler, directory=SITE.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SITE.name}/"
        server.shutdown()


@contextmanager
def local_studio() -> Iterator[str]:
    command = [executable, "-m", "tarokk", "serve", "--no-browser", "--port", "0", "--lang", "en"]
    with TemporaryDirectory() as folder, Popen(command, cwd=folder, stdout=PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def open_game(page: Page, address: str, game: str) -> None:
    page.goto(f"{address}#/games/{game}/rules")
    page.wait_for_timeout(BETWEEN_EDITS_MS)
    page.frame_locator(".book iframe").locator("main").wait_for()


def visit(page: Page, address: str, name: str) -> None:
    start = perf_counter()

    def note(event: str) -> None:
        print(f"{name + ': ' + event:38} {perf_counter() - start:5.1f} s {sum(sent) / 1e6:6.1f} MB")

    sent.clear()
    page.goto(address)
    page.locator(".game").first.wait_for()
    note("gallery")
    page.evaluate("location.hash = '#/games/italian/book'")
    page.frame_locator(".book iframe").locator("main").wait_for()
    note("a game's book")
    # What is left is fetched a moment later, and must not be counted.
    page.locator(".starting progress:not([value])").wait_for()
    before_an_edit = sum(sent)
    page.locator("html[data-python=ready]").wait_for()
    print(f"{name + ': ready to edit':38} {perf_counter() - start:5.1f} s {before_an_edit / 1e6:6.1f} MB")
    page.locator("html[data-offline-copy=kept]").wait_for()
    note("ready to work offline")


def main() -> None:
    with static_host() as site, local_studio() as local, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(locale="en-GB", viewport={"width": 1366, "height": 800})
        pages = {site: context.new_page(), local: context.new_page()}
        visit(pages[site], site, "first visit")
        pages[site].goto("about:blank")
        visit(pages[site], site, "next visit")
        print(f"\n{'':10} {'site':>8} {'local':>8} {'ratio':>6}")
        for game in GAMES:
            times: dict[str, list[float]] = {site: [], local: []}
            for address, page in pages.items():
                open_game(page, address, game)
            for value in range(6, 6 + EDITS):
                for address, page in pages.items():
                    times[address].append(page.evaluate(EDIT, value))
                    page.wait_for_timeout(BETWEEN_EDITS_MS)
            here, there = median(times[site]), median(times[local])
            print(f"{game:10} {here:6.2f} s {there:6.2f} s {here / there:6.1f}")


if __name__ == "__main__":
    main()
