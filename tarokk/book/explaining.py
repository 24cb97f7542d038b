"""Words for refusals and results."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil

from tarokk.book.move_words import contract_title, entry_title
from tarokk.book.statements import statements_of, table_statements
from tarokk.book.voice import voice
from tarokk.engine.facts import Facts
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.result import Result, ScoreLine
from tarokk.engine.settlement import side_totals
from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant
from tarokk.mechanisms.scoring.keys import Target
from tarokk.mechanisms.scoring.sentences import is_plain_count
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import arithmetic
from tarokk.mechanisms.wording.phrases import cards_phrase, seat_names
from tarokk.model.expressions import Operation
from tarokk.model.numbers import Number, size_of
from tarokk.scorepad.naming import Names, naming_of
from tarokk.text.message import Listing, Sayable, Styled, all_of, msg

_UNSPOKEN = ("earned", "otherwise")


def explain(variant: Variant, players: int, outcome: Result | IllegalMove, lang: str) -> tuple[str, ...]:
    if isinstance(outcome, IllegalMove):
        words = refusal_words(variant, players, outcome)
    else:
        words = result_words(variant, players, outcome, seat_names(variant.table(players).setup))
    return tuple(map(voice(variant, lang).say, words))


def refusal_words(
    variant: Variant, players: int | None, error: IllegalMove, contract: str | None = None
) -> tuple[Sayable, ...]:
    """Why not, and then the rulebook's own sentences."""
    table = variant.table(players)
    rules = statements_of(table.in_contract(contract)) if contract else table_statements(table)
    exact = [statement for statement in rules if statement.key == error.setting]
    wider = [statement for statement in rules if error.setting and statement.concerns(error.setting)]
    chosen = wider if error.rule in ("annul", "call", "declaration", "jump") else exact or wider[:1]
    return (msg(f"refusal.{error.rule}"), *(statement.says for statement in chosen))


def result_words(
    variant: Variant, players: int | None, result: Result, names: Sequence[Sayable]
) -> tuple[Sayable, ...]:
    """The calculation, line by line."""
    facts, table = result.facts, variant.table(players)
    if facts is None:
        return (msg(f"result.{result.ending}"),)
    setup = table.in_contract(facts.contract.id if facts.contract else None)
    used = naming_of(game_of(variant, players)).in_contract(facts.contract.id if facts.contract else "")
    words = [] if facts.forfeited else [*_standing(setup, used, facts, names)]
    said_already = setup.scoring.lines[0].id if is_plain_count(setup) else None
    for id, run in groupby(result.lines, lambda line: line.id):
        words += [] if id == said_already else _lines(setup, facts, list(run), names)
    if setup.scoring.settlement != "none" and len(facts.sides) == 2 and not facts.forfeited:
        ours, theirs = side_totals(facts.sides, result.lines)
        ahead = all_of(names[seat] for seat in facts.sides[ours < theirs])
        words.append(
            msg("result.difference", who=ahead, n=size_of(ours - theirs))
            if ours != theirs
            else msg("result.level")
        )
        if ours != theirs and setup.teams == "by_auction" and setup.scoring.settlement != "declarers_write":
            words.append(
                msg(
                    "result.opponents_pay" if ours > theirs else "result.opponents_receive",
                    n=size_of(ours - theirs),
                )
            )
    form = ("signed",) if setup.scoring.settlement != "none" else ()
    seats = sorted(seat for side in facts.sides for seat in side)
    scores = names_with_numbers((names[seat], Styled(result.scores[seat], form)) for seat in seats)
    return (*words, msg("result.scores", scores=scores))


def _standing(setup: Setup, used: Names, facts: Facts, names: Sequence[Sayable]) -> Iterator[Sayable]:
    if facts.contract and facts.declarer is not None:
        kind = "tricks" if facts.contract.id.isdigit() else "named"
        kind = "number" if kind == "tricks" and setup.auction and setup.auction.numbers else kind
        declarer = names[facts.declarer]
        yield msg(f"result.contract.{kind}", who=declarer, contract=contract_title(setup, facts.contract.id))
        if setup.call:
            side = facts.sides[facts.declarers_side]
            partners = all_of(names[seat] for seat in side if seat != facts.declarer)
            yield (
                msg("result.partners", who=partners) if partners.items else msg("result.alone", who=declarer)
            )
    yield from _counts(used, facts, names)
    if (
        setup.scoring.target
        and used.uses_points
        and ("card_points", facts.declarers_side) not in facts.untold
    ):
        yield from _against_target(setup, setup.scoring.target, facts)


def _counts(used: Names, facts: Facts, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """Only those that the scoring uses, since the scorepad asks for no others."""
    sides = [(side, seats) for side, seats in enumerate(facts.sides) if seats]
    whos = [all_of(names[seat] for seat in seats) for _, seats in sides]
    tricks = [sum(facts.tricks[seat] for seat in seats) for _, seats in sides]

    def told(what: str, counts: Sequence[Number]) -> Iterator[Sayable]:
        places = [at for at, (side, _) in enumerate(sides) if (what, side) not in facts.untold]
        return _by_side(what, [whos[at] for at in places], [counts[at] for at in places])

    if used.uses_points:
        yield from told("card_points", [facts.card_points[side] for side, _ in sides])
    if facts.bids:
        for who, (_, seats), won in zip(whos, sides, tricks, strict=True):
            bid = sum(facts.bids.get(seat, 0) for seat in seats)
            yield msg("result.bid_and_tricks", who=who, bid=bid, n=won)
    elif used.counts_tricks:
        yield from told("tricks", tricks)


def _by_side(what: str, whos: Sequence[Sayable], counts: Sequence[Number]) -> Iterator[Sayable]:
    if len(whos) > 2:
        yield msg(f"result.all_{what}", counts=names_with_numbers(zip(whos, counts, strict=True)))
    else:
        yield from (msg(f"result.{what}", who=who, n=n) for who, n in zip(whos, counts, strict=True))


def names_with_numbers(pairs: Iterable[tuple[Sayable, Sayable]]) -> Sayable:
    return Listing(tuple(msg("result.score", who=who, n=n) for who, n in pairs), "comma")


def _against_target(setup: Setup, target: Target, facts: Facts) -> Iterator[Sayable]:
    needed, count = target.needed(facts.target_cards), facts.target_cards
    points = facts.card_points[facts.declarers_side]
    outcome, by = "exact" if points == needed else "made" if points > needed else "missed", points - needed
    if len(target.points) > 1:
        cards = cards_phrase(setup, target.depends_on, "bare")
        id = "result.target.depends" if count else "result.target.depends_on_none"
        yield msg(id, count=count, cards=cards, n=needed)
        yield msg(f"result.by.{outcome}", n=size_of(by))
    else:
        yield msg(f"result.target.{outcome}", target=needed, n=size_of(by))
    if target.margin == "rounded_up" and by.denominator > 1:
        yield msg("result.rounded", n=ceil(size_of(by)))


def _lines(setup: Setup, facts: Facts, lines: list[ScoreLine], names: Sequence[Sayable]) -> Iterator[Sayable]:
    """What one line of the rules gave, in a single sentence where there is no working to show."""
    first, title = lines[0], entry_title(setup, lines[0].id)
    whos = [all_of(names[seat] for seat in line.seats) for line in lines]
    is_bare = all(not line.payers and _working(line) is None for line in lines)
    is_personal = any(rule.id == first.id and setup.is_personal(rule) for rule in setup.scoring.lines)
    if is_bare and all(line.how == "to_others" and line.standing == first.standing for line in lines):
        who = all_of(names[seat] for seat in first.standing.seats)
        others = all_of(names[seat] for line in lines for seat in line.seats)
        yield msg("result.line.to_others", line=title, who=who, others=others, n=first.points)
    elif is_bare and lines[1:] and not is_personal and all(line.how in _UNSPOKEN for line in lines):
        scores = names_with_numbers((who, line.points) for who, line in zip(whos, lines, strict=True))
        if any(line.points for line in lines):
            yield msg("result.line.each", line=title, scores=scores)
    else:
        for who, line in zip(whos, lines, strict=True):
            if is_personal and facts.bids:
                yield msg(
                    "result.bid_and_tricks",
                    who=who,
                    bid=line.standing.value_of("bid"),
                    n=line.standing.value_of("tricks"),
                )
            yield _line(setup, facts, line, names)


def _working(line: ScoreLine) -> Sayable | None:
    """The sum behind the points, unless it would only repeat them."""
    formula = line.formula if line.times == 1 else Operation((("*", line.formula), ("*", line.times)))
    if not isinstance(formula, Operation) or len(formula.terms) == 1:
        return None
    return arithmetic(formula, line.standing.value_of)


def _line(setup: Setup, facts: Facts, line: ScoreLine, names: Sequence[Sayable]) -> Sayable:
    who = all_of(names[seat] for seat in line.seats)
    title = entry_title(setup, line.id)
    if line.payers:
        each = size_of(line.points) / Fraction(len(line.payers))
        others = all_of(names[seat] for seat in line.payers)
        return msg(f"result.line.{line.how}", who=who, line=title, n=each, others=others)
    if line.how in ("announced", "failed", "otherwise"):
        title = msg(f"result.how.{line.how}", line=title)
    if line.times != 1 and setup.announcements and any(id == line.id for id, _ in facts.announced):
        for double in (one for one in setup.announcements.doubles if one.times == line.times):
            title = msg("result.how.doubled", line=title, name=double.title, n=double.times)
    working = _working(line)
    is_loss = line.how == "failed" or (working is None and line.points < 0)
    points: Sayable = -line.points if is_loss else line.points
    if working is not None:
        points = msg("result.working", working=working, n=points)
    if len(setup.scoring.lines) == 1 and line.how == "earned" and line.times == 1 and not is_loss:
        return msg("result.line.only", who=who, n=points)
    return msg("result.line.loses" if is_loss else "result.line.scores", who=who, line=title, n=points)
