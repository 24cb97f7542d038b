"""Taking the stock and putting cards away."""

from collections.abc import Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, holding_phrase, side_word
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import Listing, all_of, in_a_row, msg


def discard(setup: Setup) -> Iterator[Statement]:
    rules = setup.discard
    if setup.pack.cards and setup.stock_size(min(setup.deal.hand)) <= 0:
        return
    if rules.by == "nobody":
        yield from _untaken(setup)
        return
    who = msg(f"who.{rules.by}")
    if rules.shares:
        figures = (Figure(msg("figure.shares", who=who), Listing(rules.shares, "comma")),)
        says = msg("rule.discard.shares", who=who, shares=all_of(rules.shares))
        general = msg("rule.discard.shares.general", who=who)
        yield Statement("discard.by", says, ("discard.shares",), figures=figures, general=general)
    else:
        yield Statement("discard.by", msg("rule.discard", who=who))
    if rules.stock_shown:
        yield Statement("discard.stock_shown", msg("rule.stock_shown"))
    yield from _restrictions(setup)
    if rules.shown:
        yield Statement(
            "discard.shown",
            msg("rule.discard.shown", who=who, cards=cards_phrase(setup, rules.shown, "bare")),
        )
    if rules.counted and rules.shares:
        yield Statement(
            "discard.counted", msg("rule.discard.counted", cards=cards_phrase(setup, rules.counted, "bare"))
        )
    if rules.counts_for != "own_side":
        yield Statement("discard.counts_for", msg(f"rule.discards_count.{rules.counts_for}"))
    elif rules.shares:
        yield Statement("discard.counts_for", msg("rule.discards_count.each"))
    else:
        yield Statement("discard.counts_for", msg(f"rule.discards_count.{side_word(setup)}", who=who))
    if rules.partner_counts_for == "opponents" and rules.counts_for != "nobody":
        yield Statement("discard.partner_counts_for", msg("rule.discards_count.partner"))


def _restrictions(setup: Setup) -> Iterator[Statement]:
    rules, auction = setup.discard, setup.auction
    has_promises = bool(auction and (auction.jumps or auction.yield_))
    if rules.never:
        yield Statement("discard.never", msg("rule.discard.never", cards=cards_phrase(setup, rules.never)))
    elif not (rules.only_if or rules.last_resort or has_promises):
        yield Statement("discard.never", msg("rule.discard.any"))
    if has_promises:
        yield Statement("discard.promised", msg("rule.discard.promised"))
    if guard := rules.only_if:
        says = msg(
            "rule.discard.only_if",
            cards=cards_phrase(setup, guard.cards),
            holding=holding_phrase(setup, guard.holding, guard.cards),
        )
        yield Statement("discard.only_if", says)
    if rules.last_resort:
        yield Statement(
            "discard.last_resort",
            msg("rule.discard.last_resort", cards=cards_phrase(setup, rules.last_resort)),
        )


def _untaken(setup: Setup) -> Iterator[Statement]:
    rules = setup.discard
    owner = "nobody" if rules.counts_for == "own_side" else rules.counts_for
    seen = "shown" if rules.stock_shown else "hidden"
    if setup.trumps == "turned_up" and not rules.stock_shown:
        seen = "turned_up"
    says = in_a_row([msg(f"rule.untaken.{seen}"), msg(f"rule.untaken.{owner}")])
    yield Statement("discard.by", says, ("discard.counts_for", "discard.stock_shown"), derived=True)
