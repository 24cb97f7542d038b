"""Who may bid and what a bid signals, and bids of tricks."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.keys import Holding
from tarokk.mechanisms.contracts.keys import Auction
from tarokk.mechanisms.duties.duty_sentences import move_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import gain
from tarokk.mechanisms.wording.bids import contract_name
from tarokk.mechanisms.wording.phrases import card_name, holding_phrase
from tarokk.mechanisms.wording.statement import Statement
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Sayable, all_of, in_a_row, msg


def _titled(auction: Auction, id: str) -> Sayable:
    return next(contract.title for contract in auction.contracts if contract.id == id)


def qualification(setup: Setup) -> Iterator[Statement]:
    auction = setup.auction
    if auction is None or auction.needs is None:
        return
    holding = holding_phrase(setup, auction.needs)
    yield Statement("auction.needs", msg("rule.needs", holding=holding))
    if last := auction.last_seat:
        says = (
            msg("rule.last_seat.up_to", name=_titled(auction, last.up_to))
            if last.up_to
            else msg("rule.last_seat")
        )
        yield Statement("auction.last_seat", says)
        if last.pays_each is not None:
            says = msg("rule.last_seat.pays", holding=holding, amount=gain(Subject(setup), last.pays_each))
            yield Statement("auction.last_seat.pays_each", says)


def can_hold(auction: Auction) -> bool:
    """In a single round nobody who has bid speaks again. In pairs, holding is told with the round itself."""
    has_no_chance = auction.rounds == "one" and auction.holders == "earlier_bidders"
    return auction.hold and not has_no_chance and auction.rounds != "in_pairs"


def signals(setup: Setup) -> Iterator[Statement]:
    auction = setup.auction
    if auction is None:
        return
    if can_hold(auction):
        says = msg("rule.hold" if auction.holders == "earlier_bidders" else f"rule.hold.{auction.holders}")
        yield Statement("auction.hold", says, ("auction.holders",), title=msg("title.hold"))
    if jumps := auction.jumps:
        title = msg("title.jumps")
        steps = all_of(
            msg("jump.step", n=n, card=card_name(setup, card)) for n, card in enumerate(jumps.promise, 1)
        )
        yield Statement(
            "auction.jumps", msg("rule.jumps.with_hold" if can_hold(auction) else "rule.jumps"), title=title
        )
        promises = [msg("rule.jumps.promise", steps=steps)]
        if jumps.promise and len(auction.ladder) > 1:
            lowest, bid = map(contract_name, auction.ladder[:2])
            card = card_name(setup, jumps.promise[0])
            promises.append(msg("rule.jumps.example", lowest=lowest, bid=bid, card=card))
        promises.append(msg("rule.jumps.no_promise"))
        yield Statement("auction.jumps.promise", in_a_row(promises), title=title)
        if jumps.needs != Holding():
            says = msg("rule.jumps.needs", holding=holding_phrase(setup, jumps.needs))
            yield Statement("auction.jumps.needs", says, title=title)
        if jumps.obliges and jumps.obliges.announce:
            line = setup.scoring.line(jumps.obliges.announce).title
            says = msg("rule.jumps.obliges", holding=holding_phrase(setup, jumps.obliges.holding), line=line)
            yield Statement("auction.jumps.obliges", says, title=title)
    if (rule := auction.yield_) and rule.promise and auction.rounds != "one":
        bids = all_of(msg("book.quoted", words=_titled(auction, id)) for id in rule.after_bids)
        says = msg(
            "rule.yield",
            bids=bids,
            card=card_name(setup, rule.promise),
            holding=holding_phrase(setup, rule.needs),
        )
        yield Statement("auction.yield", says, title=msg("title.yield"))


def predictions(setup: Setup) -> Iterator[Statement]:
    if bids := setup.bids:
        yield Statement("bids.lowest", msg("rule.bids", n=bids.lowest))
        if setup.teams != "none":
            yield Statement("bids.team", msg("rule.bids.team"), ("teams",))
        if bids.team_at_least is not None:
            yield Statement("bids.team_at_least", msg("rule.bids.team_at_least", n=bids.team_at_least))
        if bids.team_at_most is not None:
            yield Statement("bids.team_at_most", msg("rule.bids.team_at_most", n=bids.team_at_most))
        if not bids.total_may_match:
            sentences = [msg("rule.bids.may_not_match")]
            if bids.lowest >= min(setup.deal.hand) or bids.team_at_most is not None:
                sentences.append(msg("rule.bids.no_choice"))
            yield Statement("bids.total_may_match", in_a_row(sentences))
        yield from move_duties(setup, bids.duties, "bids")
