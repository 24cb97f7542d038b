"""What anyone at the table can tell from the cards played so far."""

from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import card_points, card_worths, cards_by_points, last_trick_cards
from tarokk.engine.seating import Seating
from tarokk.engine.trumps import Trumps
from tarokk.loading.games import LoadedGame


class Watch:
    """`lacks[seat]` is the cards that the seat's play has shown it not to hold."""

    __slots__ = (
        *("beating", "for_last", "game", "lacks", "led", "left", "on_table", "out", "out_points"),
        *("points", "seating", "to_come", "trumps", "values", "winner", "won", "worths"),
    )

    def __init__(self, game: LoadedGame, trumps: Trumps, seating: Seating, tricks: int) -> None:
        self.game, self.trumps, self.seating = game, trumps, seating
        self.worths = card_worths(game, trumps.suit)
        self.for_last = last_trick_cards(game, trumps.suit)
        self.out = game.setup.in_play
        self.points = card_points(game, trumps.suit)
        self.out_points = sum(self.points)
        self.values = cards_by_points(game, trumps.suit)
        self.lacks, self.won = [0] * game.seats, [0] * game.seats
        self.left = tricks
        self.led, self.beating, self.winner = 0, self.trumps.contenders, -1
        self.on_table, self.to_come = 0.0, game.active

    @classmethod
    def of(cls, outlook: Outlook) -> "Watch":
        view, index = outlook.view, outlook.game.index
        watch = cls(outlook.game, outlook.trumps, outlook.seating, outlook.tricks)
        for trick in (*view.tricks, view.trick):
            for seat, code in trick.plays:
                watch.see(seat, index[code])
        return watch

    def copy(self) -> "Watch":
        twin = Watch.__new__(Watch)
        for name in self.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.lacks, twin.won = self.lacks.copy(), self.won.copy()
        return twin

    def see(self, seat: int, card: int) -> None:
        game, bit, worth = self.game, 1 << card, self.worths[card]
        self.out ^= bit
        self.out_points -= self.points[card]
        if bit & game.excuse:
            if not self.led and game.setup.tricks.fool.led == "calls_for_trumps":
                self.led = self.trumps.cards
        else:
            self.on_table += worth
            if self.led:
                self.lacks[seat] |= self._denied(bit)
            else:
                self.led = self.trumps.suit_of[card]
            if bit & self.beating:
                self.winner, self.beating = seat, self.trumps.beaten_by[card]
        self.to_come -= 1
        if not self.to_come:
            self.won[self.winner] += 1
            self.left -= 1
            self.led, self.beating, self.winner = 0, self.trumps.contenders, -1
            self.on_table, self.to_come = 0.0, game.active

    def _denied(self, bit: int) -> int:
        """The cards that the duties would have called for instead of this one."""
        must, led, trumps, beating = self.game.setup.tricks.must, self.led, self.trumps.cards, self.beating
        if "follow" not in must:
            return 0
        if bit & led:
            denied = led & beating if "beat" in must and not bit & beating else 0
        else:
            denied = led | trumps if "trump" in must and not bit & trumps else led
        if "overtrump" in must and bit & trumps and not bit & beating:
            denied |= trumps & beating
        return denied
