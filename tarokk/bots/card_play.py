"""Choosing a card: what it is likely to bring in this trick, less what it would bring if kept."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple, TypeAlias

from tarokk.bots.aims import Aims
from tarokk.bots.study import study_of
from tarokk.bots.watch import Watch
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps

# How much of a trick's worth a sure winner is credited with for later. Below 1, winners get cashed.
PATIENCE = 0.45
TRUMP_PATIENCE = 1.0
# Where nobody need follow suit, the lowest trump is still worth this much of the highest.
LOW_TRUMP = 0.2
# The chance that a losing card's points still end up at home: with and without a partner, and as a trump.
HOME_WITH_FRIENDS = 0.4
HOME_ALONE = 0.25
HOME_AS_TRUMP = 0.8
# How often a partner who could take the trick does.
RESCUE = 0.7
# In tricks: what is gained by keeping the excuse, by drawing trumps, and by leading from length.
EXCUSE = 0.1
DRAWING = 0.5
LENGTH = 0.5
# Where a player with none of the suit must trump, long suits draw the trumps more cheaply.
DRAWING_IF_MUST_RUFF = 0.15
# Trumps outlast the others' when they are more than this share of those still out.
OUTLASTS = 0.6
# Where nobody need follow suit, how often a trick of the usual worth is ruffed by one who can.
EAGERNESS = 0.5
# When tricks are unwanted: how much of a trick a high card costs later;
# the chance that a penalty card stays with its holder; and what it costs to be left with the lead.
DREAD = 0.45
STAYS = 0.7
ON_LEAD = 0.4
# With more cards above it than this, a card stands as little chance as the next lower one.
_HOPELESS = 3
_UNLIKELY = 0.05

# One who has yet to play: the cards that they may hold, the chance that each is elsewhere, and the chance
# that they are a partner.
Later: TypeAlias = tuple[int, float, float]
# What the trick is worth so far, what a usual one is, the chance that the side has it, and the tricks left.
Stakes: TypeAlias = tuple[float, float, float, int]
# The same against one suit: the cards of it and the trumps that they may hold, the chance that they have none
# of it, and then as before.
_Threat: TypeAlias = tuple[int, int, float, float, float]


class Manner(NamedTuple):
    must_follow: bool
    has_friends: bool
    is_defending: bool


class _Style:
    def __init__(self, game: Game, trumps: Trumps, aims: Aims, manner: Manner) -> None:
        self._game, self._aims = game, aims
        self._must_follow, self._has_friends, self._is_defending = manner
        self._suit_of, self._beaten_by = trumps.suit_of, trumps.beaten_by
        self._trumps = trumps.cards if game.plan.trumps_win else 0

    def _rate_suitless(self, card: int, gain: float, usual: float, left: int) -> float:
        """The excuse is kept for a bad moment, but not for a last trick that would lose it."""
        if not self._game.excuse >> card & 1:
            return gain
        is_at_risk = left <= 3 and self._game.plan.excuse.last_trick != "kept"
        return gain + (2 * self._aims.worths[card] if is_at_risk else -EXCUSE * abs(usual))


class Winning(_Style):
    """For a player who wants tricks."""

    def _threats(self, later: Sequence[Later], led: int) -> list[_Threat]:
        """A card that one opponent turns out not to hold is the likelier to be with the next."""
        trumps, threats, elsewhere = 0 if led == self._trumps else self._trumps, [], 1.0
        for possible, missed, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            if suit and not friend:
                missed, elsewhere = (
                    max(1 - (1 - missed) / elsewhere, 0.0),
                    max(elsewhere - (1 - missed), 0.01),
                )
            threats.append((suit, possible & trumps, void, missed, friend))
        return threats

    def _holds(self, threats: Sequence[_Threat], beating: int, held: float, eager: float) -> float:
        """The chance that the trick ends up with the side, which has it now with the chance `held`."""
        for suit, trumps, void, missed, friend in threats:
            beats = 1 - missed ** (suit & beating).bit_count()
            if trumps and (void > _UNLIKELY or not self._must_follow):
                free = void if self._must_follow else (1 - beats) * eager
                beats += free * (1 - missed ** (trumps & beating).bit_count())
            held += beats * (friend * (1 - held) * RESCUE - (1 - friend) * held) if friend else -beats * held
        return held

    def _pull(self, suit: int, hand: int, unseen: int, left: int) -> float:
        """In tricks, what leading the suit gains: length draws the others' cards, and long trumps theirs."""
        own = (hand & suit).bit_count()
        if suit != self._trumps:
            return LENGTH * own / left if self._must_follow else 0.0
        drawing = DRAWING_IF_MUST_RUFF if study_of(self._game).must_ruff else DRAWING
        if not (unseen & suit and self._must_follow):
            return -drawing
        return drawing if own * 2 > (unseen & suit).bit_count() * (1 + self._is_defending) else -drawing / 2

    def rate(
        self,
        watch: Watch,
        hand: int,
        codes: Sequence[str],
        unseen: int,
        later: Sequence[Later],
        stakes: Stakes,
    ) -> list[float]:
        (stake, usual, ahead, left), aims = stakes, self._aims
        index, suit_of, beaten_by, worths = self._game.index, self._suit_of, self._beaten_by, aims.worths
        trumps, led, beating, home = (
            self._trumps,
            watch.led,
            watch.beating,
            HOME_WITH_FRIENDS if self._has_friends else HOME_ALONE,
        )
        stake += aims.usual_card * len(later)
        fading = 1.0 if left > 3 else (left - 1) / 3
        threats = self._threats(later, led) if led and later else []
        unchanged = self._holds(threats, beating, ahead, EAGERNESS) if threats else ahead
        ratings: list[float] = []
        last_suit = last_higher = rivals = count = 0
        unruffed = pull = winning = 0.0
        floor = 0.0 if self._must_follow else LOW_TRUMP
        for code in codes:
            card = index[code]
            suit, above, worth = suit_of[card], beaten_by[card], worths[card]
            if not suit:
                ratings.append(self._rate_suitless(card, unchanged * stake, usual * fading, left))
                continue
            if suit != last_suit:
                rivals, last_suit, last_higher = unseen & suit, suit, -1
                count = rivals.bit_count()
                unruffed = 0.9
                if suit != trumps and unseen & trumps:
                    unruffed = 1 - 0.8 * max(1 - hand.bit_count() / unseen.bit_count(), 0.05) ** (count / 2)
                if not led:
                    threats, pull = self._threats(later, suit), usual * self._pull(suit, hand, unseen, left)
            higher = (rivals & above).bit_count()
            if not beating >> card & 1:
                chance = unchanged
            elif not threats:
                chance = 1.0
            elif not self._must_follow:
                chance = self._holds(
                    threats, above, 1.0, min(max(EAGERNESS * (stake + worth) / (usual or 1), 0), 1)
                )
            else:
                if higher != last_higher and not (_HOPELESS < last_higher < higher and suit != trumps):
                    winning, last_higher = self._holds(threats, above, 1.0, 0.0), higher
                chance = winning
            if suit == trumps:
                power = floor + (1 - floor) * exp(-2.2 * higher / (count + 1))
                kept = (
                    power * usual * TRUMP_PATIENCE + worth * (power + (1 - power) * HOME_AS_TRUMP)
                ) * fading
                if (
                    aims.for_last >> card & 1
                    and left > 1
                    and (hand & suit).bit_count() > OUTLASTS * count + 1
                ):
                    kept += aims.last_bonus + usual
            else:
                power = 0.45**higher * unruffed
                kept = (power * usual * PATIENCE + worth * (power * 0.8 + (1 - power) * home)) * fading
            ratings.append(chance * (stake + worth) - kept + pull + 1e-6 * usual * above.bit_count())
        return ratings


class Avoiding(_Style):
    """For a player who does not want tricks, or the cards in them. Those still to play duck if they can."""

    def _dearest(self, cards: int, missed: float) -> float:
        """The worth of the dearest of those cards that a hand can be expected to hold."""
        total, none_dearer = 0.0, 1.0
        for mask, worth in self._aims.groups:
            if cards & mask:
                lacks = missed ** (cards & mask).bit_count()
                total += none_dearer * (1 - lacks) * worth
                none_dearer *= lacks
        return total

    def _threats(self, later: Sequence[Later], led: int) -> tuple[list[_Threat], float]:
        """With what those who lack the suit can be expected to throw on the trick."""
        trumps = self._trumps if self._trumps not in (0, led) and study_of(self._game).must_ruff else 0
        threats, thrown, dear = [], 0.0, self._aims.dear & ~led
        for possible, missed, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            threats.append((suit, possible & trumps, void, missed, friend))
            if void > _UNLIKELY and possible & dear:
                thrown += void * self._dearest(possible & dear, missed)
        return threats, thrown

    def _sticks(self, threats: Sequence[_Threat], beating: int, held: float) -> tuple[float, float]:
        """The chance that the trick stays with the side, and what will then have fallen under its card."""
        fallen, dear, lower = 0.0, self._aims.dear, ~beating
        for suit, trumps, void, missed, friend in threats:
            ducks = suit & lower
            beats = missed ** ducks.bit_count() - void if self._must_follow else 0.0
            if trumps:
                beats += void * (1 - missed ** (trumps & beating).bit_count())
            held += beats * (friend * (1 - held) * RESCUE - (1 - friend) * held) if friend else -beats * held
            if ducks & dear and beats < 1:
                fallen += self._dearest(ducks, missed) / (1 - beats)
        return held, fallen

    def rate(
        self,
        watch: Watch,
        hand: int,
        codes: Sequence[str],
        unseen: int,
        later: Sequence[Later],
        stakes: Stakes,
    ) -> list[float]:
        (stake, usual, ahead, left), worths = stakes, self._aims.worths
        index, suit_of, beaten_by = self._game.index, self._suit_of, self._beaten_by
        led, beating = watch.led, watch.beating
        fading = 1.0 if left > 3 else (left - 1) / 3
        threats: list[_Threat] | None = None if later else []
        thrown, unchanged = 0.0, ahead
        if led and later and self._has_friends:
            threats, thrown = self._threats(later, led)
            unchanged = self._sticks(threats, beating, ahead)[0]
        ratings: list[float] = []
        last_suit = last_below = rivals = 0
        sticks = fallen = 0.0
        for code in codes:
            card = index[code]
            suit, above, worth = suit_of[card], beaten_by[card], worths[card]
            if not suit:
                ratings.append(self._rate_suitless(card, unchanged * stake, usual * fading, left))
                continue
            if suit != last_suit:
                rivals, last_suit, last_below = unseen & suit, suit, -1
                threats = threats if led or not later else None
            below, power = rivals & ~above, 0.5 if suit == self._trumps else 0.0
            kept = worth * STAYS
            if below:
                power += (below.bit_count() / rivals.bit_count()) ** 2
            kept += power * usual * DREAD
            if beating >> card & 1:
                if threats is None:
                    threats, thrown = self._threats(later, led or suit)
                if below != last_below:
                    (sticks, fallen), last_below = self._sticks(threats, above, 1.0), below
                gain = sticks * (stake + worth + fallen + thrown + ON_LEAD * usual * fading)
            else:
                gain = unchanged * (stake + worth)
            ratings.append(gain - kept * fading + 1e-6 * usual * (above & suit).bit_count())
        return ratings
