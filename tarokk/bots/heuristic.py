"""The quick bot: it rates each legal move from the rules and its own cards, and makes the best."""

from collections.abc import Sequence

from tarokk.bots.aims import aims_of
from tarokk.bots.announcing import Talker
from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.bidding import NEVER, Bidder, rate_predictions
from tarokk.bots.options import SURELY, Chooser
from tarokk.bots.outlook import Outlook
from tarokk.bots.parting import Parter
from tarokk.bots.player import Player
from tarokk.bots.watch import Watch
from tarokk.engine.game import Game
from tarokk.engine.view import View


class HeuristicBot:
    def __init__(self, game: Game) -> None:
        self.game = game

    def choose(self, view: View, legal: Sequence[str]) -> str:
        return legal[0] if len(legal) == 1 else best_of(legal, self.rate(view, legal))

    def rate(self, view: View, legal: Sequence[str]) -> list[float]:
        """A rating for each move. Only their order means anything."""
        return rate_moves(Outlook(self.game, view), legal)


def best_of(legal: Sequence[str], ratings: list[float]) -> str:
    return legal[ratings.index(max(ratings))]


def rate_moves(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    view, round = outlook.view, outlook.study.rounds.get(outlook.view.step)
    if view.phase == "tricks":
        return _rate_plays(outlook, legal)
    if round and round.chosen:
        return Parter(outlook, round.chosen).rate(legal)
    if round:
        return Chooser(outlook, round).rate(legal)
    if view.phase == "auction":
        return Bidder(outlook).rate(legal)
    if view.phase == "bids":
        return rate_predictions(outlook, legal)
    return list(map(Talker(outlook).rate, legal))


def hand_to_play(outlook: Outlook, seat: int) -> int:
    """The player's own, or an open one that they play for another."""
    return outlook.hand if seat == outlook.seat else outlook.mask(outlook.view.open_hands[seat] or ())


def _rate_plays(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    cards, seat = [move for move in legal if move in outlook.game.bits], outlook.view.player
    if not cards or seat is None:
        return list(map(Talker(outlook).rate, legal))
    hand = hand_to_play(outlook, seat)
    if makes_trumps(outlook):
        ratings = _rate_as_trumps(outlook, hand, cards)
    else:
        ratings = Player(outlook).rate(Watch(outlook), seat, hand, cards)
    rated = dict(zip(cards, ratings, strict=True))
    return [rated[move] if move in rated else _rate_beside_cards(outlook, move) for move in legal]


def makes_trumps(outlook: Outlook) -> bool:
    return outlook.study.lead_makes_trumps and not (outlook.view.tricks or outlook.view.trick.plays)


def _rate_as_trumps(outlook: Outlook, hand: int, cards: Sequence[str]) -> list[float]:
    """The best suit, and of that a high card, unless it is dear and may be beaten."""
    game, size, ratings = outlook.game, outlook.terms.length.hand, []
    elsewhere = 1 - size / (game.plan.in_play & ~hand).bit_count()
    for code in cards:
        trumps, card = game.trumps(game.plan.deck.by_code[code].suit), game.index[code]
        aims = aims_of(outlook.terms._replace(suit=trumps.suit), outlook.seat)
        holds = elsewhere ** ((trumps.beaten_by[card] & ~hand).bit_count() * (game.active - 1))
        in_tricks = holds - (1 - holds) * aims.worths[card] / (aims.usual_trick or 1)
        ratings.append(appraiser_of(game, trumps, size).tricks(hand) + in_tricks / 1000)
    return ratings


def _rate_beside_cards(outlook: Outlook, move: str) -> float:
    """What is worth saying comes before any card, and what is not, after."""
    choosers = (Chooser(outlook, round) for round in outlook.study.own_turn)
    chooser = next((one for one in choosers if one.offers(move)), None)
    gain = chooser.gain(move) if chooser else Talker(outlook).rate(move)
    return SURELY + gain if gain > 0 else NEVER
