"""Conditions and quantities as expressions. `path` is always the dotted key of what is being compiled."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition, Holding, TrickPattern, Unless
from tarokk.mechanisms.conditions.quantity_keys import Case, Quantity
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import CardSet, narrowed
from tarokk.model.expressions import (
    ALWAYS,
    NEVER,
    About,
    Adjusted,
    AsAt,
    CardsCaught,
    CardsIn,
    Cases,
    Combinations,
    Comparison,
    Expression,
    Fact,
    Operation,
    PlayersWho,
    Position,
    Said,
    TricksThat,
    every,
    none,
    positive,
    some,
)
from tarokk.model.scoring import ACHIEVES
from tarokk.text.words import parse_number

OTHERS = "others"
_HOLDINGS = {
    "holds": "hand",
    "was_dealt": "dealt",
    "held": "opening_hand",
    "pile_holds": "pile",
    "stock_holds": "stock",
    "trick_holds": "trick",
}
_WINS: dict[str, Expression] = {
    "game": Fact("won_game"),
    "every_trick": Comparison("tricks", "==", Fact("all_tricks")),
    "no_trick": Comparison("tricks", "==", 0),
    "bid": Comparison("tricks", ">=", "bid"),
    "exact_bid": Comparison("tricks", "==", "bid"),
}


def compile_condition(condition: Condition | None, path: str, *, absent: Expression = ALWAYS) -> Expression:
    if condition is None:
        return absent
    parts = list(_parts(condition, path))
    whole = some(*parts) if isinstance(condition, Unless) else every(*parts)
    return About(condition.of, whole) if condition.of and whole != NEVER else whole


def compile_guard(when: Condition, unless: Unless, path: str) -> Expression:
    return every(compile_condition(when, f"{path}.when"), none(compile_condition(unless, f"{path}.unless")))


def compile_holding(holding: Holding, places: tuple[str, ...], path: str) -> Expression:
    def count(measure: str, cards: CardSet) -> Expression:
        return CardsIn(measure, cards, places, setting=path)

    parts: list[Expression] = []
    if holding.all:
        parts.append(Comparison(count("missing", holding.all), "==", 0))
    if holding.any:
        parts.append(positive(count("count", holding.any)))
    if holding.none:
        cards = narrowed(holding.none, without=holding.except_) if holding.except_ else holding.none
        parts.append(Comparison(count("count", cards), "==", 0))
    return every(*parts)


def _parts(condition: Condition, path: str) -> Iterator[Expression]:
    """What is said aloud comes first, so that a scorepad need not ask about cards that no longer matter."""
    for kind, words in (
        ("role", condition.is_),
        ("contract", condition.contract),
        ("trumps", condition.trumps),
    ):
        if words:
            yield Fact(kind, words)
    for kind, words in (("did", condition.did), ("announced", condition.announced)):
        if words:
            yield Fact(kind, words)
    if condition.said:
        yield Said(condition.said, setting=f"{path}.said")
    if condition.deal_in:
        yield some(*(Comparison("deal_number", "==", number) for number in condition.deal_in))
    for kind, wanted in (("leading", condition.leading), ("partner_winning", condition.partner_winning)):
        if wanted is not None:
            yield Comparison(Position(kind, setting=f"{path}.{kind}"), "==", int(wanted))
    yield from condition.meets
    yield from _about_counts(condition)
    yield from _about_cards(condition, path)
    yield from (ACHIEVES + id for id in condition.achieves)
    yield from _combined(condition, path)


def _about_counts(condition: Condition) -> Iterator[Expression]:
    if condition.bids is not None:
        yield Comparison("bid", "==", condition.bids)
    if condition.wins:
        yield _WINS[condition.wins]
    if condition.tricks_at_least is not None:
        yield Comparison("tricks", ">=", condition.tricks_at_least)
    if condition.points_at_least is not None:
        yield Comparison("card_points", ">=", condition.points_at_least)
    for name, sign in COMPARISONS.items():
        yield from (Comparison(quantity, sign, formula) for quantity, formula in getattr(condition, name))


def _about_cards(condition: Condition, path: str) -> Iterator[Expression]:
    for name, place in _HOLDINGS.items():
        if holding := getattr(condition, name):
            yield compile_holding(holding, (place,), f"{path}.{name}")
    if condition.led:
        yield positive(CardsIn("count", condition.led, ("lead",), setting=f"{path}.led"))
    if condition.already_played:
        yield positive(
            CardsIn("count", condition.already_played, ("gone",), setting=f"{path}.already_played")
        )
    if condition.trick:
        yield positive(_tricks(condition.trick, f"{path}.trick"))
    yield from (replace(feat, setting=f"{path}.{feat.kind}") for feat in condition.feats)


def _combined(condition: Condition, path: str) -> Iterator[Expression]:
    if condition.any_of:
        yield some(*(compile_condition(one, f"{path}.any_of") for one in condition.any_of))
    if condition.all_of:
        yield every(*(compile_condition(one, f"{path}.all_of") for one in condition.all_of))
    if condition.not_:
        yield none(compile_condition(condition.not_, f"{path}.not"))
    if condition.anyone:
        yield positive(PlayersWho(compile_condition(condition.anyone, f"{path}.anyone")))
    if condition.everyone:
        yield Comparison(PlayersWho(none(compile_condition(condition.everyone, f"{path}.everyone"))), "==", 0)
    if condition.nobody:
        yield Comparison(PlayersWho(compile_condition(condition.nobody, f"{path}.nobody")), "==", 0)


def _tricks(trick: TrickPattern, path: str) -> TricksThat:
    return TricksThat(
        numbers=trick.number,
        latest=trick.latest,
        won_by=trick.won_by,
        won_with=trick.with_,
        led_with=trick.led_with,
        played=trick.playing,
        holding=trick.holding,
        holding_any=trick.holding_any,
        points_at_least=trick.points_at_least,
        setting=path,
    )


def compile_quantity(quantity: Quantity, setup: Setup, path: str) -> Expression:
    def pairs(cases: tuple[Case, ...], key: str) -> tuple[tuple[Expression, Expression], ...]:
        return tuple((compile_condition(case.when, f"{path}.{key}"), case.is_) for case in cases)

    value = _source(quantity, setup, path)
    if quantity.cases:
        value = Cases(pairs(quantity.cases, "cases"), value)
    if quantity.plus:
        value = Operation((("+", value), *(("+", Cases((pair,))) for pair in pairs(quantity.plus, "plus"))))
    if quantity.shared_by is not None:
        value = Adjusted(value, "shared", quantity.shared_by)
    if quantity.round:
        value = Adjusted(value, quantity.round.way, quantity.round.to)
    for how, bound in (("least", quantity.least), ("most", quantity.most)):
        if bound is not None:
            value = Adjusted(value, how, bound)
    if quantity.when:
        value = Cases(((compile_condition(quantity.when, f"{path}.when"), value),))
    if quantity.as_at:
        value = AsAt(quantity.as_at, value, setting=path)
    return About(quantity.of, value) if quantity.of else value


def _source(quantity: Quantity, setup: Setup, path: str) -> Expression:
    for measure in ("count", "points", "run", "gap"):
        if cards := getattr(quantity, measure):
            return CardsIn(measure, cards, quantity.in_, setting=path)
    if quantity.caught:
        return CardsCaught(quantity.caught, setting=path)
    if quantity.tricks:
        return _tricks(quantity.tricks, path)
    if quantity.players:
        return PlayersWho(compile_condition(quantity.players, f"{path}.players"))
    if held := quantity.combinations:
        return Combinations(held.counting, held.kinds, held.in_, held.shares_cards, setting=path)
    if quantity.contracts_played:
        return Fact("played", quantity.contracts_played)
    if quantity.doubling:
        return Fact("doubling", (quantity.doubling,))
    if quantity.table:
        rows = [
            (table_test(quantity.by, row, setup), value) for row, value in quantity.table if row != OTHERS
        ]
        return Cases(
            tuple((test or NEVER, value) for test, value in rows), dict(quantity.table).get(OTHERS, 0)
        )
    return quantity.is_ or 0


def table_test(by: str, row: str, setup: Setup) -> Expression | None:
    """When a row of a look-up applies; None for a row that can stand for nothing."""
    if by == "trumps":
        suit = "none" if row == "none" else setup.pack.suit_called(row)
        return Fact("trumps", (suit,)) if suit else None
    if by == "contract_name":
        ids = tuple(one.id for one in setup.every_contract if one.id.lower() == row)
        return Fact("contract", ids) if ids else None
    number = parse_number(row) if row.lstrip("-").isdigit() else None
    return Comparison(by, "==", number) if isinstance(number, int | Fraction) else None


def compile_definitions(setup: Setup) -> dict[str, Expression]:
    """Everything that an expression can name."""
    named = {one.id: compile_condition(one, f"conditions.{one.id}") for one in setup.conditions}
    named |= {one.id: compile_quantity(one, setup, f"quantities.{one.id}") for one in setup.quantities}
    for line in setup.scoring.lines:
        named[ACHIEVES + line.id] = compile_condition(line.when, f"scoring.lines.{line.id}.when")
    return named
