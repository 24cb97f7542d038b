"""How many tricks a hand is good for."""

from functools import lru_cache
from math import exp
from random import Random

from tarokk.engine.trumps import Trumps
from tarokk.loading.games import LoadedGame
from tarokk.model.cards import indices

_HANDS_FOR_SCALE = 48


def winning_chances(game: LoadedGame, trumps: Trumps, hand: int, tricks: int) -> dict[int, float]:
    """For each card of the hand, roughly the chance that it wins a trick."""
    unseen = game.setup.in_play & ~hand
    rivals = game.active - 1
    held = min(tricks / max(unseen.bit_count(), 1), 1 / rivals)
    rival_trumps = (unseen & trumps.cards).bit_count()
    spare_trumps = (hand & trumps.cards).bit_count() - rival_trumps * held
    may_ruff = 1 - (1 - held) ** rival_trumps
    ruffs = sum(
        max(0.0, (unseen & suit).bit_count() * held - (hand & suit).bit_count() - 0.5)
        for suit in set(trumps.suit_of) - {0, trumps.cards}
    )
    chances = {}
    for card in indices(hand):
        suit, above = trumps.suit_of[card], trumps.beaten_by[card]
        higher, own_higher = (unseen & suit & above).bit_count(), (hand & suit & above).bit_count()
        guards = (hand & suit).bit_count() - own_higher - 1
        if not suit:
            chance = 0.0
        elif suit == trumps.cards:
            chance = exp(-higher * min(2.2 / max(rival_trumps, 1), held * rivals))
            chance += (1 - chance) * min(
                1.0, max(0.0, spare_trumps - guards) * 0.8 + max(0.0, ruffs - guards) * 0.4, 0.9
            )
        else:
            length = (unseen & suit).bit_count()
            followed = 1 - _at_most(own_higher + min(higher, guards), length, held) * may_ruff
            chance = exp(-higher * held * rivals * (0.45 if guards >= higher else 1.3)) * followed**rivals
            chance *= min(1.0, 0.4 + tricks / 12)
            if own_higher >= length * held + 1:
                chance = max(chance, min(0.7, 0.15 + 0.12 * spare_trumps) if rival_trumps else 0.6)
        chances[card] = chance
    return chances


def _at_most(most: int, cards: int, chance: float) -> float:
    """The chance that a player holds no more than `most` of so many cards."""
    if most >= cards or chance >= 1:
        return float(most >= cards)
    total = term = (1 - chance) ** cards
    for count in range(most):
        term *= (cards - count) / (count + 1) * chance / (1 - chance)
        total += term
    return total


def expected_tricks(game: LoadedGame, trumps: Trumps, hand: int, tricks: int) -> float:
    raw = sum(winning_chances(game, trumps, hand, tricks).values())
    return min(raw * _scale(game, trumps.suit, tricks), tricks)


@lru_cache(maxsize=256)
def _scale(game: LoadedGame, suit: str, tricks: int) -> float:
    """Whatever the pack and the table, an average hand must come to an even share of the tricks."""
    random, trumps = Random(0), game.trumps(suit)
    total, hands = 0.0, 0
    while hands < _HANDS_FOR_SCALE:
        pack = random.sample(list(game.bits.values()), tricks * game.active)
        for place in range(game.active):
            total += sum(winning_chances(game, trumps, sum(pack[place :: game.active]), tricks).values())
            hands += 1
    return hands * tricks / game.active / total if total else 1.0
