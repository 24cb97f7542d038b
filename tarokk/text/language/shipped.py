"""The catalogues that come with tarokk. A file is parsed when one of its messages is first needed."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property

from tarokk.files import shipped
from tarokk.text.language.po import trusted_wordings

ENGLISH = "en"


class _File:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def wordings(self) -> dict[str, str]:
        return trusted_wordings(self.text)

    def holds(self, id: str) -> bool:
        is_parsed = "wordings" in vars(self)
        return (is_parsed or f'"{id}"' in self.text) and id in self.wordings


class ShippedMessages(Mapping[str, str]):
    """Wordings by id. A fuzzy or empty entry is the empty string."""

    def __init__(self, code: str) -> None:
        paths = sorted((shipped("locales") / code).glob("*.po"))
        self._files = [_File(path.read_text(encoding="utf-8")) for path in paths]
        self._files_by_group: dict[str, list[_File]] = {}

    def __getitem__(self, id: str) -> str:
        for file in self._files_of(id.partition(".")[0]):
            if file.holds(id):
                return file.wordings[id]
        raise KeyError(id)

    def __iter__(self) -> Iterator[str]:
        return (id for file in self._files for id in file.wordings)

    def __len__(self) -> int:
        return sum(len(file.wordings) for file in self._files)

    def _files_of(self, group: str) -> list[_File]:
        if group not in self._files_by_group:
            self._files_by_group[group] = [file for file in self._files if f'msgid "{group}' in file.text]
        return self._files_by_group[group]


@cache
def shipped_messages(code: str) -> Mapping[str, str]:
    return ShippedMessages(code)


@cache
def shipped_codes() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in shipped("locales").glob("*/*.po")}))
