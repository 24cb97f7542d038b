"""Playing an imagined deal to its end, each seat by the heuristic and from its own cards."""

from tarokk.bots.card_play import rate_cards
from tarokk.bots.heuristic import HeuristicBot, player_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import lead_of
from tarokk.bots.watch import Watch
from tarokk.engine.deal import Deal
from tarokk.loading.games import LoadedGame

# Work is counted in cards played. Anything that needs a view costs about this many.
VIEW_WORK = 20


class Rollouts:
    """Tries moves in one deal, which it leaves as it is. `work` is what they have cost so far."""

    def __init__(self, game: LoadedGame, deal: Deal) -> None:
        self._game, self._deal = game, deal
        self.work = 0
        if deal.phase == "tricks":
            self._sit_down(deal)

    def value(self, move: str, seat: int) -> float:
        deal = self._deal.copy()
        if deal.phase == "tricks":
            self._play_tricks(deal, move)
        else:
            deal.play(move)
            self._reach_tricks(deal)
            if not deal.finished:
                self._sit_down(deal)
                self._play_tricks(deal, None)
        contract = self._outlook.game if deal.tricks else self._game
        return lead_of(contract, deal.result(), seat)

    def _reach_tricks(self, deal: Deal) -> None:
        bot = HeuristicBot(self._game)
        while (seat := deal.to_move) is not None and deal.phase != "tricks":
            legal = deal.legal_moves()
            if len(legal) > 1:
                self.work += VIEW_WORK * (4 if deal.phase in ("auction", "bids", "announcements") else 1)
            deal.play(legal[0] if len(legal) == 1 else bot.choose(deal.view(seat), legal))

    def _sit_down(self, deal: Deal) -> None:
        order = self._game.seatings[deal.dealer].order
        outlooks = {seat: Outlook(self._game, deal.view(seat)) for seat in order}
        # Secret partners soon show, so here they are known from the start.
        sides = {seat: outlook.view.sides[seat] for seat, outlook in outlooks.items()}
        self._players = {
            seat: player_of(outlook)._replace(
                friends=[float(sides.get(other) == sides[seat]) for other in range(self._game.seats)]
            )
            for seat, outlook in outlooks.items()
        }
        self._hands = {seat: outlook.hand for seat, outlook in outlooks.items()}
        self._outlook = outlooks[order[0]]
        self._watch = Watch.of(self._outlook)
        self.work += VIEW_WORK * len(order) // 2

    def _play_tricks(self, deal: Deal, first: str | None) -> None:
        watch, hands, players = self._watch.copy(), self._hands.copy(), self._players
        index, codes = self._game.index, self._game.codes
        self.work += watch.left * self._game.active + 4
        while (seat := deal.to_move) is not None:
            cards = [index[move] for move in ((first,) if first else deal.legal_moves()) if move in index]
            card, first = cards[0], None
            if len(cards) > 1:
                ratings = rate_cards(watch, players[seat], hands[seat], cards)
                card = cards[ratings.index(max(ratings))]
            deal.play(codes[card])
            watch.see(seat, card)
            hands[seat] ^= 1 << card
