"""What a step or an option makes happen."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tarokk.mechanisms.conditions.clause_sentences import each_phrase, who_phrase
from tarokk.mechanisms.conditions.dependence import named_condition
from tarokk.mechanisms.duties.duty_sentences import card_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Action, CardMove
from tarokk.mechanisms.wording.amounts import value_phrase
from tarokk.mechanisms.wording.bids import contract_called
from tarokk.mechanisms.wording.phrases import cards_phrase, every_card_phrase, is_single, suit_name
from tarokk.mechanisms.wording.statement import Statement
from tarokk.mechanisms.wording.subjects import SEVERAL_PLAYERS, Subject
from tarokk.model.card_sets import positional
from tarokk.model.expressions import Operation
from tarokk.text.message import Sayable, all_of, msg

_SUIT_WORDS = ("named_suit", "called_suit", "suit_led", "turned_suit")
_OWN_WORDS = {"own_play", "own_hand", "last_dealt", "drawn_cards", "shown_cards", "suit_received"}


class Effect(NamedTuple):
    """A whole clause or, if it is `done` by the player, what follows that player's name."""

    words: Sayable
    done: bool


def effects(setup: Setup, action: Action, *, in_play: bool) -> list[Effect]:
    return [*_before_moving(setup, action), *_after_moving(setup, action, in_play)]


def happening(effects: list[Effect], who: Sayable, again: Sayable) -> Sayable:
    """The effects as one clause, where the player is first called `who`, and later `again`."""
    clauses: list[Sayable] = []
    for done, run in groupby(effects, lambda effect: effect.done):
        words = [effect.words for effect in run]
        clauses += [msg("step.doing", who=who, deeds=all_of(words))] if done else words
        who = again if done else who
    return (
        clauses[0] if len(clauses) == 1 else msg("step.both", first=all_of(clauses[:-1]), second=clauses[-1])
    )


def _before_moving(setup: Setup, action: Action) -> Iterator[Effect]:
    if action.becomes:
        yield Effect(msg(f"deed.becomes.{action.becomes}"), True)
    if action.contract:
        yield Effect(msg("event.contract", name=contract_called(setup, action.contract)), False)
    if action.turn_up == "under_stock" and setup.trumps == "turned_up":
        yield Effect(msg("event.turned_card_under"), False)
    elif action.turn_up:
        yield Effect(msg(f"event.turn_up.{action.turn_up}"), False)
    if action.show:
        yield Effect(_showing(setup, action), True)
    if action.trumps == "none":
        yield Effect(msg("event.no_trumps"), False)
    elif action.trumps:
        yield Effect(msg("event.trumps", suit=suit_name(action.trumps)), False)
    if action.trumps_from in map(positional, _SUIT_WORDS):
        yield Effect(msg(f"event.trumps_from.{next(action.trumps_from.words())}"), False)
    elif action.trumps_from:
        is_own = bool(_OWN_WORDS & set(action.trumps_from.words()))
        card = cards_phrase(setup, action.trumps_from, "or")
        yield Effect(msg("deed.trumps_from" if is_own else "event.trumps_from", card=card), is_own)


def _showing(setup: Setup, action: Action) -> Sayable:
    is_plain = action.show in (positional("last_dealt"), positional("own_hand"))
    if action.shown_to != "everyone":
        who = who_phrase(Subject(setup), action.shown_to)
        if is_plain:
            return msg(f"deed.show_to.{next(action.show.words())}", who=who)
        return msg("deed.show_to", cards=cards_phrase(setup, action.show, "bare"), who=who)
    if is_plain:
        return msg(f"deed.show.{next(action.show.words())}")
    id = "deed.show.one" if is_single(setup, action.show) else "deed.show"
    return msg(id, cards=cards_phrase(setup, action.show, "bare"))


def _after_moving(setup: Setup, action: Action, in_play: bool) -> Iterator[Effect]:
    if action.move:
        yield _moving(Subject(setup), action.move)
    if action.open_hand:
        yield Effect(msg("deed.open_hand"), True)
    if action.played_by:
        yield Effect(msg("deed.played_by", who=who_phrase(Subject(setup), action.played_by)), True)
    if action.sits_out:
        yield Effect(msg("deed.sits_out"), True)
    if action.shows_side:
        yield Effect(msg("deed.shows_side"), True)
    if action.leads:
        yield Effect(msg("deed.leads.next" if in_play else "deed.leads.first"), True)
    if action.ends:
        yield Effect(msg(f"event.ends.{action.ends}"), False)


def _moving(subject: Subject, move: CardMove) -> Effect:
    route = (move.from_, move.to)
    is_own = move.to_player == "self" or move.to not in ("hand", "pile", "discards")
    if route == ("stock", "hand") and is_own and not move.packets_of:
        if move.cards is None and not move.which:
            return Effect(msg("deed.take.stock"), True)
        match None if move.which else move.cards:
            case Operation((("+", int() as size), ("-", "hand_cards"))):
                return Effect(msg("deed.take.up_to", n=size), True)
        if move.cards == 1 and not move.which:
            return Effect(msg("deed.take.top_card"), True)
    if route == ("trick", "hand") and is_own and move.which == positional("own_play"):
        return Effect(msg("deed.take.back"), True)
    cards = _moved_cards(subject, move)
    if route == ("hand", "discards") and is_own:
        return Effect(msg("deed.discard", cards=cards), True)
    if route == ("hand", "hand") and _is_counted_apart(move):
        kind = cards_phrase(subject.setup, move.which, "bare") if move.which else msg("cards.card")
        return Effect(msg("deed.give.some", kind=kind, who=_receivers(subject, move.to_player)), True)
    if (
        route == ("stock", "pile")
        and is_own
        and not (move.which or move.packets_of)
        and move.cards in (None, 1)
    ):
        return Effect(msg("deed.pile.top_card" if move.cards else "deed.pile.stock"), True)
    if route == ("hand", "hand"):
        return Effect(msg("deed.give", cards=cards, who=_receivers(subject, move.to_player)), True)
    if route == ("hand", "turned_up"):
        return Effect(msg("deed.turn_up", cards=cards), True)
    if route == ("turned_up", "hand") and is_own:
        return Effect(msg("deed.take.turned_card"), True)
    is_from_top = move.from_ == "stock" and move.cards is not None and not move.packets_of
    source = msg("source.top" if is_from_top else f"source.{move.from_}")
    if move.from_ == "pile" and subject.setup.teams != "none":
        source = msg("source.sides_pile")
    if move.to == "hand" and is_own:
        return Effect(msg("deed.take", cards=cards, source=source), True)
    target = msg(f"target.{move.to}")
    if not is_own:
        target = msg(f"target.{move.to}.others", who=_receivers(subject, move.to_player))
    return Effect(msg("deed.move", cards=cards, source=source, target=target), True)


def _is_counted_apart(move: CardMove) -> bool:
    """A number that has to be worked out gets a sentence of its own."""
    return (move.from_, move.to) == ("hand", "hand") and isinstance(move.cards, str | Operation)


def _has_several_receivers(setup: Setup, who: str) -> bool:
    return who in SEVERAL_PLAYERS or named_condition(setup, who) is not None


def _receivers(subject: Subject, who: str) -> Sayable:
    return (
        each_phrase(subject, who) if _has_several_receivers(subject.setup, who) else who_phrase(subject, who)
    )


def _moved_cards(subject: Subject, move: CardMove) -> Sayable:
    setup = subject.setup
    kind = cards_phrase(setup, move.which, "bare") if move.which else msg("cards.card")
    if move.packets_of and move.which:
        return msg("moved.packet_with", n=move.packets_of, cards=cards_phrase(setup, move.which, "or"))
    if move.packets_of:
        return msg("moved.packet", n=move.packets_of)
    if move.from_ == "turned_up" and not move.which:
        return cards_phrase(setup, positional("turned_card"))
    if move.cards is None or (move.cards == 1 and is_single(setup, move.which)):
        return every_card_phrase(setup, move.which) if move.which else msg("moved.everything")
    if not isinstance(move.cards, int):
        return msg("moved.as_many", kind=kind, value=value_phrase(subject, move.cards))
    if move.which and move.from_ != "stock":
        return msg("moved.of_a_kind", n=move.cards, kind=kind)
    return msg("moved.number" if move.from_ == "stock" else "moved.chosen", n=move.cards, kind=kind)


def about_the_move(setup: Setup, action: Action, key: str) -> Iterator[Statement]:
    """What is seen of the cards that move, and the duties in choosing them."""
    move = action.move
    if move is None:
        return
    if _is_counted_apart(move):
        value = value_phrase(Subject(setup), move.cards or 0, owned=True)
        yield Statement(f"{key}.move.cards", msg("step.how_many", value=value))
    if _has_several_receivers(setup, move.to_player) and move.to in ("hand", "pile", "discards"):
        yield Statement(f"{key}.move.to_player", msg("step.receivers_in_order"))
    if move.shown.cards == setup.in_play:
        yield Statement(f"{key}.move.shown", msg("step.shown.one" if move.cards == 1 else "step.shown.all"))
    elif move.shown:
        yield Statement(f"{key}.move.shown", msg("step.shown", cards=cards_phrase(setup, move.shown, "bare")))
    verb = "take" if move.from_ != "hand" else "discard" if move.to == "discards" else "give"
    yield from card_duties(setup, move.duties, f"{key}.move", verb)
