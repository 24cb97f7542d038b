"""How a comparison opens: the rules that changed, and one sentence on how much that matters."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tarokk.book.differences import differences
from tarokk.loading.variant import Variant
from tarokk.simulation.estimates import FEWEST_DEALS
from tarokk.simulation.report import Report
from tarokk.simulation.wording import names, too_few
from tarokk.text.message import Sayable, msg

_MOST_CHANGES = 5
# Shares of the deals or matches that come out otherwise.
_SELDOM, _OFTEN = 1 / 20, 1 / 5


class Opening(NamedTuple):
    """Word it in the voice of `changed`, whose rules these are."""

    changed: Variant
    heading: Sayable
    changes: tuple[Sayable, ...]
    verdict: Sayable


def opening(report: Report) -> Opening | None:
    """None unless it is a comparison. A house rule is the change, whichever of the two was named first."""
    if report.against is None:
        return None
    changed, usual = report.variant, report.against
    name, other = names(report)
    if changed.path.resolve() in (ancestor.path.resolve() for ancestor in _ancestors(usual)):
        changed, usual, name, other = usual, changed, other, name
    found = differences(usual, changed, report.players)
    changes = [difference.says for difference in found]
    keys = {key for difference in found for setting in difference.settings for key in setting.split(".")}
    heading = msg("simulation.change" if changes else "simulation.change.none", name=name, other=other)
    if len(changes) > _MOST_CHANGES + 1:
        changes[_MOST_CHANGES:] = [msg("simulation.change.more", n=len(changes) - _MOST_CHANGES)]
    return Opening(
        changed, heading, tuple(changes), _verdict(report, spans_deals=bool(keys & {"match", "tally"}))
    )


def _ancestors(variant: Variant) -> Iterator[Variant]:
    while parent := variant.parent:
        yield parent
        variant = parent


def _verdict(report: Report, *, spans_deals: bool) -> Sayable:
    if report.trials < FEWEST_DEALS:
        return too_few(report)
    if not report.same_cards:
        # With other cards, another winner would only be luck.
        real = sum(row.real and not row.mirror for row in report.rows)
        return msg("simulation.matters.figures", n=real) if real else msg("simulation.matters.no_figure")
    points, winner = report.other_points / report.trials, report.other_winner / report.trials
    unit = "deals" if report.matches is None else "matches"
    if not points and not winner:
        if spans_deals and report.matches is None:
            return msg("simulation.matters.only_in_matches")
        return msg(f"simulation.matters.{unit}.not_at_all")
    if winner >= _SELDOM:
        grade = "much" if winner >= _OFTEN else "somewhat"
        return msg(f"simulation.matters.{unit}.{grade}", share=_percent(winner))
    if points < _SELDOM:
        return msg(f"simulation.matters.{unit}.little", share=_percent(points))
    grade = "seldom_the_winner" if winner else "not_the_winner"
    return msg(f"simulation.matters.{unit}.{grade}", share=_percent(points))


def _percent(share: float) -> Sayable:
    """In whole numbers, unless that would make something look like nothing or everything."""
    digits = 0
    while 0 < share < 1 and round(share * 100, digits) in (0, 100):
        digits += 1
    return msg("simulation.percent", n=round(Fraction(share * 100), digits))
