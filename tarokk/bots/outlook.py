"""A view read into the engine's terms: the rules in force, and cards as masks."""

from collections.abc import Iterable, Sequence

from tarokk.bots.study import length_of, study_of
from tarokk.bots.terms import Terms, guessed_sides
from tarokk.engine.game import Game
from tarokk.engine.view import View
from tarokk.model.cards import TRUMP
from tarokk.model.events import HIDDEN, Event
from tarokk.model.numbers import Number


def mask_of_codes(game: Game, codes: Iterable[str]) -> int:
    """A code that is repeated stands for a further copy, and an unseen card for none."""
    bits, cards = game.bits, 0
    for code in codes:
        if code != HIDDEN:
            spare = bits[code] & ~cards
            cards |= spare & -spare
    return cards


class Outlook:
    """`game` is the rules of the contract, once there is one."""

    def __init__(self, game: Game, view: View) -> None:
        self.view, self.seat = view, view.seat
        self._events: Sequence[Event] = view.events
        self.game = game.in_contract(view.contract) if view.contract else game
        self.study = study_of(self.game)
        suit = "trump" if view.trumps == TRUMP else game.plan.deck.suit_called(view.trumps or "")
        self.trumps = self.game.trumps(suit or "none")
        for event in view.events if self.study.headings else ():
            if not event.after and (naming := self.study.headings.get(event.move)):
                heads = self.trumps.mask(naming.headed_by)
                self.trumps = self.game.trumps(self.trumps.suit, heads, naming.suit)
        self.hand = self.mask(view.hand)
        self.terms = self._terms()

    def shared_with(self, seat: int, hand: int, events: Sequence[Event] = ()) -> "Outlook":
        """For another player, where no side is secret. Only what is public may be read from its `view`."""
        other = Outlook.__new__(Outlook)
        other.__dict__.update(self.__dict__, seat=seat, hand=hand, _events=events)
        return other

    def mask(self, codes: Iterable[str]) -> int:
        return mask_of_codes(self.game, codes)

    def _terms(self) -> Terms:
        view, game, study = self.view, self.game, self.study
        promise: Number = 0
        for event in view.events if view.contract else ():
            if event.kind == "contract" and (own := game.plan.contracts[event.word].promise) is not None:
                promise = own
        return Terms(
            game,
            self.trumps.suit,
            length_of(game.base, (view.number - 1) % len(game.plan.dealing.hand) + 1),
            view.dealer,
            view.number if study.reads_number else 1,
            guessed_sides(game, view.dealer, view.declarer, view.sides),
            view.declarer,
            view.contract or "",
            promise,
            view.bids if view.bids.count(None) < game.seats else (),
            frozenset([deed for deed in view.deeds if deed[1] in study.deeds]),
            tuple([((id, 1 if side is None else side), doubles) for id, side, doubles in view.announced]),
            frozenset(view.sitting_out).intersection(game.seatings[view.dealer].order),
        )

    @property
    def opening_hand(self) -> int:
        """With the cards that the player has played."""
        view = self.view
        played = [code for one in (*view.tricks, view.trick) for seat, code in one.plays if seat == self.seat]
        return self.mask((*view.hand, *played)) if played else self.hand

    def friends(self) -> list[float]:
        """For each seat, the chance that it is on this player's side."""
        sides, known = self.terms.sides, self.view.sides
        own = sides[self.terms.side_of(self.seat)]
        if None not in known:
            return [float(seat in own) for seat in range(self.game.seats)]
        secret = [seat for side in sides for seat in side if known[seat] is None and seat != self.seat]
        chance = sum(seat in own for seat in secret) / max(len(secret), 1)
        return [chance if seat in secret else float(seat in own) for seat in range(self.game.seats)]

    def located(self) -> tuple[list[int], int]:
        """By seat, the cards that no other can hold; and those that nobody holds. Tricks are left aside."""
        view = self.view
        held, buried = [0] * self.game.seats, 0
        if self.game.plan.deck.has_copies:
            return held, buried
        for kind, seat, _, codes, source, target, other, _, _ in self._events:
            if not codes or seat is None or (target == "table" and codes[0] == HIDDEN):
                continue
            cards = mask_of_codes(self.game, codes)
            if kind != "moved":
                held[seat] |= cards
                continue
            if HIDDEN in codes and source == "hand" and target in ("hand", "stock"):
                held[seat] = 0
            if cards:
                held, buried = [own & ~cards for own in held], buried & ~cards
                if other is not None and target in ("hand", "table"):
                    held[other] |= cards
                elif target in ("discards", "pile"):
                    buried |= cards
        return held, buried | self.mask(code for heap in view.face_up for code in heap)
