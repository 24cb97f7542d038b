"""Evenings in the studio's folder. They are the files that `tarokk score --evening` keeps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from threading import RLock
from typing import Any

from tarokk.book.voice import voice
from tarokk.loading.variant import Variant
from tarokk.records.evening import Evening, ScoredEntry
from tarokk.records.evening_file import EveningFile
from tarokk.scorepad import fact_names
from tarokk.studio.folder import Folder, fingerprint
from tarokk.studio.match_sheet import scores_in_words
from tarokk.studio.refusals import RefusedError
from tarokk.syntax.reading import Mapping, Scalar, read_bytes
from tarokk.syntax.reading import Sequence as Items
from tarokk.table.lineup import Lineup
from tarokk.table.narration import match_words
from tarokk.table.players import Misspoken, checked_names
from tarokk.text.language import Language
from tarokk.text.message import Listing, Sayable, msg
from tarokk.text.words import fold


@dataclass
class Evenings:
    folder: Folder
    _lock: RLock = field(default_factory=RLock)
    _latest: EveningFile | None = None

    def heading(self, file: str) -> dict[str, Any] | None:
        """What a list shows of an evening, without scoring it. None for any other file."""
        data = None
        with self._lock, suppress(OSError):
            data = self.folder.read(file)
        head, entries, _ = (data or b"").partition(b"\nentries:")
        root = read_bytes(head + entries + b" []", file).root if entries else None
        top = {fold(label.text): value for label, value in root.pairs} if isinstance(root, Mapping) else {}
        if not isinstance(game := top.get("game"), Scalar):
            return None
        listed = top.get("players")
        names = listed.items if isinstance(listed, Items) else [listed]
        return {
            "file": file,
            "game": game.text,
            "names": [name.text for name in names if isinstance(name, Scalar)],
            "changed": int(self.folder.inside(file).stat().st_mtime),
        }

    def opened(self, file: str, *, afresh: bool = True) -> EveningFile:
        """Every entry is scored in opening, which is too slow for each keystroke unless `afresh` is off."""
        with self._lock:
            path, latest = self.folder.rule_file(file), self._latest
            if (content := self.folder.read(file)) is None:
                raise RefusedError("no_file", 404, file=file)
            if afresh or latest is None or (latest.path, latest.content) != (path, content):
                latest = self._latest = EveningFile.open(path, within=self.folder.root)
            return latest

    def started(self, variant: Variant, names: Sequence[str], dealer: int, language: Language) -> str:
        lineup = Lineup(variant, len(names), _checked(names))
        header = [f"# {line}" for line in language.text("table.score.header").splitlines()]
        with self._lock:
            file = self.folder.unused_name(f"{variant.id[:40]}-{date.today().isoformat()}")
            evening = Evening(lineup, dealer)
            EveningFile(self.folder.rule_file(file), evening, header).save(evening)
        return file

    def changed(self, file: str, revision: str, change: Callable[[Evening], Evening]) -> EveningFile:
        """Only on the revision that the page showed, so that no deal is entered twice or out of its place."""
        with self._lock:
            opened = self.opened(file)
            if fingerprint(opened.content) != revision:
                raise RefusedError("evening_changed", 409)
            opened.save(change(opened.evening))
            return opened


def _checked(names: Sequence[str]) -> tuple[str, ...]:
    if not all(map(str.strip, names)):
        raise RefusedError("name_missing")
    try:
        return checked_names(names)
    except Misspoken as mistake:
        raise RefusedError("bad_name", text=mistake.says) from None


def renamed(evening: Evening, names: Sequence[str]) -> Evening:
    """The entries name their players, so each is entered again."""
    lineup = replace(evening.lineup, names=_checked(names))
    new = dict(zip(evening.lineup.names, lineup.names, strict=True))
    again = Evening(lineup, evening.first_dealer)
    for row in evening.rows:
        facts = {id: tuple(new.get(word, word) for word in words) for id, words in row.entry.facts.items()}
        again = again.added(replace(row.entry, facts=facts))
    return again


def evening_json(opened: EveningFile, root: Path, language: Language) -> dict[str, Any]:
    evening, lineup = opened.evening, opened.evening.lineup
    language = voice(lineup.variant, language.code)
    say, titles = language.say, fact_names(lineup.variant, lineup.seats)

    def numbers(scores: Any) -> list[str]:
        return scores_in_words(evening.setup, scores, language)

    def standing(row: ScoredEntry) -> str:
        return " ".join(map(say, match_words(row.standings, lineup.names, is_over=row.ends_match)))

    return {
        "file": opened.path.relative_to(root).as_posix(),
        "revision": fingerprint(opened.content),
        "title": say(lineup.variant.title),
        "names": lineup.names,
        "totals": numbers(evening.totals),
        "standing": standing(evening.rows[-1]) if evening.rows else "",
        "warnings": list(dict.fromkeys(say(problem.message) for problem in opened.warnings)),
        "rows": [
            {
                "entry": {"answers": row.entry.facts, "dealer": row.entry.dealer},
                "note": say(_note(row, titles)),
                "scores": numbers(row.result.scores),
                "totals": numbers(row.standings.totals),
                "match": standing(row) if row.ends_match else "",
            }
            for row in evening.rows
        ],
    }


def _note(row: ScoredEntry, titles: dict[str, Sayable]) -> Sayable:
    if row.result.void:
        return msg(f"scorepad.ending.{row.result.ending}")
    said = (msg("table.score.fact", name=titles[id], answer=words) for id, words in row.scored.said.items())
    return Listing(tuple(said), "space")
