"""Clauses that compare a quantity with a number or a formula."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tarokk.mechanisms.conditions.dependence import is_personal
from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition, Unless
from tarokk.mechanisms.wording.amounts import plain_quantity, quantity_name, value_phrase
from tarokk.mechanisms.wording.bids import contracts_phrase
from tarokk.mechanisms.wording.clauses import Clause
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.places import place_phrase
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.expressions import Formula, quantities_in
from tarokk.text.message import Message, Sayable, msg

_OPPOSITES = {
    "at_least": "less_than",
    "less_than": "at_least",
    "at_most": "more_than",
    "more_than": "at_most",
    "exactly": "other_than",
}
_WITH_A_NAME = {"exactly": "equal", "at_least": "reaches", "at_most": "within"}
_ALL_BUT_ONE = ("exactly", "at_least", "other_than", "less_than")
# The quantities that have a clause of their own when they are compared with a number.
_OF_A_SUBJECT = ("tricks", "card_points", "hand_cards", "bids_made", "turns_taken", "turns_announced")
_OWN_PLACES = ("hand", "opening_hand", "pile", "tricks")
_OF_THE_TABLE = ("tricks_played", "stock_cards", "players_passed", "doubles")


def about(subject: Subject, id: str, negated: bool = False, **values: Sayable) -> Clause:
    """A clause whose subject is the condition's own."""
    relative = msg(f"if.{id}.that{'.not' if negated else ''}", **values)
    says = subject.say(f"if.{id}", negated=negated, **values)
    return Clause(says, None if subject.is_third_party else relative, subject.person == "they")


def fact(id: str, negated: bool = False, **values: Sayable) -> Clause:
    """A clause about no player."""
    return Clause(msg(f"if.{id}{'.not' if negated else ''}", **values))


def comparisons(subject: Subject, condition: Condition, negated: bool) -> Iterator[Clause]:
    ranges = {} if negated or isinstance(condition, Unless) else _ranges(condition)
    for way in COMPARISONS:
        for name, formula in getattr(condition, way):
            if name not in ranges or way not in ("at_least", "at_most"):
                yield comparison(subject, name, way, formula, negated)
            elif way == "at_least":
                yield _between(subject, name, *ranges[name])


def _ranges(condition: Condition) -> dict[str, tuple[int, int]]:
    highest = dict(condition.at_most)
    pairs = ((name, low, highest.get(name)) for name, low in condition.at_least)
    return {name: (low, high) for name, low, high in pairs if isinstance(low, int) and isinstance(high, int)}


def _between(subject: Subject, name: str, low: int, high: int) -> Clause:
    bound = msg("bound.either" if high == low + 1 else "bound.between", low=low, high=high)
    if idiom := _idiom(subject, name, bound, high):
        return idiom
    says = msg("if.compared.between", quantity=value_phrase(subject, name, owned=True), low=low, high=high)
    return Clause(says, has_pronoun=_leans(subject, name))


def comparison(subject: Subject, name: str, way: str, formula: Formula, negated: bool = False) -> Clause:
    way = _OPPOSITES[way] if negated else way
    if isinstance(formula, int | Fraction) and _is_built_in(subject, name):
        is_none = (way, formula) in (("exactly", 0), ("at_most", 0), ("less_than", 1))
        is_some = (way, formula) in (("other_than", 0), ("more_than", 0), ("at_least", 1))
        if (is_none or is_some) and name != "card_points" and name in _OF_A_SUBJECT:
            return about(subject, f"any_{name}", is_none)
        if (is_none or is_some) and name in _OF_THE_TABLE:
            return fact(f"any_{name}", is_none)
        if name == "extra_tricks" and (is_none or is_some):
            return about(subject, "more_than_bid", is_none)
        if name == "extra_tricks" and way != "other_than":
            return about(subject, name, bound=msg(f"bound.{way}", n=formula), n=formula)
        if name == "new_total" and (way, formula < 0) in (("at_least", False), ("at_most", True)):
            return about(subject, f"total.{way}", n=formula)
        if name == "bid" and is_some and subject.setup.bids:
            return about(subject, "bid_a_trick")
        if name == "players_passed" and formula == subject.setup.active - 1 and way in _ALL_BUT_ONE:
            return fact("others_passed", way in ("other_than", "less_than"))
        if name == "deal_number" and way in ("at_most", "less_than") and formula > 2:
            return fact("first_deals", n=formula - (way == "less_than"))
        if way != "other_than" and (idiom := _idiom(subject, name, msg(f"bound.{way}", n=formula), formula)):
            return idiom
    if isinstance(formula, int) and (idiom := _counted(subject, name, way, formula)):
        return idiom
    if (
        (name, formula) == ("tricks", "bid")
        and way in ("more_than", "at_most")
        and _is_built_in(subject, name)
    ):
        return about(subject, "more_than_bid", way == "at_most")
    if subject.person == "who" and any(is_personal(subject.setup, id) for id in quantities_in(formula)):
        inner = comparison(replace(subject, person="they", is_third_party=False), name, way, formula)
        return Clause(msg("if.compared.for", who=subject.name, condition=inner.says))
    way = _WITH_A_NAME.get(way, way) if isinstance(formula, str) else way
    values = {"quantity": value_phrase(subject, name, owned=True), "value": value_phrase(subject, formula)}
    leans = any(_leans(subject, id) for id in (name, *quantities_in(formula)))
    whose = None
    if isinstance(own := values["quantity"], Message) and own.id == "value.named.they":
        whose = msg(f"if.whose.{way}", quantity=quantity_name(subject, name), value=values["value"])
    elif isinstance(own, Message) and own.id == "value.kept.they":
        count = msg("value.kept.bare", name=quantity_name(subject, name))
        whose = msg(f"if.whose.{way}", quantity=count, value=values["value"])
    return Clause(msg(f"if.compared.{way}", **values), has_pronoun=leans, whose=whose)


def _counted(subject: Subject, name: str, way: str, n: int) -> Clause | None:
    """An author's count of cards or of earlier deals, as what the subject has or has done."""
    quantity = plain_quantity(subject.setup, name)
    if quantity is None or way == "other_than":
        return None
    bound = msg(f"bound.{way}", n=n)
    is_none = (way, n) in (("exactly", 0), ("at_most", 0), ("less_than", 1))
    is_some = (way, n) in (("more_than", 0), ("at_least", 1))
    if quantity.contracts_played and not subject.is_side:
        names = contracts_phrase(subject.setup, quantity.contracts_played)
        if is_none or is_some:
            return about(subject, "played_before", is_none, names=names)
        return about(subject, "played_often", names=names, bound=bound, n=n)
    if quantity.count and quantity.in_ == ("first_stock",) and (is_none or is_some):
        return fact("dealt_to_stock", is_none, cards=cards_phrase(subject.setup, quantity.count, "or"))
    if quantity.count and n and len(quantity.in_) == 1 and quantity.in_[0] in _OWN_PLACES:
        cards = cards_phrase(subject.setup, quantity.count, "bare")
        place = place_phrase(subject, quantity.in_)
        return about(subject, "count", cards=cards, place=place, bound=bound, n=n)
    return None


def _is_built_in(subject: Subject, name: str) -> bool:
    return quantity_name(subject, name) == msg(f"quantity.{name}")


def _leans(subject: Subject, name: str) -> bool:
    return subject.person == "they" and is_personal(subject.setup, name)


def _idiom(subject: Subject, name: str, bound: Sayable, n: int | Fraction) -> Clause | None:
    if not _is_built_in(subject, name):
        return None
    if name in _OF_A_SUBJECT:
        return about(subject, name, bound=bound, n=n)
    return fact(name, bound=bound, n=n) if name in _OF_THE_TABLE else None
