"""Card values, the target, and settling up."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, lcm

from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.conditions.dependence import is_personal
from tarokk.mechanisms.conditions.settling import UnderContract, unsettled
from tarokk.mechanisms.scoring.card_values import card_values, total_points
from tarokk.mechanisms.scoring.keys import CARD_POINTS_LINE
from tarokk.mechanisms.scoring.line_sentences import lines_in_force
from tarokk.mechanisms.scoring.usage import formula_names, may_have_partner, reads_target
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import rounding_phrase, value_phrase
from tarokk.mechanisms.wording.clauses import conditional
from tarokk.mechanisms.wording.phrases import cards_phrase, side_word
from tarokk.mechanisms.wording.statement import Statement, Told, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import CardSet
from tarokk.model.expressions import Formula, quantities_in
from tarokk.model.numbers import Number, exact
from tarokk.text.message import Sayable, all_of, capitalised, msg


def cards_by_value(setup: Setup) -> dict[Number, CardSet]:
    """From the highest value down. Where trumps change, their values are given apart."""
    masks: dict[Number, int] = {}
    for index, points in card_values(setup, "none" if setup.trumps_change else setup.trump_suits[0]).items():
        masks[points] = masks.get(points, 0) | 1 << index
    return {points: CardSet(masks[points], masks[points]) for points in sorted(masks, reverse=True)}


def values(setup: Setup, *, may_end_early: bool) -> Iterator[Statement]:
    scoring = setup.scoring
    if not scoring.counts_cards or not setup.pack.cards:
        return
    says = msg(f"rule.count.{side_word(setup)}{'.may_end' if may_end_early else ''}")
    yield Statement("scoring.count", says, ("scoring.cards",))
    by_value = cards_by_value(setup) if scoring.cards else {}
    commonest = max(by_value, key=lambda points: (by_value[points].cards.bit_count(), -points), default=0)
    commonest = 0 if 0 in by_value and not _is_one_rank(setup, by_value[0]) else commonest
    header = (msg("column.cards"), msg("column.points_each"))
    shifting = [
        entry for entry in scoring.cards if entry.cards and entry.cards.moving and setup.trumps_change
    ]
    for entry in shifting:
        phrase = cards_phrase(setup, entry.cards or CardSet())
        says, cells = msg("rule.value", cards=phrase, n=entry.points), (capitalised(phrase), entry.points)
        yield Statement(f"scoring.cards.{entry.key}", says, header=header, cells=cells)
    for points, cards in sorted(by_value.items(), key=lambda entry: entry[0] == commonest):
        phrase = cards_phrase(setup, cards)
        if points == commonest and not _is_one_rank(setup, cards):
            phrase = msg("cards.others" if len(by_value) > 1 or shifting else "cards.every")
        keys = tuple(f"scoring.cards.{entry.key}" for entry in scoring.cards if entry.points == points)
        says = msg("rule.value", cards=phrase, n=points)
        yield Statement(
            f"scoring.cards.worth_{points}", says, keys, header=header, cells=(capitalised(phrase), points)
        )
    if by_value and not shifting and all(points % 1 == Fraction(1, 3) for points in by_value):
        top = max(by_value)
        says = msg("rule.value.in_threes", n=top, whole=ceil(top), odd=Fraction(2, 3))
        yield Statement("scoring.cards.in_threes", says, derived=True)
    if shifting:
        yield Statement("scoring.cards.first_row", msg("rule.value.first_row"))
    for entry in scoring.cards:
        if entry.cards and entry.cards.with_trumps and setup.trumps_change:
            yield Statement(f"scoring.cards.{entry.key}", msg("rule.value.trumps", n=entry.points))
    if scoring.per_trick:
        yield Statement("scoring.per_trick", msg("rule.per_trick", n=scoring.per_trick))
    if scoring.for_discard:
        id = "rule.for_discard.each" if sum(map(bool, setup.discard.shares)) > 1 else "rule.for_discard"
        yield Statement("scoring.for_discard", msg(id, n=scoring.for_discard))
    if (total := fixed_total(setup)) is not None:
        says = msg("rule.total.with_stock" if _leaves_cards_out(setup) else "rule.total", n=total)
        yield Statement("scoring.total", says, derived=True)


def _leaves_cards_out(setup: Setup) -> bool:
    """Whether there is a stock that is neither played nor counted."""
    is_untaken = setup.discard.by == "nobody" and setup.discard.counts_for in ("nobody", "own_side")
    is_drawn_from = any(action.move and action.move.from_ == "stock" for action in setup.actions)
    return is_untaken and not is_drawn_from and setup.stock_size(min(setup.deal.hand)) > 0


def _is_one_rank(setup: Setup, cards: CardSet) -> bool:
    return cards.cards in (setup.pack.of_rank(rank) & setup.in_play for rank in setup.pack.ranks)


def fixed_total(setup: Setup) -> Number | None:
    moves_cards = any(action.move for action in setup.actions)
    if moves_cards and (setup.scoring.per_trick or setup.scoring.for_discard):
        return None
    totals = {
        total_points(setup, suit, hand)
        for suit in setup.trump_suits
        for hand in {min(setup.deal.hand), max(setup.deal.hand)}
    }
    return totals.pop() if len(totals) == 1 else None


def target(setup: Setup) -> Iterator[Statement]:
    rules = setup.scoring.target
    if rules is None or (isinstance(setup, UnderContract) and not _is_played_for_the_target(setup)):
        return
    if len(rules.points) == 1:
        yield Statement("scoring.target.points", msg("rule.target", n=rules.points[0]))
    else:
        steps = all_of(_target_step(count, points) for count, points in enumerate(rules.points))
        says = msg("rule.target.depends", cards=cards_phrase(setup, rules.depends_on, "bare"), steps=steps)
        yield Statement("scoring.target.points", says, ("scoring.target.depends_on",))
    yield Statement("scoring.target.winner", msg("rule.target.winner"))
    if rules.margin == "rounded_up" or "margin" in formula_names(setup):
        yield Statement("scoring.target.margin", msg(f"rule.margin.{rules.margin}"))
        if rules.round_to:
            yield Statement("scoring.target.round_to", msg("rule.margin.round_to", n=rules.round_to))


def _is_played_for_the_target(setup: UnderContract) -> bool:
    """Lines that the contract rules out cannot read it."""
    return reads_target(replace(setup, scoring=replace(setup.scoring, lines=tuple(lines_in_force(setup)))))


def _target_step(count: int, points: Number) -> Sayable:
    return msg("target.with_some", count=count, n=points) if count else msg("target.with_none", n=points)


def settlement(setup: Setup) -> Iterator[Statement]:
    scoring = setup.scoring
    if scoring.settlement == "declarers_write":
        yield Statement("scoring.settlement", msg("rule.settle.declarers_write"))
        return
    if scoring.settlement != "none":
        if side_word(setup) != "side":
            id = "two_teams" if setup.teams == "opposite" and setup.side_count == 2 else side_word(setup)
            yield Statement("scoring.settlement", msg(f"rule.settle.between.{id}"))
            return
        yield Statement("scoring.settlement", msg("rule.settle.difference"))
        kind = "partners" if may_have_partner(setup) else "alone"
        if scoring.settlement != "paid" or setup.teams == "by_cards":
            kind = "equal"
        yield Statement("scoring.settlement.shares", msg(f"rule.settle.{kind}"))
        if kind == "partners" and setup.call and 2 * (1 + setup.call.count) > setup.active:
            yield Statement("scoring.settlement.outnumbered", msg("rule.settle.outnumbered"))
        if setup.declarations:
            how = "apart" if setup.declarations.paid == "by_each_player" else "included"
            yield Statement("scoring.settlement.declarations", msg(f"rule.settle.declarations.{how}"))
        return
    is_declarers_alone = all(line.for_ == "declarer" and line.to == "itself" for line in scoring.lines)
    if setup.teams != "none" and setup.active > 2 and (may_have_partner(setup) or not is_declarers_alone):
        yield Statement("scoring.settlement", msg("rule.settle.same_score"))
    if setup.teams == "opposite" and setup.side_count == 2 and setup.match.winner == "highest":
        is_left_out = setup.discard.by == "nobody" or setup.discard.counts_for == "nobody"
        all_count = not (is_left_out and setup.stock_size(min(setup.deal.hand)))
        if is_plain_count(setup) and all_count and (total := fixed_total(setup)):
            half = exact(Fraction(total, 2))
            says = msg("rule.draw", n=half) if _can_be_counted(setup, half) else msg("rule.more_points")
            yield Statement("scoring.draw", says, derived=True)


def final_touches(setup: Setup) -> Iterator[Statement]:
    changes = (contract.changes for contract in setup.named_contracts if contract.changes)
    has_sides = setup.teams != "none" or any("teams" in one.entries for one in changes)
    scoring, subject = setup.scoring, Subject(unsettled(setup), is_side=has_sides)
    if scoring.times != 1:
        yield stated("scoring.times", _multiplied(subject, scoring.times))
    if scoring.round:
        yield Statement("scoring.round", msg("rule.score_round", how=rounding_phrase(subject, scoring.round)))
        if any(line.to == "player" for line in scoring.lines):
            yield Statement("scoring.round.personal", msg("rule.score_round.personal"))


def _multiplied(subject: Subject, factor: Formula) -> Told:
    """A factor that is 1 except in one case is told as that case."""
    setup = subject.setup
    own = next((one for one in setup.quantities if one.id == factor), None)
    if own and own.is_ == 1 and len(own.cases) == 1 and set(own.source.entries) <= {"name", "is", "cases"}:
        unit, times = "side" if subject.is_side else "player", value_phrase(subject, own.cases[0].is_)
        return conditional(
            worded(subject, own.cases[0].when),
            lambda words: msg(f"rule.score_times.{unit}.if", value=times, condition=words),
        )
    is_sides_own = subject.is_side and any(is_personal(setup, id) for id in quantities_in(factor))
    return msg(
        "rule.score_times.side" if is_sides_own else "rule.score_times", value=value_phrase(subject, factor)
    )


def _can_be_counted(setup: Setup, points: Number) -> bool:
    """Whether the values are fine enough: no pile of halves comes to 44.25."""
    scoring = setup.scoring
    amounts = [*(entry.points for entry in scoring.cards), scoring.per_trick, scoring.for_discard]
    return lcm(*(amount.denominator for amount in amounts)) % points.denominator == 0


def is_plain_count(setup: Setup) -> bool:
    """Whether every side simply scores its card points."""
    return [replace(line, id=CARD_POINTS_LINE.id, name=None) for line in setup.scoring.lines] == [
        CARD_POINTS_LINE
    ]
