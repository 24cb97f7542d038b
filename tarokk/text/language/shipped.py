"""The catalogues that come with tarokk. A file is parsed when one of its messages is first needed."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from tarokk.files import shipped

ENGLISH = "en"

_ID = re.compile(r'^msgid "(.+)"$', re.MULTILINE)


class ShippedMessages(Mapping[str, str]):
    """Wordings by id. A fuzzy or empty entry is the empty string."""

    def __init__(self, code: str) -> None:
        self._files = {
            id: path
            for path in sorted((shipped("locales") / code).glob("*.po"))
            for id in _ID.findall(path.read_text(encoding="utf-8"))
        }

    def __getitem__(self, id: str) -> str:
        return _read(self._files[id])[id]

    def __contains__(self, id: object) -> bool:
        return id in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


@cache
def shipped_messages(code: str) -> Mapping[str, str]:
    return ShippedMessages(code)


@cache
def shipped_codes() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in shipped("locales").glob("*/*.po")}))


@cache
def _read(path: Path) -> dict[str, str]:
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return {str(entry.id): "" if entry.fuzzy else str(entry.string) for entry in read_po(file)}
