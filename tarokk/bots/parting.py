"""Which cards to put away, to pass on, or to take."""

from collections.abc import Sequence
from functools import lru_cache

from tarokk.bots.aims import aims_of
from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.terms import Terms
from tarokk.engine.game import Game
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


class _NamedCards(dict[str, int]):
    """Under a move such as `give 5S`, the index of its card."""

    def __init__(self, game: Game) -> None:
        self._index = game.index

    def __missing__(self, move: str) -> int:
        self[move] = card = self._index[move.partition(" ")[2]]
        return card


_named_cards = lru_cache(maxsize=64)(_NamedCards)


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
        self._cards = _named_cards(terms.game)

    def rate(self, legal: Sequence[str]) -> list[float]:
        ratings = self._ratings
        moves = [move for move in legal if move not in ratings] if ratings else legal
        cards = list(map(self._cards.__getitem__, moves))
        rate = self._for_winning if self._aims.usual_trick >= 0 else self._for_losing
        if self._is_taking:
            return [self._sign * rate(self._hand | 1 << card, [card])[0] for card in cards]
        ratings.update(zip(moves, rate(self._hand, cards), strict=True))
        return list(map(ratings.__getitem__, legal))

    def part_with(self, code: str) -> None:
        card, trumps = self._terms.game.index[code], self._trumps
        self._hand &= ~(1 << card)
        changed = -1 if trumps.cards >> card & 1 else trumps.suit_of[card] | trumps.cards
        cards = self._cards
        self._ratings = {
            move: rating for move, rating in self._ratings.items() if not changed >> cards[move] & 1
        }

    def _for_winning(self, hand: int, cards: Sequence[int]) -> list[float]:
        trumps, trick, ratings = self._trumps, self._aims.usual_trick, []
        last_suit, chances, as_trump, shortening = 0, dict[int, float](), 0.0, 0.0
        for card in cards:
            suit, worth = trumps.suit_of[card], self._aims.worths[card]
            if not suit:
                ratings.append(-trick - abs(worth))
                continue
            if suit != last_suit:
                last_suit, chances = suit, self._appraiser.chances_in(suit, hand)
                as_trump, may_ruff = (
                    TRUMP * (suit == trumps.cards),
                    hand & trumps.cards and suit != trumps.cards,
                )
                shortening = SHORTENING / (hand & suit).bit_count() if may_ruff else 0.0
            chance = chances.get(card, 0.0)
            ratings.append(
                trick * (shortening - chance - as_trump)
                + worth * (self._is_banked - HOME - (1 - HOME) * chance)
            )
        return ratings

    def _for_losing(self, hand: int, cards: Sequence[int]) -> list[float]:
        trumps, aims, trick = self._trumps, self._aims, self._aims.usual_trick
        worst, cost = aims.groups[0] if aims.groups else (0, 0.0)
        ratings, last_suit, unseen, count, length, exposure = [], 0, 0, 1, 1, 1.0
        for card in cards:
            suit, worth, above = trumps.suit_of[card], aims.worths[card], trumps.beaten_by[card]
            if not suit:
                ratings.append(trick - abs(worth))
                continue
            if suit != last_suit:
                last_suit, unseen, length = suit, suit & ~hand, (suit & hand).bit_count()
                count, exposure = unseen.bit_count() or 1, SHIELD / length if length > SHIELD else 1.0
            below, prey = unseen & ~above, 0.0
            for mask, dear in aims.groups:
                if mask & below:
                    prey = dear
                    break
            power = below.bit_count() / count
            rating = -(power * power * (trick + PREY * prey) + worth * PENALTY) * exposure
            if worst & suit & above and not worth:
                rating += WARDING * cost / length
            ratings.append(rating + worth * self._is_banked - trick * EMPTYING / length)
        return ratings
