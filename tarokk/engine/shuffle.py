"""The shuffle and the deal. A seed's deal is a promise to users, so none of this may change."""

import struct
from collections.abc import Sequence
from functools import cache
from hashlib import shake_128
from itertools import cycle

from tarokk.rules.blocks.dealing import Dealing


def shuffled(count: int, seed: int | str) -> list[int]:
    """The positions 0 to count - 1, sorted by successive big-endian 32-bit words of SHAKE-128(seed)."""
    keys = struct.unpack(f">{count}I", shake_128(str(seed).encode("utf-8")).digest(4 * count))
    return sorted(range(count), key=keys.__getitem__)


@cache
def dealing_plan(deal: Dealing, cards: int, hand: int, players: int) -> Sequence[Sequence[int]]:
    """Places in the pack, from the top: each player's cards in order of play, and then the stock's."""
    packets: list[list[int]] = []
    sizes, held = cycle(deal.packet), 0
    while held < hand:
        size = min(next(sizes), hand - held)
        packets += [[place] * size for place in range(players)]
        held += size
    stock = cards - hand * players
    if deal.stock == "singly":
        for dealt in range(stock):
            packets[min(dealt, len(packets) - 2)].append(players)
    else:
        packets.insert(0 if deal.stock == "first" else len(packets), [players] * stock)
    owners = [owner for packet in packets for owner in packet]
    return [[at for at in range(cards) if owners[at] == owner] for owner in range(players + 1)]
