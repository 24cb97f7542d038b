"""Where each card can be, found by following it through the events that a player witnessed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tarokk.bots.outlook import Outlook
from tarokk.bots.study import effects_of
from tarokk.bots.watch import Watch
from tarokk.model.events import HIDDEN, Event
from tarokk.model.expressions import ALWAYS
from tarokk.model.steps import Transfer

# A kind of place, and whose it is.
Place: TypeAlias = tuple[str, int | None]
# The stock is in three parts: as dealt and still unseen, turned up, and put back under it.
STOCK, TURNED_UP, PUT_BACK = ("stock", None), ("turned_up", None), ("put_back", None)
# The cards that have been played, and all others in anyone's pile.
PILE = ("pile", None)


class Shift(NamedTuple):
    """The `seen` cards and so many `unseen` ones changed places. Those were among `candidates`, and the
    target can have held only `earlier` ones before. `depth` is how many cards of the stock lay above them.
    """

    source: Place
    target: Place
    seen: int
    unseen: int = 0
    candidates: int = 0
    earlier: int = 0
    is_move: bool = False
    depth: int = 0


class Whereabouts:
    """`possible` has the cards that each place can hold now, and `sizes` how many it does.

    `denied` has, under the number of cards played before it, what each card's player cannot have held. If
    `trusting`, the duties are taken to have bound as they usually do, which now and then they have not.
    """

    def __init__(self, outlook: Outlook, denied: Mapping[int, int], *, trusting: bool) -> None:
        self._outlook, self._trusting = outlook, trusting
        game, view = outlook.game, outlook.view
        self.shifts: list[Shift] = []
        self.possible: dict[Place, int] = defaultdict(int)
        self.sizes: dict[Place, int] = defaultdict(int)
        own, order = outlook.mask(view.dealt), game.seatings[view.dealer].order
        size = game.plan.dealing.hand_in(view.number)
        for seat in order:
            self.possible["hand", seat] = own if seat == view.seat else game.plan.in_play & ~own
            self.sizes["hand", seat] = size
        self.possible[STOCK] = game.plan.in_play & ~own
        self.sizes[STOCK] = game.plan.in_play.bit_count() - size * len(order)
        self._last_said, self._promised = "", view.promised
        self._follow(denied, Watch(outlook).trail if trusting else ())
        self._keep_promise()
        for seat, side in enumerate(view.sides):
            if side == 1 and trusting:
                self._deny(
                    seat,
                    game.plan.deck.with_copies(outlook.mask(view.called))
                    | outlook.trumps.mask(game.plan.team_cards),
                )

    def _follow(self, denied: Mapping[int, int], trail: Sequence[int]) -> None:
        view = self._outlook.view
        events = list(reversed(view.events))
        plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        for count, (seat, code) in enumerate(plays):
            while events and events[-1].after <= count:
                self._see(events.pop())
            self._shift_seen(("hand", seat), PILE, (code,))
            self._deny(seat, denied.get(count, 0) | (trail[count] if trail else 0))
        while events:
            self._see(events.pop())

    def _deny(self, seat: int, cards: int) -> None:
        if seat != self._outlook.seat:
            self.possible["hand", seat] &= ~cards

    def _keep_promise(self) -> None:
        if self._promised:
            self._locate(self._promised[1:], ("hand", self._promised[0]))
            self._promised = None

    def _see(self, event: Event) -> None:
        codes = [code for code in event.cards if code != HIDDEN]
        if event.kind == "declarer":
            self._keep_promise()
        elif event.kind == "moved":
            self._move(event, codes)
        elif event.kind == "turned_up":
            bits = self._outlook.game.bits
            fresh = [
                code
                for code in codes
                if event.word == "whole_stock" or not bits[code] & self.possible[TURNED_UP]
            ]
            self._shift_seen(STOCK, TURNED_UP, fresh)
        elif codes:
            counted = self._outlook.game.plan.counted_hands
            also = [("discards", event.seat)] if counted and counted.discards_stand_in else []
            self._locate(codes, ("hand", event.seat), *also)
        elif event.kind == "said":
            self._last_said = event.move

    def _locate(self, codes: Sequence[str], *places: Place) -> int:
        """The cards are in one of the places, if they can be. Of copies, that with the fewest places is."""
        possible, bits, there, cards = self.possible, self._outlook.game.bits, 0, 0
        for place in places:
            there |= possible[place]
        for code in codes:
            copies = bits[code] & there & ~cards
            if copies & copies - 1:
                each = [1 << card for card in range(copies.bit_length()) if copies >> card & 1]
                copies = min(each, key=lambda card: sum(bool(card & mask) for mask in possible.values()))
            cards |= copies
        for place in possible:
            if place not in places:
                possible[place] &= ~cards
        return cards

    def _shift_seen(self, source: Place, target: Place, codes: Sequence[str], depth: int = 0) -> None:
        if cards := self._locate(codes, source):
            self.shifts.append(Shift(source, target, cards, depth=depth))
            self.possible[source] &= ~cards
            self.possible[target] |= cards
            self._resize(source, target, cards.bit_count())

    def _resize(self, source: Place, target: Place, count: int) -> None:
        self.sizes[source] -= count
        self.sizes[target] += count
        if not self.sizes[source]:
            self.possible[source] = 0

    def _move(self, event: Event, codes: list[str]) -> None:
        target = PUT_BACK if event.target == "stock" else _place(event.target, event.seat, event.other)
        source, depth = _place(event.source, event.seat, event.seat), 0
        if event.source in ("stock", "turned_up"):
            for code in [code for code in codes if self._outlook.game.bits[code] & self.possible[TURNED_UP]]:
                self._shift_seen(TURNED_UP, target, (code,))
                codes.remove(code)
            source, depth = STOCK if self.sizes[STOCK] else PUT_BACK, self._depth()
        self._shift_seen(source, target, codes, depth)
        if unseen := event.cards.count(HIDDEN):
            candidates = self.possible[source] & ~(self._barred(event) if self._trusting else 0)
            earlier, is_move = self.possible[target], bool(event.move)
            self.shifts.append(Shift(source, target, 0, unseen, candidates, earlier, is_move, depth))
            self.possible[target] |= candidates
            self._resize(source, target, unseen)

    def _depth(self) -> int:
        """For a packet that is not the top one."""
        for round in self._outlook.study.rounds.values():
            if round.decision:
                chosen = (one for one in round.decision.alternatives if one.move == self._last_said)
                effects = [effect for one in chosen for effect in one.actions]
            else:
                effects = list(effects_of(round))
            for effect in effects:
                if isinstance(effect, Transfer) and effect.packet:
                    return effect.packet[0] * max(effect.packet[1] - 1, 0)
        return 0

    def _barred(self, event: Event) -> int:
        """The cards that no step like this one moves unseen."""
        trumps, barred = self._outlook.trumps, -1
        target = "hand" if event.target == "table" else event.target
        for round in self._outlook.study.rounds.values() if event.move else ():
            if round.chosen and (round.chosen.source, round.chosen.target) == (event.source, target):
                cards = trumps.mask(round.chosen.shown)
                for rule in round.chosen.rules:
                    cards |= trumps.mask(rule.cards) if rule.forbids and rule.when == ALWAYS else 0
                barred &= cards
        return max(barred, 0)


def _place(kind: str, mover: int | None, owner: int | None) -> Place:
    if kind in ("trick", "pile"):
        return PILE
    if kind == "turned_up":
        return TURNED_UP
    return kind, mover if kind == "table" else owner
