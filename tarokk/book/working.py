"""How the author's named quantities came to have their values in one deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from tarokk.book.grounds import Grounds, subject_of
from tarokk.engine.evaluation import adjusted
from tarokk.engine.result import Standing
from tarokk.mechanisms.conditions.compiling import OTHERS, table_test
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.quantity_keys import SOURCES, NamedQuantity
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import arithmetic, quantity_name
from tarokk.mechanisms.wording.bids import strain_name
from tarokk.mechanisms.wording.clauses import ALWAYS, in_words, joined
from tarokk.model.expressions import Expression, Formula, Operation, quantities_in
from tarokk.model.numbers import Number
from tarokk.text.message import Sayable, all_of, in_a_row, msg


@dataclass
class _Sum:
    """`uses` are the formulas in it. One that `is_telling` says more than its value.

    One that `is_open` is arithmetic that still lacks its result.
    """

    words: Sayable
    value: Number
    uses: list[Formula] = field(default_factory=list)
    is_telling: bool = False
    is_open: bool = False


class Working:
    """For one side or player. With `says_whose`, each sentence names them."""

    def __init__(
        self, setup: Setup, standing: Standing, names: Sequence[Sayable], *, says_whose: bool = False
    ) -> None:
        self._setup, self._standing, self._grounds = setup, standing, Grounds(setup, standing)
        self._subject = subject_of(setup, standing, names)
        self._whose = all_of(names[seat] for seat in standing.seats) if says_whose else None
        self._own = {one.id for one in (*setup.quantities, *setup.remember)}
        self._explained: set[str] = set()

    def in_numbers(self, formula: Expression, *, labels_all: bool = False) -> Sayable:
        """The author's own quantities are named beside their values."""

        def number(id: str) -> Sayable:
            value = self._standing.value_of(id)
            if not (labels_all or id in self._own):
                return value
            return msg("result.labelled", n=value, label=quantity_name(self._subject, id))

        return arithmetic(formula, number)

    def behind(self, *formulas: Formula) -> Iterator[Sayable]:
        """A sentence for each quantity that was worked out, after those that it needs."""
        for id in (id for formula in formulas for id in quantities_in(formula)):
            quantity = next((one for one in self._setup.quantities if one.id == id), None)
            if quantity is None or id in self._explained or quantity.of or quantity.as_at:
                continue
            self._explained.add(id)
            worked = self._worked_out(quantity)
            # A scorepad may have asked for the quantity as a whole, and then its parts are unknown.
            if worked is None or worked.value != self._standing.value_of(id):
                continue
            yield from self.behind(*worked.uses)
            if worked.is_telling and self._whose:
                yield msg("result.quantity_of", name=quantity.title, who=self._whose, working=worked.words)
            elif worked.is_telling:
                yield msg("result.quantity", name=quantity.title, working=worked.words)

    def _worked_out(self, quantity: NamedQuantity) -> _Sum | None:
        if quantity.when and not self._grounds.holds(quantity.when):
            return None
        total = self._source(quantity)
        if total is None:
            return None
        is_sum = total.is_open
        for case in quantity.plus:
            value = self._standing.value_of(case.is_)
            if value and self._grounds.holds(case.when):
                words = self._because("result.because", case.when, self.in_numbers(case.is_, labels_all=True))
                is_first = not (total.value or is_sum or total.is_telling)
                total.words = words if is_first else in_a_row([total.words, "+", words])
                total.value, total.is_telling = total.value + value, True
                total.uses.append(case.is_)
                is_sum = is_sum or not is_first or _is_arithmetic(case.is_)
        if is_sum:
            total.words, total.is_telling = msg("result.working", working=total.words, n=total.value), True
        self._adjust(total, quantity)
        return total

    def _source(self, quantity: NamedQuantity) -> _Sum | None:
        """None where it is read straight off the cards."""
        if case := next((one for one in quantity.cases if self._grounds.holds(one.when)), None):
            total = self._formula(case.is_)
            if total.is_open and not quantity.plus:
                total.words, total.is_open = msg("result.working", working=total.words, n=total.value), False
            id = "result.because" if quantity.plus else "result.case"
            return replace(total, words=self._because(id, case.when, total.words), is_telling=True)
        if quantity.table:
            return self._looked_up(quantity)
        if any(quantity.states(source) for source in SOURCES if source != "is"):
            return None
        return self._formula(quantity.is_ or 0)

    def _formula(self, formula: Formula) -> _Sum:
        """A sum is shown without those of the author's quantities that are 0."""
        value_of, shown = self._standing.value_of, formula
        if isinstance(formula, Operation) and formula.is_sum:
            terms = tuple(
                (sign, term) for sign, term in formula.terms if term not in self._own or value_of(term)
            )
            shown = Operation(terms) if terms else 0
        words = self.in_numbers(shown, labels_all=True)
        return _Sum(words, value_of(formula), [shown], is_open=_is_arithmetic(shown))

    def _looked_up(self, quantity: NamedQuantity) -> _Sum:
        value_of, rows = self._standing.value_of, dict(quantity.table)
        tests = {row: table_test(quantity.by, row, self._setup) for row in rows if row != OTHERS}
        row = next((row for row, test in tests.items() if test and value_of(test)), OTHERS)
        total = self._formula(rows.get(row, 0))
        if quantity.by == "contract_name":
            return total
        if quantity.by == "trumps":
            suit = self._standing.scene.trump_suit
            if suit == "trump":
                return total
            label = strain_name(suit)
        else:
            name = quantity_name(self._subject, quantity.by)
            label = msg("result.looked_up", name=name, n=value_of(quantity.by))
            total.uses.append(quantity.by)
        return replace(total, words=msg("result.labelled", n=total.words, label=label), is_telling=True)

    def _adjust(self, total: _Sum, quantity: NamedQuantity) -> None:
        rounding = (quantity.round.way, quantity.round.to) if quantity.round else ("nearest", None)
        bounds = (("least", quantity.least), ("most", quantity.most))
        for how, by in (("shared", quantity.shared_by), rounding, *bounds):
            value = total.value if by is None else adjusted(total.value, how, self._standing.value_of(by))
            if by is not None and value != total.value:
                amount = self.in_numbers(by, labels_all=True)
                id = "nearest" if how in ("up", "down") and by == 1 else how
                total.words = msg(f"result.adjusted.{id}", working=total.words, by=amount, n=value)
                total.value, total.is_telling = value, True
            total.uses += [] if by is None else [by]

    def _because(self, id: str, condition: Condition, amount: Sayable) -> Sayable:
        reasons = joined(ground.worded(self._subject) for ground in self._grounds.of(condition))
        return amount if reasons == ALWAYS else msg(id, n=amount, condition=in_words(reasons))


def _is_arithmetic(formula: Expression) -> bool:
    return isinstance(formula, Operation) and len(formula.terms) > 1
