"""Starts a translation file, and brings one up to date without losing any work."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tarokk.files import write_atomically
from tarokk.text.language import Language
from tarokk.text.language.po import CatalogueEntry, PoFile, read_po_file
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.message import Message, Sayable, Text, msg
from tarokk.text.problems import Origin, RuleError, error
from tarokk.translating import writing
from tarokk.translating.examples import harvest
from tarokk.translating.notes import introduction, notes_on
from tarokk.translating.passages import Passage, language_code, passages

FOLDER = Path("locales")


@dataclass(frozen=True)
class Changes:
    """The ids that are new, whose English changed under a translation, and that were set aside."""

    path: Path
    added: tuple[str, ...]
    changed: tuple[str, ...]
    retired: tuple[str, ...]
    is_new: bool

    @property
    def summary(self) -> Message:
        if self.is_new:
            return msg("translating.started", file=str(self.path), n=len(self.added))
        added, changed, retired = len(self.added), len(self.changed), len(self.retired)
        return msg("translating.updated", file=str(self.path), added=added, changed=changed, retired=retired)


def init(
    code: str,
    texts: Iterable[Text] = (),
    samples: Iterable[Sayable] = (),
    *,
    language: Language | None = None,
    folder: Path = FOLDER,
    force: bool = False,
) -> Changes:
    """Writes FOLDER/CODE.po with nothing translated. `language` is that of its comments."""
    code = language_code(code)
    path = folder / f"{code}.po"
    if _exists(path) and not force:
        raise RuleError([error("translation_exists", Origin(str(path)), code=code)])
    return replace(_write(path, code, PoFile(), texts, samples, language), is_new=True)


def update(
    code: str,
    texts: Iterable[Text] = (),
    samples: Iterable[Sayable] = (),
    *,
    language: Language | None = None,
    folder: Path = FOLDER,
) -> Changes:
    """Raises RuleError, and changes nothing, if any part of the file cannot be read."""
    code = language_code(code)
    path = folder / f"{code}.po"
    if not _exists(path):
        raise RuleError([error("translation_missing", Origin(str(path)), code=code)])
    old = read_po_file(path)
    if old.problems:
        raise RuleError(old.problems)
    return _write(path, code, old, texts, samples, language)


def is_translators_own(id: str, wanted: Mapping[str, Passage]) -> bool:
    """A translator may add terms, and forms of any passage."""
    stem = id.rpartition(".")[0]
    return id.startswith("term.") or stem in wanted or stem.rpartition(".")[0] in wanted


def _write(
    path: Path,
    code: str,
    old: PoFile,
    texts: Iterable[Text],
    samples: Iterable[Sayable],
    language: Language | None,
) -> Changes:
    say = (language or Language(ENGLISH)).say
    wanted, examples = passages(code, texts), harvest(samples)

    def worth(entry: CatalogueEntry) -> tuple[bool, ...]:
        """Decides between entries with one id."""
        is_current = entry.id in wanted and entry.english == wanted[entry.id].english
        return bool(entry.wording), not entry.obsolete, is_current

    by_worth = sorted(old.entries, key=worth)
    before = {entry.id: entry for entry in by_worth}

    comments = old.header.comments if old.header else writing.comment_lines("#", map(say, introduction(code)))
    blocks = [writing.header_text(old.header.wording if old.header else writing.new_header(code), comments)]
    changed, retired = [], []
    for id, passage in wanted.items():
        entry = before.get(id) or CatalogueEntry(id, "", Origin(str(path)))
        if entry.wording and entry.english not in ("", passage.english):
            changed.append(id)
            entry = _to_review(entry)
        notes = map(say, notes_on(passage, examples.get(id, {})))
        blocks.append(writing.entry_text(replace(entry, english=passage.english, obsolete=False), notes))
    for entry in old.entries:
        if (entry.id in wanted and entry is before[entry.id]) or not (entry.wording or entry.comments):
            continue
        if not entry.obsolete and (entry.id in wanted or not is_translators_own(entry.id, wanted)):
            retired.append(entry.id)
            entry = replace(entry, obsolete=True)
        blocks.append(writing.entry_text(entry))
    if old.closing_comments:
        blocks.append("\n".join(old.closing_comments))
    try:
        write_atomically(path, "\n\n".join(blocks) + "\n")
    except OSError as failure:
        raise RuleError([error("translation_unwritable", Origin(str(path)))]) from failure
    added = tuple(id for id, passage in wanted.items() if id not in before and not passage.form)
    return Changes(path, added, tuple(changed), tuple(retired), False)


def _to_review(entry: CatalogueEntry) -> CatalogueEntry:
    """Marked fuzzy, beside the English that it really translates."""
    if entry.fuzzy:
        return entry
    own = [line for line in entry.comments if not line.startswith("#|")]
    return replace(entry, fuzzy=True, comments=(*own, writing.earlier_english(entry.english)))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as failure:
        raise RuleError([error("translation_unwritable", Origin(str(path)))]) from failure
