"""Which cards to put away, to pass on, or to take."""

from collections.abc import Sequence

from tarokk.bots.aims import aims_of
from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.terms import Terms
from tarokk.engine.places import side_for_discard
from tarokk.model.steps import Transfer

# For one who wants tricks: what emptying a suit gains and what a trump is worth, both in tricks; and the
# chance that a loser's points come home.
SHORTENING = 1.3
TRUMP = 0.8
HOME = 0.4
# For one who wants no tricks. How much counts of the dearest card that can fall under a card, and of its own
# penalty; and in tricks, what emptying a suit gains.
PREY = 0.18
PENALTY = 0.17
EMPTYING = 0.13
# A suit longer than this shields its high cards.
SHIELD = 2.1
# A card that shields a dearer one is kept, for this part of the dearer one's worth.
WARDING = 0.22


def likely_terms(outlook: Outlook) -> Terms:
    """As they stand; but until anyone has taken the deal, as though this player had, and cheaply."""
    terms, bidding = outlook.terms, outlook.study.bidding
    if terms.declarer is not None or terms.contract or not outlook.study.has_declarer:
        return terms
    if outlook.view.phase == "tricks" or terms.game.plan.teams == "by_cards":
        return terms
    terms = terms.with_declarer(outlook.seat)
    return terms.with_contract(bidding.ladder[0].id)._replace(suit=terms.suit) if bidding else terms


class Parter:
    """Rates the cards of one player's turn to move them, as they leave or join the hand."""

    def __init__(self, outlook: Outlook, transfer: Transfer) -> None:
        self._terms = terms = likely_terms(outlook)
        self._aims, self._trumps = aims_of(terms, outlook.seat), terms.trumps
        self._appraiser = appraiser_of(terms.game, terms.trumps, terms.length.hand)
        self._is_taking = transfer.source != "hand"
        self._sign = -1 if self._is_taking and transfer.receivers == ("self",) else 1
        own = terms.side_of(outlook.seat)
        side = side_for_discard(
            terms.game.plan.tariff, own, terms.declarers_side, by_declarer=outlook.seat == terms.declarer
        )
        self._is_banked = transfer.target == "pile" or (transfer.target == "discards" and side == own)
        self._hand = outlook.hand
        # A plain card's rating stands until a card of its suit or a trump goes.
        self._ratings: dict[str, float] = {}
        self._cards: dict[str, int] = {}

    def rate(self, legal: Sequence[str]) -> list[float]:
        index, ratings = self._terms.game.index, self._ratings
        moves = [move for move in legal if move not in ratings]
        cards = [index[move.partition(" ")[2]] for move in moves]
        rate = self._for_winning if self._aims.usual_trick >= 0 else self._for_losing
        if self._is_taking:
            return [self._sign * rate(self._hand | 1 << card, [card])[0] for card in cards]
        self._cards.update(zip(moves, cards, strict=True))
        ratings.update(zip(moves, rate(self._hand, cards), strict=True))
        return list(map(ratings.__getitem__, legal))

    def part_with(self, code: str) -> None:
        card, trumps = self._terms.game.index[code], self._trumps
        self._hand &= ~(1 << card)
        changed = -1 if trumps.cards >> card & 1 else trumps.suit_of[card] | trumps.cards
        for move, other in self._cards.items():
            if changed >> other & 1:
                self._ratings.pop(move, None)

    def _for_winning(self, hand: int, cards: Sequence[int]) -> list[float]:
        trumps, trick, chances, ratings = (
            self._trumps,
            self._aims.usual_trick,
            self._appraiser.chances(hand),
            [],
        )
        for card in cards:
            suit, worth = trumps.suit_of[card], self._aims.worths[card]
            if not suit:
                ratings.append(-trick - abs(worth))
                continue
            chance = chances.get(card, 0.0)
            power = chance + TRUMP * (suit == trumps.cards)
            may_ruff = hand & trumps.cards and suit != trumps.cards
            shortening = SHORTENING / (hand & suit).bit_count() if may_ruff else 0.0
            ratings.append(
                trick * (shortening - power) + worth * (self._is_banked - HOME - (1 - HOME) * chance)
            )
        return ratings

    def _for_losing(self, hand: int, cards: Sequence[int]) -> list[float]:
        return [self._danger(card, hand & self._trumps.suit_of[card]) for card in cards]

    def _danger(self, card: int, own: int) -> float:
        trumps, aims = self._trumps, self._aims
        suit, worth, trick = trumps.suit_of[card], aims.worths[card], aims.usual_trick
        if not suit:
            return trick - abs(worth)
        unseen, length = suit & ~own, own.bit_count()
        below = unseen & ~trumps.beaten_by[card]
        power = (below.bit_count() / (unseen.bit_count() or 1)) ** 2
        prey = 0.0
        for mask, dear in aims.groups:
            if mask & below:
                prey = dear
                break
        rating = -(power * (trick + PREY * prey) + worth * PENALTY) * min(SHIELD / length, 1)
        if aims.groups and aims.groups[0][0] & suit & trumps.beaten_by[card] and not worth:
            rating += WARDING * aims.groups[0][1] / length
        return rating + worth * self._is_banked - trick * EMPTYING / length
