"""What scoring needs to know about a deal, whether the engine played it or people did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tarokk.mechanisms.combinations.keys import Declaration
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.model.expressions import Feat
from tarokk.model.numbers import Number


@dataclass(slots=True)
class Facts:
    """A side is an index into `sides`; where the auction makes them, the declarer's is 0."""

    sides: Sequence[tuple[int, ...]]
    # By side.
    card_points: Sequence[Number]
    # By seat. Only each side's sum matters, unless a line is for each player.
    tricks: Sequence[int]
    declarer: int | None = None
    contract: Contract | None = None
    bids: Mapping[int, int] = field(default_factory=dict)
    # How many of the cards that the target depends on are in the declarer's pile.
    target_cards: int = 0
    # The sides that brought each feat off.
    feats: Mapping[Feat, frozenset[int]] = field(default_factory=dict)
    # From (line, announcing side) to the number of doubles. A doubled game is under the declarer's side.
    announced: Mapping[tuple[str, int], int] = field(default_factory=dict)
    declared: Mapping[int, Declaration] = field(default_factory=dict)
    undeclared: Mapping[int, Declaration] = field(default_factory=dict)
    # What each tally stood at before the deal, under (line, the first seat of the side or the player).
    carried: Mapping[tuple[str, int], Number] = field(default_factory=dict)
    # The declarer bid without what a bid needs and did not draw it.
    forfeited: bool = False

    @property
    def declarers_side(self) -> int:
        """Only for a deal that has a declarer."""
        return next(side for side, seats in enumerate(self.sides) if self.declarer in seats)
