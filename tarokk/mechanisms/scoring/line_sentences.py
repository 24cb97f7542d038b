"""The score lines: who scores what, and when."""

from collections.abc import Iterator
from dataclasses import replace

from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.conditions.dependence import SEEN_FROM_SUBJECT, is_personal, named_condition, of_kind
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.settling import (
    UnderContract,
    rules_out,
    under_any_of,
    under_contract,
    unsettled,
)
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.scoring.usage import formula_names, may_have_partner
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import amount, formula_phrase, gain, quantity_name
from tarokk.mechanisms.wording.clauses import (
    ALWAYS,
    NEVER,
    Worded,
    as_relative,
    clauses_in,
    conditional,
    in_words,
    is_long,
    joined,
    provided,
    shared_among,
    split_relative,
)
from tarokk.mechanisms.wording.phrases import line_names, side_word
from tarokk.mechanisms.wording.statement import (
    Listed,
    Statement,
    Told,
    inline,
    parts_written,
    reworded,
    said_once,
    sentence,
    stated,
)
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.expressions import Formula
from tarokk.text.message import Message, Sayable, all_of, capitalised, msg

# From this many lines that can be announced, a table reads better than prose.
_TABLE_FROM = 3


def lines_in_force(setup: Setup) -> list[Line]:
    """Without those that the contract rules out. Bonuses stay or go together, to share one account."""
    lines = setup.scoring.lines
    if any(_can_count(setup, line) for line in lines if _may_be_announced(setup, line)):
        return [line for line in lines if line.announced or _can_count(setup, line)]
    return [line for line in (replace(line, announced=None) for line in lines) if _can_count(setup, line)]


def _can_count(setup: Setup, line: Line) -> bool:
    is_excluded = worded(_subject(setup, line), line.only_if) == NEVER
    return not (is_excluded or (_stands_on_its_own(line) and _when(setup, line) == NEVER))


def _may_be_announced(setup: Setup, line: Line) -> bool:
    if line.announced is None or not isinstance(setup, UnderContract):
        return line.announced is not None
    return setup.announcements is not None and worded(Subject(setup), line.announced.when) != NEVER


def wherever_announced(setup: Setup) -> Setup:
    """The rules with only as much settled as is so under every contract that has bonuses."""
    auction = setup.auction
    is_all_named = auction is not None and len(auction.ladder) == len(auction.contracts)
    if not (isinstance(setup, UnderContract) and setup.played and is_all_named):
        return unsettled(setup)
    with_bonuses = []
    for contract in setup.named_contracts:
        changed = contract.changes.entries.get("announcements") if contract.changes else None
        rules = under_contract(setup.general, contract.id, has_partners=setup.has_partners)
        bonuses = (
            line for line in rules.scoring.lines if line.announced and not rules_out(rules, line.only_if)
        )
        if not (changed and changed.data is None) and any(bonuses):
            with_bonuses.append(contract.id)
    return under_any_of(setup, with_bonuses)


def lines(setup: Setup, *, only_bonuses_tabled: bool) -> Iterator[Statement]:
    all_lines, general = lines_in_force(setup), wherever_announced(setup)
    as_table = sum(line.announced is not None for line in all_lines) >= _TABLE_FROM
    candidates = [line for line in all_lines if as_table and (line.announced or not only_bonuses_tabled)]
    tabled = [line for line in candidates if _fits_a_row(general, line)]
    has_others = any(line.for_ != "declarer" for line in all_lines)
    is_winning_bid = setup.bids is None and not (setup.auction and setup.auction.numbers)
    if is_winning_bid and has_others and {"bid", "extra_tricks"} & formula_names(setup):
        yield Statement("scoring.lines.bid", msg("rule.lines.winning_bid"))
    for line in all_lines:
        if tabled and line is tabled[0]:
            yield from _table(general, tabled)
        if line not in tabled:
            title = line.title if len(setup.scoring.lines) > 1 else None
            told = _in_prose(general if line.announced else setup, line)
            yield from (replace(one, title=title, unit=f"scoring.lines.{line.id}") for one in told)


def _in_prose(setup: Setup, line: Line) -> Iterator[Statement]:
    yield from _proviso(setup, line)
    yield _earning(setup, line)
    yield from _otherwise(setup, line)
    yield from _announcing(_subject(setup, line), line)
    yield from _exceptions(setup, line)


def _table(setup: Setup, tabled: list[Line]) -> Iterator[Statement]:
    yield Statement("scoring.lines.table", msg("rule.lines.table"))
    yield from (_row(setup, line) for line in tabled)
    others_say = (
        one for line in tabled for one in of_kind(line.unless, Condition) if one is not line.unless or one.of
    )
    is_shut_out = any(one.announced for one in others_say)
    yield Statement(
        "scoring.lines.failure", msg("rule.lines.failure.briefly" if is_shut_out else "rule.lines.failure")
    )
    provisos: dict[str, Worded] = {}
    the_side = Subject(setup, "who", msg("who.the_side"), is_side=True)
    for line in tabled:
        only_if = replace(line.only_if, announced=()) if _is_never_silent(line) else line.only_if
        provisos[line.id] = worded(the_side, only_if)
    for place, (needed, ids) in enumerate(shared_among(provisos)):
        members, others = ([line for line in tabled if (line.id in ids) == way] for way in (True, False))
        yield _shared_proviso(needed, members, others, place)
    yield from said_once((line.title, note) for line in tabled for note in _notes(setup, line))


def _is_never_silent(line: Line) -> bool:
    return line.announced is not None and line.only_if.announced == (line.id,) and not line.only_if.of


def _notes(setup: Setup, line: Line) -> Iterator[Statement]:
    if line.announced and line.announced.failed is not None:
        yield from list(_announcing(_subject(setup, line), line))[1:]
    yield from _exceptions(setup, line)


def _shared_proviso(needed: Worded, members: list[Line], others: list[Line], place: int) -> Statement:
    id, names = "rule.only_if.these", all_of(line.title for line in members)
    if len(others) == 1 and len(members) >= _TABLE_FROM:
        id, names = "rule.only_if.all_but", all_of([others[0].title])
    keys = tuple(f"scoring.lines.{line.id}.only_if" for line in members)
    says = conditional(needed, lambda words: msg(id, lines=names, condition=words))
    return stated(f"scoring.lines.provisos.{place}", says, also=keys)


def _proviso(setup: Setup, line: Line) -> Iterator[Statement]:
    subject = _subject(setup, line)
    if _stands_on_its_own(line) or (needed := worded(subject, line.only_if)) == ALWAYS:
        return
    key = f"scoring.lines.{line.id}.only_if"
    if not (line.announced or is_long(needed)) and (relative := as_relative(needed)):
        yield Statement(key, msg("rule.only_if.who", who=_scorer(setup, line, relative)))
    else:
        who = msg("who.the_side" if subject.is_side else "who.the_player")
        needed = worded(replace(subject, person="who", name=who), line.only_if)
        id = "rule.only_if.announced" if line.announced else "rule.only_if"
        yield stated(key, conditional(needed, lambda words: msg(id, condition=words)))


def _fits_a_row(setup: Setup, line: Line) -> bool:
    is_plain = line.otherwise is None and line.to == "itself" and not line.tally
    return is_plain and not is_long(split_relative(_when(setup, line))[1])


def _row(setup: Setup, line: Line) -> Statement:
    key, subject = f"scoring.lines.{line.id}", _subject(setup, line)
    relative, rest = split_relative(worded(subject, line.when))
    who = _scorer(setup, line, relative)
    if rest != ALWAYS:
        who = msg("subject.provided", who=who, condition=in_words(rest))
    announced = (
        formula_phrase(subject, line.announced.worth) if line.announced else msg("book.not_applicable")
    )
    header = (msg("column.item"), msg("column.scored_by"), msg("column.unannounced"), msg("column.announced"))
    silent = msg("book.not_applicable") if _is_never_silent(line) else formula_phrase(subject, line.worth)
    cells = (capitalised(line.title), capitalised(who), silent, announced)
    says = inline(*(one.says for one in (_earning(setup, line), *list(_announcing(subject, line))[:1])))
    also = ((f"{key}.announced.worth",) if line.announced else ()) + parts_written(key, line, "when", "worth")
    return Statement(key, says, also, title=line.title, header=header, cells=cells)


def _subject(setup: Setup, line: Line) -> Subject:
    return Subject(setup, is_side=not _is_alone(setup, line) and line.for_ != "each_player")


def _stands_on_its_own(line: Line) -> bool:
    """Whether nothing tells a failure of `when` from a failure of `only_if`."""
    return line.otherwise is None and line.announced is None


def _when(setup: Setup, line: Line) -> Worded:
    conditions = [line.only_if, line.when] if _stands_on_its_own(line) else [line.when]
    return joined(worded(_subject(setup, line), condition) for condition in conditions)


def _is_alone(setup: Setup, line: Line) -> bool:
    """Where the declarer has a partner in some deals, one wording serves for them all."""
    is_sometimes_helped = len(setup.players) > 1 or (isinstance(setup, UnderContract) and setup.has_partners)
    return setup.teams == "none" or (
        line.for_ == "declarer" and not (is_sometimes_helped or may_have_partner(setup))
    )


def _is_one_side(setup: Setup, line: Line) -> bool:
    """Whether only one side can score the line, so that "a side that" would mislead."""
    if line.for_ == "declarer":
        return not _is_alone(setup, line)
    return line.for_ == "opponents" and setup.side_count == 2


def _scorer(setup: Setup, line: Line, conditions: Sayable | None) -> Sayable:
    unit = "player" if line.for_ == "each_player" else side_word(setup)
    if line.for_ in ("declarer", "opponents"):
        unit = f"{line.for_}_{'alone' if _is_alone(setup, line) else 'side'}"
    if unit == "opponents_side" and setup.side_count == 2 and not conditions:
        return msg("who.opponents")
    return msg(f"subject.{unit}.that", conditions=conditions) if conditions else msg(f"subject.{unit}")


def _awarding(setup: Setup, line: Line, who: Sayable, worth: Formula) -> Sayable:
    is_loss, points = amount(_subject(setup, line), worth)
    outcome = "loses" if is_loss else "scores"
    if line.to == "others":
        others = msg(f"subject.other_{side_word(setup)}")
        return msg(f"award.others_{outcome}", who=who, amount=points, others=others)
    if line.to in ("from_each", "from_declarer"):
        kind = ".side" if _subject(setup, line).is_side else ""
        return msg(f"award.{line.to}.{outcome}{kind}", who=who, amount=points)
    return msg(f"award.{outcome}", who=who, amount=points)


def _only_role(setup: Setup, line: Line) -> str:
    """`dealer` or `declarer`, where a line for each player is in fact for that one alone."""
    is_plain = line.for_ == "each_player" and _stands_on_its_own(line) and not (line.tally or line.when.of)
    role = line.when.is_[0] if is_plain and len(line.when.is_) == 1 else ""
    return role if role in ("dealer", "declarer") and not named_condition(setup, role) else ""


def _earning(setup: Setup, line: Line) -> Statement:
    role = _only_role(setup, line)
    when = _when(setup, replace(line, when=replace(line.when, is_=())) if role else line)
    relative, rest = (
        (None, when) if role or is_long(when) or _is_one_side(setup, line) else split_relative(when)
    )
    if line.tally:
        return stated(f"scoring.lines.{line.id}", *_tally(setup, line, when))
    who = msg(f"who.{role}") if role else _scorer(setup, line, relative)
    key, is_their_own = f"scoring.lines.{line.id}", any(one.has_pronoun for one in clauses_in(rest))
    also = parts_written(key, line, "when", "worth")
    is_their_own = is_their_own or (
        rest != ALWAYS and not relative and _is_about_a_neighbour(setup, line.when)
    )
    if not (relative or role) and line.for_ not in ("declarer", "opponents"):
        unit = "player" if line.for_ == "each_player" else side_word(setup)
        if not _stands_on_its_own(line) and is_personal(setup, line.only_if):
            who = msg(f"who.such_a_{unit}")
        elif is_their_own:
            who = msg(f"who.a_{unit}")
    if is_their_own and not is_long(rest):
        is_loss, points = amount(_subject(setup, line), line.worth)
        # After "5 points, plus the margin", a condition would seem to govern only the margin.
        is_compound = isinstance(points, Message) and points.id in ("amount.plus", "amount.minus")
        if line.to in ("itself", "player") and not is_compound:
            id = "award.loses.if" if is_loss else "award.scores.if"
            return stated(key, sentence(msg(id, who=who, amount=points, condition=in_words(rest))), also=also)
        who, rest = msg("subject.provided.inside", who=who, condition=in_words(rest)), ALWAYS
    return stated(key, provided(rest, _awarding(setup, line, who, line.worth)), also=also)


def _is_about_a_neighbour(setup: Setup, when: Condition) -> bool:
    """Such a condition makes sense only once the sentence has said who scores."""
    return is_personal(setup, when) and any(one.of in SEEN_FROM_SUBJECT for one in of_kind(when, Condition))


def _tally(setup: Setup, line: Line, when: Worded) -> Iterator[Told]:
    assert line.tally
    subject, counts, who = _subject(setup, line), line.tally.counts, _scorer(setup, line, None)
    if isinstance(counts, str):
        yield msg("rule.line.tally_of", quantity=quantity_name(subject, counts))
    else:
        yield msg("rule.line.tally", count=gain(subject, counts))
    if when != ALWAYS:
        yield conditional(when, lambda words: msg("rule.line.tally_when", who=who, condition=words))
    if line.to == "itself":
        is_loss, points = amount(subject, line.worth)
        id = "rule.line.tally_loses" if is_loss else "rule.line.tally_scores"
        yield msg(id, who=who, amount=points, n=line.tally.every)
    else:
        rule = sentence(_awarding(setup, line, who, line.worth))
        yield msg("rule.line.each_time", n=line.tally.every, rule=rule)


def _otherwise(setup: Setup, line: Line) -> Iterator[Statement]:
    if line.otherwise is None:
        return
    is_loss, points = amount(_subject(setup, line), line.otherwise)
    says = msg("rule.otherwise.loses" if is_loss else "rule.otherwise.scores", amount=points)
    if line.to not in ("itself", "player"):
        who = msg("who.that_side" if _subject(setup, line).is_side else "who.that_player")
        says = msg("rule.otherwise", rule=_awarding(setup, line, who, line.otherwise))
    yield Statement(f"scoring.lines.{line.id}.otherwise", says)


def _announcing(subject: Subject, line: Line) -> Iterator[Statement]:
    if line.announced:
        key = f"scoring.lines.{line.id}.announced"
        id = "rule.announced" if line.to == "itself" else "rule.announced.own"
        yield Statement(f"{key}.worth", msg(id, amount=gain(subject, line.announced.worth)))
        yield Statement(
            f"{key}.failed", msg("rule.announced.failed", amount=gain(subject, line.announced.cost))
        )


def _exceptions(setup: Setup, line: Line) -> Iterator[Statement]:
    key, subject = f"scoring.lines.{line.id}", _subject(setup, line)
    if (cancellers := worded(subject, line.unless)) != NEVER:
        standing = "announced" if line.announced else "doubled" if line.may_be_doubled else "plain"
        if not _is_one_side(setup, line) and (relative := as_relative(cancellers)):
            says: Told = msg(f"rule.unless.{standing}", who=_scorer(setup, line, relative))
        else:
            if _is_one_side(setup, line) and any(one.has_pronoun for one in clauses_in(cancellers)):
                cancellers = worded(
                    replace(subject, person="who", name=_scorer(setup, line, None)), line.unless
                )
            says = conditional(cancellers, lambda words: msg(f"rule.unless.{standing}.if", condition=words))
        if line.announced and not isinstance(says, Listed):
            says = reworded(says, line_names(setup, (line.id,)), msg("line.itself"))
        yield stated(f"{key}.unless", says)
    if line.to == "player":
        yield Statement(f"{key}.to", msg("rule.line.apart"))
    elif setup.is_personal(line) and line.to in ("itself", "others"):
        yield Statement(f"{key}.for", msg(f"rule.line.for_{side_word(setup)}"))
