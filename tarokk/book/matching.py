"""Sets two variants' statements against each other, at each table size and under each contract."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tarokk.book.contracts import ORDINARY
from tarokk.book.renames import renames, with_names
from tarokk.book.statements import by_contract
from tarokk.book.voice import Chorus
from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.statement import Statement
from tarokk.model.numbers import Number
from tarokk.text.message import Sayable

_VALUE_ROW = "scoring.cards.worth_"


@dataclass(frozen=True)
class Pairing:
    """One contract against `like`, the old one that it is, or is most like.

    `changed` pairs each statement that is new with the one that it replaces, if any. `values` has the cards
    whose value went from one number to another; the rows of the table of values are compared only so.
    """

    contract: str
    like: str
    setup: Setup
    before: Sequence[Statement]
    after: Sequence[Statement]
    changed: Sequence[tuple[Statement | None, Statement]]
    dropped: Sequence[Statement]
    values: dict[tuple[Number, Number], int]
    old_setup: Setup

    @property
    def least_value(self) -> Number:
        return min(_values_by_code(self.old_setup).values())

    @property
    def marked(self) -> Iterator[Statement]:
        yield from (statement for _, statement in self.changed)
        rows = {f"{_VALUE_ROW}{now}" for _, now in self.values}
        yield from (statement for statement in self.after if statement.key in rows)


class Matcher:
    """Words are compared in the languages of `chorus`, with the new variant's names for the old one's."""

    def __init__(self, old: Variant, new: Variant, chorus: Chorus) -> None:
        self._names = {one.old: one.new for one in renames(old, new) if one.old != one.new}
        self._languages = chorus.languages
        self._worded = cache(self._wording)

    def matches(self, old: TableRules, new: TableRules) -> Iterator[Pairing]:
        olds = by_contract(old)
        for contract in by_contract(new):
            likes = [contract] if contract in olds else [ORDINARY] if ORDINARY in olds else olds
            yield min(
                (self._match(old, like, new, contract) for like in likes),
                key=lambda match: len(match.changed) + len(match.dropped),
            )

    def _match(self, old: TableRules, like: str, new: TableRules, contract: str) -> Pairing:
        before, after = by_contract(old)[like], by_contract(new)[contract]
        setup = new.in_contract(contract)
        values = _changed_values(old.in_contract(like), setup)
        unmatched: dict[str, list[Statement]] = {}
        for statement in before:
            if values is None or not statement.key.startswith(_VALUE_ROW):
                unmatched.setdefault(statement.key, []).append(statement)
        fresh = []
        for statement in after:
            candidates = unmatched.get(statement.key, [])
            if twin := next((one for one in candidates if self._says_the_same(one, statement)), None):
                candidates.remove(twin)
            elif values is None or not statement.key.startswith(_VALUE_ROW):
                fresh.append(statement)
        changed = [(unmatched[one.key].pop(0) if unmatched.get(one.key) else None, one) for one in fresh]
        dropped = [statement for same in unmatched.values() for statement in same]
        return Pairing(
            contract, like, setup, before, after, changed, dropped, values or {}, old.in_contract(like)
        )

    def _says_the_same(self, old: Statement, new: Statement) -> bool:
        """Two files may each give a thing the same name, so unequal values are also compared as words."""
        if [card.code for card in old.picture] != [card.code for card in new.picture]:
            return False
        if old.says == new.says:
            return True
        renamed = with_names(old.says, self._names) if self._names else old.says
        return self._worded(renamed) == self._worded(new.says)

    def _wording(self, words: Sayable) -> tuple[str, ...]:
        return tuple(language.say(words) for language in self._languages)


def _changed_values(old: Setup, new: Setup) -> dict[tuple[Number, Number], int] | None:
    """None where the two do not count the same cards."""
    is_comparable = old.scoring.cards and new.scoring.cards and old.in_play & new.in_play
    if not is_comparable or old.pack.by_code.keys() != new.pack.by_code.keys():
        return None
    before = _values_by_code(old)
    changes: dict[tuple[Number, Number], int] = {}
    for code, now in _values_by_code(new).items():
        if (was := before.get(code, now)) != now:
            changes[was, now] = changes.get((was, now), 0) | new.pack.by_code[code].bit
    return changes


def _values_by_code(setup: Setup) -> dict[str, Number]:
    values = card_values(setup, "none" if setup.trumps_change else setup.trump_suits[0])
    return {setup.pack.cards[index].code: points for index, points in values.items()}
