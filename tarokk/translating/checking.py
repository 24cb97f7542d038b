"""How much of a language is translated, and what is wrong with its files."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from tarokk.text.language.catalogues import Catalogue, files_of, plugin_places, user_folders
from tarokk.text.language.faults import form_faults, unknown_placeholder
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.po import CatalogueEntry, read_po_file
from tarokk.text.language.shipped import shipped_codes
from tarokk.text.message import Message, Text, msg
from tarokk.text.problems import Origin, Problem, RuleError, error, in_order, warning
from tarokk.translating.merging import FOLDER, is_translators_own
from tarokk.translating.passages import Passage, language_code, passages

# Looking for a near match is slow, and a file with more strays than this needs an update, not hints.
_MOST_SUGGESTIONS = 20


@dataclass(frozen=True)
class Coverage:
    """`missing` holds the ids that fall back to English; `fuzzy`, those of them that await review."""

    code: str
    total: int
    missing: tuple[str, ...]
    fuzzy: tuple[str, ...]
    problems: tuple[Problem, ...]

    @property
    def translated(self) -> int:
        return self.total - len(self.missing)

    @property
    def summary(self) -> Message:
        return msg(
            "translating.coverage",
            code=self.code,
            n=self.translated,
            total=self.total,
            percent=100 * self.translated // self.total,
            fuzzy=len(self.fuzzy),
        )


def check(code: str, texts: Iterable[Text] = (), *, plugins: Iterable[Path] = ()) -> Coverage:
    """Covers every file that the language is read from. Raises RuleError if there is none."""
    code = language_code(code)
    paths = files_of(code, (*plugin_places(plugins), *user_folders()))
    if not paths and code not in shipped_codes():
        raise RuleError([error("translation_missing", Origin(str(FOLDER / f"{code}.po")), code=code)])
    files = [read_po_file(path) for path in paths]
    catalogue, wanted = Catalogue(code, files), passages(code, texts)
    entries = [entry for file in files for entry in file.entries if not entry.obsolete]
    translated = [entry for entry in entries if entry.is_translated]

    problems = [*catalogue.problems, *_strays(translated, wanted, code)]
    for entry in translated:
        if entry.id in wanted:
            problems += _faults(entry, wanted[entry.id], catalogue)
    required = [passage for passage in wanted.values() if not passage.form]
    missing = tuple(p.id for p in required if not p.present and not catalogue.find(p.id))
    fuzzy = {entry.id for entry in entries if entry.fuzzy and entry.wording}
    return Coverage(
        code, len(required), missing, tuple(id for id in missing if id in fuzzy), in_order(problems)
    )


def _faults(entry: CatalogueEntry, passage: Passage, catalogue: Catalogue) -> Iterator[Problem]:
    if entry.english not in ("", passage.english):
        yield warning("translation_outdated", entry.origin, code=catalogue.code)
    if passage.text and passage.text.values:
        given = names_in(passage.english, escapes=False)
        allowed = {*given, *dict(passage.text.values)}
        for name in names_in(entry.wording, escapes=False):
            if name not in allowed:
                yield unknown_placeholder(entry, name, given)
        yield from form_faults(entry, catalogue.code, catalogue.own_forms)


def _strays(entries: list[CatalogueEntry], wanted: Mapping[str, Passage], code: str) -> Iterator[Problem]:
    strays = [e for e in entries if e.id not in wanted and not is_translators_own(e.id, wanted)]
    for entry in strays:
        close = get_close_matches(entry.id[:200], wanted, 1, 0.85) if len(strays) <= _MOST_SUGGESTIONS else []
        if close:
            yield warning("translation_misspelt", entry.origin, id=entry.id, suggestion=close[0])
        else:
            yield warning("translation_unused", entry.origin, id=entry.id, code=code)
