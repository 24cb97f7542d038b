"""What one player may know."""

from dataclasses import dataclass
from typing import NamedTuple

from tarokk.engine.layout import Layout
from tarokk.engine.places import trick_seats
from tarokk.engine.sides import known_sides
from tarokk.engine.witnessing import events_beside_tricks, history_of, why_won
from tarokk.model.events import Event
from tarokk.model.numbers import Number


class Trick(NamedTuple):
    """`plays` is (seat, card) in order; `winner` is None until the trick is complete."""

    plays: tuple[tuple[int, str], ...]
    winner: int | None


@dataclass(frozen=True)
class View:
    """Cards are codes, and tuples named in the plural for seats have one item for each seat.

    In `history`, a card that this player did not see is `?`. `sides` gives each seat's side where this
    player can be sure of it, else None. `trumps` is a suit's letter, `T` for the numbered trumps, or None.
    `stock` holds the cards of the stock that everyone has seen, and `face_up` the heaps of it that lie open
    now. `counted_discards` is what each player had to admit of their discard. `announced` holds (line, side,
    doubles), where a side that this player cannot know is None. `events` is all that they witnessed besides
    the tricks. `open_hands` has None for a hand that does not lie open. `player`'s card is due.
    `step` is the dotted key of the rule under which the next move is made. `deeds` is who has done which
    step, option or combination.
    `trick_reasons` says why each trick was won, and `cards_due` how many the mover has still to choose.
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
    announced: tuple[tuple[str, int | None, int], ...]
    declared: tuple[str | None, ...]
    trick: Trick
    tricks: tuple[Trick, ...]
    events: tuple[Event, ...] = ()
    open_hands: tuple[tuple[str, ...] | None, ...] = ()
    face_up: tuple[tuple[str, ...], ...] = ()
    stock_size: int = 0
    sitting_out: tuple[int, ...] = ()
    player: int | None = None
    trick_reasons: tuple[str, ...] = ()
    cards_due: int = 0
    step: str = ""
    deeds: tuple[tuple[int, str], ...] = ()


def tricks_of(layout: Layout) -> tuple[Trick, ...]:
    return tuple(
        [Trick(tuple(zip(seats, codes, strict=True)), winner) for seats, codes, winner in layout.tricks]
    )


def dealt_to(layout: Layout, seat: int) -> tuple[str, ...]:
    """In deck order, but where the rules read the last card dealt, that one comes last."""
    every, last = layout.game.plays.every, layout.last_dealt.get(seat, 0)
    return every(layout.dealt[seat] & ~last) + every(last) if last else every(layout.dealt[seat])


def view_of(layout: Layout, seat: int, phase: str, to_move: int | None, step: str) -> View:
    game, seats = layout.game, range(layout.game.seats)
    codes, sides, events = game.plays.every, known_sides(layout, seat), events_beside_tricks(layout, seat)
    playing = trick_seats(layout)

    def is_known(key: tuple[str, int]) -> bool:
        return key not in layout.announcers or layout.announcers[key] in sides

    return View(
        seat=seat,
        phase=phase,
        to_move=to_move,
        dealer=layout.dealer,
        number=layout.number,
        carried=tuple((*key, count) for key, count in layout.carried.items()),
        hand=codes(layout.hands[seat]),
        dealt=dealt_to(layout, seat),
        received=codes(layout.received.get(seat, 0)),
        drawn=codes(layout.drawn.get(seat, 0)),
        hand_sizes=tuple([hand.bit_count() for hand in layout.hands]),
        history=history_of(layout, events),
        trumps=game.plan.deck.letter_of(layout.trumps.suit) if layout.trumps.cards else None,
        stock=codes(layout.stock_seen),
        declarer=layout.declarer,
        contract=layout.contract.id if layout.contract and not layout.auction.is_open else None,
        promised=(layout.pledge.seat, codes(layout.pledge.card)[0]) if layout.pledge else None,
        called=game.plays.of(layout.called),
        sides=tuple(map(sides.get, seats)),
        bids=tuple(map(layout.bids.get, seats)),
        counted_discards=tuple([layout.counted.get(other, 0) for other in seats]),
        announced=tuple(
            (key[0], key[1] if is_known(key) else None, n) for key, n in layout.announced.items()
        ),
        declared=tuple([layout.declared[other].id if other in layout.declared else None for other in seats]),
        trick=Trick(tuple(zip(playing, layout.trick, strict=False)), None),
        tricks=tricks_of(layout),
        events=events,
        open_hands=tuple(
            [codes(layout.hands[other]) if other in layout.open_hands else None for other in seats]
        ),
        face_up=tuple(map(codes, layout.face_up)),
        trick_reasons=tuple([why_won(layout, number) for number in range(len(layout.tricks))]),
        cards_due=layout.to_show or (layout.owed if phase in ("passing", "discard") else 0),
        stock_size=len(layout.stock),
        sitting_out=tuple([other for other in seats if other not in layout.seating.order]),
        player=playing[len(layout.trick)] if phase == "tricks" else None,
        step=step,
        deeds=tuple(sorted(layout.deeds)),
    )
