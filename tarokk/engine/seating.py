"""Who sits where, and who has cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

Seats: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Seating:
    """`order` is the seats that play, from the one after the dealer; `after[seat]` is who plays next.

    `rounds[seat]` is those seats in order of play, from that one or, if it sits out, the next. `sides` are
    the fixed teams, or everyone alone.
    """

    order: Seats
    after: Seats
    rounds: Mapping[int, Seats]
    sides: tuple[Seats, ...]


@lru_cache(maxsize=1024)
def seating_of(seats: int, dealer: int, in_teams: bool, absent: frozenset[int]) -> Seating:
    rounds = {
        start: tuple(seat for step in range(seats) if (seat := (start + step) % seats) not in absent)
        for start in range(seats)
    }
    after = tuple(rounds[(seat + 1) % seats][0] for seat in range(seats))
    order, half = rounds[after[dealer]], seats // 2
    if in_teams:
        return Seating(order, after, rounds, tuple((seat, seat + half) for seat in range(half)))
    return Seating(order, after, rounds, tuple((seat,) for seat in sorted(order)))
