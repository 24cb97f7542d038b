"""Choosing a card for a player who does not want tricks, or the cards in them."""

from collections.abc import Sequence

from tarokk.bots.aims import Aims
from tarokk.bots.style import OUTDONE, UNLIKELY, Later, Manner, Stakes, Style, Threat
from tarokk.bots.watch import Watch
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps
from tarokk.model.cards import indices

# What a high card costs later: in tricks, and as a part of the dearest card that can fall under it.
DREAD = 0.57
PREY = 0.1
# How steeply that grows with the share of the suit that is lower, and how much each low card shields it.
STEEPNESS = 1.7
SHIELDING = 0.23
# The danger of any trump, against that of the highest plain card.
TRUMP_DANGER = 0.5
# The chance that a penalty card stays with its holder, and the part of that which a low card wards off.
STAYS = 0.36
WARDING = 0.16
# In tricks: the cost of being left with the lead, and the gain from emptying a suit or keeping the excuse.
ON_LEAD = 0.18
EMPTYING = 0.35
EXCUSE = 0.1
# As a part of a penalty card: what is gained by leading under it until its holder must play it.
FLUSHING = 0.22
# How often a partner who could take the trick does.
_RESCUE = 0.7


class Avoiding(Style):
    """Those still to play duck if they can."""

    def __init__(self, game: Game, trumps: Trumps, aims: Aims, manner: Manner) -> None:
        super().__init__(game, trumps, aims, manner)
        worst, cost = min(aims.groups, key=lambda group: group[1], default=(0, 0.0))
        # The few cards that cost the most, if there are such, and the cards that would capture them.
        self._worst = (worst, cost) if cost < 0 and worst.bit_count() <= len(trumps.suits) else (0, 0.0)
        self._above_worst = 0
        for card in indices(self._worst[0]):
            self._above_worst |= trumps.beaten_by[card] & trumps.suit_of[card]

    def _dearest(self, cards: int, missed: float) -> float:
        """The worth of the dearest of those cards that a hand can be expected to hold."""
        total, none_dearer = 0.0, 1.0
        for mask, worth in self._aims.groups:
            if some := cards & mask:
                lacks = missed ** some.bit_count()
                total += none_dearer * (1.0 - lacks) * worth
                none_dearer *= lacks
        return total

    def _threats(self, later: Sequence[Later], led: int) -> tuple[list[Threat], float]:
        """With what those who lack the suit can be expected to throw on the trick."""
        trumps = self._trumps if self._must_ruff and self._trumps != led else 0
        threats, thrown, dear = [], 0.0, self._aims.dear & ~led
        for possible, missed, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            threats.append((suit, trumps and possible & trumps, void, missed, friend))
            if void > UNLIKELY and possible & dear:
                thrown += void * self._dearest(possible & dear, missed)
        return threats, thrown

    def _sticks(self, threats: Sequence[Threat], beating: int, held: float) -> tuple[float, float]:
        """The chance that the trick stays with the side, and what will then have fallen under its card."""
        fallen, dear, lower = 0.0, self._aims.dear, ~beating
        for suit, trumps, void, missed, friend in threats:
            ducks = suit & lower
            beats = missed ** ducks.bit_count() - void if self._must_follow else 0.0
            if trumps:
                beats += void * (1.0 - missed ** (trumps & beating).bit_count())
            held += (
                beats * (friend * (1.0 - held) * _RESCUE - (1.0 - friend) * held) if friend else -beats * held
            )
            if ducks & dear and beats < 1.0:
                fallen += self._dearest(ducks, missed) / (1.0 - beats)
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
        (stake, usual, ahead, left), cards = stakes, self._cards
        led, beating, (worst, cost) = watch.led, watch.beating, self._worst
        fading = 1.0 if left > 3 else (left - 1) / 3
        threats: list[Threat] | None = None if later else []
        thrown, unchanged = 0.0, ahead
        if led and later and self._has_friends:
            threats, thrown = self._threats(later, led)
            unchanged = self._sticks(threats, beating, ahead)[0]
        ratings: list[float] = []
        last_suit = last_below = own = rivals = count = length = no_better = touching = 0
        sticks = fallen = pull = floor = last_worth = outdone = 0.0
        for code in codes:
            card, suit, above, worth, lowness = cards[code]
            # Of two cards that will fare alike in this trick, the higher is the one to be rid of.
            if card & no_better and worth == last_worth:
                ratings.append(outdone + lowness * usual)
                continue
            if not suit:
                ratings.append(unchanged * stake + self._suitless(card, worth, EXCUSE * usual * fading, left))
                continue
            if suit != last_suit:
                own, rivals, last_suit, last_below = hand & suit, unseen & suit, suit, -1
                count, length = rivals.bit_count(), own.bit_count() or 1
                floor = TRUMP_DANGER if suit == self._trumps else 0.0
                pull = -usual * EMPTYING / length if rivals and suit != led else 0.0
                if not led and later:
                    threats = None
                    if rivals & worst and not own & self._above_worst:
                        pull -= cost * FLUSHING
            lower = ~above
            below, kept = rivals & lower, usual * floor * DREAD
            if below == last_below and worth == last_worth and beating & card and card & touching:
                ratings.append(outdone + lowness * usual)
                continue
            guards = (own & lower).bit_count() - 1
            exposure = 1.0 / (1.0 + SHIELDING * guards) if guards > 0 else 1.0
            if below:
                kept += (below.bit_count() / count) ** STEEPNESS * usual * DREAD * exposure
                if below & worst:
                    kept += cost * PREY * exposure
            if worth:
                kept += worth * STAYS
            if own & above & worst:
                kept -= cost * WARDING / length
            if beating & card:
                if threats is None:
                    threats, thrown = self._threats(later, led or suit)
                if below != last_below:
                    (sticks, fallen), last_below = self._sticks(threats, above, 1.0), below
                gain = sticks * (stake + worth + fallen + thrown + ON_LEAD * usual * fading)
                no_better, touching = 0, lower
            else:
                gain, no_better = unchanged * (stake + worth), suit & lower
            rating, last_worth = gain + (pull - kept) * fading, worth
            ratings.append(rating + lowness * usual)
            outdone = rating + OUTDONE * usual
        return ratings
