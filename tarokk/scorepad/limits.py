"""What is cheap to know about a count or a condition that the cards decide, before anyone answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations
from math import gcd

from tarokk.model.card_sets import TRUMP_WORDS, CardSet, Narrowed, Positional, positional
from tarokk.model.expressions import (
    Adjusted,
    AsAt,
    CardsCaught,
    CardsIn,
    Cases,
    Combinations,
    Comparison,
    Expression,
    Feat,
    Operation,
    Position,
    Probe,
    Said,
    TricksThat,
    walk,
)
from tarokk.model.numbers import Number
from tarokk.scorepad.course import Course
from tarokk.scorepad.rounds import effects_of, rounds_of, transfers_in

_SHARED_PLACES = {"stock", "first_stock", "trick", "lead", "gone"}
_OWN_WORDS = {"own_play", "own_hand", "last_dealt", "drawn_cards", "shown_cards", "suit_received"}
_SHARED_COUNTS = ("stock_cards", "players_passed", "leading")


@dataclass(frozen=True)
class Limits:
    """`scope` says whose it is: the `table`'s, a `side`'s, or that of any `seats`.

    If it `adds_up`, several players together have the sum of what each has, and nothing counts for two.
    `most` is then for all of them, and `total` is what they have in a whole deal, if that is certain.
    A condition is taken as 1 for each that meets it. Every value is a multiple of `step`.
    """

    scope: str = "seats"
    adds_up: bool = False
    most: Number | None = None
    total: Number | None = None
    is_rare: bool = False
    least: Number | None = 0
    step: int = 0
    # Whether the total is reached even if the play ends early.
    is_awaited: bool = False


class Limiter:
    def __init__(self, course: Course, suits: Sequence[str]) -> None:
        self._course, self._plan = course, course.game.plan
        self._tables = [course.game.trumps(suit) for suit in suits]

    def of(self, reads: Expression, *, is_count: bool) -> Limits:
        if is_count:
            return self._count(reads)
        match reads:
            case Comparison(Probe() as probe, ">", 0):
                limits = self._count(probe)
                is_usual = isinstance(probe, CardsIn) and probe.places == ("pile",) and _picks(probe.cards)
                is_usual |= isinstance(probe, TricksThat) and not limits.is_rare
                # One card is played by one player, however its trick falls.
                is_shared_out = limits.adds_up or (isinstance(probe, TricksThat) and bool(probe.played))
                most = limits.most if limits.adds_up else None
                if isinstance(probe, TricksThat) and is_shared_out and not limits.adds_up:
                    most = limits.most if probe.won_by == "self" else self._most(probe.played)
                total = 1 if limits.total == limits.most == 1 else None
                return replace(limits, most=most, total=total, is_rare=not is_usual)
            case Comparison(CardsIn("missing", cards, places), _, _):
                limits = self._count(CardsIn("count", cards, places))
                is_sole = limits.adds_up and bool(cards.cards)
                total = 1 if is_sole and limits.total == 1 else None
                is_rare = not (_picks(cards) and places == ("pile",))
                return Limits(
                    limits.scope,
                    most=1 if is_sole else None,
                    total=total,
                    is_rare=is_rare,
                    is_awaited=limits.is_awaited,
                )
            case Feat(kind, cards):
                is_sole = kind != "loses_last_trick_with" and not _OWN_WORDS & set(cards.words())
                return Limits("side", most=1 if is_sole else None, is_rare=True)
        scopes = {self._count(part).scope for part in walk(reads) if isinstance(part, Probe)}
        return Limits(next(scope for scope in ("seats", "side", "table") if scope in scopes), is_rare=True)

    def _count(self, probe: Expression) -> Limits:
        match probe:
            case CardsIn():
                return self._cards(probe)
            case TricksThat():
                return self._tricks(probe)
            case CardsCaught(cards):
                return Limits(
                    "seats", not _OWN_WORDS & set(cards.words()), self._most(cards), is_rare=True, step=1
                )
            case Combinations(measure, kinds, place):
                worths = [
                    n
                    for one in self._plan.patterns
                    if not kinds or one.kind in kinds
                    for n in _values(one.worth)
                ]
                whole = [worth for worth in worths if isinstance(worth, int)]
                step = 1 if measure == "number" else gcd(*whole) if whole == worths else 0
                least = None if measure != "number" and any(worth < 0 for worth in whole) else 0
                scope = "side" if place == "pile" else "seats"
                return Limits(scope, place == "declared", is_rare=place != "pile", least=least, step=step)
            case Position(kind):
                return Limits("table" if kind in _SHARED_COUNTS else "seats", step=1)
            case Feat():
                return Limits("side")
            case Said():
                return Limits()
            case AsAt(_, value):
                return Limits("side" if value == "card_points" else "seats", least=None)
        combinations = [part for part in self._parts(probe) if isinstance(part, Combinations)]
        return self._reckoning(probe, combinations) if combinations else self._run(probe)

    def _reckoning(self, whole: Expression, combinations: Sequence[Combinations]) -> Limits:
        """A mere sum of what combinations are worth is 0 where there are none."""
        each = [self._count(part) for part in combinations]
        parts = self._parts(whole)
        is_a_sum = not any(isinstance(part, Adjusted) for part in parts) and all(
            sign == "+" for part in parts if isinstance(part, Operation) for sign, _ in part.terms
        )
        is_a_sum = is_a_sum and not any(_constants(part) for part in parts)
        least = 0 if is_a_sum and all(limits.least == 0 for limits in each) else None
        return Limits(each[0].scope, is_rare=is_a_sum and each[0].is_rare, least=least)

    def _run(self, whole: Expression) -> Limits:
        """A run that is either held or missing has at least one card."""
        parts = self._parts(whole)
        probes = [part for part in parts if isinstance(part, CardsIn)]
        is_a_sum = all(
            isinstance(part, CardsIn)
            or (isinstance(part, Operation) and {sign for sign, _ in part.terms} == {"+"})
            for part in parts
        )
        is_either = len(probes) == 2 and len({(one.cards, one.places) for one in probes}) == 1
        if is_a_sum and is_either and {one.measure for one in probes} == {"run", "gap"}:
            has_some = all(table.mask(probes[0].cards) for table in self._tables)
            return replace(self._cards(probes[0]), least=int(has_some))
        return Limits(least=None)

    def _parts(self, expression: Expression) -> list[Expression]:
        definitions = self._plan.definitions
        return [
            inner
            for part in walk(expression)
            for inner in (
                self._parts(definitions[part]) if isinstance(part, str) and part in definitions else [part]
            )
        ]

    def _cards(self, probe: CardsIn) -> Limits:
        places, cards, most = set(probe.places), probe.cards, self._most(probe.cards)
        is_own = bool(_OWN_WORDS & set(cards.words()))
        scope = "seats"
        if not is_own and places <= _SHARED_PLACES | {"pile"}:
            scope = "side" if "pile" in places else "table"
        if probe.measure in ("run", "gap"):
            return Limits(scope, most=most, step=1)
        adds_up = len(places) == 1 and not is_own and not places & _SHARED_PLACES
        is_hidden_away = most == 1 and places <= {"stock", "first_stock"}
        masks = [table.mask(cards) for table in self._tables] if _is_settled(cards) else []
        if probe.measure == "points":
            amounts = {table.points(mask) for table, mask in zip(self._tables, masks, strict=False)}
            is_positive = all(worth >= 0 for table in self._tables for _, worth in table.values)
            limits = Limits(scope, adds_up, max(amounts) if amounts and is_positive else None)
            limits = limits if is_positive else replace(limits, least=None)
        else:
            amounts, limits = (
                {mask.bit_count() for mask in masks},
                Limits(scope, adds_up, most, is_rare=is_hidden_away, step=1),
            )
        played = [self._course.played.under(table.cards) for table in self._tables]
        are_played = not any(mask & ~all_played for mask, all_played in zip(masks, played, strict=False))
        are_counted = places == {"pile"} and self._course.uncounted == 0
        if places in ({"pile"}, {"tricks"}) and limits.most == 1 and self._is_sure_to_fall(cards):
            return replace(limits, total=1 if probe.measure == "count" else None)
        if len(amounts) == 1 and (are_counted or (are_played and places in ({"pile"}, {"tricks"}))):
            is_awaited = not any(mask & ~self._course.awaited.cards for mask in masks)
            return replace(limits, total=amounts.pop(), is_awaited=is_awaited)
        return limits

    def _is_sure_to_fall(self, cards: CardSet) -> bool:
        """The highest or lowest trump dealt, if the first lead names the trumps and all cards fall."""
        course, plan = self._course, self._plan
        is_an_end = not cards.cards and any(
            cards.moving == (Narrowed(parts, pick=pick),)
            for parts in permutations((CardSet(with_trumps=True), positional("dealt_cards")))
            for pick in ("highest", "lowest")
        )
        moves = transfers_in(effect for round in rounds_of(plan) for effect in effects_of(round))
        is_trump_led = any(round.setting == "trumps" for round in plan.play.after_card)
        have_suits = all(card.suit in plan.orders for card in plan.deck.among(plan.in_play))
        are_all_played = course.is_regular and course.active == plan.seats and not moves
        return is_an_end and is_trump_led and have_suits and are_all_played

    def _tricks(self, probe: TricksThat) -> Limits:
        course = self._course
        sets = [probe.won_with, probe.led_with, probe.played, probe.holding, probe.holding_any]
        is_own = any(_OWN_WORDS & set(cards.words()) for cards in sets)
        caps = [course.tricks, *(self._most(cards) for cards in sets if cards and cards is not probe.holding)]
        caps += [1] if probe.latest or (probe.holding.cards and probe.holding.is_fixed) else []
        caps += [len(probe.numbers)] if probe.numbers else []
        is_rare = any(sets) or probe.points_at_least is not None
        if probe.won_by == "anyone" and not (probe.played or is_own):
            return Limits("table", most=min(caps), is_rare=is_rare, step=1)
        places = {n if n > 0 else course.tricks + 1 + n for n in probe.numbers} or range(1, course.tricks + 1)
        certain = len([place for place in places if 1 <= place <= course.tricks])
        adds_up = probe.won_by == "self" and not (is_own or probe.played)
        total = None if is_rare or not adds_up or probe.latest else certain
        return Limits("seats", adds_up, min(caps), total, is_rare, step=1)

    def _most(self, cards: CardSet) -> int:
        """How many cards the set can have."""
        deck, everything = self._plan.deck, self._plan.in_play.bit_count()
        if _is_settled(cards):
            return max(table.mask(cards).bit_count() for table in self._tables)
        most = max(cards.under(table.cards).bit_count() for table in self._tables)
        copies = deck.cards[0].twins.bit_count()
        for part in cards.moving:
            if isinstance(part, Narrowed):
                ends = [equals.bit_count() for table in self._tables for equals in table.ranked if part.pick]
                most += min(max(ends, default=everything), *map(self._most, part.all_of))
            elif part == Positional("called_card") and self._plan.call:
                most += copies * self._plan.call.count
            else:
                most += 1 if part.word == "turned_card" else everything
        return min(most, everything)


def _values(worth: Expression) -> list[Expression]:
    if isinstance(worth, Cases):
        return [*(value for _, value in worth.cases), worth.otherwise]
    return [worth]


def _constants(part: Expression) -> list[Expression]:
    """The numbers other than 0 that it adds or may come to."""
    values = [value for _, value in part.terms] if isinstance(part, Operation) else []
    values += _values(part) if isinstance(part, Cases) else []
    return [value for value in values if isinstance(value, int | Fraction) and value]


def _is_settled(cards: CardSet) -> bool:
    """Whether the trumps are all that the set depends on."""
    return set(cards.words()) <= set(TRUMP_WORDS)


def _picks(cards: CardSet) -> bool:
    """Whether it is the highest or lowest of something, which somebody nearly always has."""
    return any(isinstance(part, Narrowed) and part.pick for part in cards.moving)
