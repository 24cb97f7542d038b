"""An evening's deals and running totals. Only the facts are kept; every score is worked out from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tarokk.engine.result import Result
from tarokk.loading.games import LoadedStandings
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact
from tarokk.scorepad import AnswerError, Scored, scored
from tarokk.table.lineup import Lineup


@dataclass(frozen=True)
class EveningEntry:
    """`number` is the deal's place in its match, kept if it decides the hands' size or is out of turn."""

    dealer: int
    facts: Mapping[str, tuple[str, ...]]
    number: int | None = None


@dataclass(frozen=True)
class ScoredEntry:
    """`standings` are those of the entry's match just after it."""

    entry: EveningEntry
    scored: Scored
    standings: LoadedStandings
    ends_match: bool

    @property
    def result(self) -> Result:
        return self.scored.result


class EntryError(ValueError):
    """The entry at this index, counted from 0, cannot be scored."""

    def __init__(self, index: int, cause: AnswerError) -> None:
        super().__init__(index, cause)
        self.index, self.cause = index, cause


@dataclass(frozen=True)
class Evening:
    """It never changes: each method gives a new one, or raises EntryError.

    When a match ends, the next entry opens another. Where the rules set no end, the one match goes on.
    """

    lineup: Lineup
    first_dealer: int = 0
    rows: tuple[ScoredEntry, ...] = field(default=())

    @property
    def setup(self) -> Setup:
        return self.lineup.variant.table(self.lineup.seats).setup

    @property
    def entries(self) -> tuple[EveningEntry, ...]:
        return tuple(row.entry for row in self.rows)

    @property
    def due(self) -> LoadedStandings:
        """Who deals next, which deal of its match that is, and what is carried into it."""
        if not self.rows:
            return LoadedStandings.opening(self.setup, self.first_dealer)
        last = self.rows[-1]
        return (
            LoadedStandings.opening(self.setup, last.standings.dealer) if last.ends_match else last.standings
        )

    @property
    def totals(self) -> tuple[Number, ...]:
        """With whatever the rules add when a match ends."""
        ends = [row.standings.totals for row in self.rows if row.ends_match or row is self.rows[-1]]
        return tuple(exact(sum(totals[seat] for totals in ends)) for seat in range(self.lineup.seats))

    def before(self, index: int) -> LoadedStandings:
        """The dealer, number and tallies with which that entry's deal began."""
        return replace(self, rows=self.rows[:index])._place_of(self.rows[index].entry)

    def _place_of(self, entry: EveningEntry) -> LoadedStandings:
        return replace(self.due, dealer=entry.dealer, number=entry.number or self.due.number)

    def added(self, entry: EveningEntry) -> "Evening":
        lineup, setup, before = self.lineup, self.setup, self._place_of(entry)
        try:
            found = scored(
                lineup.variant,
                lineup.seats,
                entry.facts,
                names=lineup.names,
                dealer=before.dealer,
                number=before.number,
                carried=before.carried,
                assume="safe",
            )
        except AnswerError as cause:
            raise EntryError(len(self.rows), cause) from cause
        is_numbered = len(set(setup.deal.hand)) > 1 or before.number != self.due.number
        kept = EveningEntry(entry.dealer, found.answers, before.number if is_numbered else None)
        after = before.after(found.result)
        return replace(
            self, rows=(*self.rows, ScoredEntry(kept, found, after, _has_end(setup) and after.finished))
        )

    def changed(self, index: int, entry: EveningEntry | None) -> "Evening":
        """With that entry corrected or, for None, removed. The later ones keep their dealers."""
        first_dealer = self.rows[0].entry.dealer
        evening = replace(self, first_dealer=first_dealer, rows=self.rows[:index])
        for later in [*([entry] if entry else []), *self.entries[index + 1 :]]:
            evening = evening.added(later)
        return evening

    def amended(self, index: int, facts: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        """The entry's facts with these in their place. A deal that ended another way starts afresh."""
        old = self.rows[index].entry.facts
        return dict(facts) if "ending" in old or "ending" in facts else {**old, **facts}


def _has_end(setup: Setup) -> bool:
    """Contracts that run out, and points that are added last, need an end even where the rules name none."""
    match = setup.match
    stated = (match.deals, match.until, match.won_when, match.lost_when, match.at_end)
    return any(one is not None for one in stated) or any(one.quota for one in setup.named_contracts)
