"""Duties, with the shorthand that expands into them."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.compiling import compile_condition, compile_guard
from tarokk.mechanisms.duties.duty_keys import CardDuty, MoveDuty
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import NO_CARDS, CardSet, fixed, narrowed, positional
from tarokk.model.cards import Card
from tarokk.model.duties import FOLLOWING, LEADING, VOID, CardRule, MoveRule, Refusal
from tarokk.model.expressions import ALWAYS, About, CardsIn, Comparison, Expression, Fact, Position, every

_TRUMPS = CardSet(with_trumps=True)
_ANY_CARD = fixed(-1)
_SUIT_LED, _WINNING = positional("suit_led"), positional("winning_cards")


def card_rules(duties: tuple[CardDuty, ...], path: str) -> Iterator[CardRule]:
    for duty in duties:
        key = f"{path}.duties.{duty.id}"
        when = compile_guard(duty.when, duty.unless, key)
        for cards, forbids in ((duty.must, False), (duty.never, True)):
            if cards:
                yield CardRule(Refusal("never" if forbids else "must", key), cards, forbids, duty.among, when)


def move_rules(duties: tuple[MoveDuty, ...], path: str) -> Iterator[MoveRule]:
    for duty in duties:
        key = f"{path}.duties.{duty.id}"
        when = compile_guard(duty.when, duty.unless, key)
        for moves, forbids in ((duty.must, False), (duty.never, True)):
            if moves:
                yield MoveRule(Refusal("never" if forbids else "must", key), moves, forbids, when)


def trick_rules(setup: Setup) -> tuple[CardRule, ...]:
    return (*_must(setup), *_held_back(setup), *card_rules(setup.tricks.duties, "tricks"))


def _must(setup: Setup) -> Iterator[CardRule]:
    must = setup.tricks.must

    def refusal(duty: str) -> Refusal:
        return Refusal(duty, f"tricks.must.{duty}")

    if "follow" in must:
        yield CardRule(refusal("follow"), _SUIT_LED)
        if setup.excuse and setup.tricks.fool.playable == "when_void":
            too_soon = Refusal("fool_too_soon", "tricks.fool.playable")
            yield CardRule(too_soon, fixed(setup.excuse), forbids=True, lots=(FOLLOWING,))
    if "beat" in must:
        yield CardRule(refusal("beat"), _WINNING, among=_SUIT_LED, lots=(FOLLOWING,))
    if "trump" in must:
        yield CardRule(refusal("trump"), _TRUMPS, lots=(VOID,))
    if "overtrump" in must:
        yield CardRule(refusal("overtrump"), _WINNING, among=_TRUMPS, lots=(FOLLOWING, VOID))


def _binds(line: Line) -> Expression:
    assert line.announced
    path = f"scoring.lines.{line.id}.announced.binds_while"
    return every(
        Fact("announced", (line.id,)), About("own_side", compile_condition(line.announced.binds_while, path))
    )


def _promised(setup: Setup) -> Iterator[CardRule]:
    """A card promised to this trick is played. The others are kept, the one due latest most of all."""
    by_trick: dict[int, list[Line]] = {}
    for line in setup.scoring.lines if setup.announcements else ():
        if line.announced and line.announced.for_trick:
            by_trick.setdefault(line.announced.for_trick, []).append(line)
    for forbids, sign in ((False, "=="), (True, "<")):
        for trick, lines in sorted(by_trick.items(), reverse=True):
            cases = tuple((_binds(line), line.announced.holds_back) for line in lines if line.announced)
            rule = "held_for_bonus" if forbids else "due_for_bonus"
            refusal = Refusal(rule, f"scoring.lines.{lines[0].id}.announced.holds_back")
            yield CardRule(
                refusal, NO_CARDS, forbids, when=Comparison("tricks_played", sign, trick - 1), cases=cases
            )


def _held_back(setup: Setup) -> Iterator[CardRule]:
    if isinstance(first := setup.tricks.first_lead, Card):
        refusal = Refusal("opening_card", "tricks.first_lead")
        yield CardRule(
            refusal,
            fixed(first.twins),
            when=Position("leading") if setup.excuse or setup.extra_cards else ALWAYS,
            lots=(LEADING,),
            until=_ANY_CARD,
            absolute=True,
        )
    for nth in range(setup.call.count) if setup.call and not setup.call.suit_may_open else ():
        suit = narrowed(positional("called_suit", nth), without=positional("called_card"))
        yield CardRule(
            Refusal("called_suit", "call.suit_may_open"), suit, True, lots=(LEADING,), until=_ANY_CARD
        )
    for line in setup.scoring.lines if setup.announcements else ():
        if line.announced and (cards := line.announced.holds_back) and not line.announced.for_trick:
            unplayed = About("own_side", Comparison(CardsIn("count", cards, ("played_before",)), "==", 0))
            refusal = Refusal("held_for_bonus", f"scoring.lines.{line.id}.announced.holds_back")
            yield CardRule(refusal, cards, True, when=every(_binds(line), unplayed))
    yield from _promised(setup)
    for rule in setup.tricks.held_back:
        refusal = Refusal("held_back", f"tricks.held_back.{rule.id}")
        if rule.from_ == "leading":
            yield CardRule(refusal, rule.cards, True, NO_CARDS, lots=(LEADING,), until=rule.until_played)
        else:
            yield CardRule(refusal, rule.cards, True, until=_ANY_CARD)
