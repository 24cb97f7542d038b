"""Choosing a card: what it is likely to bring in this trick, less what it would bring if kept.

One sum serves games of winning and of avoiding, because the aims carry the signs.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from tarokk.bots.payoff import Aims
from tarokk.bots.watch import Watch

# How much of a trick's worth a sure winner is credited with for later. Below 1, winners get cashed.
PATIENCE = 0.6
TRUMP_PATIENCE = 0.9
# The chance that a losing card's points still end up at home, with and without a partner to give them to.
HOME_WITH_FRIENDS, HOME_ALONE = 0.4, 0.25
# How often a partner who could take the trick does, and keeps it.
RESCUE = 0.6
# In tricks: what is gained by keeping the excuse, by leading from length, and by saving a card for a bonus.
EXCUSE, DRAWING, SAVED_FOR_LAST = 0.1, 0.3, 4
# Trumps outlast the others' when they are more than this share of those still out.
OUTLASTS = 0.6


class Player(NamedTuple):
    """`friends` and `aims` have an item for each seat; `buried` is the cards known to be out of play."""

    seat: int
    friends: Sequence[float]
    aims: Sequence[Aims]
    buried: int


def rate_cards(watch: Watch, player: Player, hand: int, cards: Sequence[int]) -> list[float]:
    """A rating for each of the cards; the highest is the one to play."""
    game, trumps, worths, lacks = watch.game, watch.trumps, watch.worths, watch.lacks
    seat, friends, aims, buried = player
    unseen = watch.out & ~hand & ~buried
    trump_cards, left = trumps.cards, watch.left
    point, trick = aims[seat].point, aims[seat].trick[watch.won[seat]]
    usual_card = watch.out_points / watch.out.bit_count()
    usual_trick = trick + point * usual_card * game.active
    wanted = usual_trick >= 0
    stake = trick + point * (watch.on_table + usual_card * (watch.to_come - 1))
    home = HOME_WITH_FRIENDS if sum(friends) > 1 or not wanted else HOME_ALONE
    later, other = [], seat
    for _ in range(watch.to_come - 1):
        other = watch.seating.after[other]
        later.append((unseen & ~lacks[other], friends[other]))
    missed = 1 - min(left / (unseen.bit_count() or 1), 0.95)
    unseen_trumps = (unseen & trump_cards).bit_count()
    ahead = friends[watch.winner] if watch.winner >= 0 else 0.0
    if ahead and (aims[watch.winner].trick[watch.won[watch.winner]] < 0) != (trick < 0) and not point:
        # Partners with opposite needs: the trick should go to the one who wants it.
        ahead = -ahead
    if not point and not wanted:
        ahead = min(ahead, 0.0)
    ruffing = wanted or "trump" in game.setup.tricks.must
    fading = min(1.0, (left - 1) / 3)

    def ours(led: int, beating: int, held: float) -> float:
        safe, helped = 1.0, 0.0
        for possible, friend in later:
            suit = possible & led
            void = missed ** suit.bit_count()
            if wanted:
                beats = 1 - missed ** (suit & beating).bit_count()
            else:
                beats = missed ** (suit & ~beating).bit_count() - void
            if led != trump_cards and ruffing:
                beats += void * (1 - missed ** (possible & trump_cards & beating).bit_count())
            safe *= 1 - beats * (1 - friend)
            helped += (1 - helped) * beats * friend * RESCUE
        return held * safe + (1 - held * safe) * helped

    unchanged = ours(watch.led, watch.beating, ahead) if watch.led else 0.0
    ratings = []
    for card in cards:
        bit, worth = 1 << card, point * worths[card]
        if bit & game.excuse:
            at_risk = left <= 3 and game.setup.tricks.fool.last_trick != "kept"
            ratings.append(
                unchanged * stake - (-2 * worth if at_risk else EXCUSE * abs(usual_trick) * fading)
            )
            continue
        suit, above = trumps.suit_of[card], trumps.beaten_by[card]
        rivals = unseen & suit
        higher, count = (rivals & above).bit_count(), rivals.bit_count()
        if not wanted:
            power = (count - higher) / count if count else 0.0
            power = power * power + (0.5 if bit & trump_cards else 0.0)
            prey = point * _dearest(watch.values, rivals & ~above) if point else 0.0
            kept = power * (usual_trick + 0.4 * prey) + worth * home
            worth += prey * (0.5 if later else 0.0)
        elif bit & trump_cards:
            power = exp(-2.2 * higher / (count + 1))
            kept = power * usual_trick * TRUMP_PATIENCE + worth * (power + (1 - power) * 0.6)
            if bit & watch.for_last and (hand & trump_cards).bit_count() > OUTLASTS * unseen_trumps + 1:
                kept += SAVED_FOR_LAST * usual_trick / (fading or 1)
        else:
            power = 0.45**higher * (1 - 0.8 * missed ** (count / 2) if unseen_trumps else 0.9)
            kept = power * usual_trick * PATIENCE + worth * (power * 0.8 + (1 - power) * home)
        chance = ours(watch.led or suit, above, 1.0) if bit & watch.beating else unchanged
        rating = chance * (stake + worth) - kept * fading
        if not watch.led and wanted and unseen_trumps:
            rating += usual_trick * DRAWING * _drawing(watch, hand, suit, unseen_trumps)
        ratings.append(rating)
    return ratings


def _drawing(watch: Watch, hand: int, suit: int, unseen_trumps: int) -> float:
    """Length pays: a long suit draws the others' trumps, and long trumps outlast them."""
    own = (hand & suit).bit_count()
    if suit == watch.trumps.cards:
        return 1.0 if own * 2 > unseen_trumps else -0.5
    return own / watch.left


def _dearest(values: Sequence[tuple[int, float]], cards: int) -> float:
    for mask, points in values:
        if mask & cards:
            return points
    return 0.0
