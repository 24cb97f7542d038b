"""Whole deals that a player cannot tell from the real one.

The unseen cards are laid out where they can be now, and each move of cards is undone. That only proposes a
deal. It is accepted when the engine, dealt those cards, allows every move of the history and ends with
exactly the player's view; so no rule, however new, can be overlooked.
"""

from collections import defaultdict
from random import Random

from tarokk.bots.outlook import Outlook
from tarokk.bots.whereabouts import STOCK, Place, Shift, Whereabouts
from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.game import Game
from tarokk.engine.view import View
from tarokk.model.cards import indices
from tarokk.model.events import HIDDEN

# After so many failures in a row, a try starts from the layout that came nearest, and keeps this part of it.
_PATIENCE, _KEPT = 4, 0.85
# After so many, it starts afresh, and what was only likely is doubted, or else trusted again.
_DESPAIR = 150


class Sampler:
    def __init__(self, game: Game, view: View, random: Random) -> None:
        self._game, self._view, self._random = game, view, random
        self._outlook = Outlook(game, view)
        self._start(trusting=True)

    def _start(self, *, trusting: bool) -> None:
        self._trusting, self._failures, self._reach = trusting, 0, -1.0
        self._denied: dict[int, int] = {}
        self._nearest: dict[Place, int] = {}
        # The unseen cards that each seat drew or was given, in the nearest try and in the latest.
        self._nearest_arrivals: dict[Place, int] = {}
        self._arrivals: dict[Place, int] = {}
        self._trace()

    def _trace(self) -> None:
        where = Whereabouts(self._outlook, self._denied, trusting=self._trusting)
        self._shifts, self._sizes = where.shifts, where.sizes
        places = [place for place, size in where.sizes.items() if size > 0]
        self._certain: dict[Place, int] = dict.fromkeys(places, 0)
        self._options: dict[int, list[Place]] = {}
        for card in indices(self._game.plan.in_play):
            options = [place for place in places if where.possible[place] >> card & 1]
            if len(options) == 1:
                self._certain[options[0]] |= 1 << card
            else:
                self._options[1 << card] = options

    def attempt(self) -> Deal | None:
        """A deal in the player's position, or None if this try came to nothing."""
        if self._failures >= _DESPAIR:
            self._start(trusting=not self._trusting)
        self._failures += 1
        layout = self._lay_out()
        if layout is None:
            self._failures += _DESPAIR // 3
            return None
        start = self._undo(layout)
        if start is None:
            return None
        deal, unseen = start
        reach = float(self._replay(deal, unseen))
        if reach == len(self._view.history):
            view = deal.view(self._view.seat)
            if view == self._view:
                self._failures = 0
                self._keep(layout, reach)
                return deal
            alike = sum(one == other for one, other in zip(view.events, self._view.events, strict=False))
            reach += alike / (len(self._view.events) + 1)
        if reach >= self._reach or self._failures == _PATIENCE * 4:
            self._keep(layout, reach)
        return None

    def _keep(self, layout: dict[Place, int], reach: float) -> None:
        self._nearest, self._nearest_arrivals, self._reach = layout, self._arrivals, reach

    def _shuffled(self, cards: int) -> list[int]:
        order = [1 << card for card in indices(cards)]
        self._random.shuffle(order)
        return order

    def _lay_out(self) -> dict[Place, int] | None:
        """Deals out the uncertain cards, those with the fewest possible places first."""
        random, options = self._random.random, self._options
        room = {place: self._sizes[place] - cards.bit_count() for place, cards in self._certain.items()}
        dealt: dict[Place, list[int]] = {place: [] for place in room}

        def put(card: int, tried: set[Place]) -> bool:
            lot = random() * sum([room[place] for place in options[card]])
            for place in options[card]:
                lot -= room[place]
                if lot < 0:
                    dealt[place].append(card)
                    room[place] -= 1
                    return True
            for place in options[card]:
                if place not in tried:
                    tried.add(place)
                    for at, other in enumerate(dealt[place]):
                        if put(other, tried):
                            dealt[place][at] = card
                            return True
            return False

        if min(room.values()) < 0:
            return None
        loose = sorted(options, key=lambda card: len(options[card]) + random())
        for place, cards in self._nearest.items() if self._failures > _PATIENCE else ():
            for card in [card for card in loose if card & cards and place in options[card]]:
                if room[place] and random() < _KEPT:
                    dealt[place].append(card)
                    room[place] -= 1
                    loose.remove(card)
        if not all(put(card, set()) for card in loose):
            return None
        return {place: cards | sum(dealt[place]) for place, cards in self._certain.items()}

    def _undo(self, layout: dict[Place, int]) -> tuple[Deal, list[int]] | None:
        """The deal as it began, and the unseen card of each move, the last first."""
        places, unseen, drawn = defaultdict(int, layout), [], []
        self._arrivals = defaultdict(int)
        for shift in reversed(self._shifts):
            cards = self._unseen_in(shift, places[shift.target]) if shift.unseen else shift.seen
            if not cards or cards & ~places[shift.target]:
                return None
            self._arrivals[shift.target] |= cards
            places[shift.target] ^= cards
            places[shift.source] |= cards
            if shift.is_move:
                unseen.append(cards)
            if shift.source == STOCK:
                drawn.append((cards, shift.depth))
        stock = self._shuffled(layout.get(STOCK, 0))
        for cards, depth in drawn:
            stock[depth:depth] = self._shuffled(cards)
        view, codes = self._view, self._game.codes
        hands = [self._as_dealt(seat, places["hand", seat]) for seat in range(self._game.seats)]
        carried = {(id, seat): count for id, seat, count in view.carried}
        from_top = [codes[card.bit_length() - 1] for card in stock]
        return new_deal(self._game, None, hands, from_top, view.dealer, view.number, carried), unseen

    def _unseen_in(self, shift: Shift, there: int) -> int:
        newcomers = there & ~shift.earlier
        spare = self._shuffled(there & shift.candidates & ~newcomers)
        if self._failures > _PATIENCE:
            before = self._nearest_arrivals.get(shift.target, 0)
            spare.sort(key=lambda card: not card & before)
        lacking = shift.unseen - newcomers.bit_count()
        return newcomers | sum(spare[:lacking]) if 0 <= lacking <= len(spare) else 0

    def _as_dealt(self, seat: int, cards: int) -> list[str]:
        """Where the last card dealt matters, it is the first that the seat showed."""
        view, codes = self._view, list(self._game.plays.every(cards))
        if seat == view.seat:
            return list(view.dealt)
        if self._game.plan.keeps_last_card:
            shown = next((one.cards for one in view.events if (one.kind, one.seat) == ("shown", seat)), ())
            self._random.shuffle(codes)
            codes.sort(key=shown.__contains__)
        return codes

    def _replay(self, deal: Deal, unseen: list[int]) -> int:
        """How many moves of the history the deal allows."""
        played, bits = 0, self._game.bits
        for count, (seat, move) in enumerate(self._view.history):
            legal = deal.legal_moves()
            if move[-1] == HIDDEN:
                if move.startswith("announce"):
                    move = next((one for one in legal if one.startswith(move[:-1])), move)
                elif move.startswith("call"):
                    move = self._secret_suit(legal)
                else:
                    move = move[:-1] + self._game.codes[unseen.pop().bit_length() - 1]
            if deal.to_move != seat:
                return count
            if move not in legal:
                if move in bits and deal.phase == "tricks" and move in deal.hand(deal.progress()[1]):
                    self._learn(played, [code for code in legal if code in bits])
                return count
            deal.play(move)
            played += move in bits
        return len(self._view.history)

    def _secret_suit(self, legal: tuple[str, ...]) -> str:
        """Any suit on offer. One that is trumps by now is the likeliest."""
        suits = [move for move in legal if move.startswith("call")] or ["call"]
        return self._random.choice(
            suits + [move for move in suits if move == f"call {self._view.trumps}"] * len(suits)
        )

    def _learn(self, played: int, instead: list[str]) -> None:
        """A card was played that these would have had to precede, so the hand held none of them."""
        denied = self._denied.get(played, 0)
        more = denied | sum(self._game.bits[code] for code in instead)
        if more != denied and (self._trusting or self._random.random() < 0.5):
            self._denied[played] = more
            self._trace()
