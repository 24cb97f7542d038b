"""A report as sentences and tables. Say them with `book.voice.voice(report.variant, code)`."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tarokk.simulation.estimates import FEWEST_DEALS, Estimate, Kind
from tarokk.simulation.measures import SECTIONS, seat_label
from tarokk.simulation.report import MeasureResult, Report
from tarokk.text.message import Sayable, all_of, capitalised, msg

_NOTHING = "–"
# Where sensible bidding keeps these measures.
_USUAL_SHARES = {"made": (0.45, 0.8), "void": (0.0, 0.5)}


class ReportTable(NamedTuple):
    """The first cell of a row names the measure. `real` holds the numbers of the rows to stress."""

    id: str
    title: Sayable
    note: Sayable
    header: tuple[Sayable, ...]
    rows: tuple[tuple[Sayable, ...], ...]
    real: frozenset[int]


def title(report: Report) -> Sayable:
    if report.against is None:
        return msg("simulation.title", name=report.variant.title)
    first, second = names(report)
    return msg("simulation.title.against", first=first, second=second)


def names(report: Report) -> tuple[Sayable, ...]:
    """Short names that tell the rule sets apart."""
    if report.against is None:
        return (report.variant.id,)
    own, other = report.variant.setup.name, report.against.setup.name
    if own and other and own.wordings != other.wordings:
        return own, other
    if report.variant.id != report.against.id:
        return report.variant.id, report.against.id
    return tuple(msg("simulation.numbered", name=report.variant.id, n=n) for n in (1, 2))


def summary(report: Report) -> tuple[Sayable, ...]:
    """What was run."""
    bots = msg(f"simulation.bots.{report.bots}")
    run: dict[str, Sayable] = {
        "bots": bots,
        "n": report.trials,
        "players": report.players,
        "seed": report.seed,
    }
    unit = "" if report.matches is None else ".matches"
    said = [msg(f"simulation.ran{unit}", **run)]
    if not report.complete:
        said.append(msg(f"simulation.stopped{unit}", n=report.requested))
    if report.against and report.trials:
        said.append(msg(f"simulation.same_cards{unit}" if report.same_cards else "simulation.other_cards"))
    return tuple(said)


def too_few(report: Report) -> Sayable:
    return msg(
        "simulation.too_few" if report.matches is None else "simulation.too_few.matches", n=FEWEST_DEALS
    )


def findings(report: Report) -> tuple[Sayable, ...]:
    """A comparison of too few deals has none: its opening has said so."""
    if report.trials < FEWEST_DEALS:
        return () if report.against else (too_few(report),)
    if report.against:
        return tuple(_differences(report))
    return (
        tuple(_features(report)) if report.matches is None else (*_match_features(report), *_features(report))
    )


def caveats(report: Report) -> tuple[Sayable, ...]:
    said = [
        msg("simulation.caveat.bots", bots=msg(f"simulation.bots.{report.bots}")),
        *_weaknesses(report),
        msg("simulation.caveat.intervals"),
        msg("simulation.caveat.real"),
    ]
    if report.against:
        said.append(msg("simulation.caveat.differences"))
    variants = (report.variant, report.against or report.variant)
    lines = (line for variant in variants for line in variant.table(report.players).setup.scoring.lines)
    if report.matches is None and any(line.tally for line in lines):
        said.append(msg("simulation.caveat.tallies"))
    return tuple(said)


def _weaknesses(report: Report) -> Iterator[Sayable]:
    """Where the bots are known to play worse than people, and where their own figures suggest it."""
    if report.bots == "random":
        return
    setups = [variant.table(report.players).setup for variant in (report.variant, report.against) if variant]
    if any(setup.auction and setup.teams == "opposite" for setup in setups):
        yield msg("simulation.caveat.conventions")
    for row in report.rows:
        if row.id in _USUAL_SHARES and any(
            _is_outside(estimate, *_USUAL_SHARES[row.id]) for estimate in (row.estimate, row.against)
        ):
            yield msg("simulation.caveat.misjudged")
            return


def _is_outside(estimate: Estimate | None, least: float, most: float) -> bool:
    if estimate is None or estimate.low is None or estimate.high is None:
        return False
    return estimate.high < least or estimate.low > most


def _match_features(report: Report) -> Iterator[Sayable]:
    if (unfinished := report.row("match.unfinished").estimate) and unfinished.value:
        yield msg("simulation.found.unfinished", share=_value(unfinished, "share"))
    length, (lengths,) = report.row("match.length").estimate, report.lengths
    if length is None:
        return
    shortest, longest = int(min(lengths)), int(max(lengths))
    if shortest == longest:
        yield msg("simulation.found.same_length", n=shortest)
    else:
        yield msg("simulation.found.length", n=_value(length, "mean"), shortest=shortest, longest=longest)
    chances = [row for row in report.rows if row.section == "wins"]
    even = msg("simulation.percent", n=round(chances[0].even * 100))
    uneven = [row for row in chances if row.real and not row.mirror]
    for row in uneven:
        share = _value(row.estimate, "share")
        yield msg("simulation.found.wins", seat=seat_label(row.seats), share=share, even=even)
    if not uneven:
        yield msg("simulation.found.even_chances")
    for id in ("first_leader", "halfway_leader"):
        if estimate := report.row(f"match.{id}").estimate:
            yield msg(f"simulation.found.{id}", share=_value(estimate, "share"), even=even)


def _features(report: Report) -> Iterator[Sayable]:
    uneven = [row for row in report.rows if row.section == "seats" and row.real and not row.mirror]
    for row in uneven:
        assert row.estimate
        size = figure(abs(row.estimate.value), row.kind, row.estimate)
        way = "better" if row.estimate.value > 0 else "worse"
        yield msg(f"simulation.found.{way}", seat=seat_label(row.seats), points=size)
    if not uneven and report.row("score").estimate and report.matches is None:
        yield msg("simulation.found.even")
    for row in report.rows:
        if (
            row.id in ("void", "made", "card_choice")
            and row.estimate
            and (row.estimate.value or row.id != "void")
        ):
            yield msg(f"simulation.found.{row.id}", share=figure(row.estimate.value, row.kind, row.estimate))


def _differences(report: Report) -> Iterator[Sayable]:
    first, second = names(report)
    real = [row for row in report.rows if row.real and not row.mirror]
    for row in real:
        assert row.estimate and row.against and row.difference
        yield msg(
            "simulation.found.higher" if row.difference.value > 0 else "simulation.found.lower",
            measure=row.label,
            first=first,
            second=second,
            value=figure(row.estimate.value, row.kind, row.difference),
            other=figure(row.against.value, row.kind, row.difference),
        )
    for name, rows in (
        (first, [row for row in report.rows if row.estimate and row.estimate.value and not row.against]),
        (second, [row for row in report.rows if row.against and row.against.value and not row.estimate]),
    ):
        if rows:
            yield msg("simulation.found.only", name=name, measures=all_of(_quoted(row) for row in rows))
    if real:
        yield msg("simulation.found.nothing_else")
    elif all(row.estimate == row.against for row in report.rows):
        yield msg("simulation.found.identical")
    else:
        yield msg("simulation.found.nothing")


def _quoted(row: MeasureResult) -> Sayable:
    return msg("simulation.quoted", text=capitalised(row.label))


def tables(report: Report) -> tuple[ReportTable, ...]:
    """One for each section that has anything to show."""
    header: tuple[Sayable, ...] = (msg("simulation.column.value"), msg("simulation.column.interval"))
    if report.against:
        header = (
            *names(report),
            *(msg(f"simulation.column.{id}") for id in ("difference", "interval", "real")),
        )
    found = []
    for section in SECTIONS:
        rows = [row for row in report.rows if row.section == section and (row.estimate or row.against)]
        if rows:
            found.append(
                ReportTable(
                    section,
                    msg(f"simulation.section.{section}"),
                    msg(f"simulation.note.{section}"),
                    (msg("simulation.column.measure"), *header),
                    tuple(_compared(row) if report.against else _alone(row) for row in rows),
                    frozenset(number for number, row in enumerate(rows) if row.real),
                )
            )
    return tuple(found)


def _alone(row: MeasureResult) -> tuple[Sayable, ...]:
    return capitalised(row.label), _value(row.estimate, row.kind), _interval(row.estimate, row.kind)


def _compared(row: MeasureResult) -> tuple[Sayable, ...]:
    change, verdict = row.difference, msg("simulation.real" if row.real else "simulation.not_real")
    values = (capitalised(row.label), _value(row.estimate, row.kind), _value(row.against, row.kind))
    if change is None:
        return (*values, _NOTHING, _NOTHING, _NOTHING)
    if row.estimate == row.against and not change.error:
        verdict = msg("simulation.same")
    value, low, high = (
        _NOTHING if number is None else msg("simulation.signed", n=rounded(number, row.kind, change))
        for number in change[:3]
    )
    interval = _NOTHING if change.low is None else msg("simulation.interval", low=low, high=high)
    return (*values, value, interval, verdict)


def _value(estimate: Estimate | None, kind: Kind) -> Sayable:
    return _NOTHING if estimate is None else figure(estimate.value, kind, estimate)


def _interval(estimate: Estimate | None, kind: Kind) -> Sayable:
    if estimate is None or estimate.low is None or estimate.high is None:
        return _NOTHING
    low, high = (figure(end, kind, estimate) for end in (estimate.low, estimate.high))
    return msg("simulation.interval", low=low, high=high)


def figure(number: float, kind: Kind, precision: Estimate) -> Sayable:
    size = rounded(number, kind, precision)
    return msg("simulation.percent", n=size) if kind == "share" else size


def rounded(number: float, kind: Kind, precision: Estimate) -> Fraction:
    """To no more digits than the interval of `precision` supports; a share in hundredths."""
    scale = 100 if kind == "share" else 1
    width = ((precision.high or 0) - (precision.low or 0)) * scale
    digits = 0 if width >= 20 else 1 if width >= (0.2 if kind == "share" else 1) else 2
    return round(Fraction(number * scale), digits)
