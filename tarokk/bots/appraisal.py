"""How many tricks a hand is good for, and how many it cannot avoid."""

from collections.abc import Callable
from functools import lru_cache
from math import exp
from random import Random

from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps
from tarokk.model.cards import indices

_HANDS_FOR_SCALE = 48
_HOLDINGS_KEPT = 4096


class Appraiser:
    """For hands of `size` cards under one order of the cards. `suits` are masks, the trumps among them."""

    def __init__(
        self, above: tuple[int, ...], suits: tuple[int, ...], trumps: int, pack: int, size: int, players: int
    ) -> None:
        self._above, self.suits, self._trumps, self._pack = above, suits, trumps, pack
        self._size, self._rivals = size, max(players - 1, 1)
        # The chance that a rival holds a given unseen card.
        self._held = min(size / max(pack.bit_count() - size, 1), 1 / self._rivals)
        self._plain = tuple(suit for suit in suits if suit != trumps)
        self._in_plain_suit = lru_cache(_HOLDINGS_KEPT)(self._plain_chances)
        self.dangers_in = lru_cache(_HOLDINGS_KEPT)(self._dangers)
        self._sum_of_chances = lru_cache(64)(lambda hand: sum(self.chances(hand).values()))
        self._scales: dict[bool, float] = {}

    def chances(self, hand: int) -> dict[int, float]:
        """For each card that can, roughly the chance that it wins a trick."""
        own_trumps, ruffs, chances = (hand & self._trumps).bit_count(), 0.0, {}
        for suit in self._plain:
            in_suit, shortness = self._in_plain_suit(suit, hand & suit, own_trumps)
            chances.update(in_suit)
            ruffs += shortness
        if own_trumps:
            chances.update(self._trump_chances(hand & self._trumps, ruffs))
        return chances

    def chances_in(self, suit: int, hand: int) -> dict[int, float]:
        """The same for the cards of that suit. The answer is shared, so must not be changed."""
        own_trumps = (hand & self._trumps).bit_count()
        if suit != self._trumps:
            return self._in_plain_suit(suit, hand & suit, own_trumps)[0]
        ruffs = sum([self._in_plain_suit(plain, hand & plain, own_trumps)[1] for plain in self._plain])
        return self._trump_chances(hand & suit, ruffs)

    def _trump_chances(self, own: int, ruffs: float) -> dict[int, float]:
        unseen, length, chances = self._trumps & ~own, own.bit_count(), {}
        spare = length - unseen.bit_count() * self._held
        threat = min(2.2 / max(unseen.bit_count(), 1), self._held * self._rivals)
        ranked = sorted([(self._above[card], card) for card in indices(own)])
        for place, (above, card) in enumerate(ranked):
            chance, guards = exp(-(unseen & above).bit_count() * threat), length - place - 1
            by_length = (spare - guards) * 0.8 if spare > guards else 0.0
            if ruffs > guards:
                by_length += (ruffs - guards) * 0.4
            chances[card] = chance + (1.0 - chance) * (by_length if by_length < 0.9 else 0.9)
        return chances

    def _plain_chances(self, suit: int, own: int, own_trumps: int) -> tuple[dict[int, float], float]:
        """With how many ruffs the suit's shortness allows."""
        held, rivals, unseen = self._held, self._rivals, suit & ~own
        length, rival_trumps = unseen.bit_count(), self._trumps.bit_count() - own_trumps
        spare, may_ruff = own_trumps - rival_trumps * held, 1 - (1 - held) ** rival_trumps
        chances = {}
        for place, (above, card) in enumerate(sorted([(self._above[card], card) for card in indices(own)])):
            higher, guards = (unseen & above).bit_count(), own.bit_count() - place - 1
            followed = 1 - _at_most(place + min(higher, guards), length, held) * may_ruff
            chance = exp(-higher * held * rivals * (0.45 if guards >= higher else 1.3)) * followed**rivals
            chance *= min(1.0, 0.4 + self._size / 12)
            if place >= length * held + 1:
                chance = max(chance, min(0.7, 0.15 + 0.12 * spare) if rival_trumps else 0.6)
            chances[card] = chance
        return chances, max(0.0, length * held - own.bit_count() - 0.5)

    def dangers(self, hand: int) -> dict[int, float]:
        """For each card that can, roughly the chance that it must take a trick against its holder's will."""
        return {
            card: risk for suit in self.suits for card, risk in self.dangers_in(suit, hand & suit).items()
        }

    def _dangers(self, suit: int, own: int) -> dict[int, float]:
        """Each lower card of one's own ducks one lower card of the others'."""
        unseen, dangers = suit & ~own, {}
        ranked = sorted([(self._above[card], card) for card in indices(own)], reverse=True)
        for guards, (above, card) in enumerate(ranked):
            exposed = (unseen & ~above).bit_count() - guards * max(self._rivals - 1, 1)
            danger = (max(exposed, 0) / max(unseen.bit_count(), 1)) ** 1.5
            dangers[card] = min(danger + (0.3 if suit == self._trumps else 0.0), 1.0)
        return dangers

    def tricks(self, hand: int) -> float:
        return self._sum_of_chances(hand) * self._scale(self.chances, wanted=True)

    def forced_tricks(self, hand: int, spared: int = 0) -> float:
        """After being rid of so many of the worst cards."""
        dangers = sorted(self.dangers(hand).values())
        return sum(dangers[: len(dangers) - spared]) * self._scale(self.dangers, wanted=False)

    def _scale(self, rate: Callable[[int], dict[int, float]], *, wanted: bool) -> float:
        """Whatever the pack and the table, an average hand must come to an even share of the tricks."""
        if wanted not in self._scales:
            random, pack = Random(0), [1 << card for card in indices(self._pack)]
            hands: list[int] = []
            while len(hands) < _HANDS_FOR_SCALE:
                random.shuffle(pack)
                size = min(self._size, len(pack))
                hands += [sum(pack[top : top + size]) for top in range(0, len(pack) - size + 1, size)]
            total = sum(sum(rate(hand).values()) for hand in hands)
            self._scales[wanted] = len(hands) * self._size / (self._rivals + 1) / total if total else 1.0
        return self._scales[wanted]


@lru_cache(maxsize=_HOLDINGS_KEPT)
def _at_most(most: int, cards: int, chance: float) -> float:
    """The chance that a player holds no more than `most` of so many cards."""
    if most >= cards or chance >= 1:
        return float(most >= cards)
    total = term = (1 - chance) ** cards
    for count in range(most):
        term *= (cards - count) / (count + 1) * chance / (1 - chance)
        total += term
    return total


# Contracts that rank the cards alike share an appraiser, and what it has worked out.
_shared = lru_cache(maxsize=128)(Appraiser)


@lru_cache(maxsize=512)
def appraiser_of(game: Game, trumps: Trumps, size: int) -> Appraiser:
    suits = tuple(sorted(set(trumps.suit_of) - {0}))
    winning = trumps.cards if game.plan.trumps_win else 0
    return _shared(trumps.beaten_by, suits, winning, game.plan.in_play, size, game.active)
