"""An evening as a file that a person can read and correct."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tarokk.loading.sources import shown
from tarokk.loading.variant import Variant
from tarokk.records.evening import EntryError, Evening, EveningEntry
from tarokk.records.field_reader import HEADING_KEYS, FieldReader
from tarokk.records.file_text import bare, comments_in, heading_lines, listed
from tarokk.records.shared_files import content_of, turn_to_write, write_in_turn
from tarokk.scorepad import AnswerError
from tarokk.scorepad.typed import numbers_in, written
from tarokk.syntax.reading import Node, read_file
from tarokk.table.players import names_in
from tarokk.text.message import all_of, msg
from tarokk.text.problems import Origin, Problem, RuleError, error, warning
from tarokk.text.words import fold, loose


@dataclass
class EveningFile:
    """`content` is what the file held when it was last read or written, or None if there was no file."""

    path: Path
    evening: Evening
    comments: Sequence[str] = ()
    warnings: tuple[Problem, ...] = ()
    content: bytes | None = None

    @classmethod
    def open(cls, path: Path, *, within: Path | None = None) -> "EveningFile":
        """Raises RuleError, for example for a file that is something else."""
        content = content_of(path)
        source = read_file(path, shown(path))
        fields = FieldReader(source, "an_evening", ("entries",))
        top = fields.section(fields.root, (*HEADING_KEYS, "first_dealer", "entries", "totals"))
        lineup = fields.lineup(top, path.parent, within=within)
        if not lineup.names:
            fields.refuse(top.get("players", fields.root).origin, msg("table.wants.names"))
        fields.stop_at_errors()
        evening = Evening(lineup, fields.seat(top.get("first_dealer"), lineup) or 0)
        for node in fields.items(top.get("entries")):
            evening = _with_entry(evening, fields, node)
        return cls(path, evening, comments_in(source.text), fields.stop_at_errors(), content)

    def is_for(self, variant: Variant | None, players: int | None, names: str | None) -> bool:
        """Whether whichever of these are given are the evening's own."""
        lineup = self.evening.lineup
        return (
            (variant is None or variant.path.resolve() == lineup.variant.path.resolve())
            and players in (None, lineup.seats)
            and (names is None or list(map(loose, names_in(names))) == list(map(loose, lineup.names)))
        )

    def save(self, evening: Evening, redo: "Callable[[EveningFile], Evening] | None" = None) -> None:
        """Raises OSError. If someone changed the file meanwhile, `redo` makes the edit again on what it holds
        now, and that becomes `self.evening`; without `redo`, RuleError is raised and nothing is written."""
        with turn_to_write(self.path):
            comments = self.comments
            if os.path.lexists(self.path) and (self.content is None or content_of(self.path) != self.content):
                if redo is None:
                    raise changed_meanwhile(self.path)
                current = EveningFile.open(self.path)
                evening, comments = redo(current), current.comments
            self.content = write_in_turn(self.path, _text(evening, self.path.parent, comments))
            self.evening, self.comments = evening, comments


def changed_meanwhile(path: Path) -> RuleError:
    return RuleError([error("evening_changed", Origin(shown(path)))])


def _with_entry(evening: Evening, fields: FieldReader, node: Node) -> Evening:
    keys = fields.section(node, ("dealer", "number", "facts", "scores"))
    pairs = fields.pairs(keys["facts"]) if "facts" in keys else []
    facts = {label.text: tuple(map(fields.text, fields.items(value))) for label, value in pairs}
    dealer, number = fields.seat(keys.get("dealer"), evening.lineup), fields.whole(keys.get("number"))
    fields.stop_at_errors()
    try:
        evening = evening.added(EveningEntry(evening.due.dealer if dealer is None else dealer, facts, number))
    except EntryError as failure:
        places = (value.origin for label, value in pairs if fold(label.text) == fold(failure.cause.fact))
        fields.refuse(next(places, node.origin), failure.cause.message)
        raise RuleError(fields.log.problems) from failure
    scores = evening.rows[-1].result.scores
    if "scores" in keys and _numbers(fields, keys["scores"]) != list(scores):
        fields.log.problems.append(warning("scores_differ", keys["scores"].origin, scores=all_of(scores)))
    return evening


def _numbers(fields: FieldReader, node: Node) -> Sequence[object]:
    try:
        return numbers_in("", list(map(fields.text, fields.items(node))), several=True, whole=False)
    except AnswerError:
        return ()


def _text(evening: Evening, folder: Path, comments: Sequence[str]) -> str:
    names = evening.lineup.names
    lines = heading_lines(evening.lineup, folder, comments)
    lines += [
        f"first_dealer: {bare(names[evening.first_dealer])}",
        "entries:" if evening.rows else "entries: []",
    ]
    for row in evening.rows:
        entry = row.entry
        facts = (f"{id}: {bare(w[0]) if len(w) == 1 else listed(w)}" for id, w in entry.facts.items())
        lines.append(f"  - dealer: {bare(names[entry.dealer])}")
        lines += [f"    number: {entry.number}"] if entry.number else []
        lines += [
            f"    facts: {{{', '.join(facts)}}}",
            f"    scores: {listed(map(written, row.result.scores))}",
        ]
    return "\n".join([*lines, f"totals: {listed(map(written, evening.totals))}"]) + "\n"
