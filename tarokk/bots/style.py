"""What the two ways of choosing a card share.

Both rate a card by what it is likely to bring in this trick, less what it would bring if kept. Their weights
are found by `python -m benchmarks.tuning`.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tarokk.bots.aims import Aims
from tarokk.bots.study import study_of
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps

# A smaller chance than this is not worked through.
UNLIKELY = 0.05
# In tricks: a card that is plainly no better than another is put so far behind it, and not worked through.
OUTDONE = 0.05

# One who has yet to play: the cards that they may hold, the chance that each is elsewhere, and the chance
# that they are a partner.
Later: TypeAlias = tuple[int, float, float]
# What the trick is worth so far, what a usual one is, the chance that the side has it, and the tricks left.
Stakes: TypeAlias = tuple[float, float, float, int]
# The same against one suit: the cards of it and the trumps that they may hold, the chance that they have none
# of it, and then as before.
Threat: TypeAlias = tuple[int, int, float, float, float]


class Manner(NamedTuple):
    must_follow: bool
    has_friends: bool
    is_defending: bool


class Style:
    """`_cards` has under each code: its bit, its suit, the cards that beat it, its worth, and a tiny number
    that grows as the card gets lower. `alike` has the cards that differ from it only in rank, as a mask and
    as codes."""

    def __init__(self, game: Game, trumps: Trumps, aims: Aims, manner: Manner) -> None:
        self._game, self._aims, self._must_ruff = game, aims, study_of(game).must_ruff
        self._must_follow, self._has_friends, self._is_defending = manner
        self._trumps = trumps.cards if game.plan.trumps_win else 0
        self._cards = {
            code: (1 << card, suit, above, aims.worths[card], 1e-6 * (above & suit).bit_count())
            for code, card in game.index.items()
            for suit, above in ((trumps.suit_of[card], trumps.beaten_by[card]),)
        }
        kinds: dict[tuple[int, float, int], list[str]] = {}
        for code, (card, suit, _, worth, _) in self._cards.items():
            kinds.setdefault((suit, worth, card & aims.for_last if suit else card), []).append(code)
        self.alike: dict[str, tuple[int, frozenset[str]]] = {}
        for codes in kinds.values():
            self.alike |= dict.fromkeys(codes, (sum(game.bits[code] for code in codes), frozenset(codes)))

    def by_rank(self, codes: Sequence[str], usual: float) -> list[float]:
        """For cards that differ in nothing else: low ones first if tricks are good, and high ones if not."""
        return [self._cards[code][4] * usual for code in codes]

    def _suitless(self, card: int, worth: float, refuge: float, left: int) -> float:
        """The excuse is kept for a bad moment, but not for a last trick that would lose it."""
        if not self._game.excuse & card:
            return 0.0
        is_at_risk = left <= 3 and self._game.plan.excuse.last_trick != "kept"
        return 2 * worth if is_at_risk else -abs(refuge)
