"""A report as one self-contained page, in the rulebook's style."""

from collections.abc import Sequence

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from tarokk.book.voice import voice
from tarokk.simulation import wording
from tarokk.simulation.opening import opening
from tarokk.simulation.plots import plots
from tarokk.simulation.report import Report
from tarokk.writers import seal, words


def page(report: Report, languages: Sequence[str] = ("tr", "en")) -> bytes:
    """In one language, or in two side by side. It carries the generator mark."""
    voices = [voice(report.variant, code) for code in languages]
    change = opening(report)
    templates = Environment(
        loader=ChoiceLoader([PackageLoader("tarokk.simulation"), PackageLoader("tarokk.writers")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    html = templates.get_template("report.html").render(
        voices=voices,
        title=wording.title(report),
        opening=change,
        changed={one.code: voice(change.changed, code) for one, code in zip(voices, languages, strict=True)}
        if change
        else {},
        summary=wording.summary(report),
        findings=wording.findings(report),
        caveats=wording.caveats(report),
        tables=wording.tables(report),
        plots={language.code: {plot.id: plot for plot in plots(report, language)} for language in voices},
        compared=report.against is not None,
        words=words,
        mark=seal.BLANK,
    )
    return seal.sealed(html.encode("utf-8"))
