"""Explains an author's named conditions and quantities."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tarokk.mechanisms.conditions.clause_sentences import seen_as, worded
from tarokk.mechanisms.conditions.dependence import is_personal
from tarokk.mechanisms.conditions.keys import NamedCondition
from tarokk.mechanisms.conditions.quantity_keys import Case, CombinationCount, NamedQuantity, Quantity
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.deed_sentences import deed
from tarokk.mechanisms.wording.amounts import each_counted, quantity_name, rounding_phrase, value_phrase
from tarokk.mechanisms.wording.bids import contract_called, contracts_phrase, strain_name
from tarokk.mechanisms.wording.clauses import Worded, conditional, described, in_words
from tarokk.mechanisms.wording.phrases import cards_phrase, line_names, quoted
from tarokk.mechanisms.wording.places import place_phrase
from tarokk.mechanisms.wording.statement import Statement, Told, listed, sentence, stated
from tarokk.mechanisms.wording.subjects import Subject, has_pronoun
from tarokk.model.expressions import Formula, Operation
from tarokk.text.message import Sayable, any_of, capitalised, msg


def condition(setup: Setup, named: NamedCondition, unit: str) -> Iterator[Statement]:
    """`unit` is what it is used of: a `player`, a `side`, or `either`."""
    clauses = worded(Subject(setup, is_side=unit != "player"), named)
    says = conditional(clauses, lambda words: msg("definition.condition", condition=words))
    if is_personal(setup, named):
        id = f"definition.condition.{unit}"
        says = conditional(clauses, lambda words: msg(id, name=named.title, condition=words))
    yield stated(f"conditions.{named.id}", says).titled(named.title)


def quantity(setup: Setup, named: NamedQuantity, unit: str) -> Iterator[Statement]:
    subject, title = Subject(setup, is_side=unit != "player"), named.title
    first, *others = working(subject, named, f"quantities.{named.id}", named.title)
    if any(has_pronoun(one.says) for one in (first, *others)):
        title = msg(f"definition.title.{unit}", name=title)
    yield from (first.titled(title), *others)


def working(
    subject: Subject, rule: Quantity, key: str, name: Sayable, *, starts_from: str = ""
) -> Iterator[Statement]:
    """How a quantity is worked out. A count `starts_from` its own old value without saying so."""
    subject = seen_as(subject, rule.of)
    if rule.when and rule.is_ is not None and set(rule.source.entries) <= {"name", "of", "is", "when"}:
        rule = replace(rule, cases=(Case(when=rule.when, is_=rule.is_),), is_=0, when=None)
    if not starts_from and (whole := _in_one_sentence(subject, rule)):
        yield Statement(key, whole)
        return
    opening = [*_cases(subject, rule.cases)]
    if rule.table:
        opening.append(
            msg(f"working.table{'.otherwise' if opening else ''}", by=_looked_up_by(subject, rule))
        )
        yield stated(key, *opening)
        yield from _rows(subject, rule, key, name)
        opening = []
    elif rule.is_ != starts_from or opening:
        opening += _source(subject, rule, "working.otherwise" if opening else "working.source", starts_from)
    if sentences := [*opening, *_adjustments(subject, rule)]:
        yield stated(f"{key}.adjusted" if rule.table else key, *sentences, also=(key,) if rule.table else ())
    elif not rule.table:
        yield Statement(key, msg("working.unchanged"))


def _in_one_sentence(subject: Subject, rule: Quantity) -> Sayable | None:
    """A formula with one adjustment, or one whose sign is turned round."""
    if rule.is_ is None:
        return None
    adjustments, value = (
        set(rule.source.entries) - {"name", "of", "is"},
        value_phrase(subject, rule.is_, owned=True),
    )
    if adjustments == {"round"} and rule.round:
        return msg("working.rounded", value=value, how=rounding_phrase(subject, rule.round))
    for end, limit in (("least", rule.least), ("most", rule.most)):
        if adjustments == {end} and limit is not None:
            return msg(f"working.bounded.{end}", value=value, limit=value_phrase(subject, limit))
    match None if adjustments else rule.is_:
        case Operation((("-", str() as name),) | (("+", 0), ("-", str() as name))):
            return msg("working.opposite", value=value_phrase(subject, name))
        case int() | Fraction():
            return msg("working.number", n=value)
    return None


def _cases(subject: Subject, cases: tuple[Case, ...]) -> Iterator[Told]:
    if len(cases) == 1:
        value = value_phrase(subject, cases[0].is_)
        when = worded(subject, cases[0].when)
        yield conditional(when, lambda words: msg("working.case", value=value, condition=words))
    elif cases:
        items = [_item(worded(subject, case.when), value_phrase(subject, case.is_)) for case in cases]
        yield listed(msg("working.cases"), items)


def _item(when: Worded, value: Sayable) -> Sayable:
    return msg("working.item", value=value, condition=in_words(when))


def _source(subject: Subject, rule: Quantity, id: str, starts_from: str) -> list[Told]:
    setup, place = subject.setup, place_phrase(subject, rule.in_)
    value: Sayable = 0
    if rule.is_ == starts_from:
        return [msg("working.otherwise.unchanged")]
    if rule.is_ is not None:
        value = value_phrase(subject, rule.is_, owned=True)
    elif rule.count:
        value = msg("value.count", cards=cards_phrase(setup, rule.count, "bare"), place=place)
    elif rule.points:
        value = msg("value.points", cards=cards_phrase(setup, rule.points, "bare"), place=place)
    elif cards := rule.run or rule.gap:
        kind = "value.run" if rule.run else "value.gap"
        value = msg(kind, cards=cards_phrase(setup, cards, "bare"), place=place)
    elif each := each_counted(subject, rule):
        return [msg(f"{id}.each", each=each)]
    elif rule.players:
        return [msg(f"{id}.each", each=described("each.fitting", worded(Subject(setup), rule.players)))]
    elif rule.combinations:
        value = _combinations(subject, rule.combinations)
    elif rule.contracts_played:
        value = subject.say("value.contracts_played", names=contracts_phrase(setup, rule.contracts_played))
    elif rule.doubling:
        value = msg("value.doubling", line=quoted(line_names(setup, (rule.doubling,))))
    if rule.plus and id == "working.source":
        return [] if value == 0 else [msg("working.start", value=value)]
    if id == "working.source" and (starts_from or isinstance(rule.is_, Operation)):
        id = "working.new_value" if starts_from else "working.equals"
    elif id == "working.source" and rule.is_ is not None:
        id = "working.same"
    return [msg(id, value=value)]


def _combinations(subject: Subject, count: CombinationCount) -> Sayable:
    kinds = [one for one in subject.setup.combinations if one.id in count.kinds or not count.kinds]
    names = any_of(quoted(subject.mention("combinations", one)) for one in kinds)
    place = subject.say("place.declared") if count.in_ == "declared" else place_phrase(subject, (count.in_,))
    value = msg(f"value.combinations.{count.counting}", names=names, place=place)
    return value if count.shares_cards else msg("value.combinations.unshared", value=value)


def _looked_up_by(subject: Subject, rule: Quantity) -> Sayable:
    if rule.by in ("trumps", "contract_name"):
        return msg(f"working.by.{rule.by}")
    return value_phrase(subject, rule.by)


def _rows(subject: Subject, rule: Quantity, key: str, name: Sayable) -> Iterator[Statement]:
    columns = {"trumps": msg("column.trumps"), "contract_name": msg("column.contract")}
    header = (columns.get(rule.by) or capitalised(quantity_name(subject, rule.by)), capitalised(name))
    alike: dict[Formula, list[str]] = {}
    for entry, formula in rule.table:
        if entry != "others":
            alike.setdefault(formula, []).append(entry)
    rows = [(entries, formula) for formula, entries in alike.items()]
    if "others" in dict(rule.table) or not _is_complete(subject.setup, rule):
        rows.append((["others"], dict(rule.table).get("others", 0)))
    for entries, formula in rows:
        case = any_of(_entry(subject.setup, rule.by, entry) for entry in entries)
        value = value_phrase(subject, formula)
        first, *others = (f"{key}.table.{entry}" for entry in entries)
        says = msg("working.row", name=name, case=case, value=value)
        yield Statement(
            first, says, tuple(others), header=header, cells=(capitalised(case), capitalised(value))
        )


def _is_complete(setup: Setup, rule: Quantity) -> bool:
    entries = {setup.pack.suit_called(entry) or entry for entry, _ in rule.table}
    return rule.by == "trumps" and entries >= set(setup.trump_suits)


def _entry(setup: Setup, by: str, entry: str) -> Sayable:
    if entry == "others":
        return msg("working.other_entries")
    if by == "trumps":
        suit = setup.pack.suit_called(entry)
        if entry == "none":
            return msg("working.no_trump_suit")
        return strain_name(suit) if suit else msg("working.numbered_trumps")
    if by == "contract_name":
        return contract_called(setup, entry)
    return int(entry) if entry.removeprefix("-").isdecimal() else entry


def _adjustments(subject: Subject, rule: Quantity) -> Iterator[Told]:
    yield from _additions(subject, rule.plus)
    if rule.shared_by is not None:
        yield msg("working.shared_by", value=value_phrase(subject, rule.shared_by))
    if rule.round:
        yield msg("working.round", how=rounding_phrase(subject, rule.round))
    for end, limit in (("least", rule.least), ("most", rule.most)):
        if limit is not None:
            yield msg(f"working.{end}", value=value_phrase(subject, limit))
    if rule.when:
        yield conditional(
            worded(subject, rule.when, True), lambda words: msg("working.when", condition=words)
        )
    if rule.as_at:
        someone = deed(replace(subject, is_third_party=False), rule.as_at).relative or ""
        yield sentence(msg("working.as_at", conditions=someone))


def _additions(subject: Subject, cases: tuple[Case, ...]) -> Iterator[Told]:
    def change(formula: Formula) -> Sayable:
        if isinstance(formula, int | Fraction) and formula < 0:
            return msg("working.subtract", value=-formula)
        return msg("working.add", value=value_phrase(subject, formula))

    if len(cases) == 1:
        rule, when = change(cases[0].is_), worded(subject, cases[0].when)
        yield conditional(when, lambda words: msg("guard.if_last", rule=rule, condition=words))
    elif len({case.is_ for case in cases}) == 1:
        lead = msg("working.for_each_case", change=change(cases[0].is_))
        yield listed(lead, [in_words(worded(subject, case.when)) for case in cases])
    elif cases:
        items = [
            msg("guard.if_last", rule=change(case.is_), condition=in_words(worded(subject, case.when)))
            for case in cases
        ]
        yield listed(msg("working.plus"), items)
