"""The heuristic bot's moves through one deal, without a new view for every card.

It makes the moves that `HeuristicBot.choose` would. All that it learns comes from the mover's own views and
hand, and from what everyone sees.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tarokk.bots.heuristic import best_of, makes_trumps, rate_moves
from tarokk.bots.outlook import Outlook, mask_of_codes
from tarokk.bots.parting import Parter
from tarokk.bots.player import Player
from tarokk.bots.watch import Watch
from tarokk.engine.deal import Deal
from tarokk.engine.game import Game
from tarokk.model.events import HIDDEN
from tarokk.model.steps import Round


class _Parting(NamedTuple):
    outlook: Outlook
    round: Round
    parter: Parter


class Follower:
    """Every move of the deal must be made through `play`. `views` counts those that have been needed."""

    def __init__(self, game: Game, deal: Deal) -> None:
        self.game, self.deal, self.views = game, deal, 0
        self._bits, self._has_copies = game.bits, game.plan.deck.has_copies
        self._watch: Watch | None = None
        self._players: dict[int, Player] = {}
        # While there is a watch: the events beside the tricks, whose card is due, the cards in a trick and
        # in the stock, and the cards that may show a side.
        self._events = self._due = self._full = self._stock = self._telling = 0
        self._parting: _Parting | None = None

    @property
    def has_secret_sides(self) -> bool:
        return bool(self._watch and self._telling & self._watch.out)

    def fork(self, deal: Deal) -> "Follower":
        """The same players at a deal that has had the same moves."""
        twin = Follower.__new__(Follower)
        twin.__dict__.update(self.__dict__)
        twin.deal, twin.views, twin._parting = deal, 0, None
        twin._watch, twin._players = self._watch and self._watch.copy(), {**self._players}
        return twin

    def choose(self, seat: int, legal: Sequence[str]) -> str:
        """For the player to move."""
        is_card, watch = legal[-1] in self._bits, self._watch
        if is_card and watch is not None and seat in self._players:
            due = self._due
            hand = mask_of_codes(self.game, self.deal.hand(due)) if self._has_copies else self.deal.held(due)
            ratings = self._players[seat].rate(watch, due, hand, legal)
            return legal[ratings.index(max(ratings))]
        if self._parting:
            return best_of(legal, self._parting.parter.rate(legal))
        outlook = self._outlook(seat)
        round = outlook.study.rounds.get(outlook.view.step)
        if is_card and not makes_trumps(outlook):
            self._sit_down(outlook)
        elif round and round.chosen and round.chosen.source == "hand" and not self._is_delicate(outlook):
            self._parting = _Parting(outlook, round, Parter(outlook, round.chosen))
        else:
            return best_of(legal, rate_moves(outlook, legal))
        return self.choose(seat, legal)

    def _is_delicate(self, outlook: Outlook) -> bool:
        """Whether parting with a card may change more than one bit of the hand."""
        is_telling = outlook.hand & self._telling_cards(outlook)
        return bool(self._has_copies or is_telling or outlook.view.tricks or outlook.view.trick.plays)

    @staticmethod
    def _telling_cards(outlook: Outlook) -> int:
        plan = outlook.game.plan
        return plan.deck.with_copies(outlook.mask(outlook.view.called) | outlook.trumps.mask(plan.team_cards))

    def prepare(self) -> None:
        """Takes every player's view now, so that forks need not."""
        for seat in self.game.seatings[self.deal.dealer].order if self.deal.phase == "tricks" else ():
            if seat not in self._players and not makes_trumps(outlook := self._outlook(seat)):
                self._sit_down(outlook)

    def _outlook(self, seat: int) -> Outlook:
        self.views += 1
        return Outlook(self.game, self.deal.view(seat))

    def _sit_down(self, outlook: Outlook) -> None:
        if self._watch is None:
            self._watch, self._full = Watch(outlook), len(outlook.terms.seating.order)
            self._events, self._due, _ = self.deal.progress()
            self._stock, self._telling = outlook.view.stock_size, self._telling_cards(outlook)
        self._players[outlook.seat] = Player(outlook)
        length = outlook.terms.length
        if self._telling or self._has_copies or length.tricks > length.hand or outlook.view.tricks:
            return
        for seat in outlook.terms.seating.order:
            if seat not in self._players:
                own = outlook.shared_with(seat, self.deal.held(seat), self.deal.events_beside_tricks(seat))
                self._players[seat] = Player(own)

    def play(self, move: str) -> None:
        deal, watch = self.deal, self._watch
        deal.play(move)
        if watch is None:
            if self._parting:
                self._note_parting(move)
            return
        seat, card = self._due, self._bits.get(move, 0)
        events, self._due, winner = deal.progress()
        if card and self._due >= 0:
            watch.see(seat, move)
            if len(watch.table) == self._full:
                watch.gather(winner)
            if card & self._telling:
                self._players = {}
            if events == self._events or self._follows_draws(watch):
                return
        self._watch, self._players = None, {}

    def _follows_draws(self, watch: Watch) -> bool:
        """Whether nothing has happened but unseen draws that leave a stock."""
        for event in self.deal.public_events(self._events):
            self._stock -= len(event.cards)
            is_draw = (event.source, event.target) == ("stock", "hand") and set(event.cards) == {HIDDEN}
            if event.other is None or not (is_draw and self._stock) or self._telling:
                return False
            watch.receive(event.other, len(event.cards))
            self._events += 1
        return True

    def _note_parting(self, move: str) -> None:
        assert self._parting
        (outlook, round, parter), seat = self._parting, self.deal.to_move
        if seat is None or self.deal.step != round.setting:
            self._parting = None
        elif seat == outlook.seat:
            parter.part_with(move.partition(" ")[2])
        elif round.actions or round.deed in outlook.study.deeds or self._telling_cards(outlook):
            self._parting = None
        else:
            assert round.chosen
            outlook = outlook.shared_with(seat, self.deal.held(seat))
            self._parting = _Parting(outlook, round, Parter(outlook, round.chosen))
