"""What anyone at the table can tell from the cards played so far."""

from tarokk.bots.denials import denials_of
from tarokk.bots.outlook import Outlook


class Watch:
    """`out` is the cards not yet played, and `lacks[seat]` those that the seat's play has shown it not to
    hold. `table` has the cards of the trick by index, and `winner` is who would take it as it stands.
    `trail` has, for each card played before the watch began, what its player then lacked.
    """

    __slots__ = (
        *("beating", "denials", "effects", "index", "lacks", "led", "out", "sizes", "table", "tricks"),
        *("has_copies", "trail", "trumps", "winner", "won"),
    )

    def __init__(self, outlook: Outlook) -> None:
        game, view = outlook.game, outlook.view
        self.trumps, self.effects, self.index = outlook.trumps, outlook.trumps.effects, game.index
        self.denials = denials_of(game, outlook.trumps)
        self.out, self.tricks, self.has_copies = game.plan.in_play, 0, game.plan.deck.has_copies
        self.lacks, self.won, self.sizes = [0] * game.seats, [0] * game.seats, [0] * game.seats
        self.led, self.beating, self.winner = 0, self.trumps.contenders, -1
        self.table: list[int] = []
        arrivals = [event for event in view.events if event.after and event.target == "hand"]
        trail = []
        for plays, winner in (*view.tricks, view.trick):
            for seat, code in plays:
                self.see(seat, code)
                trail.append(self.lacks[seat])
                while arrivals and arrivals[0].after == len(trail):
                    arrival = arrivals.pop(0)
                    self.receive(arrival.other or 0, len(arrival.cards))
                    if arrival.source in ("trick", "pile"):
                        self.out |= outlook.mask(arrival.cards)
            if winner is not None:
                self.gather(winner)
        self.sizes, self.trail = list(view.hand_sizes), tuple(trail)

    def copy(self) -> "Watch":
        twin = Watch.__new__(Watch)
        for name in self.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value.copy() if type(value) is list else value)
        return twin

    def see(self, seat: int, code: str) -> None:
        card, beaten_by, lead = self.effects[code]
        copies = card & self.out
        # The last copy goes first, since a hand is read as holding the first.
        self.out ^= 1 << copies.bit_length() - 1 if self.has_copies and copies else copies
        self.table.append(self.index[code])
        self.sizes[seat] -= 1
        if self.led:
            self.lacks[seat] |= self.denials[self.led, self.denials.reads_winning and self.beating, card]
        else:
            self.led = lead[0]
        if card & self.beating:
            self.winner, self.beating = seat, beaten_by

    def receive(self, seat: int, count: int) -> None:
        self.lacks[seat] = 0
        self.sizes[seat] += count

    def gather(self, winner: int) -> None:
        self.won[winner] += 1
        self.tricks += 1
        self.led, self.beating, self.winner, self.table = 0, self.trumps.contenders, -1, []
