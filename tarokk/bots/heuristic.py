"""The quick bot: it rates each legal move from the rules and its own cards, and makes the best."""

from collections.abc import Callable, Sequence

from tarokk.bots.announcing import Talker
from tarokk.bots.bidding import rate_annulment, rate_calls, rate_predictions, rate_trumps, terms_of
from tarokk.bots.card_play import Player, rate_cards
from tarokk.bots.outlook import Outlook
from tarokk.bots.parting import rate_partings
from tarokk.bots.payoff import aims_of
from tarokk.bots.watch import Watch
from tarokk.engine.view import View
from tarokk.loading.games import LoadedGame


class HeuristicBot:
    def __init__(self, game: LoadedGame) -> None:
        self._game = game

    def choose(self, view: View, legal: Sequence[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        ratings = self.rate(view, legal)
        return legal[ratings.index(max(ratings))]

    def rate(self, view: View, legal: Sequence[str]) -> list[float]:
        """A rating for each move. Only their order means anything."""
        return _RATERS[view.phase](Outlook(self._game, view), legal)


def player_of(outlook: Outlook) -> Player:
    terms, friends = terms_of(outlook), outlook.friends
    own = aims_of(terms, outlook.seat)
    aims = [aims_of(terms, seat) if friend == 1 else own for seat, friend in enumerate(friends)]
    return Player(outlook.seat, friends, aims, outlook.buried)


def _rate_words(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    return list(map(Talker(outlook).rate, legal))


def _rate_plays(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    index = outlook.game.index
    cards = [index[move] for move in legal if move in index]
    if not cards:
        return _rate_words(outlook, legal)
    ratings = rate_cards(Watch.of(outlook), player_of(outlook), outlook.hand, cards)
    # Declarations are listed after the cards.
    return ratings + _rate_words(outlook, legal[len(cards) :]) if len(cards) < len(legal) else ratings


_RATERS: dict[str, Callable[[Outlook, Sequence[str]], list[float]]] = {
    "annul": rate_annulment,
    "passing": rate_partings,
    "auction": rate_calls,
    "trumps": rate_trumps,
    "call": _rate_words,
    "discard": rate_partings,
    "bids": rate_predictions,
    "announcements": _rate_words,
    "tricks": _rate_plays,
}
