"""The events of a deal, as a player saw them or with nothing hidden."""

from collections.abc import Iterator
from heapq import merge

from tarokk.engine.layout import Happening, Layout
from tarokk.engine.moves import verb_of
from tarokk.engine.places import trick_seats
from tarokk.model.events import HIDDEN, Event


def witnessed(layout: Layout, happening: Happening, viewer: int | None) -> Event:
    """With no viewer, nothing is hidden."""
    kind, seat, move, cards, public, witnesses, source, target, other, word, after = happening
    if not cards:
        if witnesses and viewer is not None and not witnesses >> viewer & 1:
            move = move and f"{verb_of(move)} {HIDDEN}"
        return Event(kind, seat, move, (), source, target, other, word, after)
    unseen = 0 if viewer is None or witnesses >> viewer & 1 else cards & ~public
    codes = layout.game.plays.every(cards & ~unseen)
    if unseen and kind == "said":
        move = " ".join([*move.split()[:2], *[HIDDEN] * (len(move.split()) > 2)])
    elif unseen:
        codes += (HIDDEN,) * unseen.bit_count()
        move = move and f"{verb_of(move)} {HIDDEN}"
    return Event(kind, seat, move, codes, source, target, other, word, after)


def events_beside_tricks(layout: Layout, viewer: int | None) -> tuple[Event, ...]:
    return tuple([witnessed(layout, happening, viewer) for happening in layout.log])


def _chooser(layout: Layout, seat: int, after: int) -> int:
    chosen = [other for since, own, other in layout.handed_over if own == seat and since <= after]
    return chosen[-1] if chosen else seat


def _plays(layout: Layout) -> list[tuple[int, str]]:
    plays = [play for seats, codes, _ in layout.tricks for play in zip(seats, codes, strict=True)]
    return plays + list(zip(trick_seats(layout), layout.trick, strict=False))


def history_of(layout: Layout, events: tuple[Event, ...]) -> tuple[tuple[int, str], ...]:
    """Every move under the seat that made it."""
    plays = _plays(layout)
    if layout.handed_over:
        plays = [(_chooser(layout, seat, after), code) for after, (seat, code) in enumerate(plays)]
    history: list[tuple[int, str]] = []
    told = 0
    for event in events:
        if event.move and event.seat is not None:
            history += plays[told : event.after]
            history.append((event.seat, event.move))
            told = event.after
    return (*history, *plays[told:])


def events_of(layout: Layout, viewer: int | None) -> tuple[Event, ...]:
    return tuple(merge(_trick_events(layout), events_beside_tricks(layout, viewer), key=_moment))


def _moment(event: Event) -> tuple[int, bool]:
    """A card comes after all else that happened with as many cards played."""
    return event.after, event.kind == "played"


def _trick_events(layout: Layout) -> Iterator[Event]:
    after = 0
    for number, (seats, codes, winner) in enumerate(
        [*layout.tricks, (trick_seats(layout), layout.trick, -1)]
    ):
        for seat, code in zip(seats, codes, strict=False):
            yield Event(
                "played", seat, code, (code,), "hand", "trick", _chooser(layout, seat, after), "", after
            )
            after += 1
        if winner >= 0:
            yield Event("won", winner, "", tuple(codes), word=why_won(layout, number), after=after)


def why_won(layout: Layout, number: int) -> str:
    """`upset`, `sweep`, `first_of_equals`, `last_of_equals`, `highest_trump`, `only_trump`, `highest` or
    `unfollowed`, for the trick of that number from 0."""
    seats, codes, winner = layout.tricks[number]
    game, trumps, place = layout.game, layout.trumps, seats.index(winner)
    card, others = game.bits[codes[place]], [game.bits[code] for code in codes[:place] + codes[place + 1 :]]
    equals = next((equals for equals in trumps.ranked if equals & card), 0)
    has_rivals = any(other & trumps.suit_of[game.index[codes[place]]] for other in others)
    if number in layout.upsets:
        return "upset"
    if card & game.excuse:
        return "sweep"
    if any(other & equals for other in others):
        return "last_of_equals" if any(other & equals for other in others[:place]) else "first_of_equals"
    if card & trumps.cards:
        return "highest_trump" if has_rivals else "only_trump"
    return "highest" if has_rivals else "unfollowed"
