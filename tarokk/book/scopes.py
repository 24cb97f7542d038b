"""Words for the table sizes and contracts in which a statement holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tarokk.book.contracts import ORDINARY
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.bids import runs_of
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.text.message import Listing, Message, Sayable, any_of, msg

# Up to this many contracts are named even where naming the others would be shorter.
_FEW = 3


class Situation(NamedTuple):
    size: int
    contract: str


@dataclass(frozen=True)
class Scopes:
    """`cases` are all those that a passage is about, and `bases` the rules at each table size."""

    cases: Sequence[Situation]
    bases: Mapping[int, Setup]

    def __call__(self, members: Sequence[Situation]) -> list[Sayable]:
        """One scope or, where the contracts differ from one table size to another, one for each size."""
        sizes = list(dict.fromkeys(case.size for case in members))
        contracts = {case.contract for case in members}
        at_sizes = [case for case in self.cases if case.size in sizes]
        if len(members) == len(at_sizes):
            return [msg("scope.players", sizes=any_of(sizes))]
        if any(case not in members for case in at_sizes if case.contract in contracts):
            return [self([case for case in members if case.size == size])[0] for size in sizes]
        if all(case in members for case in self.cases if case.contract in contracts):
            return [self._contracts(contracts, self.cases)]
        with_players = msg("scope.players", sizes=any_of(sizes))
        return [msg("scope.both", players=with_players, contracts=self._contracts(contracts, at_sizes))]

    def of_section(self, members: Sequence[Situation]) -> Sayable:
        """A sentence that says where a whole section holds."""
        match self(members):
            case [Message("scope.except", ((_, Listing(names)),))]:
                return msg("scope.section.not", scope=msg("scope.contracts", names=any_of(names)))
            case scopes:
                return msg("scope.section", scope=any_of(scopes))

    def names_contracts(self, members: Sequence[Situation]) -> bool:
        sizes = {case.size for case in members}
        return len(members) < sum(case.size in sizes for case in self.cases)

    def _contracts(self, inside: set[str], cases: Sequence[Situation]) -> Sayable:
        """Names the contracts in which something holds or, if that is shorter, those in which it does not."""
        outside = {case.contract for case in cases} - inside
        bases = sorted((self.bases[size] for size in {case.size for case in cases}), key=_fullness)
        named, others = list(_names(bases, inside)), list(_names(bases, outside))
        if outside == {ORDINARY} and len(named) > _FEW:
            return msg("scope.any_contract")
        is_long = _length(named) > _FEW or _length(named) > len(named)
        is_shorter = (
            _length(others) < _length(named) if is_long else ORDINARY in inside and len(others) < _FEW
        )
        if is_shorter and ORDINARY not in outside:
            return msg("scope.except", names=any_of(others))
        return msg("scope.contracts", names=any_of(named))


def _fullness(base: Setup) -> tuple[int, int]:
    return -len(base.named_contracts), base.seats


def _length(names: list[Sayable]) -> int:
    return sum(2 if isinstance(name, Message) and name.id == "scope.range" else 1 for name in names)


def _names(bases: Sequence[Setup], ids: set[str]) -> Iterator[Sayable]:
    """In the order of the table size that has most contracts, with a run on its ladder as a range."""
    auction = bases[0].auction
    if ORDINARY in ids:
        yield msg("scope.numbered" if auction and auction.contracts else "scope.ordinary")
    ladder = auction.ladder if auction else ()
    for run in runs_of(ladder, ids):
        first, last = quoted(run[0].title), quoted(run[-1].title)
        yield msg("scope.range", first=first, last=last) if run[1:] else first
    left = ids - {contract.id for contract in ladder}
    titles = {one.id: one.title for base in bases for one in base.named_contracts if one.id in left}
    yield from map(quoted, titles.values())
