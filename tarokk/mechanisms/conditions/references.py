"""Shapes that name a player, a quantity, a contract, or something done in a deal."""

from typing import Any

from tarokk.model.expressions import ROLES
from tarokk.syntax.formula import known_quantities
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Setting, UnusableError
from tarokk.syntax.shapes import Describe, Reference, Schema, Shape, Verbatim, refuse_word

NO_TRUMPS = "NT"


class Who(Shape):
    """A role, or a named condition for the players who meet it."""

    kind = "who"
    words = ROLES

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", examples=list(ROLES))

    def build(self, setting: Setting, scope: Scope) -> Any:
        return one_of([*scope.keys_under("conditions"), *ROLES], setting, scope)


class QuantityName(Shape):
    kind = "quantity"

    def __init__(self, *words: str) -> None:
        self.words = words

    def build(self, setting: Setting, scope: Scope) -> Any:
        return one_of([*self.words, *known_quantities(scope)], setting, scope)


class Deed(Reference):
    """A step, an option of a step, or a combination."""

    def __init__(self) -> None:
        super().__init__("steps", "combinations")

    def known(self, scope: Scope) -> list[str]:
        options = (f"steps.{step}.choose.options" for step in scope.keys_under("steps"))
        return [*super().known(scope), *scope.keys_under(*options)]


class Bid(Reference):
    """A named contract, or a bid such as `7` or `7NT`."""

    def __init__(self) -> None:
        super().__init__("auction.contracts", "contracts")

    def build(self, setting: Setting, scope: Scope) -> Any:
        word = str(setting.data)
        is_numbered = word[:1].isdigit() and word not in self.known(scope)
        if is_numbered and (scope.root.find("auction.tricks") or scope.root.find("auction.numbers")):
            return word.upper()
        return super().build(setting, scope)


class MoveText(Verbatim):
    """A move as it is typed, such as `bid garde`. In a duty, a verb alone stands for all its moves."""

    kind = "move"

    def build(self, setting: Setting, scope: Scope) -> Any:
        return " ".join(str(setting.data).split())


def one_of(known: list[str], setting: Setting, scope: Scope) -> str:
    if setting.data not in known:
        refuse_word(str(setting.data), known, scope.log, setting)
        raise UnusableError
    return str(setting.data)
