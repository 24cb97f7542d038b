"""Writes deals as a record, with a line for each player's turn of talk and for each trick."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from tarokk.engine.deal import Deal
from tarokk.engine.moves import CARD_VERBS
from tarokk.records.file_text import bare, heading_lines, quoted
from tarokk.table.series import Series
from tarokk.table.typed_moves import is_card


def record_text(series: Series, bots: Mapping[int, str], folder: Path, comments: Iterable[str] = ()) -> str:
    """For a file in `folder`, from which the way to the rule file is given."""
    return RecordWriter(series).text(bots, folder, comments)


class RecordWriter:
    """Writes one series again and again as it grows, and spells out each finished deal only once."""

    def __init__(self, series: Series) -> None:
        self._series, lineup = series, series.lineup
        self._names = [bare(name) for name in lineup.names or [str(seat + 1) for seat in range(lineup.seats)]]
        self._finished: dict[Deal, str] = {}

    def text(self, bots: Mapping[int, str], folder: Path, comments: Iterable[str] = ()) -> str:
        series, names = self._series, self._names
        lines = heading_lines(series.lineup, folder, comments)
        if bots:
            seated = ", ".join(f"{names[seat]}: {kind}" for seat, kind in sorted(bots.items()))
            lines.append(f"bots: {{{seated}}}")
        if series.seed:
            lines.append(f"seed: {series.seed if series.seed.isdigit() else quoted(series.seed)}")
        if series.is_match or len(series.deals) > 1:
            lines += ["deals:"] if series.is_match else ["match: false", "deals:"]
            lines += map(self._list_item, series.deals)
        else:
            lines += _deal_lines(series.deals[0], names)
        return "\n".join(lines) + "\n"

    def _list_item(self, deal: Deal) -> str:
        item = self._finished.get(deal) or "  - " + "\n    ".join(_deal_lines(deal, self._names))
        if deal.finished:
            self._finished[deal] = item
        return item


def _deal_lines(deal: Deal, names: list[str]) -> Iterator[str]:
    yield f"dealer: {names[deal.dealer]}"
    if deal.number > 1:
        yield f"number: {deal.number}"
    yield "hands:"
    yield from (f"  {names[seat]}: {' '.join(hand)}" for seat, hand in enumerate(deal.dealt) if hand)
    if deal.stock:
        yield f"stock: {' '.join(deal.stock)}"
    if deal.history:
        yield "moves:"
    for _, run in groupby(_numbered(deal), key=lambda item: item[0]):
        _, seats, moves = zip(*run, strict=True)
        yield f"  - {names[seats[0]]}: {', '.join(_phrases(moves))}"


def _phrases(moves: Iterable[str]) -> Iterator[str]:
    """Cards that share a verb, or have none, go together: `discard 5S 6S`."""
    for verb, run in groupby(moves, key=_shared_verb):
        if verb is None:
            yield from run
        else:
            yield " ".join([*verb.split(), *(move.rpartition(" ")[2] for move in run)])


def _shared_verb(move: str) -> str | None:
    verb, _, code = move.rpartition(" ")
    is_a_suit = verb == "call" and len(code) == 1
    return verb if verb in ("", *CARD_VERBS) and not (code.islower() or code.isdigit() or is_a_suit) else None


def _numbered(deal: Deal) -> Iterator[tuple[tuple[str, int], int, str]]:
    """Each move after what its line is for: a trick, or a player's talk."""
    players, played = sum(map(bool, deal.dealt)), 0
    for seat, move in deal.history:
        yield ("trick", played // players) if is_card(move) else ("talk", seat), seat, move
        played += is_card(move)
