"""The shuffle and the deal. A seed's deal is a promise to users, so none of this may change."""

from collections.abc import Sequence
from functools import partial
from hashlib import shake_128
from itertools import cycle
from struct import Struct

from tarokk.model.plan import DealPattern


class Dealer:
    """Sorts the cards, taken in deck order, by successive big-endian 32-bit words of SHAKE-128(seed).

    Only a word's top 30 bits count: Python compares integers of that size much faster.
    """

    def __init__(self, rules: DealPattern, cards: list[int], players: int) -> None:
        self._cards, self._words = cards, Struct(f">{len(cards)}I")
        self._top_bits = int.from_bytes(b"\x3f\xff\xff\xff" * len(cards))
        self._plans = {hand: _plan(rules, len(cards), hand, players) for hand in rules.hand}

    def shuffled(self, seed: int | str) -> list[int]:
        size = self._words.size
        stream = int.from_bytes(shake_128(str(seed).encode("utf-8")).digest(size))
        words = self._words.unpack((stream >> 2 & self._top_bits).to_bytes(size))
        return sorted(self._cards, key=partial(next, iter(words)))

    def deal(
        self, pack: list[int], hand: int, order: Sequence[int], seats: int
    ) -> tuple[list[int], list[int]]:
        """Each seat's hand, and the stock from the top. `order` is the seats that get cards, in turn."""
        *portions, stock = self._plans[hand]
        hands = [0] * seats
        for seat, portion in zip(order, portions, strict=True):
            for places in portion:
                hands[seat] += sum(pack[places])
        return hands, [card for places in stock for card in pack[places]]

    def last_cards(self, pack: list[int], hand: int, order: Sequence[int]) -> dict[int, int]:
        """The last card that each seat is dealt."""
        return {seat: pack[own[-1]][-1] for seat, own in zip(order, self._plans[hand], strict=False)}


def _plan(deal: DealPattern, cards: int, hand: int, players: int) -> list[list[slice]]:
    """Places in the pack, from the top: each player's cards in order of play, and then the stock's."""
    packets: list[list[int]] = []
    sizes, between, held = cycle(deal.packet), iter(deal.stock_between), 0
    while held < hand:
        size = min(next(sizes), hand - held)
        packets += [[place] * size for place in range(players)]
        packets[-1] += [players] * next(between, 0)
        held += size
    stock = cards - sum(map(len, packets))
    if deal.stock == "singly":
        for dealt in range(stock):
            packets[min(dealt, len(packets) - 2)].append(players)
    else:
        packets.insert(0 if deal.stock == "first" else len(packets), [players] * stock)
    owners = [owner for packet in packets for owner in packet]
    return [_slices([at for at in range(cards) if owners[at] == owner]) for owner in range(players + 1)]


def _slices(places: list[int]) -> list[slice]:
    """The places as evenly spaced runs, since a list is sliced much faster than it is indexed."""
    runs: list[list[int]] = []
    for place in places:
        if runs and (len(runs[-1]) == 1 or place - runs[-1][-1] == runs[-1][1] - runs[-1][0]):
            runs[-1].append(place)
        else:
            runs.append([place])
    return [slice(run[0], run[-1] + 1, run[1] - run[0] if run[1:] else 1) for run in runs]
