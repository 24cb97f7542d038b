"""An author's own duties, about cards and about things said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from tarokk.mechanisms.conditions.clause_sentences import guard
from tarokk.mechanisms.duties.duty_keys import CardDuty, Guarded, MoveDuty
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.clauses import ALWAYS, NEVER, exception, provided
from tarokk.mechanisms.wording.moves import kinds_of_move
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.statement import Statement, parts_written, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import NO_CARDS, CardSet, positional
from tarokk.text.message import Sayable, all_of, any_of, msg

Rule = TypeVar("Rule", bound=Guarded)

_SUIT_LED, _WINNING = positional("suit_led"), positional("winning_cards")


def card_duties(setup: Setup, duties: Sequence[CardDuty], section: str, verb: str) -> Iterator[Statement]:
    """`verb` is what is done with the card: `play`, `discard`, `give`, `take` or `call`."""
    live, earlier, unit = in_force(setup, duties), None, ""
    for duty in live:
        own_verb, rule = _in_a_trick(duty) if verb == "play" else (verb, duty)
        if clauses := list(_about_cards(setup, duty, own_verb)):
            conditions = guard(Subject(setup, "you"), rule)
            if conditions == earlier and conditions != (ALWAYS, NEVER) and not duty.name:
                shown = (msg("duty.likewise", rule=all_of(clauses)),)
                yield replace(_guarded(setup, rule, section, all_of(clauses)), shown=shown, unit=unit)
            else:
                unit = f"{section}.duties.{duty.id}"
                yield replace(_guarded(setup, rule, section, all_of(clauses)), unit=unit)
            earlier = conditions
    if len(live) > 1 and verb != "play":
        yield Statement(f"{section}.duties.in.order", msg("duty.in_order"))


def in_force(setup: Setup, rules: Sequence[Rule]) -> list[Rule]:
    """Without those that the contract rules out."""
    return [rule for rule in rules if guard(Subject(setup), rule)[0] != NEVER]


def _in_a_trick(duty: CardDuty) -> tuple[str, CardDuty]:
    """The verb, and the duty without what the verb or the cards say already about who leads."""
    when = duty.when
    if when.leading and not when.of:
        return "lead", replace(duty, when=replace(when, leading=None))
    goes_without_saying = duty.must in (_SUIT_LED, _WINNING) or when.led or when.partner_winning
    if when.leading is False and goes_without_saying and not (when.of or when.holds or duty.never):
        return "play", replace(duty, when=replace(when, leading=None))
    return "play", duty


def _about_cards(setup: Setup, duty: CardDuty, verb: str) -> Iterator[Sayable]:
    among = {"among": cards_phrase(setup, duty.among, "or")} if duty.among else {}
    ending = ".among" if among else ""
    if verb == "play" and (idiom := _idiom(setup, duty)):
        yield msg(f"duty.{idiom}")
    elif verb == "lead" and duty.must == positional("shown_cards") and not among:
        yield msg("duty.lead_declared")
    elif duty.must:
        yield msg(f"duty.must.{verb}{ending}", cards=cards_phrase(setup, duty.must, "or"), **among)
    if duty.never:
        is_own = duty.never == positional("own_hand")
        cards = msg("cards.your_own") if is_own else cards_phrase(setup, duty.never, "or")
        yield msg(f"duty.never.{verb}{ending}", cards=cards, **among)


def _idiom(setup: Setup, duty: CardDuty) -> str:
    if duty.must == _SUIT_LED and not duty.among:
        return "follow"
    if duty.must != _WINNING:
        return ""
    if are_the_trumps(setup, duty.among):
        return "overtrump"
    return {NO_CARDS: "win", _SUIT_LED: "beat"}.get(duty.among, "")


def are_the_trumps(setup: Setup, cards: CardSet) -> bool:
    return (
        bool(cards)
        and not cards.moving
        and all(setup.cards_under(cards, suit) == setup.trump_cards(suit) for suit in setup.trump_suits)
    )


def _guarded(setup: Setup, duty: Guarded, section: str, rule: Sayable) -> Statement:
    when, unless = guard(Subject(setup, "you", is_bidding=section == "auction"), duty)
    sentences = [provided(when, rule, first="guard.when"), *exception(unless)]
    key = f"{section}.duties.{duty.id}"
    also = parts_written(key, duty, "must", "never", "among", "when", "unless")
    return stated(key, *sentences, also=also).titled(duty.name)


def move_duties(setup: Setup, duties: Sequence[MoveDuty], section: str) -> Iterator[Statement]:
    duties = in_force(setup, duties)
    for duty in duties:
        clauses: list[Sayable] = []
        if duty.must:
            musts = [msg(f"saying.must.{id}", **values) for id, values in kinds_of_move(setup, duty.must)]
            clauses.append(msg("duty.must.say", moves=any_of(musts)))
        for id, values in kinds_of_move(setup, duty.never):
            is_choice = id.startswith("bid") and section.startswith("steps.")
            clauses.append(
                msg(f"saying.never.{id.replace('bid', 'contract') if is_choice else id}", **values)
            )
        if clauses:
            yield _guarded(setup, duty, section, all_of(clauses))
    bans = {move for duty in duties for move in duty.never}
    if "pass" in bans and len(bans) > 1:
        yield Statement(f"{section}.duties.in.order", msg("duty.last_move"))
