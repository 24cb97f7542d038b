"""Dealing, throwing a deal in, and passing cards."""

from collections.abc import Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, holding_phrase
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import Listing, Sayable, all_of, msg


def _series(numbers: list[int] | tuple[int, ...]) -> Sayable:
    return numbers[0] if len(numbers) == 1 else Listing(tuple(numbers), "comma")


def deal(setup: Setup) -> Iterator[Statement]:
    rules = setup.deal
    hand = (Figure(msg("figure.hand"), _series(rules.hand)),)
    if len(rules.hand) == 1:
        yield Statement("deal.hand", msg("rule.hand", n=rules.hand[0]), figures=hand)
    else:
        yield Statement("deal.hand", msg("rule.hand.changing", sizes=all_of(rules.hand)), figures=hand)
        deals = setup.deals_in_match
        if deals is None or deals > len(rules.hand):
            yield Statement("deal.hand.repeats", msg("rule.hand.repeats"))
    packet = (Figure(msg("figure.packet"), _series(rules.packet)),)
    if len(rules.packet) > 1:
        later = Listing(tuple(msg("rule.packet.then", n=n) for n in rules.packet[1:]), "comma")
        says = msg("rule.packet.changing", first=rules.packet[0], later=later)
        yield Statement("deal.packet", says, figures=packet)
        if sum(rules.packet) < max(rules.hand):
            yield Statement("deal.packet.repeats", msg("rule.packet.repeats"))
    elif setup.states("deal.packet"):
        says = msg("rule.packet.singly") if rules.packet == (1,) else msg("rule.packet", n=rules.packet[0])
        yield Statement("deal.packet", says, figures=packet)
    stocks = [setup.stock_size(size) for size in rules.hand]
    if max(stocks) > 0:
        figures = (Figure(msg("figure.stock"), _series(stocks)),)
        size = msg("cards.count", n=stocks[0]) if len(set(stocks)) == 1 else msg("cards.the_rest")
        says = msg(f"rule.stock.{rules.stock}", cards=size)
        yield Statement("deal.stock", says, figures=figures, derived=True)


def annulment(setup: Setup) -> Iterator[Statement]:
    annul = setup.annul
    if annul is None:
        return
    duty = "compulsory" if annul.compulsory else "optional"
    yield Statement("annul.when", msg(f"rule.annul.{annul.when}.{duty}"), ("annul.compulsory",))
    for hand in annul.hands:
        holding = holding_phrase(setup, hand.holding)
        key = f"annul.hands.{hand.id}"
        if hand.name:
            yield Statement(key, msg(f"rule.annul.named.{duty}", holding=holding, name=hand.name))
        else:
            yield Statement(key, msg(f"rule.annul.hand.{duty}", holding=holding))
        if hand.unless_discarded:
            cards = cards_phrase(setup, hand.unless_discarded, "or")
            yield Statement(f"{key}.unless_discarded", msg("rule.annul.unless_discarded", cards=cards))


def passing(setup: Setup) -> Iterator[Statement]:
    rules = setup.passing
    if rules is None:
        return
    yield Statement(
        "passing.cards",
        msg("rule.passing", n=rules.cards),
        figures=(Figure(msg("figure.passed"), rules.cards),),
    )
    ways = [msg(f"passing.{way}") for way in rules.to]
    if len(ways) == 1:
        yield Statement("passing.to", msg("rule.passing.to", way=ways[0]))
    else:
        turns = all_of(msg("passing.in_deal", n=number, way=way) for number, way in enumerate(ways, 1))
        yield Statement("passing.to", msg("rule.passing.in_turn", ways=turns))
