"""Keeps the verdict on each rule and each part of a condition, under its dotted key.

An item of a list or a table is keyed by its word, or by its place if it has none.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tarokk.mechanisms.conditions.compiling import compile_condition
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.dead_rules.course import Point
from tarokk.mechanisms.dead_rules.possibility import PLAYER, Whose
from tarokk.mechanisms.duties.duty_keys import Guarded
from tarokk.model.expressions import ALWAYS, Expression, every
from tarokk.syntax.containers import Block
from tarokk.syntax.settings import Setting

# The parts of a condition that list words of which any one will do.
_EITHER = ("is", "contract", "trumps", "deal_in", "did", "announced")
_ABOUT_EACH = ("anyone", "everyone", "nobody")


class DeadRule(NamedTuple):
    """`code` is that of the warning, and `name` what the warning calls the rule."""

    code: str
    name: str
    setting: Setting


def field_of(block: Block, key: str) -> str:
    return f"{key}_" if hasattr(block, f"{key}_") else key


@dataclass
class Survey:
    dead: dict[str, DeadRule] = field(default_factory=dict)
    alive: set[str] = field(default_factory=set)

    def note(self, path: str, code: str, setting: Setting, *, is_dead: object, name: str = "") -> bool:
        """Gives whether the rule is alive."""
        if is_dead:
            self.dead.setdefault(path, DeadRule(code, name or path.rpartition(".")[2], setting))
        elif path not in self.dead:
            self.alive.add(path)
        return not is_dead

    def guard(self, rule: Guarded, path: str, point: Point, given: Expression = ALWAYS) -> None:
        """The parts of the `when` and the `unless` of a rule."""
        self.parts(rule.when, f"{path}.when", point, PLAYER, given)
        self.parts(rule.unless, f"{path}.unless", point, PLAYER, given)

    def condition(
        self, owner: Block, key: str, path: str, point: Point, whose: Whose, given: Expression = ALWAYS
    ) -> None:
        """The one under that key, if it is written."""
        if owner.states(key) and (condition := getattr(owner, field_of(owner, key))):
            self._whole(condition, f"{path}.{key}", key, point, whose, given)

    def _whole(
        self, condition: Condition, path: str, name: str, point: Point, whose: Whose, given: Expression
    ) -> None:
        can_hold = point.can_hold(every(given, compile_condition(condition, "")), whose)
        self.note(path, "never_true", condition.source, is_dead=not can_hold, name=name)
        self.parts(condition, path, point, whose, given)

    def parts(self, condition: Condition, path: str, point: Point, whose: Whose, given: Expression) -> None:
        """Those that can never hold, though the whole may."""
        if condition.of not in ("", "self"):
            whose, given = point.cases[0].seen_as(condition.of, whose), ALWAYS
        is_any = isinstance(condition, Unless)

        def can_hold(key: str, value: object) -> bool:
            alone = replace(type(condition)(), **{field_of(condition, key): value})  # type: ignore[arg-type]
            return point.can_hold(every(given, compile_condition(alone, "")), whose)

        for key, written in condition.source.entries.items():
            value, own = getattr(condition, field_of(condition, key)), f"{path}.{key}"
            if is_any and key not in ("of", "not", "nobody"):
                self.note(own, "never_true", written, is_dead=not can_hold(key, value), name=key)
            if key in _EITHER or (is_any and key in ("meets", "achieves")):
                for word in value:
                    is_dead = not can_hold(key, (word,))
                    self.note(f"{own}.{word}", "never_true", written, is_dead=is_dead, name=f"{key}: {word}")
            elif key in ("any_of", "all_of"):
                for place, inner in enumerate(value):
                    if key == "any_of":
                        self._whole(inner, f"{own}.{place}", key, point, whose, given)
                    else:
                        self.parts(inner, f"{own}.{place}", point, whose, given)
            elif key in ("not", *_ABOUT_EACH):
                subject, known = (whose, given) if key == "not" else (PLAYER, ALWAYS)
                if key in ("not", "nobody") and not is_any:
                    self._whole(value, own, key, point, subject, known)
                else:
                    self.parts(value, own, point, subject, known)
