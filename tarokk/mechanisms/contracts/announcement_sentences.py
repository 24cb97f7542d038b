"""Announcements, doubles and declarations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.contracts.announcement_keys import Double
from tarokk.mechanisms.duties.duty_sentences import move_duties
from tarokk.mechanisms.scoring.keys import Announced, Line
from tarokk.mechanisms.scoring.line_sentences import lines_in_force, wherever_announced
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.clauses import ALWAYS, Worded, conditional, in_words, shared_among
from tarokk.mechanisms.wording.phrases import cards_phrase, line_names
from tarokk.mechanisms.wording.statement import Figure, Statement, Told, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import all_of, any_of, capitalised, in_a_row, msg

_TABLE_FROM = 3


def announcements(setup: Setup) -> Iterator[Statement]:
    rules = setup.announcements
    if rules is None:
        return
    announceable = _announceable(setup)
    if rules.by == "everyone":
        yield Statement("announcements.by", msg("rule.announce.turns"))
    if announceable:
        key = "announcements.by.bonuses" if rules.by == "everyone" else "announcements.by"
        yield Statement(
            key, msg("rule.announce.in_turn" if rules.by == "everyone" else "rule.announce.declarer")
        )
        kind = "once_a_deal" if rules.once_a_deal and rules.by == "everyone" else rules.by
        what = msg(f"rule.announce.what.{kind}", lines=all_of(line.title for line in announceable))
        where = msg("rule.announce.see_scoring", n=len(announceable))
        yield Statement("announcements.lines", in_a_row([what, where]), ("announcements.once_a_deal",))


def _announceable(setup: Setup) -> list[Line]:
    return [line for line in lines_in_force(setup) if line.announced]


def _who_may_announce(setup: Setup) -> Iterator[Statement]:
    you, lines = Subject(wherever_announced(setup), "you"), _announceable(setup)
    needs = {line.id: worded(you, line.announced.when) for line in lines if line.announced}
    for place, (when, ids) in enumerate(shared_among(needs)):
        yield _only_if(when, [line for line in lines if line.id in ids], place)
    if telling := [line for line in lines if line.announced and line.announced.shows_side]:
        first, *others = (f"scoring.lines.{line.id}.announced.shows_side" for line in telling)
        says = msg("rule.announce.shows_side", lines=any_of(line.title for line in telling))
        yield Statement(first, says, tuple(others))


def _only_if(when: Worded, lines: list[Line], place: int) -> Statement:
    names = any_of(line.title for line in lines)
    keys = tuple(f"scoring.lines.{line.id}.announced.when" for line in lines)
    says = conditional(when, lambda words: msg("rule.announce.only_if", lines=names, condition=words))
    return stated(f"{keys[0]}.shared_{place}" if keys[1:] else keys[0], says, also=keys if keys[1:] else ())


def terms_of_announcing(setup: Setup) -> Iterator[Statement]:
    if setup.announcements is None:
        return
    yield from _who_may_announce(setup)
    promising = [line for line in _announceable(setup) if line.announced and line.announced.for_trick]
    is_tabled = len(promising) >= _TABLE_FROM
    for line in _announceable(setup):
        if line.announced is None:
            continue
        key, terms = f"scoring.lines.{line.id}.announced", line.announced
        if terms.not_after:
            says = msg("rule.announce.not_after", line=line.title, others=line_names(setup, terms.not_after))
            yield Statement(f"{key}.not_after", says)
        if terms.not_in_turn_with:
            says = msg(
                "rule.announce.not_together",
                line=line.title,
                others=line_names(setup, terms.not_in_turn_with),
            )
            yield Statement(f"{key}.not_in_turn_with", says)
        if terms.leads_first:
            yield Statement(f"{key}.leads_first", msg("rule.announce.leads_first", line=line.title))
        if terms.holds_back and not (is_tabled and terms.for_trick):
            yield _holding_back(setup, line, terms)
    if is_tabled:
        yield Statement("announcements.promised.table", msg("rule.announce.promised"))
        yield from (_promise(setup, line, line.announced) for line in promising if line.announced)
    if promising[1:]:
        yield Statement("announcements.promised", msg("rule.announce.promised_order"))
    duties = [
        duty for duty in setup.announcements.duties if _announceable(setup) or duty.never != ("announce",)
    ]
    yield from move_duties(setup, duties, "announcements")


def _holding_back(setup: Setup, line: Line, terms: Announced) -> Statement:
    key, cards = f"scoring.lines.{line.id}.announced", cards_phrase(setup, terms.holds_back)
    binding = worded(Subject(setup, is_side=setup.teams != "none"), terms.binds_while)
    id = "rule.announce.holds_back" if binding == ALWAYS else "rule.announce.holds_back.briefly"
    sentences: list[Told] = [msg(id, line=line.title, cards=cards)]
    if terms.for_trick:
        cards = cards_phrase(setup, terms.holds_back, "or")
        sentences = [msg("rule.announce.for_trick", line=line.title, cards=cards, n=terms.for_trick)]
    if binding != ALWAYS:
        sentences.append(
            conditional(binding, lambda words: msg("rule.announce.binds_while", condition=words))
        )
    return stated(f"{key}.holds_back", *sentences, also=(f"{key}.for_trick", f"{key}.binds_while"))


def _promise(setup: Setup, line: Line, terms: Announced) -> Statement:
    binding = worded(Subject(setup, "who", msg("who.the_side"), is_side=True), terms.binds_while)
    header = (msg("column.item"), msg("column.card"), msg("column.trick"), msg("column.binds"))
    cards = capitalised(cards_phrase(setup, terms.holds_back, "or"))
    binds = msg("binds.always") if binding == ALWAYS else msg("binds.while", condition=in_words(binding))
    cells = (capitalised(line.title), cards, terms.for_trick or 0, capitalised(binds))
    return replace(_holding_back(setup, line, terms), header=header, cells=cells, shown=())


def doubles(setup: Setup) -> Iterator[Statement]:
    rules, unspoken = setup.announcements, [line for line in setup.scoring.lines if line.may_be_doubled]
    if rules is None or not rules.doubles:
        return
    names, also = (
        all_of(line.title for line in unspoken),
        tuple(f"scoring.lines.{one.id}.may_be_doubled" for one in unspoken),
    )
    if _announceable(setup):
        yield Statement("announcements.doubles", msg("rule.doubles", n=len(rules.doubles)))
        if unspoken:
            yield Statement("announcements.doubles.unspoken", msg("rule.doubles.unspoken", lines=names), also)
    elif unspoken:
        says = msg("rule.doubles.only_unspoken", lines=names, n=len(rules.doubles))
        yield Statement("announcements.doubles", says, also)
    else:
        return
    if rules.doubler_must_know and _announceable(setup):
        yield Statement("announcements.doubler_must_know", msg("rule.doubler_must_know"))
    if rules.doubles_void:
        clauses = worded(Subject(setup, "who", msg("subject.declarer_side"), True), rules.doubles_void)
        told = conditional(clauses, lambda words: msg("rule.doubles_void", condition=words))
        yield stated("announcements.doubles_void", told)
    own_side = (
        "doubles.own_side"
        if any(line.announced for line in setup.scoring.lines)
        else "doubles.declarers_side"
    )
    yield from table_of_doubles(rules.doubles, "announcements.doubles", own_side)


def table_of_doubles(doubles: Sequence[Double], section: str, own_side: str) -> Iterator[Statement]:
    """`own_side` is the message for the side that is doubled first."""
    header = (msg("column.double"), msg("column.said_by"), msg("column.times"))
    for level, double in enumerate(doubles):
        who = msg(own_side if level % 2 else "doubles.other_side")
        says = msg("rule.double", name=double.title, n=double.times, place=level + 1)
        cells = (capitalised(double.title), who, msg("amount.factor", n=double.times))
        yield Statement(f"{section}.{double.id}", says, header=header, cells=cells)


def clear_sides(setup: Setup) -> Iterator[Statement]:
    if setup.announcements and setup.announcements.side_must_be_clear and _announceable(setup):
        yield Statement(
            "announcements.side_must_be_clear", msg("rule.side_must_be_clear"), title=msg("title.sides")
        )


def declarations(setup: Setup) -> Iterator[Statement]:
    rules = setup.declarations
    if rules is None:
        return
    cards = cards_phrase(setup, rules.cards, "bare")
    is_declarers_turn = setup.announcements and setup.announcements.by == "declarer"
    when = "declarer_only" if is_declarers_turn and rules.when == "with_announcements" else rules.when
    says = msg(f"rule.declare.{when}", cards=cards)
    yield Statement("declarations.when", says, ("declarations.cards",))
    says = msg("rule.declare.exactly" if rules.exactly else "rule.declare.at_least", cards=cards)
    yield Statement("declarations.exactly", says)
    if rules.shown:
        yield Statement("declarations.shown", msg("rule.declare.shown"))
    if rules.stand_ins:
        says = msg(
            "rule.declare.stand_ins", stand_ins=cards_phrase(setup, rules.stand_ins, "or"), cards=cards
        )
        yield Statement("declarations.stand_ins", says)
    if rules.discards_stand_in:
        yield Statement("declarations.discards_stand_in", msg("rule.declare.discards", cards=cards))
    if rules.compulsory_with:
        yield Statement(
            "declarations.compulsory_with",
            msg("rule.declare.compulsory", lines=line_names(setup, rules.compulsory_with)),
        )
    yield Statement("declarations.paid", msg(f"rule.declare.paid.{rules.paid}"))
    if rules.partner_pays_undeclared:
        yield Statement("declarations.partner_pays_undeclared", msg("rule.declare.undeclared"))
    header = (msg("column.declaration"), msg("column.cards_needed"), msg("column.points"))
    for kind in rules.kinds:
        says = msg("rule.declaration", name=kind.title, count=kind.count, n=kind.worth)
        figures = (
            Figure(msg("figure.cards_for", name=kind.title), kind.count),
            Figure(msg("figure.points_for", name=kind.title), kind.worth),
        )
        cells = (capitalised(kind.title), kind.count, kind.worth)
        yield Statement(f"declarations.kinds.{kind.id}", says, header=header, cells=cells, figures=figures)
