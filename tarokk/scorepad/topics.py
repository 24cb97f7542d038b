"""A plan's scoring, with whatever only the cards can tell gathered into things that a person can be asked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from tarokk.engine.game import Game
from tarokk.model.expressions import (
    About,
    Adjusted,
    AsAt,
    CardsIn,
    Cases,
    Combinations,
    Comparison,
    Expression,
    Fact,
    Feat,
    Logic,
    Operation,
    PlayersWho,
    Position,
    Probe,
    Said,
    names_in,
    walk,
)
from tarokk.model.plan import Plan
from tarokk.scorepad.partial import PLACED_ROLES

_POSITIONS = ("hand_cards", "stock_cards", "bids_made", "players_passed", "turns_taken", "turns_announced")
_MOST_ASKED_APART = 2


@dataclass(frozen=True)
class Topic(Probe):
    """A count, or else a condition, that is answered whole. `setting` is the first rule to read it."""

    reads: Expression
    is_count: bool


class Topics:
    """`game` scores as the plan does, but reads no probe other than the `topics`, the `feats` and roles.

    `parts` is everything that its score, memory and match may read. `until` is what ends the play early.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._definitions: dict[str, Expression] = {}
        self.topics: dict[Topic, None] = {}
        self.feats: dict[Feat, None] = {}
        tariff, match, asked = plan.tariff, plan.match, self._asked
        lines = tuple(
            replace(line, only_if=asked(line.only_if), when=asked(line.when), unless=asked(line.unless))
            for line in tariff.lines
        )
        match = replace(
            match,
            counts=tuple(replace(count, becomes=asked(count.becomes)) for count in match.counts),
            won_when=asked(match.won_when),
            lost_when=asked(match.lost_when),
            same_dealer=asked(match.same_dealer),
        )
        tariff = replace(tariff, doubles_void=asked(tariff.doubles_void))
        roots = [expression for line in lines for expression in line.expressions]
        roots += [
            tariff.doubles_void,
            tariff.times,
            tariff.rounding[1] if tariff.rounding else 0,
            match.at_end,
        ]
        roots += [count.becomes for count in match.counts]
        roots += [match.won_when, match.lost_when, match.same_dealer]
        roots += [About(match.next_dealer, 0)] if match.next_dealer else []
        for root in roots:
            self._follow(root)
        self.parts = [part for root in (*roots, *self._definitions.values()) for part in walk(root)]
        self.roles = [role for role in PLACED_ROLES if any(role in names_in(part) for part in self.parts)]
        # What only the end of play reads is never asked for.
        topics, feats = dict(self.topics), dict(self.feats)
        self.until = asked(plan.play.until)
        self.topics, self.feats = topics, feats
        self.game = Game(
            replace(
                plan,
                definitions={**plan.definitions, **self._definitions},
                tariff=replace(tariff, lines=lines, feats=tuple(feats)),
                match=match,
                changed={},
            )
        )

    def _follow(self, expression: Expression) -> None:
        for name in names_in(expression):
            if name not in self._definitions and (definition := self._definition(name)) is not None:
                self._definitions[name] = definition

    def _definition(self, name: str) -> Expression | None:
        if name in self._plan.definitions:
            definition = self._plan.definitions[name]
            if self._is_one_run(name) or self._is_one_reckoning(name):
                inner = definition.value if isinstance(definition, About) else definition
                topic = self._topic(inner, True, f"quantities.{name}")
                return replace(definition, value=topic) if isinstance(definition, About) else topic
            return self._asked(definition)
        if any(count.id == name for count in self._plan.match.counts):
            return None
        if name == "declared":
            return self._topic(Combinations("points", (), "declared"), True, name)
        return self._topic(Position(name), True, name) if name in _POSITIONS else None

    def _is_one_run(self, name: str) -> bool:
        """Players count a run that is held or missing as one number, whatever the rules need to say so."""
        parts = list(self._expanded(name))
        runs = _runs(parts)
        own_names = (one for one in names_in(self._plan.definitions[name]) if one in self._plan.definitions)
        return (
            len(runs) > 1
            and not any(isinstance(part, Fact | PlayersWho | AsAt) for part in parts)
            and all(part in self._plan.definitions for part in parts if isinstance(part, str))
            and not any(_runs(list(self._expanded(one))) == runs for one in own_names)
            and not self._is_read_apart({part for part in parts if isinstance(part, str)}, name)
        )

    def _is_read_apart(self, inner: set[str], whole: str) -> bool:
        """Whether another rule reads a run that `whole` is made of. The two answers could then disagree."""
        plan = self._plan
        readers = [value for name, value in plan.definitions.items() if name not in (whole, *inner)]
        readers += [expression for line in plan.tariff.lines for expression in line.expressions]
        read = inner.intersection(name for reader in readers for name in names_in(reader))
        return any(_runs(list(self._expanded(name))) for name in read)

    def _is_one_reckoning(self, name: str) -> bool:
        """Players reckon up the combinations in one place themselves, with any doubling, and say the sum."""
        parts = list(self._expanded(name))
        probes = {part for part in parts if isinstance(part, Probe)}
        return (
            len(probes) > _MOST_ASKED_APART
            and all(isinstance(probe, Combinations) for probe in probes)
            and len({probe.place for probe in probes if isinstance(probe, Combinations)}) == 1
            and isinstance(self._plan.definitions[name], Operation | Cases)
            and not any(isinstance(part, Fact | PlayersWho | About) for part in parts)
            and all(part in self._plan.definitions for part in parts if isinstance(part, str))
        )

    def _expanded(self, name: str) -> Iterator[Expression]:
        seen, pending = {name}, [name]
        while pending:
            for part in walk(self._plan.definitions[pending.pop()]):
                yield part
                if isinstance(part, str) and part in self._plan.definitions and part not in seen:
                    seen.add(part)
                    pending.append(part)

    def _topic(self, reads: Expression, is_count: bool, setting: str = "") -> Topic:
        setting = setting or next(part.setting for part in walk(reads) if isinstance(part, Probe))
        topic = Topic(reads, is_count, setting=setting)
        self.topics.setdefault(topic)
        return topic

    def _asked(self, expression: Expression) -> Expression:
        if _is_about_cards(expression):
            return self._topic(expression, False)
        asked = self._asked
        match expression:
            case Feat():
                self.feats.setdefault(expression)
            case AsAt(step, value):
                is_done = About("everyone", Fact("did", (step,)))
                return Cases(((is_done, self._topic(expression, True)),), asked(value))
            case Probe():
                return self._topic(expression, True)
            case Operation(terms):
                return Operation(tuple((sign, asked(term)) for sign, term in terms))
            case Comparison(left, sign, right):
                return Comparison(asked(left), sign, asked(right))
            case Adjusted(value, how, by):
                return Adjusted(asked(value), how, asked(by))
            case Logic(kind, parts):
                return Logic(kind, tuple(map(asked, parts)))
            case Cases(cases, otherwise):
                return Cases(tuple((asked(test), asked(value)) for test, value in cases), asked(otherwise))
            case About(who, value):
                self._follow(who)
                return About(who, asked(value))
            case PlayersWho(condition):
                return PlayersWho(asked(condition))
        self._follow(expression)
        return expression


def _is_about_cards(condition: Expression) -> bool:
    """Whether it asks only what the subject did with the cards. A negation is asked the right way round."""
    match condition:
        case Said():
            return True
        case Feat(_, cards):
            return bool(cards.moving)
        case Comparison(Probe() as probe, _, int() | Fraction()):
            return not isinstance(probe, AsAt)
        case Logic("all" | "any", parts):
            return bool(parts) and all(map(_is_about_cards, parts))
    return False


def _runs(parts: list[Expression]) -> set[CardsIn]:
    return {part for part in parts if isinstance(part, CardsIn) and part.measure in ("run", "gap")}
