"""The working folder: the only place where the studio reads an author's files or writes anything."""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path, PurePosixPath

from tarokk.files import shipped
from tarokk.loading.registry import is_rule_file_name
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.reading.limits import MAX_BYTES

_DEEPEST_LISTED = 2
_MOST_FOLDERS, _MOST_LISTED = 500, 1000
_FILE_NAME = re.compile(r"\w[\w .()'-]{0,99}")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Folder:
    """Files are named by their paths from `root`, with forward slashes."""

    root: Path

    def inside(self, name: str) -> Path:
        """Refuses a name that leads out of the folder, by `..` or by a link."""
        path = self.root / name
        if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise RefusedError("outside_folder", 403)
        return path

    def rule_file(self, name: str) -> Path:
        """A file that an author may edit, whether or not it exists yet."""
        path = self.inside(name)
        real = Path(os.path.realpath(path))
        if any(real.is_relative_to(shipped(data).resolve()) for data in ("rules", "plugins")):
            raise RefusedError("shipped_file", 403)
        if not is_rule_file_name(real):
            raise RefusedError("bad_file_name")
        return path

    def read(self, name: str) -> bytes | None:
        """None where there is no such file. One byte past the limit is enough to have it refused."""
        path = self.rule_file(name)
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            return None
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)

    def is_taken(self, name: str) -> bool:
        return os.path.lexists(self.root / name)

    def rule_files(self) -> list[str]:
        return list(islice(self._rule_files(), _MOST_LISTED))

    def unused_name(self, wish: str, beside: str = "") -> str:
        """A name that is free in the folder of the file `beside`."""
        stem = re.sub(r"[^\w-]+", "_", wish).strip("_-")[:60] or "_"
        stem += "_" if _WINDOWS_DEVICE.fullmatch(stem) else ""
        names = (f"{stem}_{n}.yaml" if n > 1 else f"{stem}.yaml" for n in count(1))
        folder = PurePosixPath(beside).parent
        return next(name for name in names if not self.is_taken(str(folder / name)))

    def _rule_files(self) -> Iterator[str]:
        for here, folders, files in islice(os.walk(self.root), _MOST_FOLDERS):
            place = Path(here).relative_to(self.root)
            is_deepest = len(place.parts) >= _DEEPEST_LISTED
            folders[:] = [] if is_deepest else sorted(name for name in folders if not name.startswith("."))
            for file in sorted(file for file in files if not file.startswith(".")):
                try:
                    self.rule_file(name := (place / file).as_posix())
                except RefusedError:
                    continue
                yield name


def renamed(name: str, typed: str) -> str:
    """The file stays in its own folder, where its `extends` and its deck are looked for."""
    typed = typed.strip()
    if typed == PurePosixPath(name).name:
        return name
    if not _FILE_NAME.fullmatch(typed) or _WINDOWS_DEVICE.fullmatch(typed):
        raise RefusedError("bad_file_name")
    return str(PurePosixPath(name).with_name(typed if is_rule_file_name(Path(typed)) else f"{typed}.yaml"))


def fingerprint(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
