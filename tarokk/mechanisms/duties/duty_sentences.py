"""An author's own duties, about cards and about things said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from tarokk.mechanisms.conditions.clause_sentences import guard
from tarokk.mechanisms.conditions.dependence import named_condition
from tarokk.mechanisms.conditions.keys import Holding
from tarokk.mechanisms.duties.duty_keys import CardDuty, Guarded, MoveDuty
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.clauses import ALWAYS, NEVER, Worded, exception, provided
from tarokk.mechanisms.wording.moves import kinds_of_move
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.statement import Statement, parts_written, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import NO_CARDS, CardSet, Narrowed, positional
from tarokk.text.message import Sayable, all_of, any_of, msg

Rule = TypeVar("Rule", bound=Guarded)

_IN_A_STEP = {"bid": "contract", "bid.named": "contract.named", "call": "suit"}
_SUIT_LED, _WINNING = positional("suit_led"), positional("winning_cards")


def card_duties(setup: Setup, duties: Sequence[CardDuty], section: str, verb: str) -> Iterator[Statement]:
    """`verb` is what is done with the card: `play`, `discard`, `give`, `take` or `call`."""
    live, earlier, unit, before = in_force(setup, duties), None, "", CardDuty(id="")
    for duty in live:
        own_verb, rule = _in_a_trick(duty) if verb == "play" else (verb, duty)
        if clauses := list(_about_cards(setup, duty, own_verb)):
            conditions = guard(Subject(setup, "you"), rule)
            if conditions == earlier and conditions != (ALWAYS, NEVER) and not duty.name:
                id = "duty.failing_that" if _falls_back(setup, before, duty) else _likewise(*conditions)
                shown = (msg(id, rule=all_of(clauses)),)
                yield replace(_guarded(setup, rule, section, all_of(clauses)), shown=shown, unit=unit)
            else:
                unit = f"{section}.duties.{duty.id}"
                yield replace(_guarded(setup, rule, section, all_of(clauses)), unit=unit)
            earlier, before = conditions, duty
    if len(live) > 1 and verb != "play":
        yield Statement(f"{section}.duties.in.order", msg("duty.in_order"))


def _likewise(when: Worded, unless: Worded) -> str:
    """After an exception, "the same case" alone would be read as that exception's."""
    if unless == NEVER:
        return "duty.likewise"
    return "duty.likewise.only_excepted" if when == ALWAYS else "duty.likewise.excepted"


def _falls_back(setup: Setup, first: CardDuty, second: CardDuty) -> bool:
    """Whether the second duty can only matter to a player who cannot meet the first."""
    if first.among or first.never or second.among or second.never:
        return False
    if first.must.is_fixed and second.must.is_fixed:
        return first.must.cards & second.must.cards in (0, first.must.cards)
    return (
        first.must == _WINNING
        and are_the_trumps(setup, second.must)
        and not setup.tricks.upsets
        and _is_void(setup, first)
    )


def _is_void(setup: Setup, duty: CardDuty) -> bool:
    """Whether the duty is only for a player who cannot follow suit."""
    conditions = (duty.when, *filter(None, (named_condition(setup, id) for id in duty.when.meets)))
    return not duty.when.of and any(
        not one.of and one.leading is False and one.holds == Holding(none=_SUIT_LED) for one in conditions
    )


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
    elif verb == "play" and not among and (beaten := _beaten_cards(duty.must)):
        yield msg("duty.beaten", cards=cards_phrase(setup, beaten, "or"))
    elif verb == "give" and not among and (pick := _answering(duty.must)):
        yield msg(f"duty.answer.{pick}")
    elif verb == "lead" and duty.must == positional("shown_cards") and not among:
        yield msg("duty.lead_declared")
    elif verb == "play" and not among and _is_sure_to_hold(duty):
        yield msg("duty.must.play.surely", cards=cards_phrase(setup, duty.must, "or"))
    elif duty.must:
        yield msg(f"duty.must.{verb}{ending}", cards=cards_phrase(setup, duty.must, "or"), **among)
    if duty.never:
        is_own = duty.never == positional("own_hand")
        cards = msg("cards.your_own") if is_own else cards_phrase(setup, duty.never, "or")
        yield msg(f"duty.never.{verb}{ending}", cards=cards, **among)


def _is_sure_to_hold(duty: CardDuty) -> bool:
    """Whether the duty is only for a player who holds one of its cards."""
    held = duty.when.holds.any if duty.when.holds and not duty.when.of else NO_CARDS
    is_among = not held.cards & ~duty.must.cards and set(held.moving) <= set(duty.must.moving)
    return bool(held) and is_among and (duty.must.with_trumps or not held.with_trumps)


def _beaten_cards(cards: CardSet) -> CardSet | None:
    """The kind of card in a set such as "Queens of the suit led that would not be winning"."""
    match cards:
        case CardSet(0, _, False, (Narrowed(all_of=(kind, among), without=without, pick=""),)):
            return kind if (among, without) == (_SUIT_LED, _WINNING) else None
    return None


def _answering(cards: CardSet) -> str:
    """`highest` or `lowest`, for that card of the hand in the suit received."""
    match cards:
        case CardSet(0, _, False, (Narrowed() as part,)) if not part.without:
            return (
                part.pick if set(part.all_of) == {positional("suit_received"), positional("own_hand")} else ""
            )
    return ""


def _idiom(setup: Setup, duty: CardDuty) -> str:
    if duty.must == _SUIT_LED and not duty.among:
        return "follow"
    if duty.must != _WINNING:
        return ""
    if are_the_trumps(setup, duty.among):
        return "overtrump"
    if not duty.among and not setup.tricks.upsets and setup.tricks.trumps_win and _is_void(setup, duty):
        return "ruff"
    if (
        not (duty.among or duty.when.led)
        and setup.tricks.trumps_win
        and any(map(setup.trump_cards, setup.trump_suits))
    ):
        return "win.with_trumps"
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
            id = _IN_A_STEP.get(id, id) if section.startswith("steps.") else id
            clauses.append(msg(f"saying.never.{id}", **values))
        if clauses:
            yield _guarded(setup, duty, section, all_of(clauses))
    bans = {move for duty in duties for move in duty.never}
    if "pass" in bans and len(bans) > 1:
        yield Statement(f"{section}.duties.in.order", msg("duty.last_move"))
