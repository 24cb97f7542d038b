"""The auction, and bids of tricks."""

from collections.abc import Iterator

from tarokk.mechanisms.contracts.keys import Auction, Contract
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import gain
from tarokk.mechanisms.wording.phrases import card_name, holding_phrase
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Sayable, all_of, capitalised, in_a_row, msg


def contract_name(contract: Contract) -> Sayable:
    return contract.title if contract.name or not contract.id.isdigit() else contract.value


def _titled(auction: Auction, id: str) -> Sayable:
    return next(contract.title for contract in auction.contracts if contract.id == id)


def bidding(setup: Setup) -> Iterator[Statement]:
    auction = setup.auction
    if auction is None:
        return
    yield Statement("auction.rounds", msg(f"rule.auction.{auction.rounds}"))
    if auction.tricks:
        yield Statement(
            "auction.tricks",
            msg("rule.auction.tricks", low=auction.tricks.lowest, high=auction.tricks.highest),
        )
    yield Statement("auction.winner", msg(f"rule.auction.winner.{auction.rounds}"))
    if auction.all_pass is None or not auction.ladder:
        yield Statement("auction.all_pass", msg("rule.all_pass.void"))
    elif auction.forced:
        who = msg(f"who.{auction.all_pass.player}")
        kind = "tricks" if auction.tricks else "contract"
        yield Statement(
            "auction.all_pass", msg(f"rule.all_pass.{kind}", who=who, bid=contract_name(auction.forced))
        )
    if setup.trumps == "named":
        yield Statement("auction.names_trumps", msg("rule.auction.names_trumps"))
    if auction.contracts:
        names = all_of(msg("book.quoted", words=one.title) for one in auction.contracts)
        yield Statement("auction.contracts", msg("rule.contracts", names=names))
    header = (msg("column.contract"), capitalised(msg("term.contract_value")))
    for contract in auction.contracts:
        says = msg("rule.contract", name=contract.title, n=contract.value)
        cells = (capitalised(contract.title), contract.value)
        yield Statement(f"auction.contracts.{contract.id}", says, header=header, cells=cells)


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
            says = msg("rule.last_seat.pays", holding=holding, amount=gain(last.pays_each))
            yield Statement("auction.last_seat.pays_each", says)


def signals(setup: Setup) -> Iterator[Statement]:
    auction = setup.auction
    if auction is None:
        return
    if auction.hold:
        yield Statement("auction.hold", msg("rule.hold"), title=msg("title.hold"))
    if jumps := auction.jumps:
        title = msg("title.jumps")
        steps = all_of(
            msg("jump.step", n=n, card=card_name(setup, card)) for n, card in enumerate(jumps.promise, 1)
        )
        yield Statement(
            "auction.jumps", msg("rule.jumps.with_hold" if auction.hold else "rule.jumps"), title=title
        )
        promises = [msg("rule.jumps.promise", steps=steps)]
        if jumps.promise and len(auction.ladder) > 1:
            lowest, bid = map(contract_name, auction.ladder[:2])
            card = card_name(setup, jumps.promise[0])
            promises.append(msg("rule.jumps.example", lowest=lowest, bid=bid, card=card))
        promises.append(msg("rule.jumps.no_promise"))
        yield Statement("auction.jumps.promise", in_a_row(promises), title=title)
        if jumps.obliges and jumps.obliges.announce:
            line = setup.scoring.line(jumps.obliges.announce).title
            says = msg("rule.jumps.obliges", holding=holding_phrase(setup, jumps.obliges.holding), line=line)
            yield Statement("auction.jumps.obliges", says, title=title)
    if (rule := auction.yield_) and rule.promise:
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
        if bids.team_at_most is not None:
            yield Statement("bids.team_at_most", msg("rule.bids.team_at_most", n=bids.team_at_most))
        if not bids.total_may_match:
            sentences = [msg("rule.bids.may_not_match")]
            if bids.lowest >= min(setup.deal.hand) or bids.team_at_most is not None:
                sentences.append(msg("rule.bids.no_choice"))
            yield Statement("bids.total_may_match", in_a_row(sentences))
