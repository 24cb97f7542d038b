"""A variant at one table size, compiled and ready to play."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from tarokk.engine.game import Game
from tarokk.engine.match import Standings
from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.compiling import compile_plan
from tarokk.mechanisms.memory.compiling import compile_match
from tarokk.mechanisms.setup import Setup
from tarokk.model.plan import Plan
from tarokk.text.message import all_of
from tarokk.text.problems import RuleError, error


class LoadedGame(Game):
    """A game with the rules that it was compiled from, for those who put it into words."""

    def __init__(self, plan: Plan, table: TableRules, contract: str = "", base: Self | None = None) -> None:
        super().__init__(plan, base)
        self.table, self.setup = table, table.in_contract(contract)

    def _changed(self, id: str) -> Self:
        return type(self)(self.plan.changed[id], self.table, id, self)


@dataclass(frozen=True)
class LoadedStandings(Standings):
    """Where a match stands, with the rules likewise."""

    setup: Setup = field(repr=False, kw_only=True)

    @classmethod
    def opening(cls, setup: Setup, dealer: int = 0) -> Self:
        return cls(compile_match(setup), (0,) * setup.seats, dealer, setup=setup)


def game_of(variant: Variant, players: int | None = None) -> LoadedGame:
    """Raises RuleError for a draft, or for a table size that the variant does not have."""
    table = variant.table(players)
    if table.setup.draft:
        code = "draft_incomplete" if variant.missing else "draft"
        raise RuleError([error(code, table.setup.origin("draft"), keys=all_of(variant.missing))])
    return _game_at(table)


@lru_cache(maxsize=64)
def _game_at(table: TableRules) -> LoadedGame:
    return LoadedGame(compile_plan(table.setup, table.contracts), table)
