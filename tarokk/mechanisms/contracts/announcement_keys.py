"""Announcing bonuses, and doubling."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, Condition
from tarokk.mechanisms.duties.duty_keys import MOVE_DUTIES, MoveDuty
from tarokk.model.numbers import Number
from tarokk.syntax.containers import Block, Entries, Entry
from tarokk.syntax.shapes import Amount, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Double(Entry):
    times: Number = key(Amount(1), 2, required=True)


@dataclass(frozen=True, kw_only=True)
class Announcements(Block):
    by: str = key(Word("declarer", "everyone"), "declarer", required=True)
    side_must_be_clear: bool = key(YesNo(), False)
    once_a_deal: bool = key(YesNo(), False)
    doubler_must_know: bool = key(YesNo(), False)
    doubles_void: Condition | None = key(CONDITION)
    duties: tuple[MoveDuty, ...] = key(MOVE_DUTIES, ())
    doubles: tuple[Double, ...] = key(Entries(Double), ())
