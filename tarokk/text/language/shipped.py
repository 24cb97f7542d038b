"""The catalogues that come with tarokk. Only what is asked for is parsed, which keeps start-up short."""

from collections.abc import Iterator, Mapping
from functools import cache

from tarokk.files import shipped
from tarokk.text.language.po import trusted_wordings

ENGLISH = "en"
# Up to this many entries, parsing them one by one is quicker than parsing their file.
_FEW_ENTRIES = 30


class _File:
    def __init__(self, text: str) -> None:
        self.text = text
        self._few: dict[str, str] = {}
        self._all: dict[str, str] | None = None

    @property
    def wordings(self) -> dict[str, str]:
        if self._all is None:
            self._all = trusted_wordings(self.text)
        return self._all

    def find(self, id: str) -> str | None:
        if self._all is not None or len(self._few) >= _FEW_ENTRIES:
            return self.wordings.get(id)
        if id not in self._few and (place := self.text.find(f'\nmsgid "{id}"\n')) >= 0:
            start, end = self.text.rfind("\n\n", 0, place + 1), self.text.find("\n\n", place)
            self._few |= trusted_wordings(self.text[max(start, 0) : end if end > 0 else None])
        return self._few.get(id)


class ShippedMessages(Mapping[str, str]):
    """Wordings by id. A fuzzy or empty entry is the empty string."""

    def __init__(self, code: str) -> None:
        paths = sorted((shipped("locales") / code).glob("*.po"))
        self._files = [_File(path.read_text(encoding="utf-8")) for path in paths]
        self._files_by_group: dict[str, list[_File]] = {}

    def __getitem__(self, id: str) -> str:
        for file in self._files_of(id.partition(".")[0]):
            if (wording := file.find(id)) is not None:
                return wording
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
