"""What one player may know."""

from dataclasses import dataclass
from typing import NamedTuple

from tarokk.engine.phases.discard import first_to_draw
from tarokk.engine.sides import known_sides, shown_discards, shown_stock
from tarokk.engine.state import State
from tarokk.model.cards import SUIT_CODES, TRUMP
from tarokk.model.numbers import Number

HIDDEN = "?"


class Trick(NamedTuple):
    """`plays` is (seat, card) in order; `winner` is None until the trick is complete."""

    plays: tuple[tuple[int, str], ...]
    winner: int | None


@dataclass(frozen=True)
class View:
    """Cards are codes, and tuples named in the plural for seats have one item for each seat.

    In `history`, a card that this player did not see is `?`. `sides` gives each seat's side where this
    player can be sure of it, else None. `trumps` is a suit's letter, `T` for the numbered trumps, or None.
    `stock` holds the cards of the stock that everyone has seen. `counted_discards` is what each player
    had to admit of their discard. `announced` holds (line, side, doubles).
    """

    seat: int
    phase: str
    to_move: int | None
    dealer: int
    number: int
    carried: tuple[tuple[str, int, Number], ...]
    hand: tuple[str, ...]
    dealt: tuple[str, ...]
    received: tuple[str, ...]
    drawn: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    history: tuple[tuple[int, str], ...]
    trumps: str | None
    stock: tuple[str, ...]
    declarer: int | None
    contract: str | None
    promised: tuple[int, str] | None
    called: tuple[str, ...]
    sides: tuple[int | None, ...]
    bids: tuple[int | None, ...]
    counted_discards: tuple[int, ...]
    announced: tuple[tuple[str, int, int], ...]
    declared: tuple[str | None, ...]
    trick: Trick
    tricks: tuple[Trick, ...]


def tricks_of(state: State) -> tuple[Trick, ...]:
    return tuple(_trick(state, *played) for played in state.tricks)


def history_of(state: State) -> tuple[tuple[int, str], ...]:
    plays = [play for trick in tricks_of(state) for play in trick.plays]
    plays += _trick(state, state.leader, state.trick, None).plays
    if state.declaring:
        # Each comes just before its player's first card.
        order = state.seating.rounds[state.tricks[0][0] if state.tricks else state.leader]
        first_trick = [*state.declaring, *plays[: len(order)]]
        plays[: len(order)] = sorted(first_trick, key=lambda play: order.index(play[0]))
    return (*state.history, *plays)


def _trick(state: State, leader: int, cards: list[str], winner: int | None) -> Trick:
    return Trick(tuple(zip(state.seating.rounds[leader], cards, strict=False)) if cards else (), winner)


def view_of(state: State, seat: int, phase: str, to_move: int | None) -> View:
    game, seats = state.game, range(state.game.seats)
    codes, sides = game.plays, known_sides(state, seat)
    counted = game.setup.discard.counted.under(state.trumps.cards)
    return View(
        seat=seat,
        phase=phase,
        to_move=to_move,
        dealer=state.dealer,
        number=state.number,
        carried=tuple((*key, count) for key, count in state.carried.items()),
        hand=codes[state.hands[seat]],
        dealt=codes[state.dealt[seat]],
        received=codes[state.received.get(seat, 0)],
        drawn=codes[state.drawn.get(seat, 0)],
        hand_sizes=tuple(hand.bit_count() for hand in state.hands),
        history=tuple((mover, _as_seen(state, seat, mover, move)) for mover, move in history_of(state)),
        trumps=SUIT_CODES.get(state.trumps.suit, TRUMP) if state.trumps.cards else None,
        stock=codes[shown_stock(state)],
        declarer=state.declarer,
        contract=state.contract.id if state.contract else None,
        promised=(state.promise.seat, codes[state.promise.card][0]) if state.promise else None,
        called=codes[state.called],
        sides=tuple(map(sides.get, seats)),
        bids=tuple(map(state.bids.get, seats)),
        counted_discards=tuple(
            0 if other == first_to_draw(state) else (state.discards.get(other, 0) & counted).bit_count()
            for other in seats
        ),
        announced=tuple((*stake, doubles) for stake, doubles in state.announced.items()),
        declared=tuple(state.declared[other].id if other in state.declared else None for other in seats),
        trick=_trick(state, state.leader, state.trick, None),
        tricks=tricks_of(state),
    )


def _as_seen(state: State, viewer: int, mover: int, move: str) -> str:
    verb, _, card = move.partition(" ")
    if mover == viewer or verb not in ("give", "discard"):
        return move
    is_shown = verb == "discard" and state.game.bits[card] & shown_discards(state, mover)
    return move if is_shown else f"{verb} {HIDDEN}"
