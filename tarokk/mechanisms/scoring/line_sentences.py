"""The score lines: who scores what, and when."""

from collections.abc import Iterator
from dataclasses import replace

from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import amount, arithmetic, gain
from tarokk.mechanisms.wording.phrases import card_name, cards_phrase, line_names, side_word
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Listing, Sayable, all_of, any_of, capitalised, in_a_row, msg

# From this many lines that can be announced, a table reads better than prose.
_TABLE_FROM = 3


def lines(setup: Setup) -> Iterator[Statement]:
    all_lines = setup.scoring.lines
    as_table = sum(line.announced is not None for line in all_lines) >= _TABLE_FROM
    tabled = [
        line
        for line in all_lines
        if as_table and line.otherwise is None and line.to == "itself" and not line.tally
    ]
    uses_bid = any({"bid", "extra_tricks"} & set(line.quantities) for line in all_lines)
    if uses_bid and setup.bids is None:
        yield Statement("scoring.lines.bid", msg("rule.lines.winning_bid"))
    if tabled:
        yield Statement("scoring.lines.table", msg("rule.lines.table"))
    header = (msg("column.item"), msg("column.scored_by"), msg("column.unannounced"), msg("column.announced"))
    for line in tabled:
        announced = arithmetic(line.announced.worth) if line.announced else msg("book.not_applicable")
        cells = (
            capitalised(line.title),
            capitalised(_subject(setup, line, all_of(clauses(setup, line.when)))),
            arithmetic(line.worth),
            announced,
        )
        says = in_a_row(
            statement.says for statement in (_earning(setup, line), *_announcing(line, brief=True))
        )
        also = (f"scoring.lines.{line.id}.announced.worth",) if line.announced else ()
        yield Statement(f"scoring.lines.{line.id}", says, also, title=line.title, header=header, cells=cells)
    if tabled:
        yield Statement("scoring.lines.failure", msg("rule.lines.failure"))
    for line in all_lines:
        statements = [*_exceptions(setup, line)]
        if line not in tabled:
            statements = [
                _earning(setup, line),
                *_otherwise(line),
                *_announcing(line, brief=False),
                *statements,
            ]
        elif line.announced and line.announced.failed is not None:
            statements += list(_announcing(line, brief=False))[1:]
        title = line.title if len(all_lines) > 1 else None
        yield from (replace(statement, title=title) for statement in statements)


def clauses(setup: Setup, condition: Condition) -> Iterator[Sayable]:
    """Each part of a condition, as what follows "a side that"."""
    if condition.bids is not None:
        yield msg("clause.bids", n=condition.bids)
    if condition.wins:
        yield msg(f"clause.wins.{condition.wins}")
    if condition.tricks_at_least is not None:
        yield msg("clause.tricks_at_least", n=condition.tricks_at_least)
    if condition.points_at_least is not None:
        yield msg("clause.points_at_least", n=condition.points_at_least)
    for feat in condition.feats:
        if feat.kind == "captures_all":
            several = feat.cards.cards.bit_count() > 2 or feat.cards.with_trumps
            yield msg(
                "clause.captures_all" if several else "clause.captures", cards=cards_phrase(setup, feat.cards)
            )
        elif feat.by:
            yield msg(
                "clause.catches_with",
                cards=cards_phrase(setup, feat.cards, "bare"),
                card=card_name(setup, feat.by),
            )
        else:
            yield msg(
                f"clause.{feat.kind}",
                cards=cards_phrase(setup, feat.cards, "bare" if feat.kind == "catches" else "or"),
            )
    if isinstance(condition, Unless):
        yield from _about_other_lines(setup, condition)


def _about_other_lines(setup: Setup, unless: Unless) -> Iterator[Sayable]:
    if unless.announced:
        yield msg("clause.announced", lines=line_names(setup, unless.announced))
    for id in unless.achieves:
        # A condition of several parts would be ambiguous among the "or"s, so it is only named.
        parts = list(clauses(setup, setup.scoring.line(id).when))
        yield parts[0] if len(parts) == 1 else msg("clause.achieves", lines=line_names(setup, (id,)))


def _subject(setup: Setup, line: Line, conditions: Listing) -> Sayable:
    unit = "player" if line.for_ == "each_player" else side_word(setup)
    if line.for_ in ("declarer", "opponents"):
        unit = f"{line.for_}_{'alone' if setup.teams == 'none' else 'side'}"
    return msg(f"subject.{unit}.that", conditions=conditions) if conditions.items else msg(f"subject.{unit}")


def _earning(setup: Setup, line: Line) -> Statement:
    who = _subject(setup, line, all_of(clauses(setup, line.when)))
    is_loss, points = amount(line.worth)
    outcome = "loses" if is_loss else "scores"
    says: Sayable
    if line.to == "others":
        says = msg(
            f"rule.line.others_{outcome}",
            who=who,
            amount=points,
            others=msg(f"subject.other_{side_word(setup)}"),
        )
    else:
        says = msg(f"rule.line.{outcome}", who=who, amount=points)
    if tally := line.tally:
        counted = msg("rule.line.tally", count=gain(tally.counts))
        if isinstance(tally.counts, str):
            counted = msg("rule.line.tally_of", quantity=msg(f"quantity.{tally.counts}"))
        says = in_a_row([counted, msg("rule.line.each_time", n=tally.every, rule=says)])
        if line.to == "itself":
            says = in_a_row(
                [counted, msg(f"rule.line.tally_{outcome}", who=who, amount=points, n=tally.every)]
            )
    return Statement(f"scoring.lines.{line.id}", says)


def _otherwise(line: Line) -> Iterator[Statement]:
    if line.otherwise is not None:
        is_loss, points = amount(line.otherwise)
        says = msg("rule.otherwise.loses" if is_loss else "rule.otherwise.scores", amount=points)
        yield Statement(f"scoring.lines.{line.id}.otherwise", says)


def _announcing(line: Line, *, brief: bool) -> Iterator[Statement]:
    if line.announced:
        key = f"scoring.lines.{line.id}.announced"
        yield Statement(f"{key}.worth", msg("rule.announced", amount=gain(line.announced.worth)))
        if not brief:
            yield Statement(f"{key}.failed", msg("rule.announced.failed", amount=gain(line.announced.cost)))


def _exceptions(setup: Setup, line: Line) -> Iterator[Statement]:
    cancellers = any_of(clauses(setup, line.unless))
    if cancellers.items:
        standing = "announced" if line.announced else "doubled" if line.may_be_doubled else "plain"
        yield Statement(
            f"scoring.lines.{line.id}.unless",
            msg(f"rule.unless.{standing}", who=_subject(setup, line, cancellers)),
        )
    if setup.is_personal(line):
        yield Statement(f"scoring.lines.{line.id}.for", msg(f"rule.line.for_{side_word(setup)}"))
