"""Keeps a game in a file as it goes, and never writes over a file that someone else made or changed."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from tarokk.loading.variant import Variant
from tarokk.records.file_text import comments_in
from tarokk.records.record import GameRecord, read_record
from tarokk.records.record_writing import RecordWriter, record_text
from tarokk.records.replay import replay
from tarokk.records.shared_files import content_of, turn_to_write, write_in_turn
from tarokk.syntax.reading import Mapping, read_file
from tarokk.table.session import Session
from tarokk.text.problems import RuleError
from tarokk.text.words import fold

_SAVED = re.compile(r".+-saved-\d+\.yaml")


class SavedGame:
    """`path` is where the game was last saved. `replaces` is the content that may be written over there."""

    def __init__(
        self, session: Session, path: Path | None, comments: Sequence[str], replaces: bytes | None = None
    ) -> None:
        self._session, self.path, self._comments, self._replaces = session, path, comments, replaces
        self._writer = RecordWriter(session.series)

    @classmethod
    def resumed(
        cls, session: Session, record: GameRecord, path: Path, content: bytes | None, comments: Sequence[str]
    ) -> "SavedGame":
        """A record that tarokk wrote is carried on. One that a person typed or changed is left as it is.

        `content` is what the file held before `record` was read from it.
        """
        own = comments_in(record.text)
        if record_text(session.series, record.bots, path.parent, own).split() == record.text.split():
            return cls(session, path, own, content)
        return cls(session, path, comments)

    def save(self) -> Path:
        """Raises OSError, and RuleError once the file is full."""
        for path in self._paths():
            with turn_to_write(path):
                if not os.path.lexists(path) or (path == self.path and self._is_unchanged(path)):
                    text = self._writer.text(self._session.bots, path.parent, self._comments)
                    self.path, self._replaces = path, write_in_turn(path, text)
                    break
        return path

    def _is_unchanged(self, path: Path) -> bool:
        return self._replaces is not None and content_of(path) == self._replaces

    def _paths(self) -> Iterator[Path]:
        """The game's own file, and then new names without end."""
        if self.path:
            yield self.path
        stem = re.sub(r"\W+", "_", fold(self._session.series.lineup.variant.id))[:60]
        folder = self.path.parent if self.path else Path()
        paths = (folder / f"{stem}-saved-{number}.yaml" for number in count(1))
        yield from (path for path in paths if not os.path.lexists(path))


def is_record(path: Path) -> bool:
    """As against a rule file, or a game's id. A file that cannot be read at all is taken for a record."""
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path.suffix == ".yaml"
    root = read_file(path).root
    return not isinstance(root, Mapping) or any(
        fold(label.text) in ("game", "hands") for label, _ in root.pairs
    )


def last_unfinished(folder: Path, variant: Variant | None = None) -> Path | None:
    """The newest of the games saved there under a name that tarokk chose."""
    saved = [path for path in folder.iterdir() if _SAVED.fullmatch(path.name) and path.is_file()]
    for path in sorted(saved, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        try:
            series = replay(read_record(path)).series
        except RuleError:
            continue
        is_wanted = variant is None or series.lineup.variant.path.resolve() == variant.path.resolve()
        if is_wanted and not series.finished:
            return path
    return None
