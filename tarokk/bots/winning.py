"""Choosing a card for a player who wants tricks."""

from collections.abc import Sequence
from math import exp

from tarokk.bots.style import OUTDONE, UNLIKELY, Later, Stakes, Style, Threat
from tarokk.bots.watch import Watch

# How much of a trick's worth a sure winner is credited with for later. Below 1, winners get cashed.
PATIENCE = 0.18
TRUMP_PATIENCE = 0.75
# The same on lead, where a card that is not cashed may never get its turn.
PATIENCE_ON_LEAD = 0.3
# What is left of a plain card's power for each higher card still out, and how fast a trump's falls.
PER_HIGHER = 0.68
TRUMP_FALL = 1.96
# The power of a card that will be left when the hand's higher ones have drawn the suit.
LONG_CARD = 0.18
# The lowest trump has this much of the highest's power: where suit must be followed, and where not.
LOW_RUFF = 0.11
LOW_TRUMP = 0.1
# The chance that a card's points end up at home: a winner's, and a loser's with a partner, alone, as a trump.
HOME_AS_WINNER = 0.9
HOME_WITH_FRIENDS = 0.22
HOME_ALONE = 0.25
HOME_AS_TRUMP = 0.34
# Against the usual card, what each later player adds to a trick.
ADDED = 0.85
# How often a partner who could take the trick does.
RESCUE = 0.89
# In tricks: what is gained by keeping the excuse, by leading from length, and by emptying a suit to ruff it.
EXCUSE = 0.14
LENGTH = 0.9
SHORTENING = 0.05
# Length gains more where those who lack the suit must spend their trumps on it.
LENGTH_IF_MUST_RUFF = 1.5
# In tricks, for leading trumps: what drawing them gains, and that where a player with none of the suit must
# trump; what it costs from too few, and when there are none to draw.
DRAWING = 0.59
DRAWING_IF_MUST_RUFF = 0.12
SQUANDERING = 0.62
NONE_TO_DRAW = 0.51
# Trumps are drawn with more than this share of those still out; by a defender, with more than this.
ENOUGH_TO_DRAW = 0.78
ENOUGH_IN_DEFENCE = 1.07
# Where nobody need follow suit, how often a trick of the usual worth is ruffed by one who can.
EAGERNESS = 0.34
# There, how much more a dear card tempts them, and the chance that its points come home if it is kept.
GREED = 0.5
HOME_IF_FREE = 0.45
# Trumps outlast the others' when they are more than this share of those still out.
_OUTLASTS = 0.6
# With more cards above it than this, a card stands as little chance as the next lower one.
_HOPELESS = 2


class Winning(Style):
    def _threats(self, later: Sequence[Later], led: int) -> list[Threat]:
        """A card that one opponent turns out not to hold is the likelier to be with the next."""
        trumps, threats, elsewhere = 0 if led == self._trumps else self._trumps, [], 1.0
        unlikely = UNLIKELY if self._must_follow else -1.0
        for possible, missed, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            if suit and not friend:
                rest = elsewhere - 1.0 + missed
                missed, elsewhere = (rest / elsewhere, rest) if rest > 0.01 else (0.0, 0.01)
            threats.append((suit, possible & trumps if void > unlikely else 0, void, missed, friend))
        return threats

    def _holds(self, threats: Sequence[Threat], beating: int, held: float, eager: float) -> float:
        """The chance that the trick ends up with the side, which has it now with the chance `held`."""
        for suit, trumps, void, missed, friend in threats:
            beats = 1.0 - missed ** (suit & beating).bit_count()
            if trumps:
                free = void if self._must_follow else (1.0 - beats) * eager
                beats += free * (1.0 - missed ** (trumps & beating).bit_count())
            held += (
                beats * (friend * (1.0 - held) * RESCUE - (1.0 - friend) * held) if friend else -beats * held
            )
        return held

    def _drawing(self, own: int, others: int) -> float:
        """In tricks, what a lead from so many trumps gains."""
        if not (others and self._must_follow):
            return -NONE_TO_DRAW
        if own <= others * (ENOUGH_IN_DEFENCE if self._is_defending else ENOUGH_TO_DRAW):
            return -SQUANDERING
        return DRAWING_IF_MUST_RUFF if self._must_ruff else DRAWING

    def rate(
        self,
        watch: Watch,
        hand: int,
        codes: Sequence[str],
        unseen: int,
        later: Sequence[Later],
        stakes: Stakes,
    ) -> list[float]:
        (stake, usual, ahead, left), aims, cards = stakes, self._aims, self._cards
        trumps, led, beating, must_follow = self._trumps, watch.led, watch.beating, self._must_follow
        stake += aims.usual_card * len(later) * ADDED
        fading = 1.0 if left > 3 else (left - 1) / 3
        threats = self._threats(later, led) if led and later else []
        unchanged = self._holds(threats, beating, ahead, EAGERNESS) if threats else ahead
        # The chance that an unseen card is not with a given player, where it matters for ruffing.
        elsewhere = 0.0
        if unseen & trumps:
            elsewhere = 1.0 - hand.bit_count() / unseen.bit_count()
            elsewhere = elsewhere if elsewhere > 0.05 else 0.05
        ratings: list[float] = []
        last_suit = last_higher = own = rivals = count = no_better = 0
        pull = chance = as_winner = home = unruffed = last_worth = outdone = 0.0
        is_winning = False
        # A deck lists its high cards first, and a low card often settles the matter for those above it.
        for code in reversed(codes):
            card, suit, above, worth, lowness = cards[code]
            if suit != last_suit and suit:
                own, rivals, last_suit, pull = hand & suit, unseen & suit, suit, 0.0
                count, no_better = rivals.bit_count(), 0
                if suit == trumps:
                    as_winner, home = usual * TRUMP_PATIENCE, HOME_AS_TRUMP
                    if not led:
                        # Whoever has a choice of leads can still wait for a chance to ruff with a dear trump.
                        home, pull = HOME_AS_WINNER, usual * self._drawing(own.bit_count(), count)
                else:
                    as_winner = usual * (PATIENCE if led else PATIENCE_ON_LEAD)
                    home = HOME_WITH_FRIENDS if self._has_friends else HOME_ALONE
                    unruffed = 1.0 - 0.8 * elsewhere ** (count / 2) if elsewhere else 0.9
                    if not must_follow:
                        home = HOME_IF_FREE
                    elif suit != led:
                        length = own.bit_count() or 1
                        if not led:
                            pull = (
                                usual * (LENGTH_IF_MUST_RUFF if self._must_ruff else LENGTH) * length / left
                            )
                        if hand & trumps:
                            pull += usual * SHORTENING * fading / length
                if not led:
                    threats = self._threats(later, suit)
            elif not suit:
                ratings.append(unchanged * stake + self._suitless(card, worth, EXCUSE * usual * fading, left))
                continue
            higher, was_winning, is_winning = (rivals & above).bit_count(), is_winning, beating & card != 0
            fares_alike = False
            if card & no_better and is_winning is was_winning:
                fares_alike = higher > _HOPELESS or higher == last_higher or not (is_winning and threats)
                # A dearer card is not led under a higher one, nor put on a trick that is lost.
                is_a_gift = worth > last_worth and (not (is_winning or unchanged) if led else higher > 0)
                if is_a_gift or (fares_alike and worth == last_worth):
                    ratings.append(outdone + lowness * usual)
                    continue
            if not (is_winning and threats):
                chance = 1.0 if is_winning else unchanged
            elif not must_follow:
                eager = min(max((EAGERNESS * (stake + worth) + GREED * worth) / (usual or 1), 0), 1)
                chance = self._holds(threats, above, 1.0, eager)
            elif not fares_alike:
                chance = self._holds(threats, above, 1.0, 0.0)
            no_better, last_worth, last_higher = above, worth, higher
            if suit == trumps:
                floor = LOW_RUFF if must_follow else LOW_TRUMP
                power = floor + (1.0 - floor) * exp(-TRUMP_FALL * higher / (count + 1))
                kept = (power * as_winner + worth * (home + power * (1.0 - home))) * fading
                if aims.for_last & card and left > 1 and own.bit_count() > _OUTLASTS * count + 1:
                    kept, no_better = kept + aims.last_bonus + usual, 0
            else:
                power = PER_HIGHER**higher
                if power < LONG_CARD and must_follow and 3 * (own & above).bit_count() >= count:
                    power = LONG_CARD
                power *= unruffed
                kept = (power * as_winner + worth * (home + power * (HOME_AS_WINNER - home))) * fading
            rating = chance * (stake + worth) - kept + pull
            ratings.append(rating + lowness * usual)
            outdone = rating - OUTDONE * usual
        ratings.reverse()
        return ratings
