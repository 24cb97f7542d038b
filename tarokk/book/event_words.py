"""Words for what happens without a move: a trick is won, cards are turned, drawn or laid open."""

from collections.abc import Iterable, Sequence

from tarokk.engine.view import Trick
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import named, suit_name
from tarokk.model.cards import PIPS
from tarokk.model.events import HIDDEN, Event
from tarokk.text.message import Listing, Sayable, all_of, msg


def cards_listed(setup: Setup, codes: Iterable[str]) -> Listing:
    return all_of(setup.card_name(setup.pack.by_code[code]) for code in codes)


def trick_words(setup: Setup, trick: Trick, reason: str, names: Sequence[Sayable]) -> Sayable:
    """Who won a complete trick, for the reason that the engine gave."""
    assert trick.winner is not None
    card = setup.pack.by_code[dict(trick.plays)[trick.winner]]
    if reason == "highest" and card.suit in setup.ranking.reversed_pips and card.rank in PIPS:
        reason = "reversed"
    return msg(f"trick.{reason}", who=names[trick.winner], card=named(setup, card.code))


def event_words(setup: Setup, event: Event, names: Sequence[Sayable]) -> Sayable | None:
    """None for what a move has told already, or for what the player could not see and need not hear of."""
    who = "" if event.seat is None else names[event.seat]
    other = "" if event.other is None or event.kind == "side" else names[event.other]
    is_seen = HIDDEN not in event.cards
    cards = cards_listed(setup, event.cards if is_seen else ())
    match event.kind:
        case "turned_up":
            return msg(
                "table.told.stock" if event.word == "whole_stock" else "table.told.turned_up", cards=cards
            )
        case "moved":
            return _moved(event, other, cards) if is_seen else _moved_unseen(event, other)
        case "said" | "shown" if event.cards and is_seen:
            return msg("table.told.show", who=who, cards=cards)
        case "opened":
            return msg("table.told.opened", who=who, cards=cards)
        case "trumps" if event.word in setup.pack.suits:
            return msg("table.now.trumps", suit=suit_name(event.word))
        case "played_by":
            return msg("table.told.played_by", who=who, other=other)
        case "side":
            return msg("table.told.side_against" if event.other else "table.told.side_with", who=who)
        case "partner" | "sat_out" | "silenced":
            return msg(f"table.told.{event.kind}", who=who)
        case "turned_down":
            return msg("table.told.turned_down")
        case "ended" if event.word == "play":
            return msg("table.told.play_ends")
    return None


def _moved(event: Event, receiver: Sayable, cards: Listing) -> Sayable:
    if event.target == "hand":
        is_drawn = event.source in ("stock", "turned_up")
        return msg("table.told.drawn" if is_drawn else "table.told.received", who=receiver, cards=cards)
    if event.target == "discards":
        return msg("table.told.discard", who=receiver, cards=cards)
    if event.target == "pile":
        return msg("table.told.to_pile", who=receiver, cards=cards)
    return msg(f"table.told.to_{event.target}", cards=cards, n=len(event.cards))


def _moved_unseen(event: Event, receiver: Sayable) -> Sayable | None:
    """Drawing after every trick, and the others' passing, go without saying."""
    if event.source == "stock" and not event.after:
        return msg("table.told.drawn_hidden", who=receiver, n=len(event.cards))
    return None
