"""Counts that outlast a deal, and the match."""

from dataclasses import dataclass

from tarokk.mechanisms.conditions.keys import CONDITION, Condition
from tarokk.mechanisms.conditions.quantity_keys import QUANTITY, Quantity
from tarokk.mechanisms.conditions.references import Who
from tarokk.model.expressions import Formula
from tarokk.model.numbers import Number
from tarokk.syntax.containers import Block, Entry
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.shapes import Amount, Whole, Word, YesNo, key


@dataclass(frozen=True, kw_only=True)
class Remembered(Entry):
    """All counts change at once, after the deal is scored, so each reads the others' old values."""

    for_: str = key(Word("each_player", "each_side", "table"), "each_player")
    starts: Number = key(Amount(), 0)
    becomes: Quantity | None = key(QUANTITY, required=True)
    after_void: Formula | None = key(Arithmetic())


@dataclass(frozen=True, kw_only=True)
class MatchRules(Block):
    """With nothing else to end the match, each player deals once."""

    deals: int | None = key(Whole(1, 10_000))
    until: Number | None = key(Amount())
    won_when: Condition | None = key(CONDITION)
    lost_when: Condition | None = key(CONDITION)
    winner: str = key(Word("highest", "lowest"), "highest")
    wins_with: Number | None = key(Amount())
    ties: str = key(Word("shared", "play_on"), "shared")
    at_end: Formula | None = key(Arithmetic())
    after_void: str = key(Word("next_dealer", "same_dealer"), "next_dealer")
    void_counts: bool = key(YesNo(), False)
    next_dealer: str = key(Who(), "")
    same_dealer: Condition | None = key(CONDITION)
    loser_pays: Number = key(Amount(0), 0)
