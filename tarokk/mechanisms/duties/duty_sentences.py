"""An author's own duties, about cards and about things said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.conditions.clause_sentences import guard
from tarokk.mechanisms.duties.duty_keys import CardDuty, Guarded, MoveDuty
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.deed_sentences import option_verb, options_of
from tarokk.mechanisms.wording.bids import contract_called, strain_name
from tarokk.mechanisms.wording.clauses import exception, provided
from tarokk.mechanisms.wording.phrases import cards_phrase, named, quoted
from tarokk.mechanisms.wording.statement import Statement, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import NO_CARDS, CardSet, positional
from tarokk.text.message import Sayable, all_of, any_of, msg

_SUIT_LED, _WINNING = positional("suit_led"), positional("winning_cards")
_VERBS = ("pass", "hold", "bid", "announce", "contra", "trump", "call")


def card_duties(setup: Setup, duties: Sequence[CardDuty], section: str, verb: str) -> Iterator[Statement]:
    """`verb` is what is done with the card: `play`, `discard`, `give`, `take` or `call`."""
    for duty in duties:
        own_verb, rule = _in_a_trick(duty) if verb == "play" else (verb, duty)
        if clauses := list(_about_cards(setup, duty, own_verb)):
            yield _guarded(setup, rule, section, all_of(clauses))
    if len(duties) > 1 and verb != "play":
        yield Statement(f"{section}.duties.in.order", msg("duty.in_order"))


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
    elif duty.must:
        yield msg(f"duty.must.{verb}{ending}", cards=cards_phrase(setup, duty.must, "or"), **among)
    if duty.never:
        yield msg(f"duty.never.{verb}{ending}", cards=cards_phrase(setup, duty.never, "or"), **among)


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


def _guarded(setup: Setup, duty: Guarded, section: str, rule: Sayable, *later: Sayable) -> Statement:
    when, unless = guard(Subject(setup, "you"), duty)
    sentences = [provided(when, rule, first="guard.when"), *exception(unless), *later]
    return stated(f"{section}.duties.{duty.id}", *sentences).titled(duty.name)


def move_duties(setup: Setup, duties: Sequence[MoveDuty], section: str) -> Iterator[Statement]:
    for duty in duties:
        clauses: list[Sayable] = []
        if duty.must:
            musts = [msg(f"saying.must.{id}", **values) for id, values in _moves(setup, duty.must)]
            clauses.append(msg("duty.must.say", moves=any_of(musts)))
        clauses += [msg(f"saying.never.{id}", **values) for id, values in _moves(setup, duty.never)]
        if clauses:
            yield _guarded(setup, duty, section, all_of(clauses))
    if any(duty.never for duty in duties) and (len(duties) > 1 or duties[0].never != ("pass",)):
        yield Statement(f"{section}.duties.in.order", msg("duty.last_move"))


def _moves(setup: Setup, moves: Sequence[str]) -> Iterator[tuple[str, dict[str, Sayable]]]:
    """Each kind of move, with the names of what it is about unless it is about anything."""
    objects: dict[str, list[Sayable]] = {}
    for move in moves:
        verb, what = _move(setup, move)
        objects.setdefault(verb if what is None else f"{verb}.named", []).extend(
            [] if what is None else [what]
        )
    for id, names in objects.items():
        yield id, {"names": any_of(names)} if names else {}


def _move(setup: Setup, move: str) -> tuple[str, Sayable | None]:
    for option in options_of(setup):
        if option.spelling.lower() == move.lower():
            return option_verb(option), quoted(option.title)
    verb, _, rest = move.partition(" ")
    if (verb := verb.lower()) not in _VERBS or (rest and verb in ("pass", "hold")):
        return "choose", quoted(move)
    if not rest:
        return verb, None
    if verb == "bid":
        return verb, contract_called(setup, rest)
    if verb in ("trump", "call") and (suit := setup.pack.suit_called(rest.lower()) or rest.lower() == "none"):
        return verb, strain_name(suit if isinstance(suit, str) else "none")
    if rest.upper() in setup.pack.by_code:
        return verb, msg("cards.one", card=named(setup, rest.upper()))
    entries = (
        *setup.scoring.lines,
        *setup.combinations,
        *(setup.declarations.kinds if setup.declarations else ()),
    )
    return verb, quoted(next((entry.title for entry in entries if entry.id == rest.split()[0]), rest))
