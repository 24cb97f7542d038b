"""Work in progress. Every edit is on disk before it is answered, apart from the author's own file."""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, fields, replace
from pathlib import Path, PurePath

from tarokk.files import write_atomically
from tarokk.loading.registry import default_id
from tarokk.studio.folder import Folder, fingerprint, renamed
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.reading import read_bytes, read_text
from tarokk.text.problems import RuleError

DRAFTS = ".tarokk-drafts"
_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Draft:
    """`on_disk` is the fingerprint of `file` as it was opened or saved, and `saved` its text then.

    `last_good` is the latest text that loaded. `applied` names the latest edits, which a page that missed
    the answer sends again.
    """

    id: str
    file: str
    text: str
    saved: str = ""
    on_disk: str = ""
    last_good: str = ""
    revision: int = 0
    applied: str = ""

    @property
    def is_unsaved(self) -> bool:
        return not self.on_disk or self.text != self.saved


@dataclass(frozen=True)
class Drafts:
    folder: Folder

    def get(self, id: str) -> Draft:
        try:
            draft = Draft(**json.loads(self._path(id).read_text(encoding="utf-8")))
        except (OSError, ValueError, TypeError):
            raise RefusedError("no_draft", 404) from None
        if draft.id != id or list(map(type, astuple(draft))) != [entry.type for entry in fields(Draft)]:
            raise RefusedError("no_draft", 404)
        return draft

    def all(self) -> list[Draft]:
        """The latest first."""
        drafts = []
        for path in sorted(
            self.folder.inside(DRAFTS).glob("*.json"), key=lambda path: -path.lstat().st_mtime
        ):
            try:
                drafts.append(self.get(path.stem))
            except RefusedError:
                continue
        return drafts

    def keep(self, draft: Draft) -> Draft:
        write_atomically(self._path(draft.id), json.dumps(asdict(draft)))
        return draft

    def discard(self, id: str) -> None:
        self._path(id).unlink(missing_ok=True)

    def started(self, wish: str, text: str) -> Draft:
        """An earlier start that was never edited is taken up again, so that browsing leaves no litter."""
        drafts = self.all()
        file = self.folder.unused_name(wish, {draft.file for draft in drafts if draft.revision})
        same = (draft for draft in drafts if (draft.file, draft.text, draft.on_disk) == (file, text, ""))
        return next(same, Draft(secrets.token_hex(8), file, text))

    def uploaded(self, name: str, data: bytes) -> Draft:
        name = PurePath(name.replace("\\", "/")).name
        return self.started(default_id(Path(name.replace("\0", ""))), _text_of(data, name))

    def opened(self, file: str) -> Draft:
        """Unsaved edits to the file are taken up again."""
        earlier = next((draft for draft in self.all() if draft.file == file and draft.on_disk), None)
        if earlier and earlier.is_unsaved:
            return earlier
        return self.reloaded(earlier or Draft(secrets.token_hex(8), file, ""))

    def refreshed(self, draft: Draft) -> Draft:
        """A draft with nothing unsaved follows its file."""
        if not draft.is_unsaved:
            with suppress(RuleError):
                return (
                    draft
                    if fingerprint(self.folder.read(draft.file)) == draft.on_disk
                    else self.reloaded(draft)
                )
        return draft

    def reloaded(self, draft: Draft) -> Draft:
        data = self.folder.read(draft.file)
        if data is None:
            raise RefusedError("no_file", 404, file=draft.file)
        text = _text_of(data, draft.file)
        return replace(draft, text=text, saved=text, on_disk=fingerprint(data), revision=draft.revision + 1)

    def saved(self, draft: Draft, typed_name: str) -> Draft:
        """Replaces only the draft's own file, and only if nobody else has changed it."""
        file = renamed(draft.file, typed_name)
        path = self.folder.rule_file(file)
        if self.folder.is_taken(file):
            if file != draft.file or not draft.on_disk:
                raise RefusedError("name_taken", 409, file=file)
            if fingerprint(self.folder.read(file)) != draft.on_disk:
                raise RefusedError("changed_on_disk", 409, file=file)
        data = draft.text.encode("utf-8")
        write_atomically(path, data)
        return replace(draft, file=file, saved=draft.text, on_disk=fingerprint(data))

    def _path(self, id: str) -> Path:
        if not _ID.fullmatch(id):
            raise RefusedError("no_draft", 404)
        return self.folder.inside(f"{DRAFTS}/{id}.json")


def _text_of(data: bytes, name: str) -> str:
    """A file with mistakes opens, so that they can be mended; one that is not text does not."""
    reading = read_bytes(data, name)
    if reading.root is None and (not reading.text or reading.problems[0].code == "broken_encoding"):
        raise RuleError(reading.problems)
    return reading.text


def acceptable(text: str, name: str) -> str:
    """Typed text in its standard form, unless it is too large or no text at all."""
    reading = read_text(text, name)
    if reading.root is None and not reading.text:
        raise RuleError(reading.problems)
    return reading.text
