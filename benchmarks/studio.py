"""How long the studio takes from an edit to the updated bilingual book.

python -m benchmarks.studio

It makes the page's two requests with no browser. Drawing the book, and the pause that the page leaves
after a keystroke, come on top. Every edit is a new value, so no answer is remembered from an earlier one.
"""

import gc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from tarokk.studio.app import create_app
from tarokk.studio.server import COLLECTION_THRESHOLD

EDITS = 15
GAMES = ("italian", "french", "hungarian")


def timed_edits(game: str, folder: Path) -> Iterator[tuple[float, float]]:
    """Processor time and time on the clock, for each change of the kings' value."""
    client = create_app(folder).test_client()
    draft = "/api/drafts/" + client.post("/api/drafts", json={"variant": game}).get_json()["id"]
    client.get(f"{draft}/book")
    for value in range(6, 6 + EDITS):
        change = {"action": "set", "path": ["scoring", "cards", "kings"], "value": str(value)}
        change |= {"author": "benchmark", "revision": value - 6}
        processor, clock = process_time(), perf_counter()
        client.post(f"{draft}/edits", json=change)
        book = client.get(f"{draft}/book").text
        yield process_time() - processor, perf_counter() - clock
        assert f"worth {value} points" in book


def main() -> None:
    gc.set_threshold(COLLECTION_THRESHOLD)
    print(f"{'':10} {'processor':>9} {'slowest':>9} {'clock':>9}")
    for game in GAMES:
        with TemporaryDirectory() as folder:
            processor, clock = zip(*timed_edits(game, Path(folder)), strict=True)
        print(f"{game:10} {median(processor):7.2f} s {max(processor):7.2f} s {median(clock):7.2f} s")


if __name__ == "__main__":
    main()
