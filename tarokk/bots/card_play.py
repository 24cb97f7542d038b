"""Choosing a card: what it is likely to bring in this trick, less what it would bring if kept.

One sum serves games of winning and of avoiding, because the aims carry the signs.
"""

from collections.abc import Sequence
from math import exp
from typing import TypeAlias

from tarokk.bots.aims import aims_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.prospects import Prospect
from tarokk.bots.watch import Watch
from tarokk.model.duties import VOID
from tarokk.model.expressions import ALWAYS, Expression

# How much of a trick's worth a sure winner is credited with for later. Below 1, winners get cashed.
PATIENCE = 0.6
TRUMP_PATIENCE = 0.9
# The chance that a losing card's points still end up at home: with and without a partner, and as a trump.
HOME_WITH_FRIENDS = 0.4
HOME_ALONE = 0.25
HOME_AS_TRUMP = 0.8
# How often a partner who could take the trick does.
RESCUE = 0.7
# In tricks: what is gained by keeping the excuse, and by leading from length.
EXCUSE = 0.1
DRAWING = 0.3
LENGTH = 0.3
# Trumps outlast the others' when they are more than this share of those still out.
OUTLASTS = 0.6
# Where nobody need follow suit, how often a trick of the usual worth is ruffed by one who can.
EAGERNESS = 0.5
# How much of the dearest card below a high one is likely to fall on it: later, and in this trick.
PREY = 0.4
PREY_NOW = 0.5

# One who has yet to play: the cards that they may hold, the chance that each is elsewhere, and the chance
# that they are a partner.
_Later: TypeAlias = tuple[int, float, float]


class Player:
    """What one player brings to the tricks. It holds until something other than a card is played, or a card
    shows a side."""

    def __init__(self, outlook: Outlook) -> None:
        game, terms, view, seat = outlook.game, outlook.terms, outlook.view, outlook.seat
        self._trumps, self._index, self._excuse = outlook.trumps, game.index, game.excuse
        self._keeps_excuse = game.plan.excuse.last_trick == "kept"
        self._friends = friends = outlook.friends()
        self._aims = aims = aims_of(terms, seat)
        self._partners_aims = {
            other: aims_of(terms, other) for other in range(game.seats) if terms.bids and friends[other] == 1
        }
        held, self._buried = outlook.located()
        located = sum(held)
        self._barred = [located & ~own for own in held]
        for other, codes in enumerate(view.open_hands):
            if codes is not None and not game.plan.deck.has_copies:
                self._barred[other] = ~outlook.mask(codes)
        self._rounds, self._players = terms.seating.rounds, len(terms.seating.order)
        self._tricks, self._is_drawing = terms.length.tricks, terms.length.tricks > terms.length.hand
        self._has_friends = sum(friends) > 1
        self._winning_trumps = outlook.trumps.cards if game.plan.trumps_win else 0
        self._has_worths = bool(aims.groups)
        rules = [rule for rule in game.plan.play.rules if not rule.forbids and not rule.among]
        following = [rule.when for rule in rules if "suit_led" in rule.cards.words()]
        self._must_follow = ALWAYS in following or (
            bool(following)
            and not (self._is_drawing and view.stock_size and not self._is_closed(outlook, following))
        )
        self._must_ruff = any(
            VOID in rule.lots and outlook.trumps.mask(rule.cards) == outlook.trumps.cards for rule in rules
        )
        self._is_defending = terms.declarer is not None and friends[terms.declarer] == 0

    @staticmethod
    def _is_closed(outlook: Outlook, conditions: Sequence[Expression]) -> bool:
        now = Prospect.of(outlook)
        return any(now.read(when, outlook.seat) for when in conditions)

    def rate(self, watch: Watch, seat: int, hand: int, codes: Sequence[str]) -> list[float]:
        """A rating for each card that the hand of that seat may play; the highest is the one to play."""
        aims, friends, table = self._aims, self._friends, watch.table
        unseen = watch.out & ~hand & ~self._buried
        number = min(watch.tricks, self._tricks - 1)
        left = self._tricks - number if self._is_drawing else watch.sizes[seat]
        trick = aims.trick[min(watch.won[seat], number)]
        usual_card = 0.0
        for mask, worth in aims.groups:
            usual_card += (mask & watch.out).bit_count() * worth
        usual_card /= watch.out.bit_count() or 1
        usual_trick = trick + usual_card * self._players + sum(aims.numbered[number + 1 :]) / left
        later = []
        for other in self._rounds[seat][1 : self._players - len(table)]:
            possible = unseen & ~(watch.lacks[other] | self._barred[other])
            missed = 1 - watch.sizes[other] / (possible.bit_count() or 1)
            later.append((possible, missed if missed > 0 else 0.0, friends[other]))
        stake = trick + aims.numbered[number] + usual_card * len(later)
        for card in table:
            stake += aims.worths[card]
        ahead = friends[watch.winner] if watch.winner >= 0 else 0.0
        wanted = usual_trick > 0 or (usual_trick == 0 and stake >= 0)
        if ahead and not self._has_worths:
            partner = self._partners_aims.get(watch.winner)
            if partner and (partner.trick[min(watch.won[watch.winner], number)] < 0) != (trick < 0):
                # Partners with opposite needs: the trick should go to the one who wants it.
                ahead = -ahead
            if not wanted and partner:
                ahead = min(ahead, 0.0)
        rate = self._for_winning if wanted else self._for_losing
        return rate(watch, hand, codes, unseen, later, (stake, usual_trick, ahead, left))

    def _holds(self, later: Sequence[_Later], led: int, beating: int, held: float, eager: float) -> float:
        """The chance that a wanted trick ends up with the side, which has it now with the chance `held`."""
        trumps = 0 if led == self._winning_trumps else self._winning_trumps & beating
        for possible, missed, friend in later:
            suit = possible & led
            beats = 1 - missed ** (suit & beating).bit_count()
            if ruffs := possible & trumps:
                void = missed ** suit.bit_count() if self._must_follow else (1 - beats) * eager
                beats += void * (1 - missed ** ruffs.bit_count())
            held += beats * (friend * (1 - held) * RESCUE - (1 - friend) * held)
        return held

    def _for_winning(
        self,
        watch: Watch,
        hand: int,
        codes: Sequence[str],
        unseen: int,
        later: Sequence[_Later],
        trick: tuple[float, float, float, int],
    ) -> list[float]:
        stake, usual, ahead, left = trick
        index, suit_of, beaten_by = self._index, self._trumps.suit_of, self._trumps.beaten_by
        aims, trumps, led, beating = self._aims, self._winning_trumps, watch.led, watch.beating
        worths, home = aims.worths, HOME_WITH_FRIENDS if self._has_friends else HOME_ALONE
        unseen_trumps, own_trumps = (unseen & trumps).bit_count(), (hand & trumps).bit_count()
        missed = 1 - min(hand.bit_count() / (unseen.bit_count() or 1), 0.95)
        fading = 1.0 if left > 3 else (left - 1) / 3
        unchanged = self._holds(later, led, beating, ahead, EAGERNESS) if led else 0.0
        ratings: list[float] = []
        last_suit = last_higher = -1
        power = unruffed = pull = chance = 0.0
        rivals = count = 0
        for code in codes:
            card = index[code]
            suit, above, worth = suit_of[card], beaten_by[card], worths[card]
            if not suit:
                ratings.append(self._rate_excuse(card, unchanged * stake, usual * fading, left))
                continue
            if suit != last_suit:
                rivals, last_suit, last_higher = unseen & suit, suit, -1
                count = rivals.bit_count()
                unruffed = 1 - 0.8 * missed ** (count / 2) if unseen_trumps else 0.9
                if led:
                    pull = 0.0
                elif suit != trumps:
                    pull = usual * LENGTH * (hand & suit).bit_count() / left if self._must_follow else 0.0
                elif unseen_trumps and self._must_follow:
                    is_long = own_trumps * 2 > unseen_trumps * (1 + self._is_defending)
                    pull = usual * DRAWING * (1.0 if is_long else -0.5)
                else:
                    pull = -usual * DRAWING
            higher, takes = (rivals & above).bit_count(), beating >> card & 1
            if not takes:
                chance = unchanged
            elif not later:
                chance = 1.0
            elif not self._must_follow:
                eager = min(max(EAGERNESS * (stake + worth) / (usual or 1), 0.0), 1.0)
                chance = self._holds(later, led or suit, above, 1.0, eager)
            elif higher != last_higher:
                chance, last_higher = self._holds(later, led or suit, above, 1.0, 0.0), higher
            if not takes:
                last_higher = -1
            if suit == trumps:
                power = exp(-2.2 * higher / (count + 1))
                kept = (
                    power * usual * TRUMP_PATIENCE + worth * (power + (1 - power) * HOME_AS_TRUMP)
                ) * fading
                if aims.for_last >> card & 1 and left > 1 and own_trumps > OUTLASTS * unseen_trumps + 1:
                    kept += aims.last_bonus + usual
            else:
                power = 0.45**higher * unruffed
                kept = (power * usual * PATIENCE + worth * (power * 0.8 + (1 - power) * home)) * fading
            ratings.append(chance * (stake + worth) - kept + pull + 1e-6 * usual * above.bit_count())
        return ratings

    def _rate_excuse(self, card: int, gain: float, usual: float, left: int) -> float:
        """Also for any other card that can never win."""
        if not self._excuse >> card & 1:
            return gain
        is_at_risk = left <= 3 and not self._keeps_excuse
        return gain + (2 * self._aims.worths[card] if is_at_risk else -EXCUSE * abs(usual))

    def _sticks(self, later: Sequence[_Later], led: int, beating: int, held: float) -> float:
        """The chance that an unwanted trick stays with the side: those still to play duck if they can."""
        trumps = self._winning_trumps & beating if self._must_ruff and led != self._winning_trumps else 0
        for possible, missed, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            beats = missed ** (suit & ~beating).bit_count() - void if self._must_follow else 0.0
            if trumps:
                beats += void * (1 - missed ** (possible & trumps).bit_count())
            held += beats * (friend * (1 - held) * RESCUE - (1 - friend) * held)
        return held

    def _for_losing(
        self,
        watch: Watch,
        hand: int,
        codes: Sequence[str],
        unseen: int,
        later: Sequence[_Later],
        trick: tuple[float, float, float, int],
    ) -> list[float]:
        stake, usual, ahead, left = trick
        index, suit_of, beaten_by = self._index, self._trumps.suit_of, self._trumps.beaten_by
        aims, trumps, led, beating = self._aims, self._winning_trumps, watch.led, watch.beating
        fading = 1.0 if left > 3 else (left - 1) / 3
        unchanged = self._sticks(later, led, beating, ahead) if led else 0.0
        ratings: list[float] = []
        for code in codes:
            card = index[code]
            suit, above, worth = suit_of[card], beaten_by[card], aims.worths[card]
            if not suit:
                ratings.append(self._rate_excuse(card, unchanged * stake, usual * fading, left))
                continue
            rivals = unseen & suit
            below, power, prey = rivals & ~above, 0.0, 0.0
            if below:
                power = (below.bit_count() / rivals.bit_count()) ** 2
                for mask, dear in aims.groups:
                    if mask & below:
                        prey = dear
                        break
            if suit == trumps:
                power += 0.5
            kept = power * (usual + PREY * prey) + worth * HOME_WITH_FRIENDS
            if not beating >> card & 1:
                gain = unchanged * (stake + worth)
            elif later:
                gain = self._sticks(later, led or suit, above, 1.0) * (stake + worth + prey * PREY_NOW)
            else:
                gain = stake + worth
            ratings.append(gain - kept * fading + 1e-6 * usual * (above & suit).bit_count())
        return ratings
