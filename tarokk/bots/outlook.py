"""A view read into the engine's terms: the rules in force, and cards as masks."""

from collections.abc import Iterable
from functools import cached_property

from tarokk.engine.trumps import Trumps
from tarokk.engine.view import View
from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.model.cards import TRUMP
from tarokk.model.events import HIDDEN


class Outlook:
    """`game` is the rules of the contract, once there is one."""

    def __init__(self, game: LoadedGame, view: View) -> None:
        self.view, self.seat = view, view.seat
        self.game = game.in_contract(view.contract) if view.contract else game
        self.seating = game.seatings[view.dealer]
        self.tricks = game.setup.deal.hand_in(view.number)
        self.hand = self.mask(view.hand)
        self.trumps = self.trumps_called(view.trumps)

    def mask(self, codes: Iterable[str]) -> int:
        return sum(map(self.game.bits.__getitem__, codes))

    def trumps_called(self, letter: str | None) -> Trumps:
        if letter is None or letter == TRUMP:
            return self.game.trumps("trump" if letter else "none")
        return self.game.trumps(self.game.setup.pack.suit_called(letter) or "none")

    @cached_property
    def contract(self) -> Contract | None:
        auction = self.game.setup.auction
        contracts = (*auction.ladder, auction.forced) if auction else ()
        return next((one for one in contracts if one and one.id == self.view.contract), None)

    @cached_property
    def buried(self) -> int:
        """The cards that this player knows to be out of play."""
        setup, view = self.game.setup, self.view
        if setup.discard.by == "nobody":
            return self.mask(view.stock)
        put_away = (move[8:] for _, move in view.history if move.startswith("discard "))
        return self.mask(code for code in put_away if code != HIDDEN)

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The sides, with a guess where the partner is still secret."""
        if self.view.declarer is None:
            return self.seating.sides
        return self.sides_under(self.view.declarer, self.game)

    def sides_under(self, declarer: int, game: LoadedGame) -> tuple[tuple[int, ...], ...]:
        setup, known = game.setup, self.view.sides
        if setup.teams != "by_auction":
            return self.seating.sides
        others = self.seating.rounds[declarer][1:]
        partners = [seat for seat in others if known[seat] == 0]
        missing = min(setup.call.count if setup.call else 0, len(others) - 1) - len(partners)
        partners += [seat for seat in others if known[seat] is None and seat != self.seat][: max(missing, 0)]
        return (declarer, *partners), tuple(seat for seat in others if seat not in partners)

    @cached_property
    def friends(self) -> tuple[float, ...]:
        """For each seat, the chance that it is on this player's side."""
        own = next(side for side in self.sides if self.seat in side)
        secret = [seat for seat in self.seating.order if self.view.sides[seat] is None and seat != self.seat]
        chance = sum(seat in own for seat in secret) / max(len(secret), 1)
        return tuple(chance if seat in secret else float(seat in own) for seat in range(self.game.seats))
