"""Phrases for where cards lie, and for tricks of a certain kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.conditions.dependence import SHARED_PLACES
from tarokk.mechanisms.conditions.keys import TrickPattern
from tarokk.mechanisms.wording.phrases import cards_phrase, every_card_phrase
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import NO_CARDS
from tarokk.model.expressions import TricksThat
from tarokk.text.message import Sayable, all_of, any_of, msg


def place_phrase(subject: Subject, places: Sequence[str]) -> Sayable:
    """What describes the cards in any of the places: "in your hand" follows them, "elinizdeki" precedes."""
    return any_of(
        msg(f"place.{place}") if place in SHARED_PLACES else subject.say(f"place.{place}") for place in places
    )


def as_probe(pattern: TrickPattern) -> TricksThat:
    return TricksThat(
        pattern.number,
        pattern.latest,
        pattern.won_by,
        pattern.with_,
        pattern.led_with,
        pattern.playing,
        pattern.holding,
        pattern.holding_any,
        pattern.points_at_least,
    )


def trick_phrase(subject: Subject, tricks: TricksThat) -> Sayable:
    """Such as "the last trick" or "a trick containing the Fool". That the subject wins it is left unsaid."""
    details = list(_details(subject, tricks))
    if end := _at_one_end(tricks):
        which = msg(f"pattern.one_of_{end}", n=len(tricks.numbers))
    elif tricks.latest and not tricks.numbers:
        which = msg("pattern.latest")
    elif tricks.numbers:
        which = msg("pattern.a_numbered" if details else "pattern.numbered", numbers=_ordinals(tricks))
    else:
        which = msg("pattern.any")
    return _detailed(which, details)


def each_trick_phrase(subject: Subject, tricks: TricksThat) -> Sayable:
    """Such as "each of the last two tricks that they have won"."""
    if tricks.won_by == "self" and tricks.won_with:
        winner = [subject.say("pattern.taken_with", cards=cards_phrase(subject.setup, tricks.won_with, "or"))]
        tricks = replace(tricks, won_with=NO_CARDS)
    else:
        winner = [subject.say("pattern.taken")] if tricks.won_by == "self" else []
    if end := _at_one_end(tricks):
        which = msg(f"pattern.each_of_{end}", n=len(tricks.numbers))
    elif tricks.numbers:
        which = msg("pattern.each_numbered", numbers=_ordinals(tricks))
    else:
        which = msg("pattern.latest" if tricks.latest else "pattern.each")
    details = list(_details(subject, tricks))
    return _detailed(_detailed(which, details), [*winner])


def _detailed(which: Sayable, details: list[Sayable]) -> Sayable:
    return msg("pattern.detailed", which=which, details=all_of(details)) if details else which


def _at_one_end(tricks: TricksThat) -> str:
    """`first` or `last`, if the tricks are the first few or the last few."""
    places = set(range(1, len(tricks.numbers) + 1))
    if len(places) < 2:
        return ""
    if set(tricks.numbers) == places:
        return "first"
    return "last" if {-number for number in tricks.numbers} == places else ""


def _ordinals(tricks: TricksThat) -> Sayable:
    ends = {1: msg("pattern.first"), -1: msg("pattern.last")}
    return any_of(
        ends.get(n) or msg("pattern.nth" if n > 0 else "pattern.nth_last", n=abs(n)) for n in tricks.numbers
    )


def _details(subject: Subject, tricks: TricksThat) -> Iterator[Sayable]:
    setup = subject.setup
    if tricks.latest and tricks.numbers:
        yield msg("pattern.just_played")
    if tricks.won_by == "others":
        yield msg("pattern.won_by_other_side" if subject.is_side else "pattern.won_by_other_player")
    if tricks.won_with:
        yield msg("pattern.won_with", cards=cards_phrase(setup, tricks.won_with, "or"))
    if tricks.led_with:
        yield msg("pattern.led_with", cards=cards_phrase(setup, tricks.led_with, "or"))
    if tricks.holding:
        yield msg("pattern.holding", cards=every_card_phrase(setup, tricks.holding))
    if tricks.holding_any:
        yield msg("pattern.holding", cards=cards_phrase(setup, tricks.holding_any, "or"))
    if tricks.points_at_least is not None:
        yield msg("pattern.points", n=tricks.points_at_least)
    if tricks.played:
        yield subject.say("pattern.played", cards=cards_phrase(setup, tricks.played, "or"))
