"""What a condition or a quantity is read from: a deal in progress, or the facts of one that is over."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from tarokk.engine.seating import Seating, Seats
from tarokk.model.expressions import Probe
from tarokk.model.numbers import Number
from tarokk.model.speech import Undertaking


class Scene(Protocol):
    """What was said aloud is here to read. What only the cards can tell is observed."""

    @property
    def seating(self) -> Seating: ...
    @property
    def sides(self) -> Sequence[Seats]: ...
    @property
    def dealer(self) -> int: ...
    @property
    def declarer(self) -> int | None: ...
    @property
    def number(self) -> int: ...
    @property
    def contract(self) -> Undertaking | None: ...
    @property
    def promise(self) -> Number: ...
    @property
    def trump_suit(self) -> str: ...
    @property
    def bids(self) -> Mapping[int, int]: ...
    @property
    def tricks_won(self) -> Sequence[int]: ...
    @property
    def deeds(self) -> Collection[tuple[int, str]]: ...
    @property
    def announced(self) -> Mapping[tuple[str, int], int]: ...
    @property
    def carried(self) -> Mapping[tuple[str, int], Number]: ...
    @property
    def scores(self) -> Sequence[Number]: ...
    @property
    def target_cards(self) -> int: ...

    def points_of(self, side: int) -> Number: ...

    def observe(self, probe: Probe, seats: Seats) -> Number: ...

    def placed(self, role: str) -> Seats:
        """The `leader`, the `player`, the `trick_winner` or the `other_player`, if there is one."""


def sides_of(scene: Scene, seats: Seats) -> list[int]:
    sides = []
    for side, members in enumerate(scene.sides):
        for seat in seats:
            if seat in members:
                sides.append(side)
                break
    return sides
