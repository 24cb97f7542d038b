"""How the auction goes, and the contracts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.conditions.dependence import named_condition
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.contracts.announcement_sentences import table_of_doubles
from tarokk.mechanisms.contracts.keys import Auction, Contract
from tarokk.mechanisms.duties.duty_keys import MoveDuty
from tarokk.mechanisms.duties.duty_sentences import move_duties
from tarokk.mechanisms.scoring.usage import formula_names
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.bids import contract_called, contract_name, contracts_phrase, strain_name
from tarokk.mechanisms.wording.clauses import ALWAYS, Worded, conditional
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.mechanisms.wording.statement import Statement, Told, inline, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Listing, Sayable, all_of, capitalised, msg

_OPENERS = {"after_dealer": "who.after_dealer", "dealer": "who.dealer", "second_seat": "who.second_seat"}


def bidding(setup: Setup) -> Iterator[Statement]:
    auction = setup.auction
    if auction is None:
        return
    says = msg(f"rule.auction.{auction.rounds}")
    if auction.first != "after_dealer" and auction.rounds != "in_pairs":
        says = msg(f"rule.auction.{auction.rounds}.opened", who=msg(_OPENERS[auction.first]))
    holding = ("auction.hold",) if auction.rounds == "in_pairs" else ()
    yield Statement("auction.rounds", says, ("auction.first", *holding))
    yield from _numbered_bids(setup, auction)
    yield from _outcome(setup, auction)
    yield from _ladder(setup, auction)
    yield from _contracts(setup, auction.contracts, "auction.contracts")


def _numbered_bids(setup: Setup, auction: Auction) -> Iterator[Statement]:
    if tricks := auction.tricks:
        id = "rule.auction.tricks.plus" if tricks.plus else "rule.auction.tricks"
        values = {
            "low": tricks.lowest,
            "high": tricks.highest,
            "n": tricks.plus,
            "total": tricks.lowest + tricks.plus,
        }
        yield Statement("auction.tricks", msg(id, **values))
    elif numbers := auction.all_numbers:
        steps = {high - low for low, high in pairwise(numbers)}
        says = msg("rule.auction.numbers", numbers=Listing(tuple(numbers), "comma" if numbers[4:] else "or"))
        if len(steps) == 1 and len(numbers) > 3:
            id = "rule.auction.numbers.range" if steps == {1} else "rule.auction.numbers.steps"
            says = msg(id, low=numbers[0], high=numbers[-1], n=steps.pop())
        elif auction.up_to is not None and numbers[len(auction.numbers) + 1 :]:
            first = Listing(tuple(sorted(auction.numbers)), "comma")
            says = msg(
                "rule.auction.numbers.onwards", numbers=first, n=numbers[-1] - numbers[-2], high=numbers[-1]
            )
        yield Statement("auction.numbers", says, ("auction.up_to",) if auction.up_to is not None else ())
    if (auction.tricks or auction.numbers) and "contract" in formula_names(setup):
        yield Statement("auction.value", msg("rule.auction.value"))
    if auction.suits:
        id = "rule.auction.suits.or_none" if "none" in auction.suits else "rule.auction.suits"
        yield Statement(
            "auction.suits", msg(id, suits=Listing(tuple(map(strain_name, auction.suits)), "comma"))
        )


def _outcome(setup: Setup, auction: Auction) -> Iterator[Statement]:
    is_first_of_suit = auction.declarer == "first_of_suit"
    rounds = auction.rounds + (
        ".undoubled" if auction.rounds == "until_all_pass" and not auction.doubles else ""
    )
    says: Sayable = msg(f"rule.auction.winner.{rounds}")
    if is_first_of_suit:
        says = inline(msg(f"rule.auction.over.{rounds}"), msg("rule.auction.first_of_suit"))
    yield Statement("auction.winner", says, ("auction.declarer",), keeps_place=True)
    if auction.winner_names:
        yield Statement("auction.winner_names", msg("rule.auction.winner_names"))
    if may_be_passed_out(setup):
        yield Statement("auction.all_pass", msg("rule.all_pass.void"))
    elif auction.all_pass and auction.forced:
        kind = "contract" if not auction.forced.id.isdigit() else "tricks" if auction.tricks else "number"
        who = msg(f"who.{auction.all_pass.player}")
        yield Statement(
            "auction.all_pass", msg(f"rule.all_pass.{kind}", who=who, bid=contract_name(auction.forced))
        )
    if setup.trumps == "named":
        yield Statement("auction.names_trumps", msg("rule.auction.names_trumps"))


def may_be_passed_out(setup: Setup) -> bool:
    auction = setup.auction
    if auction is None or (auction.all_pass and auction.ladder):
        return False
    return auction.needs is not None or not any(_leaves_a_bid(setup, duty) for duty in auction.duties)


def _leaves_a_bid(setup: Setup, duty: MoveDuty) -> bool:
    """Whether the duty forbids the first or the last pass of an auction in which nobody has bid."""
    assert setup.auction
    when = duty.when
    if when == Condition(meets=when.meets[:1]) and when.meets:
        when = named_condition(setup, when.meets[0]) or when
    bounds = {*when.exactly, *when.at_most} & {("bids_made", 0)}
    bounds |= {*when.exactly, *when.at_least} & {("players_passed", setup.active - 1)}
    is_plain = set(when.source.entries) <= {"name", "is", "exactly", "at_least", "at_most"}
    is_all = len(bounds) == len((*when.exactly, *when.at_least, *when.at_most))
    last = {"after_dealer": "dealer", "dealer": "before_dealer", "second_seat": "after_dealer"}[
        setup.auction.first
    ]
    is_last_only = ("players_passed", setup.active - 1) in bounds
    is_reached = not when.is_ or (
        last in when.is_ if is_last_only else set(when.is_) <= {"dealer", "after_dealer"}
    )
    return "pass" in duty.never and duty.unless == Unless() and is_plain and is_all and is_reached


def _ladder(setup: Setup, auction: Auction) -> Iterator[Statement]:
    names = all_of(quoted(one.title) for one in auction.contracts)
    if not auction.contracts:
        return
    if len(auction.ladder) == len(auction.contracts):
        in_order = all_of(quoted(one.title) for one in auction.ladder)
        also = tuple(f"auction.contracts.{one.id}.above" for one in auction.contracts if one.above)
        yield Statement(
            "auction.contracts",
            msg("rule.contracts" if auction.ladder[1:] else "rule.contracts.one", names=in_order),
            also,
        )
        return
    yield Statement("auction.contracts", msg("rule.contracts.besides", names=names))
    for below, contract in pairwise(auction.ladder):
        if contract in auction.contracts:
            says = msg("rule.contract.above", name=contract.title, bid=contract_called(setup, below.id))
            yield Statement(f"auction.contracts.{contract.id}.above", says)
    suitless = [one for one in auction.contracts if not (one.changes and "trumps" in one.changes.entries)]
    if setup.trumps == "by_bid" and suitless:
        says = msg("rule.contracts.suitless", names=all_of(quoted(one.title) for one in suitless))
        yield Statement("auction.contracts.trumps", says, derived=True)


def chosen_contracts(setup: Setup) -> Iterator[Statement]:
    """Those that only a step can choose."""
    yield from _contracts(setup, setup.contracts, "contracts")


def _contracts(setup: Setup, contracts: Sequence[Contract], section: str) -> Iterator[Statement]:
    """A contract's own statement has all its terms, for a refusal to quote. The book says each term once."""
    terms = list(_terms(setup, contracts, section))
    has_values = any(one.states("value") for one in contracts)
    header: tuple[Sayable, ...] = (msg("column.contract"), capitalised(msg("term.contract_value")))
    for contract in contracts:
        key = f"{section}.{contract.id}"
        opening = msg(
            "rule.contract" if has_values else "rule.contract.exists", name=contract.title, n=contract.value
        )
        says = inline(opening, *(term.says for term in terms if term.concerns(key)))
        cells = (capitalised(contract.title), *([contract.value] if has_values else []))
        yield Statement(key, says, header=header[: len(cells)], cells=cells, for_quoting=not has_values)
    yield from terms


def _terms(setup: Setup, contracts: Sequence[Contract], section: str) -> Iterator[Statement]:
    alike: dict[tuple[str, Worded | int], list[str]] = {}
    for contract in contracts:
        if (
            when := worded(Subject(setup, "you", is_bidding=section != "contracts"), contract.when)
        ) != ALWAYS:
            alike.setdefault(("when", when), []).append(contract.id)
        if contract.quota:
            alike.setdefault(("quota", contract.quota), []).append(contract.id)
        if contract.ends_auction:
            alike.setdefault(("ends_auction", 0), []).append(contract.id)
    for (term, detail), ids in alike.items():
        first, *others = (f"{section}.{id}.{term}" for id in ids)
        names = contracts_phrase(setup, ids)
        if term == "quota":
            names = all_of(contract_called(setup, id) for id in ids)
        yield stated(first, _term(term, detail, names, section), also=tuple(others))


def _term(term: str, detail: Worded | int, names: Sayable, section: str) -> Told:
    if isinstance(detail, int):
        times = msg({1: "times.once", 2: "times.twice"}.get(detail, "times.several"), n=detail)
        return msg(f"rule.contract.{term}", names=names, times=times)
    id = "rule.contract.choose_if" if section == "contracts" else "rule.contract.bid_if"
    return conditional(detail, lambda words: msg(id, names=names, condition=words))


def doubling(setup: Setup) -> Iterator[Statement]:
    if setup.auction and setup.auction.doubles:
        yield Statement("auction.doubles", msg("rule.auction.doubles", n=len(setup.auction.doubles)))
        if raised := [line for line in setup.scoring.lines if line.may_be_doubled]:
            first, *others = (f"scoring.lines.{line.id}.may_be_doubled" for line in raised)
            says = msg("rule.auction.doubles.lines", lines=all_of(quoted(line.title) for line in raised))
            yield Statement(first, says, tuple(others))
        yield from table_of_doubles(setup.auction.doubles, "auction.doubles", "doubles.bidding_side")


def auction_duties(setup: Setup) -> Iterator[Statement]:
    yield from move_duties(setup, setup.auction.duties if setup.auction else (), "auction")
