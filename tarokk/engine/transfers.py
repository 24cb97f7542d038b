"""Moves cards from one place to another, and reports who saw them."""

from tarokk.engine.layout import ALL, added
from tarokk.engine.places import cards_in, mask_of
from tarokk.engine.seating import Seats
from tarokk.engine.state import State
from tarokk.model.steps import Transfer, TurnUp

_IN_PLAIN_SIGHT = ("trick", "turned_up")


def receivers_of(state: State, seat: int, transfer: Transfer) -> Seats:
    role = transfer.receivers[(state.number - 1) % len(transfer.receivers)]
    if role == "self":
        return (seat,)
    return state.game.evaluator.role(role)(state, (seat,)) if role else ()


def count_of(state: State, seat: int, transfer: Transfer) -> int | None:
    """How many cards go to the first of `state.receivers`; None for all."""
    if transfer.shares:
        return transfer.shares[state.place] if state.place < len(transfer.shares) else 0
    if transfer.count is None or isinstance(transfer.count, int):
        return transfer.count
    return max(int(state.game.evaluator(transfer.count)(state, (seat,))), 0)


def available(state: State, seat: int, transfer: Transfer) -> int:
    if transfer.source == "hand":
        cards = state.hands[seat]
    elif transfer.source == "pile":
        cards = cards_in(state, "tricks", state.sides[state.side_of(seat)])
    else:
        cards = cards_in(state, transfer.source, (seat,))
    return cards & mask_of(state, transfer.which, (seat,)) if transfer.which else cards


def transfer_unasked(state: State, seat: int, transfer: Transfer) -> None:
    receivers = receivers_of(state, seat, transfer)
    for place, receiver in enumerate(receivers):
        state.receivers = receivers[place:]
        cards = available(state, seat, transfer)
        if transfer.packet:
            size, number = transfer.packet
            packets = [sum(state.stock[top : top + size]) for top in range(0, len(state.stock), size)]
            cards = next(
                (one for at, one in enumerate(packets, 1) if at == number or (not number and one & cards)), 0
            )
        elif transfer.source == "stock":
            cards = sum([card for card in state.stock if card & cards][: count_of(state, seat, transfer)])
        if cards:
            move_cards(state, seat, receiver, cards, transfer)
    state.receivers = ()


def move_cards(
    state: State, seat: int, receiver: int, cards: int, transfer: Transfer, move: str = ""
) -> None:
    source, target = transfer.source, transfer.target
    public = (mask_of(state, transfer.shown, (seat,)) if transfer.shown else 0) | (
        state.stock_seen if source == "stock" else 0
    )
    is_open = state.open_hands and any(
        place == "hand" and who in state.open_hands for place, who in ((source, seat), (target, receiver))
    )
    if is_open or source in _IN_PLAIN_SIGHT or target in _IN_PLAIN_SIGHT or source == "pile":
        public = ALL
    elif (source, target) == ("stock", "pile"):
        public = ALL if state.opening_hands else public
    witnesses = (source != "stock") << seat | (target == "hand") << receiver
    state.report(
        "moved",
        seat,
        move=move,
        cards=cards,
        public=public,
        witnesses=witnesses,
        source=source,
        target=target,
        other=receiver,
    )
    _remove(state, seat, cards, source)
    _put(state, seat, receiver, cards, transfer)
    if source == "hand" and target != "discards" and seat in state.exposed:
        state.exposed = {**state.exposed, seat: state.exposed[seat] & ~cards}
    if cards & public and (target == "discards" or (target == "hand" and source != "stock")):
        state.exposed = added(state.exposed, receiver, cards & public)
    if transfer.counted and (counted := (cards & state.trumps.mask(transfer.counted)).bit_count()):
        state.counted = {**state.counted, receiver: state.counted.get(receiver, 0) + counted}
        state.report("counted", receiver)


def _remove(state: State, seat: int, cards: int, source: str) -> None:
    if source == "hand":
        state.change_hand(seat, state.hands[seat] & ~cards)
    elif source in ("stock", "turned_up"):
        state.stock = tuple([card for card in state.stock if not card & cards])
        state.face_up = tuple(heap & ~cards for heap in state.face_up if heap & ~cards)
    elif source == "discards":
        state.discards = {who: left for who, own in state.discards.items() if (left := own & ~cards)}
    else:
        state.on_table &= ~cards
        state.piles[:] = [pile & ~cards for pile in state.piles]


def _put(state: State, seat: int, receiver: int, cards: int, transfer: Transfer) -> None:
    target = transfer.target
    if target == "hand":
        state.change_hand(receiver, state.hands[receiver] | cards)
        state.gone &= ~cards
        if transfer.source in ("stock", "turned_up"):
            state.drawn = added(state.drawn, receiver, cards)
            state.last_drawn = {**state.last_drawn, receiver: cards.bit_count()}
        elif transfer.source == "hand" and receiver != seat:
            _note_gift(state, seat, receiver, cards)
    elif target == "discards":
        state.discards = added(state.discards, receiver, cards)
    elif target == "pile":
        state.piles[receiver] |= cards
    elif target == "trick":
        state.on_table |= cards
        if state.is_gathered:
            state.piles[state.tricks[-1][2]] |= cards
            state.gone |= cards
    else:
        singly = tuple(1 << index for index in range(cards.bit_length()) if cards >> index & 1)
        is_on_top = target == "turned_up" and not state.is_turned_under
        state.stock = singly + state.stock if is_on_top else state.stock + singly
        state.stock_seen &= ~cards
        if target == "turned_up":
            state.turned, state.stock_seen = cards, state.stock_seen | cards
            state.face_up += (cards,)


def _note_gift(state: State, giver: int, receiver: int, cards: int) -> None:
    """A gift answers the earliest card that its giver received; any other awaits an answer."""
    state.received = added(state.received, receiver, cards)
    if waiting := state.unanswered.get(giver):
        state.unanswered = {**state.unanswered, giver: waiting[1:]}
    else:
        state.unanswered = {**state.unanswered, receiver: (*state.unanswered.get(receiver, ()), cards)}


def turn_up(state: State, turning: TurnUp) -> None:
    stock = state.stock
    if turning.how == "down":
        state.face_up = ()
        state.report("turned_down")
    elif stock and turning.how == "whole_stock":
        size = turning.packet or len(stock)
        state.face_up = tuple(sum(stock[top : top + size]) for top in range(0, len(stock), size))
        state.stock_seen |= sum(stock)
        for heap in state.face_up:
            state.report("turned_up", cards=heap, word=turning.how)
    elif stock and turning.how == "top_card":
        if stock[0] not in state.face_up:
            state.face_up, state.stock_seen = (stock[0], *state.face_up), state.stock_seen | stock[0]
            state.report("turned_up", cards=stock[0], word=turning.how)
    elif stock:
        # A card that lies turned up already is only moved.
        card = state.turned if state.turned in state.face_up else stock[0]
        place = stock.index(card)
        others = stock[:place] + stock[place + 1 :]
        state.turned, state.is_turned_under = card, turning.how == "under_stock"
        state.stock = (*others, card) if state.is_turned_under else (card, *others)
        state.stock_seen |= card
        state.face_up = (card,)
        state.report("turned_up", cards=card, word=turning.how)
