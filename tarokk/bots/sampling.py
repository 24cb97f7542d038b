"""Whole deals that a player cannot tell from the real one.

The clues only propose a layout. It is accepted when the engine, dealt those cards, allows every move of the
history and ends with exactly the player's view; so no rule, however new, can be overlooked.
"""

from random import Random

from tarokk.bots.clues import STOCK, Clues, Place
from tarokk.bots.outlook import Outlook
from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.moves import verb_of
from tarokk.engine.view import View
from tarokk.loading.games import LoadedGame
from tarokk.model.cards import indices
from tarokk.model.events import HIDDEN


class Sampler:
    def __init__(self, game: LoadedGame, view: View, random: Random) -> None:
        self._game, self._view, self._random = game, view, random
        self._outlook = Outlook(game, view)
        self._clues = Clues(self._outlook)

    def attempt(self) -> Deal | None:
        """A deal in the player's position, or None if this try came to nothing."""
        layout, allowed = dict(self._clues.known), dict(self._clues.allowed)
        bid_on = self._meet_quotas(layout, allowed)
        if not self._fill(layout, allowed):
            return None
        hands = [
            layout.get(Place(seat), 0) | layout.get(Place(seat, True), 0) for seat in range(self._game.seats)
        ]
        stock = self._undraw(hands, bid_on) + self._shuffled(layout[Place(STOCK)])
        if self._game.setup.trumps == "turned_up":
            stock.sort(key=lambda card: self._game.codes[card] not in self._view.stock)
        gifts = self._unpass(hands)
        codes = self._game.plays
        if any(hands[seat].bit_count() != self._outlook.tricks for seat in self._outlook.seating.order):
            return None
        deal = new_deal(
            self._game,
            hands=[codes[hand] for hand in hands],
            stock=[self._game.codes[card] for card in stock],
            dealer=self._view.dealer,
            number=self._view.number,
            carried={(id, seat): count for id, seat, count in self._view.carried},
        )
        unseen = {("give", seat): self._shuffled(cards) for seat, cards in gifts.items()}
        for seat in self._clues.shares:
            unseen["discard", seat] = self._shuffled(
                layout[Place(seat, True)] & ~self._clues.seen("discard", seat)
            )
        return deal if self._replay(deal, unseen) and deal.view(self._view.seat) == self._view else None

    def _shuffled(self, cards: int) -> list[int]:
        order = list(indices(cards))
        self._random.shuffle(order)
        return order

    def _some(self, cards: int, count: int) -> int:
        return sum(1 << card for card in self._shuffled(cards)[:count]) if count > 0 else 0

    def _unplaced(self, layout: dict[Place, int]) -> int:
        placed = 0
        for cards in layout.values():
            placed |= cards
        return self._game.setup.in_play & ~placed

    def _meet_quotas(self, layout: dict[Place, int], allowed: dict[Place, int]) -> int:
        """Returns the cards that were held during the auction, and so were not drawn."""
        bid_on = 0
        for quota in self._clues.quotas:
            place = quota.place
            missing = quota.least - (layout[place] & quota.cards).bit_count()
            room = self._clues.size[place] - layout[place].bit_count()
            layout[place] |= self._some(
                quota.cards & self._unplaced(layout) & allowed[place], min(missing, room)
            )
            if quota.exactly:
                allowed[place] &= ~quota.cards
            if quota.bid_on:
                bid_on |= self._some(layout[place] & quota.cards, quota.least)
        return bid_on

    def _fill(self, layout: dict[Place, int], allowed: dict[Place, int]) -> bool:
        """Deals out the rest, the cards with the fewest possible places first."""
        room = {place: size - layout[place].bit_count() for place, size in self._clues.size.items()}
        places = [place for place in room if room[place] > 0]
        options = {
            card: [place for place in places if allowed[place] >> card & 1]
            for card in self._shuffled(self._unplaced(layout))
        }
        dealt: dict[Place, list[int]] = {place: [] for place in places}

        def put(card: int, tried: set[Place]) -> bool:
            weights = [room[place] - len(dealt[place]) for place in options[card]]
            if any(weights):
                dealt[self._random.choices(options[card], weights)[0]].append(card)
                return True
            for place in options[card]:
                if place not in tried:
                    tried.add(place)
                    for at, other in enumerate(dealt[place]):
                        if put(other, tried):
                            dealt[place][at] = card
                            return True
            return False

        if not all(put(card, set()) for card in sorted(options, key=lambda card: len(options[card]))):
            return False
        for place, cards in dealt.items():
            layout[place] |= sum(1 << card for card in cards)
        return True

    def _undraw(self, hands: list[int], bid_on: int) -> list[int]:
        """Takes the drawn cards back out of the hands, and returns them in the order of the stock."""
        stock: list[int] = []
        shown = self._outlook.mask(self._view.stock)
        for seat, share in self._clues.shares.items():
            if seat == self._view.seat:
                drawn = self._outlook.mask(self._view.drawn)
            else:
                drawn = self._some(hands[seat] & shown, share)
                drawn |= self._some(hands[seat] & ~drawn & ~bid_on & ~self._given, share - drawn.bit_count())
            hands[seat] ^= drawn
            stock += indices(drawn)
        return stock

    @property
    def _given(self) -> int:
        return self._clues.seen("give", self._view.seat)

    def _unpass(self, hands: list[int]) -> dict[int, int]:
        """Hands the passed cards back, and returns what each seat gave."""
        me, receivers, gifts = self._view.seat, self._clues.receivers, {}
        for giver, moves in self._clues.moves["give"].items():
            holder = receivers.get(giver, giver)
            if giver == me:
                gifts[giver] = self._given
            elif holder == me:
                gifts[giver] = self._outlook.mask(self._view.received)
            else:
                gifts[giver] = self._some(hands[holder], len(moves))
        for giver, receiver in receivers.items():
            hands[receiver] &= ~gifts[giver]
        for giver in receivers:
            hands[giver] |= gifts[giver]
        return gifts

    def _replay(self, deal: Deal, unseen: dict[tuple[str, int], list[int]]) -> bool:
        for seat, move in self._view.history:
            if move.endswith(HIDDEN):
                verb = verb_of(move)
                move = f"{verb} {self._game.codes[unseen[verb, seat].pop()]}"
            if deal.to_move != seat:
                return False
            if move not in deal.legal_moves():
                if move in self._game.bits:
                    self._rule_out(seat, deal.legal_moves())
                return False
            deal.play(move)
        return True

    def _rule_out(self, seat: int, instead: tuple[str, ...]) -> None:
        """A card was played that these would have had to precede, so the seat holds none of them."""
        cards = sum(self._game.bits.get(move, 0) for move in instead)
        self._clues.allowed[Place(seat)] &= ~cards | self._outlook.game.excuse
