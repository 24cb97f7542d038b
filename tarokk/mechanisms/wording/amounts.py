"""Formulas in words: as prose where they are simple, else as arithmetic over named quantities."""

from collections.abc import Callable
from fractions import Fraction

from tarokk.mechanisms.conditions.dependence import is_personal, named_condition
from tarokk.mechanisms.conditions.quantity_keys import Quantity, Rounding
from tarokk.mechanisms.scoring.usage import is_in_arithmetic
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.places import as_probe, each_trick_phrase, place_phrase
from tarokk.mechanisms.wording.subjects import Mention, Subject, in_role
from tarokk.model.expressions import Expression, Formula, Operation, quantities_in
from tarokk.model.numbers import Number, size_of
from tarokk.text.message import Message, Sayable, all_of, in_a_row, msg

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_WHOLES = ("card_points", "contract", "margin", "tricks")


def arithmetic(formula: Expression, quantity: Callable[[str], Sayable] | None = None) -> Sayable:
    """Such as "(25 + margin) × multiplier"; `quantity` may put numbers in place of the names."""
    if isinstance(formula, str):
        return quantity(formula) if quantity else msg(f"quantity.{formula}")
    if isinstance(formula, int | Fraction):
        return formula
    assert isinstance(formula, Operation)
    parts: list[Sayable] = []
    for sign, term in formula.terms:
        words = arithmetic(term, quantity)
        if isinstance(term, Operation) and (term.is_sum or not formula.is_sum):
            words = msg("amount.bracketed", sum=words)
        if parts:
            parts += [_SIGNS[sign], words]
        else:
            parts.append(msg("amount.negated", amount=words) if sign == "-" else words)
    return in_a_row(parts)


def linear(formula: Expression) -> list[tuple[Number, str]] | None:
    """The formula as a sum of multiples of quantities ("" for a plain number), if it is written so."""
    if isinstance(formula, str):
        return [(1, formula)]
    if isinstance(formula, int | Fraction):
        return [(formula, "")]
    assert isinstance(formula, Operation)
    terms = [(sign, linear(term)) for sign, term in formula.terms]
    if formula.is_sum:
        if any(parts is None for _, parts in terms):
            return None
        return [(-n if sign == "-" else n, name) for sign, parts in terms for n, name in parts or ()]
    factor: Number = 1
    names = []
    for sign, parts in terms:
        if sign == "/" or parts is None or len(parts) > 1:
            return None
        factor *= parts[0][0]
        names += [parts[0][1]] if parts[0][1] else []
    return [(factor, names[0])] if len(names) == 1 else None


def formula_phrase(subject: Subject, formula: Formula) -> Sayable:
    """Arithmetic over the quantities' names, the author's own among them."""
    return arithmetic(formula, lambda id: quantity_name(subject, id))


def value_phrase(subject: Subject, formula: Formula, *, owned: bool = False) -> Sayable:
    """As it stands in a sentence: "your total", or arithmetic. An author's quantity is "your" if `owned`."""
    if not isinstance(formula, str):
        words = formula_phrase(subject, formula)
        is_shared = not any(is_personal(subject.setup, id) for id in quantities_in(formula))
        if is_shared or subject.person != "who":
            return words
        return msg("value.for", value=words, who=subject.name)
    quantity = plain_quantity(subject.setup, formula)
    if quantity and quantity.count:
        cards = cards_phrase(subject.setup, quantity.count, "bare")
        return msg("value.count", cards=cards, place=place_phrase(subject, quantity.in_))
    if borrowed := _only_anothers(subject.setup, formula):
        return value_phrase(in_role(subject, borrowed.of), borrowed.is_ or 0)
    name = quantity_name(subject, formula)
    if not is_personal(subject.setup, formula):
        return msg("value.bid") if formula == "bid" else msg("value.named", name=name)
    if kept := [count.for_ for count in subject.setup.remember if count.id == formula]:
        is_summed = subject.is_side and kept == ["each_player"]
        return subject.say("value.kept.summed" if is_summed else "value.kept", name=name)
    is_others = any(one.id == formula and one.of for one in subject.setup.quantities)
    if isinstance(name, Mention) and (is_others or subject.is_third_party or not owned):
        return (
            msg("value.named.theirs", name=name, who=subject.name)
            if subject.is_third_party
            else msg("value.named", name=name)
        )
    if formula in ("tricks", "hand_cards"):
        return subject.say(f"value.{formula}")
    return subject.say("value.named", name=name)


def quantity_name(subject: Subject, id: str) -> Sayable:
    """A bare noun. One of the author's own is explained where the book first has it."""
    setup = subject.setup
    for section, entries in (("quantities", setup.quantities), ("remember", setup.remember)):
        for entry in entries:
            if entry.id == id:
                return subject.mention(section, entry)
    if id == "bid" and setup.auction and setup.auction.numbers and not setup.bids:
        return msg("quantity.number_bid")
    return msg(f"quantity.{id}")


def plain_quantity(setup: Setup, id: str) -> Quantity | None:
    """The author's quantity of that name, if it is its source and nothing more."""
    quantity = next((one for one in setup.quantities if one.id == id), None)
    adjustments = ("of", "as_at", "when", "cases", "plus", "shared_by", "round", "least", "most")
    return None if quantity is None or any(map(quantity.states, adjustments)) else quantity


def _only_anothers(setup: Setup, id: str) -> Quantity | None:
    """The author's quantity of that name, if it is just another one read for somebody else.

    One that stands in arithmetic has to be explained anyway, and so goes by its name everywhere.
    """
    quantity = next((one for one in setup.quantities if one.id == id), None)
    if quantity is None or set(quantity.source.entries) - {"name"} != {"of", "is"}:
        return None
    is_asked_about = any(path.split(".")[:2] == ["quantities", id] for path, _ in setup.choices)
    is_plain = isinstance(quantity.is_, str) and not named_condition(setup, quantity.of)
    return quantity if is_plain and not (is_asked_about or is_in_arithmetic(setup, id)) else None


def each_counted(subject: Subject, quantity: Quantity) -> Sayable | None:
    """Such as "each King in their pile", where the source counts things one by one."""
    if quantity.count:
        cards = cards_phrase(subject.setup, quantity.count, "bare")
        return msg("each.card", cards=cards, place=place_phrase(subject, quantity.in_))
    if quantity.caught:
        return subject.say("each.caught", cards=cards_phrase(subject.setup, quantity.caught, "bare"))
    return each_trick_phrase(subject, as_probe(quantity.tricks)) if quantity.tricks else None


def _multiple(subject: Subject, n: Number, id: str) -> Sayable:
    if not id:
        return msg("amount.points", n=n)
    quantity, name = plain_quantity(subject.setup, id), quantity_name(subject, id)
    if quantity and (each := each_counted(subject, quantity)):
        return msg("amount.per", n=n, each=each)
    is_built_in = name == msg(f"quantity.{id}")
    if is_built_in and id in ("tricks", "bid", "extra_tricks"):
        return msg(f"amount.per.{id}", n=n)
    whole = _whole(subject, id)
    if n in (1, 2):
        return msg("amount.as_many" if n == 1 else "amount.twice", quantity=whole)
    return msg("amount.times", n=n, quantity=whole)


def _is_whole(subject: Subject, id: str) -> bool:
    """Whether it is scored as so many points, and not as a point for each of something."""
    words = _multiple(subject, 1, id)
    return isinstance(words, Message) and words.id == "amount.as_many"


def _whole(subject: Subject, id: str) -> Sayable:
    is_own = quantity_name(subject, id) != msg(f"quantity.{id}")
    return value_phrase(subject, id) if is_own or id not in _WHOLES else msg(f"amount.whole.{id}")


def amount(subject: Subject, formula: Formula) -> tuple[bool, Sayable]:
    """Whether it is a loss, and how many points, as the object of "scores" or "loses"."""
    terms = linear(formula)
    if terms is None or len(terms) > 3:
        opposite = _without_minus(formula)
        words = formula_phrase(subject, formula if opposite is None else opposite)
        return opposite is not None, msg("amount.formula", formula=words)
    match terms:
        case [(1, whole), (less, "")] if less < 0 and whole in _WHOLES:
            return False, msg("amount.less_points", quantity=_whole(subject, whole), n=-less)
        case [(n, ""), (-1, less)] if n > 0 and less and _is_whole(subject, less):
            return False, msg("amount.difference", first=n, second=_whole(subject, less))
        case [(1, "tricks" | "card_points" as whole), (-1, less)] if less:
            first, second = _whole(subject, whole), value_phrase(subject, less, owned=True)
            return False, msg("amount.difference", first=first, second=second)
    if terms[1:] and {n for n, _ in terms} in ({1}, {-1}) and all(_is_whole(subject, id) for _, id in terms):
        wholes = all_of(_whole(subject, id) for _, id in terms)
        return terms[0][0] < 0, msg("amount.sum", quantities=wholes)
    is_loss = terms[0][0] < 0
    words = _multiple(subject, size_of(terms[0][0]), terms[0][1])
    for n, quantity in terms[1:]:
        joined = "amount.plus" if (n < 0) == is_loss else "amount.minus"
        words = msg(joined, first=words, second=_multiple(subject, size_of(n), quantity))
    return is_loss, words


def _without_minus(formula: Formula) -> Formula | None:
    """The opposite of a formula that is written with a minus before all of it."""
    match formula:
        case Operation((("-", Operation() | str() as inner),)):
            return inner
        case Operation((("*", int() | Fraction() as n), *rest)) if n < 0:
            return Operation((("*", -n), *rest))
        case Operation((("*", Operation((("-", inner),))), *rest)):
            return Operation((("*", inner), *rest))
    return None


def gain(subject: Subject, formula: Formula) -> Sayable:
    """How many points, where the sentence cannot turn into one about losing."""
    is_loss, words = amount(subject, formula)
    return msg("amount.formula", formula=formula_phrase(subject, formula)) if is_loss else words


def rounding_phrase(subject: Subject, rounding: Rounding) -> Sayable:
    """What follows "is rounded"."""
    if rounding.to == 1:
        return msg(f"rounded.whole.{rounding.way}")
    return msg(f"rounded.multiple.{rounding.way}", value=value_phrase(subject, rounding.to))
