"""Names for contracts and numbered bids, one at a time and in ranges."""

from collections.abc import Collection, Sequence
from itertools import groupby

from tarokk.mechanisms.contracts.keys import Contract
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import quoted, suit_name
from tarokk.text.message import Sayable, any_of, msg

_SHORTEST_RANGE = 4


def contract_name(contract: Contract) -> Sayable:
    if contract.value == 1 and contract.suit in ("spades", "clubs", "hearts", "diamonds"):
        return msg("bid.suited", n=1, suit=msg(f"cards.one_of.{contract.suit}"))
    if contract.suit:
        return msg("bid.suited", n=contract.value, suit=strain_name(contract.suit))
    return contract.title if contract.name or not contract.id.isdigit() else contract.value


def strain_name(suit: str) -> Sayable:
    return msg("bid.no_trumps") if suit == "none" else suit_name(suit)


def all_contracts(setup: Setup) -> tuple[Contract, ...]:
    return (*(setup.auction.ladder if setup.auction else ()), *setup.contracts)


def spoken_contract(contract: Contract) -> Sayable:
    """As it stands in a sentence."""
    return contract_name(contract) if contract.id.isdigit() else quoted(contract_name(contract))


def contract_called(setup: Setup, id: str) -> Sayable:
    found = (spoken_contract(one) for one in all_contracts(setup) if one.id.lower() == id.lower())
    return next(found, None) or (int(id) if id.isdecimal() else quoted(id.replace("_", " ")))


def contracts_phrase(setup: Setup, ids: Collection[str]) -> Sayable:
    """Any one of them. Neighbours on the auction's ladder become a range."""
    ladder = setup.auction.ladder if setup.auction else ()
    parts: list[Sayable] = []
    for run in runs_of(ladder, ids):
        first, last = spoken_contract(run[0]), spoken_contract(run[-1])
        parts.append(msg("bid.range", first=first, last=last) if run[1:] else first)
    on_ladder = {contract.id for contract in ladder}
    return any_of([*parts, *(contract_called(setup, id) for id in ids if id not in on_ladder)])


def runs_of(ladder: Sequence[Contract], ids: Collection[str]) -> list[Sequence[Contract]]:
    """The chosen contracts in order: as long runs of neighbours, and otherwise one by one."""
    runs: list[Sequence[Contract]] = []
    for is_chosen, members in groupby(ladder, lambda contract: contract.id in ids):
        run = list(members) if is_chosen else []
        runs += [run] if len(run) >= _SHORTEST_RANGE else [[contract] for contract in run]
    return runs
