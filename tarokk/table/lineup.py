"""Which game is played, and by whom."""

from dataclasses import dataclass

from tarokk.loading.variant import Variant


@dataclass(frozen=True)
class Lineup:
    """`names` is in the order of play, and empty where the players are known only by their seats."""

    variant: Variant
    seats: int
    names: tuple[str, ...]
