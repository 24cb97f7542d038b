"""Announcements, doubles and declarations."""

from collections.abc import Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, line_names
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.text.message import all_of, capitalised, in_a_row, msg


def announcements(setup: Setup) -> Iterator[Statement]:
    rules = setup.announcements
    if rules is None:
        return
    yield Statement("announcements.by", msg(f"rule.announce.{rules.by}"))
    announceable = [line for line in setup.scoring.lines if line.announced]
    if announceable:
        what = msg(f"rule.announce.what.{rules.by}", lines=all_of(line.title for line in announceable))
        where = msg("rule.announce.see_scoring", n=len(announceable))
        yield Statement("announcements.lines", in_a_row([what, where]))


def terms_of_announcing(setup: Setup) -> Iterator[Statement]:
    for line in setup.scoring.lines if setup.announcements else ():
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
        if terms.holds_back:
            says = msg(
                "rule.announce.holds_back", line=line.title, cards=cards_phrase(setup, terms.holds_back)
            )
            yield Statement(f"{key}.holds_back", says)


def doubles(setup: Setup) -> Iterator[Statement]:
    rules = setup.announcements
    if rules is None:
        return
    if rules.doubles:
        yield Statement("announcements.doubles", msg("rule.doubles"))
        if unspoken := [line for line in setup.scoring.lines if line.may_be_doubled]:
            also = tuple(f"scoring.lines.{line.id}.may_be_doubled" for line in unspoken)
            yield Statement(
                "announcements.doubles.unspoken",
                msg("rule.doubles.unspoken", lines=all_of(line.title for line in unspoken)),
                also,
            )
        header = (msg("column.double"), msg("column.said_by"), msg("column.times"))
        for level, double in enumerate(rules.doubles):
            who = msg("doubles.own_side" if level % 2 else "doubles.other_side")
            says = msg("rule.double", name=double.title, n=double.times, place=level + 1)
            cells = (capitalised(double.title), who, msg("amount.factor", n=double.times))
            yield Statement(f"announcements.doubles.{double.id}", says, header=header, cells=cells)


def clear_sides(setup: Setup) -> Iterator[Statement]:
    if setup.announcements and setup.announcements.side_must_be_clear:
        yield Statement(
            "announcements.side_must_be_clear", msg("rule.side_must_be_clear"), title=msg("title.sides")
        )


def declarations(setup: Setup) -> Iterator[Statement]:
    rules = setup.declarations
    if rules is None:
        return
    cards = cards_phrase(setup, rules.cards, "bare")
    says = msg(f"rule.declare.{rules.when}", cards=cards)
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
