"""Calling a partner."""

from collections.abc import Iterator
from itertools import pairwise

from tarokk.mechanisms.duties.duty_sentences import card_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, fool_name, is_one_kind
from tarokk.mechanisms.wording.statement import Statement
from tarokk.model.card_sets import CardSet
from tarokk.text.message import Sayable, in_a_row, msg


def call(setup: Setup) -> Iterator[Statement]:
    rules, auction = setup.call, setup.auction
    if rules is None or not rules.cards:
        return
    first = cards_phrase(setup, rules.cards[0], "or")
    has_stock = setup.stock_size(min(setup.deal.hand)) > 0
    when = rules.when if has_stock or rules.when != "before_discard" else "after_auction"
    yield Statement("call.when", msg(f"rule.call.{when}", cards=first), ("call.cards",))
    if rules.count > 1:
        yield Statement("call.count", msg("rule.call.count", n=rules.count))
    yield Statement("call.partner", msg("rule.call.partner"))
    if len(rules.cards) > 1:
        yield Statement("call.cards", _ladder(setup, rules.cards))
    if rules.own_card != "any" or not any("own_hand" in duty.never.words() for duty in rules.duties):
        which = "within_duties" if rules.own_card == "any" and rules.duties else rules.own_card
        yield Statement("call.own_card", msg(f"rule.call.own.{which}", cards=first))
    if rules.when == "with_announcements" and setup.discard.by != "nobody" and has_stock:
        yield Statement("call.own_discard", msg("rule.call.own_discard"))
    if rules.free:
        after, cards = (
            cards_phrase(setup, cards, "or") for cards in (rules.free.after_discard_of, rules.free.cards)
        )
        yield Statement("call.free", msg("rule.call.free", discarded=after, cards=cards))
    if auction and (auction.jumps or auction.yield_):
        yield Statement("call.promised", msg("rule.call.promised"))
    yield from card_duties(setup, rules.duties, "call", "call")


def after_the_call(setup: Setup) -> Iterator[Statement]:
    rules = setup.call
    if rules is None or not rules.cards:
        return
    yield Statement("call.alone", msg("rule.call.alone"))
    if rules.discarder_doubles:
        line = setup.scoring.line(rules.discarder_doubles).title
        yield Statement("call.discarder_doubles", msg("rule.call.discarder_doubles", line=line))
    if not rules.suit_may_open:
        sentences = [msg("rule.call.suit_closed")]
        if setup.excuse and setup.tricks.fool.led == "next_card_sets_suit":
            sentences.append(msg("rule.call.suit_closed_after_fool", card=fool_name(setup)))
        yield Statement("call.suit_may_open", in_a_row(sentences))


def _ladder(setup: Setup, steps: tuple[CardSet, ...]) -> Sayable:
    bits = [step.cards for step in steps]
    if all(bit.bit_count() == 1 for bit in bits) and bits[1:] == [bit << 1 for bit in bits[:-1]]:
        return msg(
            "rule.call.next_down", first=cards_phrase(setup, steps[0]), last=cards_phrase(setup, steps[-1])
        )
    return in_a_row(
        msg(
            ("rule.call.ladder_on" if place else "rule.call.ladder")
            + ("" if is_one_kind(cards_phrase(setup, held)) else ".these"),
            held=cards_phrase(setup, held),
            cards=cards_phrase(setup, step, "or"),
        )
        for place, (held, step) in enumerate(pairwise(steps))
    )
