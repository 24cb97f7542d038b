"""Reads a record of a deal or a match. Whether it keeps to the rules is for the referee."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from tarokk.bots import KINDS
from tarokk.loading.sources import shown
from tarokk.loading.variant import Variant
from tarokk.records.field_reader import HEADING_KEYS, FieldReader
from tarokk.syntax import reading
from tarokk.syntax.reading import Node, Scalar, read_file, read_text
from tarokk.syntax.reading.limits import MAX_BYTES, too_large
from tarokk.table.lineup import Lineup
from tarokk.table.typed_moves import MoveReader, TypedMove, Unreadable
from tarokk.text.message import any_of, msg
from tarokk.text.problems import Origin, Problem, RuleError, error
from tarokk.text.words import fold, loose

_DEAL_KEYS = ("dealer", "number", "hands", "stock", "moves")
_LONGEST_VALUE = 20_000


@dataclass(frozen=True)
class RecordedItem:
    """A card or a move, its place in the file, and the player whom the record names for it, if any."""

    said: TypedMove
    origin: Origin
    seat: int | None = None


@dataclass(frozen=True)
class RecordedHand:
    cards: tuple[RecordedItem, ...]
    origin: Origin


@dataclass(frozen=True)
class RecordedDeal:
    """What is not written is None. `origins` has the place of each key that is."""

    origin: Origin
    origins: Mapping[str, Origin]
    dealer: int | None
    number: int | None
    hands: Mapping[int, RecordedHand] | None
    stock: tuple[RecordedItem, ...]
    moves: tuple[RecordedItem, ...]


@dataclass(frozen=True)
class GameRecord:
    """`bots` gives the kind of bot in each seat that has one."""

    lineup: Lineup
    seed: str
    is_match: bool
    bots: Mapping[int, str]
    deals: tuple[RecordedDeal, ...]
    warnings: tuple[Problem, ...]
    text: str


def read_record(
    path: Path, *, text: str | None = None, variant: Variant | None = None, within: Path | None = None
) -> GameRecord:
    """`text` stands in for the file's content, and `variant` for its game. Raises RuleError."""
    source = read_file(path, shown(path)) if text is None else read_text(text, shown(path))
    fields = FieldReader(source, "a_record", ("hands", "moves", "deals", "seed"))
    top = fields.section(fields.root, (*HEADING_KEYS, "seed", "bots", "match", "deals", *_DEAL_KEYS))
    if "deals" in top:
        for key in _DEAL_KEYS:
            if key in top:
                fields.refuse(top[key].origin, msg("table.belongs_in_deal", key=key))
        deals = [(fields.section(node, _DEAL_KEYS), node.origin) for node in fields.items(top["deals"])]
    else:
        deals = [(top, fields.root.origin)]
    players = _players_of(deals[0][0].get("hands")) if deals else None
    stated = top.get("players")
    if (
        isinstance(stated, Scalar)
        and isinstance(players, reading.Sequence)
        and stated.text == str(len(players.items))
    ):
        del top["players"]
    lineup = fields.lineup(top, path.parent, variant=variant, within=within, players=players)
    parser = _DealReader(fields, lineup, source.text)
    seed, bots = fields.text(top.get("seed")), parser.bots(top.get("bots"))
    is_match = fields.yes_or_no(top["match"]) if "match" in top else "deals" in top
    recorded = tuple(parser.deal(keys, origin) for keys, origin in deals)
    fields.stop_at_errors()
    for deal in recorded:
        if deal.hands is None and (not seed or deal.stock):
            fields.refuse(deal.origin, msg("table.wants.hands"))
    if not recorded:
        fields.refuse(top["deals"].origin, msg("table.wants.hands"))
    return GameRecord(lineup, seed, is_match, bots, recorded, fields.stop_at_errors(), source.text)


def _players_of(hands: Node | None) -> Node | None:
    """The hands tell who played, where the record has no list of players."""
    if isinstance(hands, reading.Sequence):
        return Scalar(str(len(hands.items)), hands.origin)
    if not isinstance(hands, reading.Mapping):
        return None
    labels = tuple(label for label, _ in hands.pairs)
    if all(label.text.isdigit() for label in labels):
        return Scalar(str(len(labels)), hands.origin)
    return reading.Sequence(labels, hands.origin)


class _DealReader:
    def __init__(self, fields: FieldReader, lineup: Lineup, text: str) -> None:
        self._fields, self._lineup, self._lines = fields, lineup, text.split("\n")
        self._move_reader = MoveReader(lineup.variant, lineup.seats)
        self._letters_read = 0

    def bots(self, node: Node | None) -> dict[int, str]:
        bots = {}
        for label, value in self._fields.pairs(node) if node else ():
            seat, kind = self._fields.seat(label, self._lineup), fold(self._fields.text(value))
            if kind not in KINDS:
                self._fields.refuse(value.origin, msg("table.no_such_bot", text=kind, choices=any_of(KINDS)))
            elif seat is not None:
                bots[seat] = kind
        return bots

    def deal(self, keys: dict[str, Node], origin: Origin) -> RecordedDeal:
        return RecordedDeal(
            origin,
            {key: node.origin for key, node in keys.items()},
            self._fields.seat(keys.get("dealer"), self._lineup),
            self._fields.whole(keys.get("number")),
            self._hands(keys["hands"]) if "hands" in keys else None,
            self._cards(keys.get("stock")),
            tuple(self._moves(keys["moves"])) if "moves" in keys else (),
        )

    def _hands(self, node: Node) -> dict[int, RecordedHand]:
        fields, hands = self._fields, dict[int, RecordedHand]()
        if isinstance(node, reading.Sequence):
            if len(node.items) != self._lineup.seats:
                fields.refuse(node.origin, msg("table.hands_count", n=self._lineup.seats))
            return {
                seat: RecordedHand(self._cards(item), item.origin) for seat, item in enumerate(node.items)
            }
        for label, value in fields.pairs(node):
            if (seat := fields.seat(label, self._lineup)) in hands:
                first = hands[seat].origin
                repeated = error("repeated_key", label.origin, first, key=label.text, line=str(first.line))
                fields.log.problems.append(repeated)
            elif seat is not None:
                hands[seat] = RecordedHand(self._cards(value), label.origin)
        return hands

    def _cards(self, node: Node | None) -> tuple[RecordedItem, ...]:
        cards: list[RecordedItem] = []
        for item in self._fields.items(node):
            if isinstance(item, Scalar):
                cards += self._read(item, self._move_reader.cards)
            else:
                self._fields.refuse(item.origin, msg("table.wants.cards"))
        return tuple(cards)

    def _moves(self, node: Node) -> Iterator[RecordedItem]:
        """A name before some moves says who makes the first of them."""
        if isinstance(node, Scalar):
            yield from self._read(node, self._move_reader.moves)
        elif isinstance(node, reading.Sequence):
            for item in node.items:
                yield from self._moves(item)
        else:
            for label, value in node.pairs:
                if isinstance(value, Scalar) and self._is_verb(label.text):
                    yield from self._read(
                        Scalar(f"{label.text} {value.text}", label.origin), self._move_reader.moves
                    )
                    continue
                seat = self._fields.seat(label, self._lineup)
                for at, move in enumerate(self._moves(value)):
                    yield move if at else replace(move, seat=seat)

    def _is_verb(self, label: str) -> bool:
        """As in `trump: spades`."""
        is_player = label.isdigit() or loose(label) in map(loose, self._lineup.names)
        return self._move_reader.is_verb(label) and not is_player

    def _read(self, node: Scalar, read: Callable[[str], Iterator[TypedMove]]) -> list[RecordedItem]:
        # Aliases can repeat a long value far beyond the size of the file.
        self._letters_read += len(node.text)
        if self._letters_read > MAX_BYTES:
            raise RuleError([too_large(node.origin.file)])
        if len(node.text) > _LONGEST_VALUE:
            self._fields.refuse(node.origin, msg("table.value_too_long"))
            return []
        places, letters = self._places(node), list(node.text)
        # YAML joins the lines of one value with spaces, but the end of a line ends a verb's reach.
        for (_, before), (offset, origin) in pairwise(places.items()):
            if origin.line != before.line:
                letters[offset - 1] = "\n"
        offsets = list(places)

        def place(start: int, end: int) -> Origin:
            if not (words := bisect(offsets, start)):
                return node.origin
            word = places[offsets[words - 1]]
            return replace(word, column=word.column + start - offsets[words - 1], length=end - start)

        try:
            return [RecordedItem(said, place(said.start, said.end)) for said in read("".join(letters))]
        except Unreadable as mistake:
            self._fields.refuse(place(mistake.start, mistake.end), mistake.says)
            return []

    def _places(self, node: Scalar) -> dict[int, Origin]:
        """Where each word of a value stands in the file, under its offset in the value."""
        line, column, places = node.origin.line - 1, max(node.origin.column - 1, 0), dict[int, Origin]()
        for word in re.finditer(r"\S+", node.text):
            while line < len(self._lines) and (at := self._lines[line].find(word[0], column)) < 0:
                line, column = line + 1, 0
            if line >= len(self._lines):
                return {}
            places[word.start()] = Origin(node.origin.file, line + 1, at + 1, excerpt=self._lines[line])
            column = at + len(word[0])
        return places
