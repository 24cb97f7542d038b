"""Reads the values in a record or an evening, and the heading that both have: version, game and players."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tarokk.loading.games import game_of
from tarokk.loading.sources import Sources
from tarokk.loading.variant import Variant, load_variant
from tarokk.records.fingerprint import fingerprint
from tarokk.syntax import reading
from tarokk.syntax.reading import Node, Reading, Scalar
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import Speller, YesNo, distinct_pairs
from tarokk.table.lineup import Lineup
from tarokk.table.players import Misspoken, checked_names, names_in, seat_called
from tarokk.text.message import Sayable, any_of, msg
from tarokk.text.problems import Origin, Problem, RuleError, error, has_errors, warning
from tarokk.text.words import AmbiguousNumber, closest, fold, parse_number

FORMAT = 1
HEADING_KEYS = ("format", "game", "rules", "players")
MOST_DEALS = 10_000
_MOST_PROBLEMS = 30


class FieldReader:
    """Collects the problems of one file, so that they are reported together."""

    def __init__(self, source: Reading, kind: str, telling_keys: Sequence[str]) -> None:
        self.log, root = Log(list(source.problems)), source.root
        if root is None:
            raise RuleError(source.problems)
        keys = [fold(label.text) for label, _ in root.pairs] if isinstance(root, reading.Mapping) else []
        if not any(key in telling_keys for key in keys):
            raise RuleError([error(f"not_{kind}", Origin(root.origin.file))])
        assert isinstance(root, reading.Mapping)
        for label, value in root.pairs:
            if fold(label.text) == "format" and (version := self.whole(value) or FORMAT) > FORMAT:
                raise RuleError([error("newer_format", value.origin, n=version, known=FORMAT)])
        self.root = root

    def refuse(self, origin: Origin, says: Sayable) -> None:
        self.log.problems.append(error("bad_entry", origin, text=says))
        if len(self.log.problems) > _MOST_PROBLEMS:
            self.stop_at_errors()

    @contextmanager
    def at(self, origin: Origin) -> Iterator[None]:
        try:
            yield
        except Misspoken as mistake:
            self.refuse(origin, mistake.says)

    def stop_at_errors(self) -> tuple[Problem, ...]:
        """Raises RuleError if there are any, and otherwise gives the warnings."""
        if has_errors(self.log.problems):
            raise RuleError(self.log.problems)
        return tuple(self.log.problems)

    def pairs(self, node: Node) -> list[tuple[Scalar, Node]]:
        if not isinstance(node, reading.Mapping):
            self.refuse(node.origin, msg("table.wants.keys"))
            return []
        return [(label, value) for _, label, value in distinct_pairs(node, fold, self.log)]

    def section(self, node: Node, keys: Sequence[str]) -> dict[str, Node]:
        found = {}
        for label, value in self.pairs(node):
            if (key := fold(label.text)) in keys:
                found[key] = value
            elif near := closest(key, keys):
                self.log.problems.append(error("misspelt_key", label.origin, key=label.text, suggestion=near))
            else:
                self.log.problems.append(
                    error("unknown_key", label.origin, key=label.text, choices=any_of(keys))
                )
        return found

    def items(self, node: Node | None) -> tuple[Node, ...]:
        return () if node is None else node.items if isinstance(node, reading.Sequence) else (node,)

    def text(self, node: Node | None) -> str:
        if node is not None and not isinstance(node, Scalar):
            self.refuse(node.origin, msg("table.wants.one"))
        return node.text.strip() if isinstance(node, Scalar) else ""

    def whole(self, node: Node | None) -> int | None:
        if node is None:
            return None
        try:
            number = parse_number(self.text(node))
        except AmbiguousNumber:
            number = None
        if number is None or number.denominator != 1 or not 1 <= number <= MOST_DEALS:
            self.refuse(node.origin, msg("table.wants.whole", n=str(MOST_DEALS)))
            return None
        return int(number)

    def yes_or_no(self, node: Node) -> bool:
        answer = YesNo().spell(node, node.origin, Speller(self.log, 0, "")).data
        if not isinstance(answer, bool):
            self.refuse(node.origin, msg("table.wants.yes_or_no"))
        return answer is True

    def seat(self, node: Node | None, lineup: Lineup) -> int | None:
        if node is not None:
            with self.at(node.origin):
                return seat_called(self.text(node), lineup.names, lineup.seats)
        return None

    def lineup(
        self,
        top: dict[str, Node],
        folder: Path,
        *,
        variant: Variant | None = None,
        within: Path | None = None,
        players: Node | None = None,
    ) -> Lineup:
        """`variant` overrides the file's game, and `players` stands in where the file does not list them."""
        seats, names = self._players(top.get("players", players))
        if variant is None and "game" not in top and not has_errors(self.log.problems):
            self.refuse(self.root.origin, msg("table.wants.game"))
        reference = self.text(top.get("game"))
        if seats == 0 or (variant is None and not reference):
            self.stop_at_errors()
        if variant is None:
            path = Sources(within).locate(reference, folder, top["game"].origin)
            variant = load_variant(path.absolute(), within=within)
        if variant.setup.draft:
            game_of(variant)  # says why a draft cannot be played
        if seats is not None and seats not in variant.tables:
            place = top.get("players", players or self.root).origin
            self.log.problems.append(error("no_such_table", place, n=seats, choices=any_of(variant.tables)))
            self.stop_at_errors()
        seats = seats or variant.usual_players
        if "rules" in top and self.text(top["rules"]).lower() != fingerprint(variant, seats):
            self.log.problems.append(warning("rules_changed", top["rules"].origin, game=variant.id))
        return Lineup(variant, seats, names)

    def _players(self, node: Node | None) -> tuple[int | None, tuple[str, ...]]:
        """The number is 0 where the players could not be read."""
        if node is None:
            return None, ()
        if isinstance(node, Scalar) and not any(map(str.isalpha, node.text)):
            return self.whole(node) or 0, ()
        with self.at(node.origin):
            listed = (
                names_in(node.text) if isinstance(node, Scalar) else list(map(self.text, self.items(node)))
            )
            names = checked_names(listed or [""])
            return len(names), names
        return 0, ()
