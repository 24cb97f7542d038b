"""A report drawn as SVG. Each plot says nothing that the tables or the JSON do not."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from html import escape
from math import ceil, floor, log10
from textwrap import wrap
from typing import NamedTuple

from tarokk.simulation.estimates import Estimate
from tarokk.simulation.measures import seat_label
from tarokk.simulation.report import MeasureResult, Report
from tarokk.simulation.wording import names
from tarokk.text.language import Language
from tarokk.text.language.reports import harmless
from tarokk.text.message import Sayable, capitalised, msg

_WIDTH, _MARGIN, _LINE = 520, 24, 15
_LABEL_WIDTH, _LABEL_LETTERS = 210, 30
_BARS_HEIGHT, _MOST_BARS = 150, 30
# The second rule set is also hollow, so that colour is never the only sign.
_INKS = ("#8c2119", "#2c4468")
_FILLS = (_INKS[0], "#fff")
_GRID, _TEXT = "#d8cdb9", "#26211c"


class Plot(NamedTuple):
    """`id` is the section that it illustrates."""

    id: str
    title: str
    svg: str


class _Axis(NamedTuple):
    ticks: list[Fraction]
    start: float
    end: float

    def place(self, value: float | Fraction) -> float:
        return self.start + float((value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])) * (
            self.end - self.start
        )


def plots(report: Report, language: Language) -> tuple[Plot, ...]:
    drawn = []
    histograms = {"matches": report.lengths, "scores": report.scores}
    for section in ("matches", "wins", "seats", "scores", "contracts", "bonuses", "choices"):
        canvas = _Canvas(language, names(report))
        rows = [row for row in report.rows if row.section == section and _is_plotted(row)]
        if section in histograms and any(histograms[section]):
            canvas.histogram(histograms[section])
        elif section not in histograms and rows:
            canvas.intervals(rows)
        else:
            continue
        title = language.text(f"simulation.plot.{section}")
        drawn.append(Plot(section, title, canvas.svg(title)))
    return tuple(drawn)


def _is_plotted(row: MeasureResult) -> bool:
    estimates = [estimate for estimate in (row.estimate, row.against) if estimate]
    return bool(estimates) if row.seats else row.kind == "share" and any(one.value for one in estimates)


def _step(span: float, most: int) -> Fraction:
    """The smallest round step that covers the span in about so many."""
    unit = Fraction(10) ** floor(log10(span / most))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times * most >= span)


def _ticks(low: float, high: float, most: int = 5) -> list[Fraction]:
    if high - low < 1e-6 * max(1.0, abs(low)):
        low, high = low - max(1.0, abs(low)), high + max(1.0, abs(low))
    step = _step(high - low, most)
    return [step * count for count in range(floor(low / step), ceil(high / step) + 1)]


class _Canvas:
    def __init__(self, language: Language, series: Sequence[Sayable]) -> None:
        self._language, self._series = language, len(series)
        self._parts: list[str] = []
        self._height = 8.0
        for run, name in enumerate(series if len(series) > 1 else ()):
            self._mark(run, _MARGIN / 2, self._height + 6)
            self._text(_MARGIN, self._height + 10, name, "start")
            self._height += _LINE + 3

    def svg(self, title: str) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {self._height:.0f}" role="img" '
            f'aria-label="{escape(title)}" font-family="system-ui, sans-serif" font-size="13" fill="{_TEXT}" '
            f'direction="ltr">{"".join(self._parts)}</svg>'
        )

    def intervals(self, rows: Sequence[MeasureResult]) -> None:
        ends = [end for row in rows for _, one in self._runs(row) for end in one[:3] if end is not None]
        axis = _Axis(_ticks(min(0.0, *ends), max(0.0, *ends)), _LABEL_WIDTH + 12, _WIDTH - _MARGIN)
        top, behind = self._height, len(self._parts)
        for row in rows:
            label = capitalised(seat_label(row.seats) if row.seats else row.label)
            lines = wrap(self._language.say(label), _LABEL_LETTERS, max_lines=4, placeholder="…")
            height = max(len(lines), self._series) * _LINE + 10
            middle = self._height + height / 2
            for number, line in enumerate(lines):
                self._text(_LABEL_WIDTH, middle + (number - (len(lines) - 1) / 2) * _LINE + 4, line, "end")
            for run, estimate in self._runs(row):
                y = middle + (run - (self._series - 1) / 2) * 12
                if estimate.low is not None and estimate.high is not None:
                    self._line(axis.place(estimate.low), y, axis.place(estimate.high), y, _INKS[run], 2)
                self._mark(run, axis.place(estimate.value), y)
            self._height += height
        marks, self._parts = self._parts[behind:], self._parts[:behind]
        for tick in axis.ticks:
            self._line(axis.place(tick), top, axis.place(tick), self._height, _GRID if tick else _TEXT)
        self._parts += marks
        self._scale(axis, percent=rows[0].kind == "share")

    def histogram(self, runs: Sequence[Mapping[float, int]]) -> None:
        scores = sorted({float(score) for counts in runs for score in counts})
        step = _step(max(scores[-1] - scores[0], abs(scores[0]) / 1000, 1.0), _MOST_BARS)
        if step <= 2 and all(score.is_integer() for score in scores):
            step = Fraction(1)
        bars: list[dict[int, float]] = [{} for _ in runs]
        for shares, counts in zip(bars, runs, strict=True):
            total = sum(counts.values())
            for score, count in counts.items():
                bar = floor(score / step + 0.5)
                shares[bar] = shares.get(bar, 0) + count / total
        ticks = _ticks(scores[0] - step, scores[-1] + step, 8)
        across = _Axis(
            [tick for tick in ticks if step < 1 or tick.denominator == 1], 2 * _MARGIN, _WIDTH - _MARGIN
        )
        bottom = self._height + _BARS_HEIGHT
        up = _Axis(
            _ticks(0, max(share for shares in bars for share in shares.values()), 4), bottom, self._height + 6
        )
        for tick in up.ticks:
            self._line(across.start, up.place(tick), across.end, up.place(tick), _GRID if tick else _TEXT)
            self._text(across.start - 6, up.place(tick) + 4, msg("simulation.percent", n=tick * 100), "end")
        width = (across.place(step) - across.place(0)) * 0.86 / self._series
        for run, shares in enumerate(bars):
            for bar, share in shares.items():
                x, y = across.place(bar * step) + (run - self._series / 2) * width, up.place(share)
                self._parts.append(
                    f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{bottom - y:.1f}" '
                    f'fill="{_FILLS[run]}" stroke="{_INKS[run]}" stroke-width="0.8"/>'
                )
        self._height = bottom
        self._scale(across, percent=False)

    @staticmethod
    def _runs(row: MeasureResult) -> Iterator[tuple[int, Estimate]]:
        return ((run, estimate) for run, estimate in enumerate((row.estimate, row.against)) if estimate)

    def _scale(self, axis: _Axis, *, percent: bool) -> None:
        for tick in axis.ticks:
            label = msg("simulation.percent", n=tick * 100) if percent else tick
            self._text(axis.place(tick), self._height + _LINE + 2, label, "middle")
        self._height += _LINE + 10

    def _text(self, x: float, y: float, words: Sayable, anchor: str) -> None:
        text = escape(harmless(self._language.say(words)))
        self._parts.append(f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>')

    def _line(self, x1: float, y1: float, x2: float, y2: float, ink: str, width: int = 1) -> None:
        self._parts.append(
            f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{ink}" stroke-width="{width}"/>'
        )

    def _mark(self, run: int, x: float, y: float) -> None:
        self._parts.append(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{_FILLS[run]}" '
            f'stroke="{_INKS[run]}" stroke-width="1.5"/>'
        )
