"""Taking the stock and putting cards away."""

from collections.abc import Iterator

from tarokk.mechanisms.duties.duty_sentences import card_duties
from tarokk.mechanisms.scoring.usage import reads_piles
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Action
from tarokk.mechanisms.wording.phrases import cards_phrase, holding_phrase, is_single, side_word
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import Listing, Sayable, all_of, in_a_row, msg


def discard(setup: Setup) -> Iterator[Statement]:
    rules = setup.discard
    if rules.by == "nobody" and reads_piles(setup) and any(_discards(action) for action in setup.actions):
        id = "each" if rules.counts_for == "own_side" else rules.counts_for
        id = "own" if id == "each" and setup.teams == "none" else id
        yield Statement("discard.counts_for", msg(f"rule.discards_count.{id}"))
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
    elif rules.packets_of:
        yield from _packets(setup, rules.packets_of, who)
    else:
        says = msg("rule.discard.before_taking" if rules.before_taking else "rule.discard", who=who)
        yield Statement("discard.by", says, ("discard.before_taking",))
    if rules.before_taking and (rules.shares or rules.packets_of):
        yield Statement("discard.before_taking", msg("rule.discard.order_reversed"))
    if rules.stock_shown:
        yield Statement("discard.stock_shown", msg("rule.stock_shown"))
    yield from _restrictions(setup)
    if rules.shown.moving and is_single(setup, rules.shown):
        says = msg("rule.discard.shown.one", who=who, card=cards_phrase(setup, rules.shown))
        yield Statement("discard.shown", says)
    elif rules.shown:
        yield Statement(
            "discard.shown",
            msg("rule.discard.shown", who=who, cards=cards_phrase(setup, rules.shown, "bare")),
        )
    if rules.counted and rules.shares:
        yield Statement(
            "discard.counted", msg("rule.discard.counted", cards=cards_phrase(setup, rules.counted, "bare"))
        )
    if reads_piles(setup):
        yield from _owners(setup, who)


def _packets(setup: Setup, size: int, who: Sayable) -> Iterator[Statement]:
    place, also = setup.discard.takes_packet, ("discard.packets_of", "discard.takes_packet")
    if place:
        yield Statement("discard.by", msg("rule.discard.packet.fixed", who=who, n=size, place=place), also)
    else:
        says = msg("rule.discard.packet.single" if size == 1 else "rule.discard.packet", who=who, n=size)
        figures, general = (Figure(msg("figure.taken"), size),), msg("rule.discard.packet.general", who=who)
        yield Statement("discard.by", says, also, figures=figures, general=general)


def _owners(setup: Setup, who: Sayable) -> Iterator[Statement]:
    rules = setup.discard
    if rules.counts_for != "own_side":
        yield Statement("discard.counts_for", msg(f"rule.discards_count.{rules.counts_for}"))
    elif rules.shares:
        yield Statement("discard.counts_for", msg("rule.discards_count.each"))
    else:
        yield Statement("discard.counts_for", msg(f"rule.discards_count.{side_word(setup)}", who=who))
    if rules.partner_counts_for == "opponents" and rules.counts_for != "nobody":
        yield Statement("discard.partner_counts_for", msg("rule.discards_count.partner"))
    if rules.packets_of:
        yield Statement("discard.rest_counts_for", msg(f"rule.rest_counts.{rules.rest_counts_for}"))


def _restrictions(setup: Setup) -> Iterator[Statement]:
    rules, auction = setup.discard, setup.auction
    has_promises = bool(auction and (auction.jumps or auction.yield_))
    if rules.never:
        yield Statement("discard.never", msg("rule.discard.never", cards=cards_phrase(setup, rules.never)))
    elif not (rules.only_if or rules.last_resort or has_promises or rules.duties):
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
    yield from card_duties(setup, rules.duties, "discard", "discard")


def _discards(action: Action) -> bool:
    return action.move is not None and action.move.to == "discards"


def uses_the_stock(action: Action) -> bool:
    places = {action.move.from_, action.move.to} if action.move else set()
    return bool(action.turn_up or places & {"stock", "turned_up"})


def _untaken(setup: Setup) -> Iterator[Statement]:
    rules, also = setup.discard, ("discard.counts_for", "discard.stock_shown")
    owner = "nobody" if rules.counts_for == "own_side" else rules.counts_for
    if any(map(uses_the_stock, setup.actions)):
        sentences = [msg("rule.left.shown")] if rules.stock_shown else []
        sentences += [msg(f"rule.left.{owner}")] if owner != "nobody" and reads_piles(setup) else []
    else:
        seen = "shown" if rules.stock_shown else "turned_up" if setup.trumps == "turned_up" else "hidden"
        sentences = [msg(f"rule.untaken.{seen}")]
        sentences += [msg(f"rule.untaken.{owner}")] if reads_piles(setup) else []
    if sentences:
        yield Statement("discard.by", in_a_row(sentences), also, derived=True)
