"""The studio's answers that are the same for everyone, made now so that nobody waits for Python."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from tarokk.text.language import available_languages
from tarokk.web.serving import Studio
from web.edition import Edition, Stage
from web.tools import BuildError

_PICTURE = re.compile(r'"(cards/[^"]+)"')
_HEADERS_KEPT = ("Content-Type", "Content-Security-Policy")


@dataclass
class _Asker:
    studio: Studio
    edition: Edition
    listing: dict[str, dict[str, Any]] = field(default_factory=dict)

    def get(self, address: str) -> Any:
        response = self.studio.client.get(f"/{address}")
        if response.status_code != 200:
            raise BuildError(f"{address}: {response.status} {response.text}")
        return response

    def keep(self, stage: Stage, path: str, **query: str | int) -> Any:
        address = f"{path}?{urlencode(sorted(query.items()))}"
        response, file = self.get(address), f"ahead/{len(self.listing)}"
        self.edition.add(stage, {file: response.data})
        headers = [(name, value) for name, value in response.headers if name in _HEADERS_KEPT]
        self.listing[address] = {"file": file, "headers": headers}
        return response


def add_answers(edition: Edition, empty_folder: Path, page: bytes) -> None:
    """A book is made for its game's usual table, and is fetched only if someone opens it."""
    asker = _Asker(Studio(empty_folder), edition)
    asker.keep("page", "api/languages")
    pictures = set(_PICTURE.findall(page.decode()))
    for code in available_languages():
        asker.keep("page", "api/interface", lang=code)
        gallery = asker.keep("page", "api/gallery", lang=code)
        pictures.update(_PICTURE.findall(gallery.text))
    # Game by game, since the studio remembers only the last few that it has read.
    for game in gallery.json["variants"]:
        pictures.update(_add_game(asker, game["id"]))
    # The cards are many, small and alike, so they travel in one file.
    drawn = {address: asker.get(address).text for address in sorted(pictures)}
    edition.add("page", {"web/ahead.json": json.dumps({"answers": asker.listing, "cards": drawn}).encode()})


def _add_game(asker: _Asker, id: str) -> set[str]:
    """Gives the pictures that the game needs."""
    path, pictures = "api/games/" + quote(id, safe="!'()*"), set[str]()
    for code in available_languages():
        shown = asker.keep("on demand", path, lang=code)
        pictures.update(_PICTURE.findall(shown.text))
        table = {"players": shown.json["players"]} if shown.json["players"] else {}
        asker.keep("on demand", f"{path}/book", lang=code, **table)
    return pictures
