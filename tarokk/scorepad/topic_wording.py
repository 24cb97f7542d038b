"""The questions about what only the cards can tell, in the rulebook's own phrases."""

from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.conditions.keys import Condition, Holding, TrickPattern
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import quantity_name
from tarokk.mechanisms.wording.clauses import Worded, as_relative, in_words, joined
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.places import each_trick_phrase, place_phrase
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import CardSet
from tarokk.model.cards import NAMED_RANKS
from tarokk.model.expressions import (
    CardsCaught,
    CardsIn,
    Combinations,
    Comparison,
    Expression,
    Feat,
    Logic,
    Position,
    Said,
    TricksThat,
)
from tarokk.scorepad.topics import Topic
from tarokk.text.message import Sayable, Styled, all_of, any_of, msg

_HOLDINGS = {
    "hand": "holds",
    "dealt": "was_dealt",
    "opening_hand": "held",
    "pile": "pile_holds",
    "stock": "stock_holds",
    "trick": "trick_holds",
}


def cards_named(setup: Setup, cards: CardSet) -> Sayable:
    """A named group or a rank in the plural where the cards are just that, and otherwise each card."""
    for name, group in setup.groups:
        if group == cards and f"group.{name}" in setup.renamings:
            return Styled(msg(f"group.{name}"), ("many",))
    for rank in NAMED_RANKS.values():
        if cards.cards == setup.pack.of_rank(rank) != 0 and not cards.with_trumps:
            return Styled(msg(f"rank.{rank}"), ("many",))
    if cards.moving:
        return cards_phrase(setup, cards, "bare")
    trumps = [Styled(msg("term.trump"), ("many",))] if cards.with_trumps else []
    return all_of([*map(setup.card_name, setup.pack.among(cards.cards)), *trumps])


def count_name(setup: Setup, id: str) -> Sayable:
    return quantity_name(Subject(setup), id)


def owner_of(setup: Setup, setting: str) -> tuple[str, Sayable]:
    """The key and the name of the line, condition, quantity or count that a dotted key is part of."""
    sections = {
        "scoring.lines": setup.scoring.lines,
        "conditions": setup.conditions,
        "quantities": setup.quantities,
        "remember": setup.remember,
    }
    for section, entries in sections.items():
        for entry in entries:
            if f"{setting}.".startswith(f"{section}.{entry.id}."):
                return entry.id, entry.title
    if setting.startswith(("match.", "announcements.")):
        key = setting.split(".")[1]
        return key, msg(f"scorepad.fact.{key}")
    return setting, count_name(setup, setting)


def who_question(setup: Setup, topic: Topic, title: Sayable, *, by_side: bool) -> Sayable:
    condition = _worded(Subject(setup, is_side=by_side), topic.reads)
    if relative := as_relative(condition):
        return msg("scorepad.ask.who", name=title, does=relative)
    return msg("scorepad.ask.whoever", name=title, condition=in_words(condition))


def whether_question(setup: Setup, topic: Topic, title: Sayable, who: Sayable) -> Sayable:
    condition = in_words(_worded(Subject(setup, "who", who), topic.reads))
    return msg("scorepad.ask.whether", name=title, condition=condition)


def count_question(setup: Setup, topic: Topic, title: Sayable, who: Sayable | None) -> Sayable:
    """`who` is None for a count that is nobody's own."""
    subject, probe = Subject(setup), topic.reads
    is_named = any(one.name == title and one.combinations for one in setup.quantities)
    if isinstance(probe, Combinations) and who is not None and not is_named:
        kinds = [kind.title for kind in setup.combinations if kind.id in probe.kinds]
        what = any_of(kinds) if kinds else msg("scorepad.combinations")
        if probe.place == "declared":
            return msg(f"scorepad.ask.declared_{probe.measure}", who=who, kinds=what)
        place = place_phrase(subject, [probe.place])
        return msg(f"scorepad.ask.held_{probe.measure}", who=who, kinds=what, place=place)
    question = msg(
        "scorepad.ask.count" if who is None else "scorepad.ask.own_count", name=title, who=who or ""
    )
    match probe:
        case CardsIn("count", cards, places):
            place = place_phrase(subject, places)
            each = msg("each.card", cards=cards_phrase(setup, cards, "bare"), place=place)
        case CardsIn(measure, cards, places):
            place = place_phrase(subject, places)
            return msg(
                f"scorepad.hint.{measure}", ask=question, cards=cards_phrase(setup, cards), place=place
            )
        case CardsCaught(cards):
            each = subject.say("each.caught", cards=cards_phrase(setup, cards, "bare"))
        case TricksThat():
            return msg("scorepad.hint.each", ask=question, each=each_trick_phrase(subject, probe))
        case _:
            return question
    return msg("scorepad.hint.each", ask=question, each=each)


def _worded(subject: Subject, condition: Expression) -> Worded:
    if isinstance(condition, Logic):
        return joined((_worded(subject, part) for part in condition.parts), either=condition.kind == "any")
    return worded(subject, Condition(**_keys(condition)))  # type: ignore[arg-type]


def _keys(condition: Expression) -> dict[str, object]:
    """How an author would write it."""
    match condition:
        case Said(moves):
            return {"said": moves}
        case Feat(kind, cards):
            return {kind: cards}
        case Comparison(Position(kind), _, wanted):
            return {kind: bool(wanted)}
        case Comparison(CardsIn(measure, cards, (place,)), sign, _):
            if place not in _HOLDINGS:
                return {"led" if place == "lead" else "already_played": cards}
            if measure == "missing":
                return {_HOLDINGS[place]: Holding(all=cards)}
            return {_HOLDINGS[place]: Holding(any=cards) if sign == ">" else Holding(none=cards)}
        case Comparison(TricksThat() as tricks, _, _):
            pattern = TrickPattern(
                number=tricks.numbers,
                latest=tricks.latest,
                won_by=tricks.won_by,
                with_=tricks.won_with,
                led_with=tricks.led_with,
                playing=tricks.played,
                holding=tricks.holding,
                holding_any=tricks.holding_any,
                points_at_least=tricks.points_at_least,
            )
            return {"trick": pattern}
    raise TypeError(condition)
