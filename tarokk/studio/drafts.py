"""Work in progress. Every edit is on disk before it is answered, apart from the author's own file."""

import json
import re
import secrets
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path, PurePath
from threading import RLock
from typing import Any

from tarokk.files import write_atomically
from tarokk.loading.registry import default_id
from tarokk.studio.editing.edit import Edit
from tarokk.studio.folder import Folder, fingerprint, renamed
from tarokk.studio.history import Revision, latest, splice
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.reading import read_bytes, read_text
from tarokk.text.problems import RuleError

DRAFTS = ".tarokk-drafts"
_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Draft:
    """`on_disk` is the fingerprint of `file` as it was opened or saved, and `saved` its text then.

    `last_good` is the latest text that loaded. `applied` names the latest edits, which a page that missed
    the answer sends again. `waiting` holds edits that clashed with another page's, until somebody decides.
    `changed` is the time of the last change, and 0 before the first.
    """

    id: str
    file: str
    text: str
    saved: str = ""
    on_disk: str = ""
    last_good: str = ""
    revision: int = 0
    applied: str = ""
    changed: int = 0
    steps: tuple[Revision, ...] = ()
    waiting: tuple[Edit, ...] = ()

    @property
    def is_unsaved(self) -> bool:
        return not self.on_disk or self.text != self.saved

    def with_text(self, text: str, edit: Edit | None = None, inverse: Edit | None = None) -> "Draft":
        """With no `edit`, the text comes from the file."""
        if text == self.text:
            return self
        ticket, author = (edit.ticket, edit.author) if edit else (new_id(), "")
        step = Revision(self.revision + 1, ticket, author, *splice(self.text, text), inverse)
        steps = latest([*self.steps, step])
        return replace(self, text=text, revision=step.revision, changed=int(time.time()), steps=steps)


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Drafts:
    """Windows cannot replace or delete a file that is open, so reading takes the same `lock` as writing."""

    folder: Folder
    lock: RLock = field(default_factory=RLock)

    def get(self, id: str) -> Draft:
        draft = self.find(id)
        if draft is None:
            raise RefusedError("no_draft", 404)
        return draft

    def find(self, id: str) -> Draft | None:
        try:
            with self.lock:
                path = self._path(id)
                draft = _draft(json.loads(path.read_text(encoding="utf-8")))
                # Older drafts hold no time of their own.
                changed = draft.changed or (int(path.stat().st_mtime) if draft.revision else 0)
        except (FileNotFoundError, IsADirectoryError, ValueError, TypeError, KeyError, AttributeError):
            return None
        return replace(draft, changed=changed) if draft.id == id else None

    def all(self) -> list[Draft]:
        """The latest first."""
        drafts = []
        for path in self.folder.inside(DRAFTS).glob("*.json"):
            with suppress(RefusedError, OSError):
                drafts.append(self.get(path.stem))
        return sorted(drafts, key=lambda draft: -draft.changed)

    def keep(self, draft: Draft) -> Draft:
        with self.lock:
            if draft != self.find(draft.id):
                write_atomically(self._path(draft.id), json.dumps(asdict(draft)))
        return draft

    def discard(self, id: str) -> None:
        with self.lock:
            self._path(id).unlink(missing_ok=True)

    def uploaded(self, name: str, data: bytes) -> Draft:
        name = PurePath(name.replace("\\", "/")).name
        file = self.folder.unused_name(default_id(Path(name.replace("\0", ""))))
        return Draft(new_id(), file, _text_of(data, name), changed=int(time.time()))

    def made(self, name: str, text: str) -> Draft:
        file = self.folder.unused_name(name)
        return Draft(new_id(), file, acceptable(text, file), changed=int(time.time()))

    def opened(self, file: str) -> Draft:
        """Unsaved edits to the file are taken up again."""
        earlier = next((draft for draft in self.all() if draft.file == file and draft.on_disk), None)
        if earlier and earlier.is_unsaved:
            return earlier
        return self.reloaded(earlier or Draft(new_id(), file, ""))

    def is_saved(self, draft: Draft) -> bool:
        """Whether the file holds the draft's text at this moment."""
        with self.lock, suppress(RuleError):
            return not draft.is_unsaved and fingerprint(self.folder.read(draft.file)) == draft.on_disk
        return False

    def refreshed(self, draft: Draft) -> Draft:
        """A draft with nothing unsaved follows its file."""
        if not draft.is_unsaved and not self.is_saved(draft):
            with suppress(RuleError):
                return self.reloaded(draft)
        return draft

    def reloaded(self, draft: Draft, edit: Edit | None = None) -> Draft:
        data = self.folder.read(draft.file)
        if data is None:
            raise RefusedError("no_file", 404, file=draft.file)
        text = _text_of(data, draft.file)
        return replace(draft.with_text(text, edit), saved=text, on_disk=fingerprint(data))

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


def _draft(stored: dict[str, Any]) -> Draft:
    steps = tuple(
        Revision(**step | {"inverse": step["inverse"] and Edit.from_json(step["inverse"])})
        for step in stored.get("steps", ())
    )
    draft = replace(
        Draft(**stored), steps=steps, waiting=tuple(map(Edit.from_json, stored.get("waiting", ())))
    )
    if any(type(getattr(draft, one.name)) is not one.type for one in fields(Draft) if one.type in (str, int)):
        raise TypeError(draft.id)
    return draft


def _text_of(data: bytes, name: str) -> str:
    """A file with mistakes opens, so that they can be mended; one that is not text does not."""
    reading = read_bytes(data, name)
    if reading.root is None and (not reading.text or reading.problems[0].code == "broken_encoding"):
        raise RuleError(reading.problems)
    return reading.text


def acceptable(text: str, name: str) -> str:
    """Typed text in its standard form, unless it is too large or no text at all."""
    reading = read_text(text, name)
    if text.strip() and reading.root is None and not reading.text:
        raise RuleError(reading.problems)
    return reading.text
