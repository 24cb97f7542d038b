"""Lets bots play many deals, and reports what the rules lead to.

`simulate` gives a `Report`. `wording` puts it into sentences and tables, `plots` draws it, and `page` makes
one HTML page of all three.
"""

from tarokk.simulation.estimates import Estimate
from tarokk.simulation.report import Report, Row
from tarokk.simulation.running import simulate

__all__ = ["Estimate", "Report", "Row", "simulate"]
