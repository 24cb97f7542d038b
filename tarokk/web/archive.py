"""All of a reader's work as one zip file, which unpacks to a folder that the commands and the studio read."""

import zlib
from collections.abc import Container, Iterator
from io import BytesIO
from itertools import count
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from tarokk.files import write_atomically
from tarokk.studio.refusals import RefusedError
from tarokk.studio.workshop import Workshop

# Plain copies of the drafts, for the commands.
UNSAVED = "unsaved"
MOST_BYTES = 50_000_000
_MOST_FILES = 2000
_SUFFIXES = (".yaml", ".yml", ".txt", ".json")
# The site's games are those it was built with. The last is what a Mac adds to a zip file.
_NOT_RESTORED = ("plugins", "__MACOSX")


def archived(workshop: Workshop) -> bytes:
    root = workshop.folder.root
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    for draft in workshop.drafts.all():
        if draft.is_unsaved:
            files[_unused(f"{UNSAVED}/{PurePosixPath(draft.file).name}", files)] = draft.text.encode()
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def restore(workshop: Workshop, archive: bytes) -> int:
    """Adds what is missing and overwrites nothing: a file that differs comes in under another name.

    Returns the number of files added.
    """
    files, added = dict(_unpacked(archive)), 0
    for name in files:
        workshop.folder.inside(name)
    # The drafts come first, since the copy of a draft that is here is not needed.
    for name in sorted(files, key=lambda name: name.startswith(f"{UNSAVED}/")):
        if not _is_here(workshop, name, files[name]):
            free = next(one for one in _names_like(name) if not workshop.folder.is_taken(one))
            write_atomically(workshop.folder.inside(free), files[name])
            added += 1
    return added


def _is_here(workshop: Workshop, name: str, content: bytes) -> bool:
    if name.startswith(".") and workshop.folder.is_taken(name):
        # A draft is known by its file's name, so the other version comes in as its plain copy.
        return True
    if name.startswith(f"{UNSAVED}/") and any(one.text.encode() == content for one in workshop.drafts.all()):
        return True
    for one in _names_like(name):
        path = workshop.folder.inside(one)
        if not path.exists() or (path.is_file() and path.read_bytes() == content):
            return path.exists()
    raise AssertionError


def _unpacked(archive: bytes) -> Iterator[tuple[str, bytes]]:
    try:
        with ZipFile(BytesIO(archive)) as packed:
            entries = [entry for entry in packed.infolist() if _is_work(entry.filename)]
            if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > MOST_BYTES:
                raise RefusedError("archive_too_large", 413)
            if not entries:
                raise RefusedError("not_an_archive")
            yield from ((entry.filename, packed.read(entry)) for entry in entries)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError):
        raise RefusedError("not_an_archive") from None


def _is_work(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and name.partition("/")[0] not in _NOT_RESTORED


def _names_like(name: str) -> Iterator[str]:
    path = PurePosixPath(name)
    stem, dot, suffixes = path.name.partition(".")
    yield name
    yield from (str(path.with_name(f"{stem}_{n}{dot}{suffixes}")) for n in count(2))


def _unused(name: str, taken: Container[str]) -> str:
    return next(one for one in _names_like(name) if one not in taken)
