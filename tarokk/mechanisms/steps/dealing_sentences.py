"""Dealing, throwing a deal in, and passing cards."""

from collections.abc import Iterator

from tarokk.mechanisms.duties.duty_sentences import card_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, holding_phrase
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import Listing, Sayable, all_of, msg


def _series(numbers: list[int] | tuple[int, ...]) -> Sayable:
    return numbers[0] if len(numbers) == 1 else Listing(tuple(numbers), "comma")


def _packets_dealt(packets: tuple[int, ...], hand: int) -> list[int]:
    sizes: list[int] = []
    while sum(sizes) < hand:
        sizes.append(min(packets[len(sizes) % len(packets)], hand - sum(sizes)))
    return sizes


def _falls_short(packets: tuple[int, ...], hand: int) -> bool:
    """Whether the last of several packets is smaller than the rules make it."""
    sizes = _packets_dealt(packets, hand)
    return len(sizes) > 1 and sizes[-1] != packets[(len(sizes) - 1) % len(packets)]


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
    sizes = _packets_dealt(rules.packet, max(rules.hand))
    if len(rules.packet) > 1 and len(sizes) > 1:
        is_cycle = len(sizes) > len(rules.packet)
        first, *rest = rules.packet if is_cycle else sizes
        later = Listing(tuple(msg("rule.packet.then", n=n) for n in rest), "comma")
        yield Statement("deal.packet", msg("rule.packet.changing", first=first, later=later), figures=packet)
        if is_cycle:
            yield Statement("deal.packet.repeats", msg("rule.packet.repeats"))
    elif setup.states("deal.packet"):
        says = msg("rule.packet.singly") if sizes[0] == 1 else msg("rule.packet", n=sizes[0])
        says = msg("rule.packet.whole_hand") if len(sizes) == 1 and sizes[0] > 1 else says
        yield Statement("deal.packet", says, figures=packet)
    is_told_exactly = 1 < len(sizes) <= len(rules.packet) and len(set(rules.hand)) == 1
    if not is_told_exactly and any(_falls_short(rules.packet, hand) for hand in rules.hand):
        yield Statement("deal.packet.short", msg("rule.packet.short"), ("deal.packet",))
    stocks = [setup.stock_size(size) for size in rules.hand]
    if max(stocks) > 0:
        figures = (Figure(msg("figure.stock"), _series(stocks)),)
        size = msg("cards.count", n=stocks[0]) if len(set(stocks)) == 1 else msg("cards.the_rest")
        says = msg(
            f"rule.stock.{rules.stock}", cards=msg("cards.count.single") if set(stocks) == {1} else size
        )
        between = [(place, n) for place, n in enumerate(rules.stock_between[: len(sizes)], 1) if n]
        if between:
            turns = all_of(
                msg("rule.stock.after_round" if place < len(sizes) else "rule.stock.at_end", n=n, place=place)
                for place, n in between
            )
            yield Statement("deal.stock_between", msg("rule.stock.between", turns=turns), derived=True)
            if max(stocks) <= sum(n for _, n in between):
                return
            says = msg(f"rule.stock.rest.{rules.stock}")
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
    if rules.never:
        yield Statement(
            "passing.never", msg("rule.passing.never", cards=cards_phrase(setup, rules.never, "or"))
        )
    yield from card_duties(setup, rules.duties, "passing", "give")
